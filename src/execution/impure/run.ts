import { classifyValues, type ImpureValues } from '../../core/impure.js';
import { hasChanges } from '../../core/plan/plan.js';
import type { Context } from '../driver/context.js';
import type { Planning } from '../driver/plan.js';
import type { Saved } from '../driver/save.js';
import type { Applied, Deferred, Failed, ImpureOptions, Planned, Wave } from '../types.js';
import { type Copies, writeCopies } from './copies.js';

/** Runs `plan` so that it is known, and can be chosen, what `timestamp()` and `uuid()` give. */
export async function planImpure(
  context: Context,
  wave: Wave,
  { earlier, showsValues }: ImpureOptions,
  plan: (context: Context) => Promise<Planning>,
): Promise<Planning> {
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
export async function applyImpure<Result extends Applied | Failed>(
  context: Context,
  paths: readonly string[],
  { contents }: Saved,
  apply: (context: Context) => Promise<Map<string, Result>>,
): Promise<Map<string, Result>> {
  const values = new Map<string, ImpureValues>();
  for (const { path, impure } of contents.units) if (impure && paths.includes(path)) values.set(path, impure.all);
  const copies = await writeCopies(context, [...values.keys()], values);
  const results = await apply(copies.context).finally(copies.remove);
  nameOwnFiles(copies, results.values());
  return results;
}

function nameOwnFiles({ withOwnNames }: Copies, results: Iterable<Planned | Deferred | Applied | Failed>): void {
  for (const result of results) {
    if (result.kind !== 'failed') continue;
    Object.assign(result, { cause: withOwnNames(result.cause), log: withOwnNames(result.log) });
  }
}
