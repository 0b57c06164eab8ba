// A job that waits for an environment's reviewer stands down once a newer commit is recorded.
import { isWaiting } from '../../ledger/state.js';
import { activeWaveOf, waveName } from '../../ledger/waves.js';
import { reviewsSoFar } from '../../workflow/approvals/environment.js';
import { runKey } from '../../workflow/context.js';
import type { RolloutRun } from './rolling.js';

/** Has this run ask about a wave that waited in an older commit's. Gives its digest, which is not worked out again. */
export async function adoptOvertaken({ context, ledger, lease, head }: RolloutRun): Promise<string | null> {
  const run = runKey(context);
  for (const turn of ledger.state.rollouts.flatMap((rollout) => activeWaveOf(rollout) ?? [])) {
    const { progress } = turn.wave;
    if (progress.status !== 'held' || !progress.approval.includes('environment')) continue;
    if (progress.commit === head || progress.run === run) continue;
    const reviews = await reviewsSoFar(context);
    // Not through `write`, which would have the note written again without the plans.
    await lease.update(`Ask again about ${waveName(turn)}`, ({ rollouts }) => {
      const rollout = rollouts.find(({ id }) => id === turn.rollout.id);
      const now = rollout && activeWaveOf(rollout)?.wave.progress;
      if (now && isWaiting(now)) Object.assign(now, { run, reviews });
    });
    return progress.digest;
  }
  return null;
}
