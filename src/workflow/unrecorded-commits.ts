// Commits for which no run has applied: a merge with the job's token starts none, nor does a push with `[skip ci]`.
import { isAbandoned } from '../ledger/lease.js';
import type { Ledger } from '../ledger/ledger.js';
import type { State } from '../ledger/state.js';
import { tipOf } from '../lib/git/history.js';
import { type Context, leaseTermsOf } from './context.js';
import { appliesAt } from './earlier-pushes.js';

/** Whether nothing in the ledger tells from which commit a first run should start. */
export const hasNoStart = ({ seen, backlog, proposals }: State) =>
  seen === null && backlog.length === 0 && proposals.length === 0;

export const noStartOn = (branch: string) =>
  `The ledger has no record of ${branch}, so what was merged there may be unapplied, and a run that only resumes cannot tell where to start. ` +
  `Push a commit to ${branch}, or run the workflow on it with the input all.`;

/** Whether a run that is still alive has the lease. */
export async function isLeased(context: Context, { lease }: State): Promise<boolean> {
  return lease !== null && !(await isAbandoned(lease, leaseTermsOf(context)));
}

/** A warning where the branch has commits that the ledger, as last read, lacks. */
export async function unrecordedCommits(context: Context, { state, applying: branch }: Ledger): Promise<string[]> {
  const { workspace } = context;
  const tip = await tipOf(workspace.git, branch, { history: false });
  if (tip === null || tip === state.seen || (await isLeased(context, state).catch(() => true))) return [];
  if (state.seen === null) {
    return hasNoStart(state) && (await appliesAt(workspace, branch, tip)) ? [noStartOn(branch)] : [];
  }
  return [
    `No run has recorded the commits of ${branch} after ${state.seen.slice(0, 7)}, so their changes are not applied. ` +
      `A merge with GITHUB_TOKEN or a push with [skip ci] starts no run. Run the workflow on ${branch}, or terragucci apply. ` +
      'The workflow that terragucci init writes does that on its schedule.',
  ];
}
