// Terragrunt has no way to set the values of `timestamp()` and `uuid()`, so a unit that calls them is planned from
// rewritten copies of its files. Each copy lies beside its file, because paths in it are relative to that directory.
import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { ImpureValues } from '../../core/impure.js';
import { UNIT_FILE } from '../../core/units/file-names.js';
import { HclParser } from '../../hcl/parser.js';
import { readText } from '../../lib/text.js';
import { configOf, type Context } from '../driver/context.js';
import { removeWithRun } from '../shim/scratch.js';
import { rewrite } from './rewrite.js';
import { rewriteJson } from './rewrite-json.js';

export interface Copies {
  /** The context in which those units have their copy as their configuration file. */
  context: Context;
  /** The values that each of those units is given. */
  values: Map<string, ImpureValues>;
  /** Names the user's files again in a message of Terragrunt's. */
  withOwnNames: (text: string) => string;
  remove: () => void;
}

const completed = (start = '') => start + randomUUID().slice(start.length);

/** A unit gets the values that `earlier` has for it, and new ones for the rest. */
export async function writeCopies(
  context: Context,
  paths: readonly string[],
  earlier: ReadonlyMap<string, ImpureValues>,
): Promise<Copies> {
  const { discovery, workspace } = context;
  // Of two configuration files in a directory Terragrunt runs the first by name, and it copies no hidden file to its cache.
  const prefix = `.terragucci-${randomBytes(4).toString('hex')}-`;
  const now = new Date().toISOString().replace(/\.\d+/, '');
  const units = new Map(discovery.units);
  const values = new Map<string, ImpureValues>();
  const texts = new Map<string, string>();

  for (const [index, name] of paths.entries()) {
    const [unit, own, files] = [units.get(name), configOf(context, name), discovery.impureFiles(name)];
    if (unit === undefined || files.length === 0) continue;
    // Units run in one process only if their files have one name. A shared file is copied for each, with its own ids.
    const copyOf = (file: string) =>
      path.join(path.dirname(file), prefix + (file === own ? '' : `shared${index}-`) + path.basename(file));
    const copies = new Map(files.map((file) => [file, copyOf(file)]));
    for (const file of files)
      if (path.basename(file, '.json') === UNIT_FILE) copies.set(path.dirname(file), copyOf(file));

    const { time = now, ids: known = {} } = earlier.get(name) ?? {};
    const ids: ImpureValues['ids'] = {};
    const parser = await HclParser.open();
    for (const file of files) {
      const shownAs = path.relative(workspace.dir, file);
      const idOf = (call: number) => (ids[`${shownAs}#${call}`] = completed(known[`${shownAs}#${call}`]));
      const text = readText(file, shownAs);
      const rewriter = file.endsWith('.json') ? rewriteJson : rewrite;
      texts.set(copyOf(file), rewriter(parser, text, { time, idOf, copies }) ?? text);
    }
    units.set(name, { ...unit, configFile: path.basename(copyOf(own)) });
    values.set(name, { time, ids });
  }

  const remove = () => {
    for (const file of texts.keys()) fs.rmSync(file, { force: true });
  };
  try {
    for (const [file, text] of texts) {
      removeWithRun(workspace.scratch, file);
      fs.writeFileSync(file, text, { mode: 0o600, flag: 'wx' });
    }
  } catch (error) {
    remove();
    throw error;
  }
  return {
    context: values.size === 0 ? context : { ...context, discovery: { ...discovery, units } },
    values,
    withOwnNames: (text) => text.replace(new RegExp(`\\${prefix}(shared\\d+-)?`, 'g'), ''),
    remove,
  };
}
