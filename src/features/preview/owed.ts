// What the applying branch still owes, as far as it bears on a preview.
import { ancestors } from '../../core/units/graph.js';
import type { Units } from '../../core/units/unit.js';
import { Ledger } from '../../ledger/ledger.js';
import { owedRollouts } from '../../ledger/pull-requests.js';
import type { Rollout, Root } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { defaultBranchOf } from '../../workflow/branches.js';
import type { Context } from '../../workflow/context.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';
import type { Tally } from './tally.js';

/** The rollouts that the branch owes. A preview that cannot read the ledger goes on, and says what it cannot tell. */
export async function owedOn(
  context: Context,
  branch: string | null,
  reportBuilder: ReportBuilder,
): Promise<Rollout[]> {
  try {
    const state = await new Ledger(context.workspace, branch ?? (await defaultBranchOf(context))).read();
    return owedRollouts(state);
  } catch (error) {
    context.workspace.signal.throwIfAborted();
    reportBuilder.warnings.push(`Whether an upstream still owes a change cannot be told. ${messageOf(error)}`);
    return [];
  }
}

/** Names, for each plan, the upstreams that owe a change which the preview has not planned. */
export function reportOwedUpstreams(
  reportBuilder: ReportBuilder,
  { plans }: Tally,
  units: Units,
  owed: readonly Root[],
): void {
  const behind = new Set(owed.map(({ path }) => path).filter((path) => !plans.has(path)));
  if (behind.size === 0) return;
  for (const path of plans.keys()) {
    const upstreams = [...ancestors(units, path)].filter((upstream) => behind.has(upstream)).sort();
    reportBuilder.root(null, path, { owed_upstreams: upstreams });
  }
}
