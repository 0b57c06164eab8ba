// The scheduled job. It applies nothing and runs none of the repository's code: it starts a run on each branch that has
// work left, so that the work goes through the same jobs as a push, under that branch's own OIDC subject.
import { catchUpFile } from '../../ledger/catch-up.js';
import { messageOf, someOf } from '../../lib/errors.js';
import { tipOf } from '../../lib/git/history.js';
import { ciIn, type Context } from '../../workflow/context.js';
import { startRun } from '../../workflow/dispatch.js';
import { gateContextAt } from '../../workflow/gate-context.js';
import { applyingBranches } from '../../workflow/repository/branches.js';
import { hasNoStart, isLeased, noStartOn } from '../../workflow/repository/unrecorded-commits.js';
import { type Pending, pendingWork } from './pending.js';

export interface BranchOutcome {
  /** An `error` is work that nobody would hear of otherwise. */
  level: 'info' | 'warning' | 'error';
  text: string;
}

/** How many runs are started for the same work on the same commit. What failed has had its first try. */
const MOST_STARTS: Record<Pending['kind'], number> = { commits: 2, owed: 2, failed: 1 };

export async function catchUp(context: Context, ownRun: number): Promise<BranchOutcome[]> {
  return eachOf(await applyingBranches(context), (branch) => catchUpOn(context, branch, ownRun));
}

/** A schedule runs on the default branch alone, whose subject a mapped branch's code must not have. */
export async function startDriftChecks(context: Context): Promise<BranchOutcome[]> {
  const [, ...mapped] = await applyingBranches(context);
  return eachOf(mapped, async (branch) => {
    await startRun(context, branch, { kind: 'drift' });
    return { level: 'info', text: `A check for drift is started on ${branch}.` };
  });
}

/** A branch that fails does not keep the others waiting. */
async function eachOf(branches: string[], work: (branch: string) => Promise<BranchOutcome>): Promise<BranchOutcome[]> {
  const outcomes: BranchOutcome[] = [];
  for (const branch of branches) {
    const failed = (error: unknown) => `No run is started on ${branch}. ${messageOf(error)}`;
    outcomes.push(await work(branch).catch((error: unknown) => ({ level: 'error', text: failed(error) })));
  }
  return outcomes;
}

async function catchUpOn(context: Context, branch: string, ownRun: number): Promise<BranchOutcome> {
  const tip = await tipOf(context.workspace.git, branch, { history: false });
  if (tip === null) {
    return {
      level: 'warning',
      text: `The branch ${branch} of apply.branches does not exist, so nothing applies its units.`,
    };
  }
  const reading = await gateContextAt(context, branch, tip);
  const { state } = reading.ledger;
  const pending = await pendingWork(reading);
  if (pending.length === 0) return { level: 'info', text: `There is nothing to take up on ${branch}.` };
  // The lease is free between the jobs of a run, and while a run is queued.
  if ((await isLeased(context, state)) || (await ciIn(context).hasActiveRun(branch, ownRun))) {
    return { level: 'info', text: `A run on ${branch} is under way, so no other is started.` };
  }
  if (hasNoStart(state)) return { level: 'error', text: noStartOn(branch) };

  const file = catchUpFile(context.workspace, branch);
  const record = await file.read();
  const starts = record.commit === tip ? record.starts : {};
  const due = pending.filter(({ key, kind }) => (starts[key] ?? 0) < MOST_STARTS[kind]);
  if (due.length === 0) {
    return {
      level: pending.every(({ kind }) => kind === 'failed') ? 'warning' : 'error',
      text:
        `On ${branch} ${listOf(pending)}. The schedule has tried that and starts no more runs for it. ` +
        `See the last run on ${branch} for the cause, then push a fix or run the workflow by hand.`,
    };
  }

  await startRun(context, branch, { kind: due.some(({ kind }) => kind === 'commits') ? 'push' : 'resume' });
  const counted = Object.fromEntries(due.map(({ key }) => [key, (starts[key] ?? 0) + 1]));
  const started = `A run on ${branch} is started, since ${listOf(due)}.`;
  return file
    .update(`Start a run for ${tip.slice(0, 7)}`, () => ({ ...record, commit: tip, starts: { ...starts, ...counted } }))
    .then(
      () => ({ level: 'info', text: started }),
      (error: unknown) => ({ level: 'error', text: `${started} ${messageOf(error)}` }),
    );
}

const listOf = (pending: Pending[]) => someOf(pending.map(({ text }) => text));
