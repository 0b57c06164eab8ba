import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { EXCLUDES_FILE, FILTERS_FILE, UNIT_FILE } from '../../core/units/file-names.js';
import { readText } from '../../lib/text.js';
import type { Tree } from '../tree.js';
import { select } from './find.js';

/** The file of queries, and the older one of directories to leave out. */
export function filterFilesOf({ dir, env }: Tree): [string, string] {
  return [path.resolve(dir, env.TG_FILTERS_FILE ?? FILTERS_FILE), path.join(dir, EXCLUDES_FILE)];
}

/** The queries by which the user narrows what Terragrunt runs. */
export function filtersOf(tree: Tree): string[] {
  const [filters, excludes] = filterFilesOf(tree);
  const linesOf = (text: string | null | undefined, separator = '\n') =>
    (text?.split(separator) ?? []).map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  const textOf = (file: string) => (tree.kind(file) === 'text' ? readText(file, tree.name(file)) : null);
  const off = /^(1|t|true)$/i.test(tree.env.TG_NO_FILTERS_FILE ?? '');
  return [
    ...(off ? [] : linesOf(textOf(filters))),
    ...linesOf(textOf(excludes)).map((line) => `!${line}`),
    ...linesOf(tree.env.TG_FILTER, ','),
  ];
}

/** The directories of those of the units that the queries leave out. */
export async function filteredOut(workspace: Workspace, queries: string[], files: string[]): Promise<Set<string>> {
  if (queries.length === 0) return new Set();
  const selected = await select(workspace, queries);
  // `find` knows a unit only by the usual name, so the others are asked about through empty stand-ins.
  const unusual = files.filter((file) => path.basename(file) !== UNIT_FILE).map((file) => path.dirname(file));
  if (unusual.length > 0) {
    const dir = await mkdtemp(path.join(workspace.scratch, 'stand-ins-'));
    for (const each of unusual.map((unit) => path.join(dir, path.relative(workspace.dir, unit)))) {
      await mkdir(each, { recursive: true });
      await writeFile(path.join(each, UNIT_FILE), '');
    }
    for (const each of await select({ ...workspace, dir }, queries)) {
      selected.add(path.join(workspace.dir, path.relative(dir, each)));
    }
  }
  return new Set(files.map((file) => path.dirname(file)).filter((dir) => !selected.has(dir)));
}

/** The stacks that Terragrunt would not generate. It heeds only the queries that say they are about stacks. */
export async function stacksFilteredOut(workspace: Workspace, queries: string[], stacks: string[]): Promise<string[]> {
  const aboutStacks = queries.filter((query) => query.split('|').some((part) => part.trim() === 'type=stack'));
  if (aboutStacks.length === 0 || stacks.length === 0) return [];
  const selected = await select(workspace, aboutStacks);
  return stacks.filter((dir) => !selected.has(dir));
}
