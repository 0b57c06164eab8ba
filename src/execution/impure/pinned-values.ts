// Makes `timestamp()` and `uuid()` give the same values in a plan, a later plan and the apply. Terragrunt has no way to
// set them, so a unit that calls them runs from rewritten copies of its files. Each copy lies beside its original,
// because the paths in it are relative to that directory.
import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { classifyValues, type ImpureValues } from '../../core/impure.js';
import { hasChanges } from '../../core/plan/plan.js';
import { UNIT_FILE } from '../../core/units/file-names.js';
import { HclParser } from '../../hcl/parser.js';
import { readText } from '../../lib/text.js';
import { configOf, type DriverContext } from '../call/context.js';
import type { ApplySuccess, Deferral, UnitFailure, ImpureOptions, UnitPlan, Wave } from '../driver.js';
import type { WavePlans } from '../plan/plan.js';
import type { SavedPlans } from '../saved-plans/save.js';
import { removeWithRun } from '../scratch.js';
import { rewrite, rewriteJson } from './rewrite.js';

/** Runs `plan` with the `earlier` values where there are any, and records the values in each plan that has changes. */
export async function planImpure(
  context: DriverContext,
  wave: Wave,
  { earlier, showsValues }: ImpureOptions,
  plan: (context: DriverContext) => Promise<WavePlans>,
): Promise<WavePlans> {
  const copies = await writeCopies(context, wave.paths, earlier);
  const planning = await plan(copies.context).finally(copies.remove);
  nameOwnFiles(copies, planning.results.values());
  for (const [unit, values] of copies.values) {
    const result = planning.results.get(unit);
    if (result?.kind !== 'planned' || !hasChanges(result.plan)) continue;
    result.impure = classifyValues(values, result.plan, context.secrets, showsValues(unit));
  }
  return planning;
}

/** Runs `apply` so that hooks, variables and generated files have the values that the saved plans were made with. */
export async function applyImpure<Result extends ApplySuccess | UnitFailure>(
  context: DriverContext,
  paths: readonly string[],
  { contents }: SavedPlans,
  apply: (context: DriverContext) => Promise<Map<string, Result>>,
): Promise<Map<string, Result>> {
  const values = new Map<string, ImpureValues>();
  for (const { path, impure } of contents.units) if (impure && paths.includes(path)) values.set(path, impure.all);
  const copies = await writeCopies(context, [...values.keys()], values);
  const results = await apply(copies.context).finally(copies.remove);
  nameOwnFiles(copies, results.values());
  return results;
}

function nameOwnFiles(
  { withOwnNames }: Copies,
  results: Iterable<UnitPlan | Deferral | ApplySuccess | UnitFailure>,
): void {
  for (const result of results) {
    if (result.kind !== 'failed') continue;
    Object.assign(result, { cause: withOwnNames(result.cause), log: withOwnNames(result.log) });
  }
}

interface Copies {
  /** The context in which those units have their copy as their configuration file. */
  context: DriverContext;
  /** The values that each of those units is given. */
  values: Map<string, ImpureValues>;
  /** Replaces the names of the copies with the user's own in a message from Terragrunt. */
  withOwnNames: (text: string) => string;
  remove: () => void;
}

const completed = (start = '') => start + randomUUID().slice(start.length);

/** A unit gets the values that `earlier` has for it, and new ones for the rest. */
async function writeCopies(
  context: DriverContext,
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
