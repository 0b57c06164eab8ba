import type { Report } from '../report/schema.js';
import { handOverPlans } from '../tools/scratch.js';
import type { Apply } from './apply.js';
import type { Context } from './context.js';
import { takeUp } from './rollout/due.js';
import { adoptOvertaken } from './rollout/overtaken.js';
import { type Rolling, turnIn } from './rollout/rolling.js';
import { isPrepared, type SavedWave } from './rollout/saved.js';
import { reportOfStep } from './rollout/step.js';
import { underLease } from './rollout/under-lease.js';

export interface PlannedWave {
  report: Report;
  /** Null where there is nothing to apply. The directory is empty where an earlier run planned the wave. */
  saved: (Pick<SavedWave, 'digest' | 'directory'> & { shares: number }) | null;
}

/** Plans the first rollout whose next wave has that number, or any number, and leaves its plans for `applyWave`. */
export async function planWave(context: Context, request: Apply, number: number | undefined): Promise<PlannedWave> {
  const result: Pick<PlannedWave, 'saved'> = { saved: null };
  const taken = new Set<string>();
  const whole = await underLease(context, request, async (rolling, isNews) => {
    const taking = { refresh: request.byHand && !isNews, about: request.about, handOver: true };
    for (const { id } of rolling.ledger.state.rollouts) {
      for (let turn = turnIn(rolling, id); turn !== null; turn = turnIn(rolling, id)) {
        const planning = turn.wave.number === (number ?? turn.wave.number) ? await takeUp(rolling, turn, taking) : null;
        if (planning !== null) taken.add(id);
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) break;
        // The step that applies a wave which the gate has passed writes the note and the status, and saves three requests.
        if (planning.kind === 'planned' && !isNews) rolling.touched.delete(id);
        result.saved = { ...planning.saved, shares: sharesOf(rolling, planning.saved) };
        return;
      }
    }
    // Last, so that the push's own waves do not wait for that reviewer.
    const startedFor = request.before === undefined ? request.startedFor : 'push';
    const digest = number === undefined && startedFor ? await adoptOvertaken(rolling, startedFor) : null;
    if (digest !== null) result.saved = { digest, directory: '', shares: 1 };
  });
  const report = reportOfStep(whole, taken);
  // Plans that are not handed over are removed when the run ends.
  if (result.saved === null || report.errors.length > 0) return { report, saved: null };
  if (isPrepared(result.saved.directory)) handOverPlans(context.workspace.scratch, result.saved.directory);
  return { report, ...result };
}

/** How many jobs apply the wave. Plans reach another job only through the store. */
function sharesOf({ context, journal }: Rolling, { changing, moving }: SavedWave): number {
  const wanted = moving ? 1 : Math.min(context.workspace.config.waves.jobs, changing.length);
  if (wanted === 1 || context.store !== null) return wanted;
  journal.warnings.push('waves.jobs needs the input plan-key. Without it, one job applies the whole wave.');
  return 1;
}
