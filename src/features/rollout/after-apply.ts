import type { ActiveWave } from '../../ledger/waves.js';
import type { Plans } from '../../workflow/digest.js';
import { AfterApply } from '../../workflow/guards/after-apply.js';
import type { Faults } from '../../workflow/safety/addresses.js';
import { type RolloutRun, sceneOf, write } from './rolling.js';
import { plansIn } from './saved.js';

export async function afterApplyOf(rolling: RolloutRun, turn: ActiveWave, plans: Plans): Promise<AfterApply> {
  const scene = await sceneOf(rolling, turn);
  return new AfterApply(scene, rolling.ledger, (message, edit) => write(rolling, message, edit), plans);
}

/** Runs the hooks and steps that an earlier run left owed for roots whose plans, saved in `directory`, are empty. */
export async function finishEarlier(
  rolling: RolloutRun,
  turn: ActiveWave,
  plans: Plans,
  directory: string,
): Promise<Faults> {
  const after = await afterApplyOf(rolling, turn, plans);
  return after.finishLeftovers(await after.leftovers(turn.roots), plansIn(directory));
}
