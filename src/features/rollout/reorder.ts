import { cutAgain } from '../../ledger/rollouts.js';
import { misplaced } from '../../ledger/waves.js';
import { type RolloutRun, write } from './rolling.js';

/**
 * Cuts waves again where a unit would run too early. An older release, or a run with other variables, may not have
 * seen that it reads another. A wave that keeps its units keeps its digest, and so its approval.
 */
export async function reorder(rolling: RolloutRun): Promise<void> {
  const { ledger, checkouts, context, reportBuilder } = rolling;
  const { units } = checkouts.head.discovery;
  const early = misplaced(ledger.state, units).map(({ path }) => path);
  if (early.length === 0) return;
  await write(rolling, 'Cut the waves again', (state) => {
    for (const path of early) cutAgain(state, path, units, context.workspace.config.waves.canary);
  });
  reportBuilder.warnings.push(
    `The waves were cut again, because these units did not come after all that they read: ${early.join(', ')}.`,
  );
}
