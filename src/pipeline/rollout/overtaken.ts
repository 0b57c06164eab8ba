// An environment's approval counts only in the run that asked for it. That run's job stands down once a newer commit is
// recorded, and the run itself can end without an answer.
import { isWaiting } from '../../ledger/state.js';
import { turnOf } from '../../ledger/waves.js';
import { lacksReviewRun, reviewsSoFar } from '../approvals/environment.js';
import { runKey } from '../context.js';
import { nameOf, type Rolling } from './rolling.js';

/**
 * Has this run ask about a held wave: for a push, one that waited in an older commit's run, and to resume, one that no
 * run asks about. Gives its digest, which is not worked out again.
 */
export async function adoptOvertaken(rolling: Rolling, purpose: 'push' | 'resume' = 'push'): Promise<string | null> {
  const { context, ledger, lease, head } = rolling;
  const run = runKey(context);
  for (const turn of ledger.state.rollouts.flatMap((rollout) => turnOf(rollout) ?? [])) {
    const { progress } = turn.wave;
    if (progress.status !== 'held' || !progress.approval.includes('environment')) continue;
    if (progress.run === run) continue;
    if (purpose === 'push' ? progress.commit === head : !(await lacksReviewRun(context, progress))) continue;
    const reviews = await reviewsSoFar(context);
    // Not through `write`, which would have the note written again without the plans.
    await lease.update(`Ask again about ${nameOf(turn)}`, ({ rollouts }) => {
      const rollout = rollouts.find(({ id }) => id === turn.rollout.id);
      const now = rollout && turnOf(rollout)?.wave.progress;
      if (now && isWaiting(now)) Object.assign(now, { run, reviews });
    });
    return progress.digest;
  }
  return null;
}
