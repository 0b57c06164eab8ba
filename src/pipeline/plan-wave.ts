import type { Report } from '../report/schema.js';
import type { Apply } from './apply.js';
import type { Context } from './context.js';
import { takeUp } from './rollout/due.js';
import { turnIn } from './rollout/rolling.js';
import { discard, type SavedWave } from './rollout/saved.js';
import { reportOfStep } from './rollout/step.js';
import { underLease } from './rollout/under-lease.js';

export interface PlannedWave {
  report: Report;
  /** Null where there is nothing to apply. */
  saved: Pick<SavedWave, 'digest' | 'directory'> | null;
}

/** Plans the first rollout whose next wave has that number, or any number, and leaves its plans for `applyWave`. */
export async function planWave(context: Context, request: Apply, number: number | undefined): Promise<PlannedWave> {
  const result: Pick<PlannedWave, 'saved'> = { saved: null };
  const taken = new Set<string>();
  const whole = await underLease(context, request, async (rolling, isNews) => {
    for (const { id } of rolling.ledger.state.rollouts) {
      const turn = turnIn(rolling, id);
      if (turn === null || turn.wave.number !== (number ?? turn.wave.number)) continue;
      const planning = await takeUp(rolling, turn, { refresh: request.byHand && !isNews, handOver: true });
      if (planning === null) continue;
      taken.add(id);
      if (!('saved' in planning)) continue;
      result.saved = planning.saved;
      return;
    }
  });
  const report = reportOfStep(whole, taken);
  if (result.saved === null || report.errors.length === 0) return { report, ...result };
  await discard(result.saved.directory);
  return { report, saved: null };
}
