// What a pull request has applied goes back to its base branch once it is no longer open.
import type { Units } from '../../../core/units/unit.js';
import type { Proposal, Root } from '../../../ledger/state.js';
import { someOf } from '../../../lib/errors.js';
import { tipOf } from '../../../lib/git/history.js';
import type { RolloutRun } from '../rolling.js';

/** The forge is asked, since the event of a close can be dropped, and a pull request can be reopened. */
export async function endedProposals({ context, ledger, branch, head }: RolloutRun): Promise<Proposal[]> {
  const ended = [];
  const { proposals } = ledger.state;
  const states = await context.forge?.pullRequestStates(proposals.map(({ number }) => number));
  for (const proposal of proposals) {
    const pull = states?.get(proposal.number);
    // A run for a commit from before the merge would take its changes back.
    const isIn = pull?.state === 'merged' && (await tipOf(context.workspace.git, branch)) === head;
    if (pull ? isIn || pull.state === 'closed' || pull.baseBranch !== branch : proposal.closed) ended.push(proposal);
  }
  return ended;
}

/** A warning of the units that a pull request created and its base branch does not have. */
export function orphansOf({ number, units: applied }: Proposal, units: Units, owed: readonly Root[]): string[] {
  const known = new Set(owed.flatMap(({ path, was }) => [path, was?.path]));
  const orphans = applied.filter(({ path, from }) => from !== null && !units.has(path) && !known.has(path));
  if (orphans.length === 0) return [];
  return [
    `#${number} created ${someOf(orphans.map(({ path }) => path))}, which this branch does not have. The resources remain.`,
  ];
}
