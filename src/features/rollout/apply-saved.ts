import type { Share } from '../../ledger/shares.js';
import type { Turn } from '../../ledger/waves.js';
import { type Applying, applyTurn } from './apply-turn.js';
import type { Rolling } from './rolling.js';
import type { SavedWave } from './saved.js';

/** Applies what was planned for a wave: its plans, or its migrations. */
export async function applySaved(rolling: Rolling, turn: Turn, saved: SavedWave, share?: Share): Promise<Applying> {
  if (saved.moving === undefined) return applyTurn(rolling, turn, saved, share);
  const { applyMigrations } = await import('../../workflow/migrations/apply-turn.js');
  return applyMigrations(rolling, turn, saved, saved.moving);
}
