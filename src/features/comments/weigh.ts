// What the gate says of the wave that an approval is about.
import { isWaiting } from '../../core/wave-progress.js';
import { Ledger } from '../../ledger/ledger.js';
import { allRollouts, threadsOf } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import { headOf, tipOf } from '../../lib/git/history.js';
import type { Report, WaveReport } from '../../report/schema.js';
import { eligibilityFor } from '../../workflow/approvals/eligibility.js';
import { defaultBranchOf } from '../../workflow/branches.js';
import { gateContextAt } from '../../workflow/gate-context.js';
import { judgeRecorded } from '../../workflow/gate/judge.js';
import type { Asking } from './asking.js';

export type Weighed =
  | ({ kind: 'held' | 'passes' } & Pick<WaveReport, 'number' | 'approval' | 'missing' | 'approved_by'>)
  /** No wave of the thread waits for the digest. */
  | { kind: 'none' }
  | { kind: 'unknown' };

/** By the ledger's record, which needs no tools. */
export async function weighRecorded(asking: Asking, branch: string, digest: string): Promise<Weighed> {
  const { context, thread, comment } = asking;
  const { git } = context.workspace;
  const isCheckedOut = branch === (context.branch ?? (await defaultBranchOf(context)));
  const tip = isCheckedOut ? null : await tipOf(git, branch);
  const reading = await gateContextAt(context, branch, tip ?? (await headOf(git)));
  for (const rollout of reading.ledger.state.rollouts.filter((each) => threadsOf(each).includes(thread))) {
    const turn = activeWaveOf(rollout);
    const judgement = turn && (await judgeRecorded(reading, turn));
    if (turn === null || judgement === null || !isWaiting(turn.wave.progress)) continue;
    const { verdict, approval, missing } = judgement;
    const { approvals = [], by = [] } = verdict.kind === 'approved' ? verdict : {};
    // The digest over all previewed waves is that of no wave.
    const isOverIt = approvals.some(({ id }) => id.startsWith(`comment/${comment.id}@`));
    if (!isOverIt && turn.wave.progress.digest !== digest) continue;
    const kind = verdict.kind === 'held' ? 'held' : 'passes';
    return { kind, number: turn.wave.number, approval, missing, approved_by: by };
  }
  return { kind: 'none' };
}

/** Whether the commenter is left out by all that `approvers` asks of the thread's wave with that digest. */
export async function isIneligible({ context, thread, comment }: Asking, branch: string, digest: string) {
  const ledger = new Ledger(context.workspace, branch);
  const rollout = allRollouts(await ledger.read()).find((each) => {
    const progress = activeWaveOf(each)?.wave.progress;
    return threadsOf(each).includes(thread) && progress && isWaiting(progress) && progress.digest === digest;
  });
  return rollout !== undefined && !(await eligibilityFor(context, ledger, rollout, { by: comment.author })).counts;
}

/** By a run that has asked the gate. */
export function weighReported({ waves }: Report, digest: string): Weighed {
  const wave = waves.find((each) => each.digest === digest);
  return wave ? { ...wave, kind: wave.status === 'held' ? 'held' : 'passes' } : { kind: 'unknown' };
}
