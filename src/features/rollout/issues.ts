import { threadsOf } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import { type RolloutRun, write } from './rolling.js';

/** Its hold then asks on a new issue. */
export async function forgetDeletedIssues(rolling: RolloutRun): Promise<void> {
  for (const issue of rolling.ledger.state.rollouts.flatMap(({ issues }) => issues)) {
    if ((await rolling.context.forge?.isDeleted(issue)) !== true) continue;
    await write(rolling, `Forget the deleted issue ${issue}`, ({ rollouts }) => {
      for (const rollout of rollouts) rollout.issues = rollout.issues.filter((number) => number !== issue);
    });
  }
}

/** A hold needs a place to ask. */
export async function askOnIssues(rolling: RolloutRun): Promise<void> {
  const { forge } = rolling.context;
  for (const rollout of forge ? rolling.ledger.state.rollouts : []) {
    if (threadsOf(rollout).length > 0 || activeWaveOf(rollout)?.wave.progress.status !== 'held') continue;
    const number = await forge?.openIssue(
      `terragucci: approve rollout ${rollout.id}`,
      `${rollout.commits.join(', ')} came without a pull request, so its waves are approved here. This issue closes when the rollout ends.`,
    );
    await write(rolling, `Ask about rollout ${rollout.id}`, ({ rollouts }) => {
      if (number !== undefined) rollouts.find(({ id }) => id === rollout.id)?.issues.push(number);
    });
  }
}
