import type { Report } from '../../report/schema.js';
import type { ApplyOptions } from '../../workflow/apply-options.js';
import type { Context } from '../../workflow/context.js';
import { applySaved } from './apply-saved.js';
import { underLease } from './locked-run.js';
import { obtainPlans, type PlanOptions } from './plan.js';
import { activeWaveIn, type RolloutRun } from './run.js';
import { discard } from './saved-plans.js';

/** Takes each open rollout wave by wave until it is done, held or failed. */
export function apply(context: Context, request: ApplyOptions): Promise<Report> {
  return underLease(context, request, async (rolling, isNews) => {
    const taking = { refresh: request.byHand && !isNews, about: request.about, handOver: false };
    for (const { id } of rolling.ledger.state.rollouts) {
      await rolling.reportBuilder.attempt(() => advance(rolling, id, taking), id);
    }
  });
}

export async function advance(rolling: RolloutRun, id: string, taking: PlanOptions): Promise<void> {
  for (let turn = activeWaveIn(rolling, id); turn !== null; turn = activeWaveIn(rolling, id)) {
    const planning = await obtainPlans(rolling, turn, taking);
    if (planning?.kind === 'unchanged') continue;
    if (planning === null || !('saved' in planning)) return;
    try {
      const result = planning.kind === 'held' ? 'held' : await applySaved(rolling, turn, planning.saved);
      if (result !== 'applied' && result !== 'stale') return;
    } finally {
      await discard(planning.saved.directory);
    }
  }
}
