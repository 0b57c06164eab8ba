import type { ActiveWave, Share } from '../../ledger/waves.js';
import { type Applying, applyTurn } from './apply-turn.js';
import type { RolloutRun } from './run.js';
import type { SavedWave } from './saved-plans.js';

/** Applies what was planned for a wave: its plans, or its migrations. */
export async function applySaved(
  rolling: RolloutRun,
  turn: ActiveWave,
  saved: SavedWave,
  share?: Share,
): Promise<Applying> {
  if (saved.moving === undefined) return applyTurn(rolling, turn, saved, share);
  const { applyMigrations } = await import('./migrations.js');
  return applyMigrations(rolling, turn, saved, saved.moving);
}
