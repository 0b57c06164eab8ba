// What a pull request has applied goes back to its base branch once it is no longer open.
import type { Units } from '../../../core/units/unit.js';
import type { PullRequest } from '../../../forge/forge.js';
import { LedgerRestricted } from '../../../ledger/file.js';
import { Ledger } from '../../../ledger/ledger.js';
import { proposalOf } from '../../../ledger/proposals.js';
import type { Proposal, Root } from '../../../ledger/state.js';
import { someOf } from '../../../lib/errors.js';
import { tipOf } from '../../../lib/git/history.js';
import { code } from '../../../report/markdown.js';
import { type Context, forgeIn } from '../../../workflow/context.js';
import { wake } from '../../../workflow/dispatch.js';
import type { Rolling } from '../rolling.js';

const MOST_LISTED = 50;

/** Runs none of the repository's code: the event's job has the pull request's identity, not the branch's. */
export async function pullRequestClosed(context: Context, pull: PullRequest): Promise<void> {
  const ledger = new Ledger(context.workspace, pull.baseBranch);
  const proposal = proposalOf(await ledger.read(), pull.number);
  // A merge's own push takes it up.
  if (proposal === undefined || pull.state !== 'closed') return;
  try {
    await ledger.update(`Close pull request ${pull.number}`, (state) => {
      const closed = proposalOf(state, pull.number);
      if (closed) closed.closed = true;
    });
  } catch (error) {
    // The run that is started below asks the forge which pull requests are closed, and may write the ledger.
    if (!(error instanceof LedgerRestricted)) throw error;
  }
  if (proposal.units.length === 0) return;
  const listed = proposal.units.slice(0, MOST_LISTED).map(({ path }) => `- ${code(path)}`);
  const text = [
    `This pull request applied changes and was closed unmerged, so ${code(pull.baseBranch)} owes these units, behind its gate:`,
    [...listed, ...(proposal.units.length > MOST_LISTED ? ['- and more'] : [])].join('\n'),
    'A unit that this pull request created keeps its resources. The run that takes the others back names it in a warning.',
    await wake(context, pull.baseBranch, 'resume'),
  ];
  await forgeIn(context).addComment(pull.number, text.join('\n\n'));
}

/** The forge is asked, since the event of a close can be dropped, and a pull request can be reopened. */
export async function endedProposals({ context, ledger, branch, head }: Rolling): Promise<Proposal[]> {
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
