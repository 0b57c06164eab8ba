// The HCL files that are past a limit of size or nesting, or are not UTF-8. Neither the parser nor Terragrunt gets to
// read them.
import path from 'node:path';
import type { Workspace } from '../config/workspace.js';
import { STACK_FILE } from '../core/units/file-names.js';
import { matcher } from '../core/units/glob.js';
import { UserError } from '../lib/errors.js';
import { NOT_UTF8 } from '../lib/text.js';
import type { Layout } from './layout.js';
import type { Tree } from './tree.js';

const MOST_NAMED = 20;

/** For those that the tree has met so far, unless their directory is excluded. */
export function oversizedRefusal({ config }: Workspace, tree: Tree): UserError | null {
  const isExcluded = matcher(config.terragrunt.exclude);
  const faults = [...tree.oversized].filter(([file]) => !isExcluded(tree.name(path.dirname(file))));
  const lines = faults.map(([file, excess]) => `${tree.name(file)} ${excess}.`);
  const remedies = new Set(
    faults.map(([, excess]) => (excess === NOT_UTF8 ? 'Save such a file as UTF-8' : 'Split or flatten such a file')),
  );
  const advice = [...remedies].map((remedy) => `${remedy}, or add its directory to terragrunt.exclude.`).join('\n');
  return lines.length === 0 ? null : new UserError([...lines.sort().slice(0, MOST_NAMED), advice].join('\n'));
}

/** The directories of the units and stacks that load one. */
export function oversizedIn({ tree, readings, stacks }: Layout): string[] {
  const own = [...stacks.skipped.keys()].filter((dir) => tree.hcl(path.join(dir, STACK_FILE))?.excess);
  if (tree.oversized.size === 0) return own;
  const loading = [...readings.values()].filter(({ findings }) =>
    [...findings.loaded].some((file) => tree.oversized.has(file)),
  );
  return [...own, ...loading.map(({ dir }) => dir)];
}
