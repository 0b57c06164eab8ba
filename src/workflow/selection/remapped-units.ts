// When `apply.branches` gives a unit to another branch, that branch owes the unit: its code has not been applied to it.
import type { Units } from '../../core/units/unit.js';
import type { State } from '../../ledger/state.js';
import { someOf } from '../../lib/errors.js';
import type { Context } from '../context.js';
import { otherBranchByMappings, mappingsOf } from '../repository/branches.js';

interface RemappedUnits {
  /** The units that have come to this branch since its last run, each with the reason why it is reached. */
  taken: Map<string, string>;
  warnings: string[];
  /** What the ledger is to remember. See `State.mappings`. */
  mappings: State['mappings'];
}

/** `rulesCommit` is the commit before the push. */
export async function findRemappedUnits(
  context: Context,
  branch: string,
  rulesCommit: string | null,
  { mappings: former = [] }: State,
  units: Units,
): Promise<RemappedUnits> {
  const mappings = await mappingsOf(context, branch, rulesCommit);
  const [before, now, next] = [
    await otherBranchByMappings(context, branch, former),
    await otherBranchByMappings(context, branch, mappings),
    await otherBranchByMappings(context, branch, await mappingsOf(context, branch, null)),
  ];
  const taken = new Map<string, string>();
  for (const unit of units.keys()) {
    const owner = before(unit);
    if (owner !== null && now(unit) === null) taken.set(unit, `it was applied from the branch ${owner} until now`);
  }
  const coming = [...units.keys()].filter((unit) => now(unit) !== null && next(unit) === null);
  const warning = `A change cannot take units for itself, so the next run on ${branch} takes up ${someOf(coming)}.`;
  return { taken, warnings: coming.length > 0 ? [warning] : [], mappings: mappings.length > 0 ? mappings : undefined };
}

/** Whether a run without a new commit may have units to take up. */
export async function isRemapped(context: Context, branch: string, { mappings }: State): Promise<boolean> {
  // The order of the entries matters.
  return mappings !== undefined && JSON.stringify(mappings) !== JSON.stringify(await mappingsOf(context, branch, null));
}
