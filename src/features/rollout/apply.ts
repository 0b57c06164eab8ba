import type { Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';
import { applySaved } from './apply-saved.js';
import { takeUp, type Taking } from './due.js';
import { type Rolling, turnIn } from './rolling.js';
import { discard } from './saved.js';
import { type Start, underLease } from './under-lease.js';

export interface Apply extends Start {
  /** Someone asked for this run by hand. Unless it brings something new, it plans the held waves again. */
  byHand: boolean;
  /** The pull request or issue on which `/terragucci apply` was said. Its held wave is planned again. */
  about?: number;
  /** The run stands in for that of a push which started none. */
  forPush?: boolean;
}

/** Takes each open rollout wave by wave until it is done, held or failed. */
export function apply(context: Context, request: Apply): Promise<Report> {
  return underLease(context, request, async (rolling, isNews) => {
    const taking = { refresh: request.byHand && !isNews, about: request.about, handOver: false };
    for (const { id } of rolling.ledger.state.rollouts) {
      await rolling.reportBuilder.attempt(() => advance(rolling, id, taking), id);
    }
  });
}

export async function advance(rolling: Rolling, id: string, taking: Taking): Promise<void> {
  for (let turn = turnIn(rolling, id); turn !== null; turn = turnIn(rolling, id)) {
    const planning = await takeUp(rolling, turn, taking);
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
