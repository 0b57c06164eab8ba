import type { Report } from '../report/schema.js';
import type { Context } from './context.js';
import { applySaved } from './rollout/apply-saved.js';
import { takeUp, type Taking } from './rollout/due.js';
import { type Rolling, turnIn } from './rollout/rolling.js';
import { discard } from './rollout/saved.js';
import { type Start, underLease } from './rollout/under-lease.js';

export interface Apply extends Start {
  /** Someone asked for this run by hand. Unless it brings something new, it plans the held waves again. */
  byHand: boolean;
  /** The pull request or issue on which `/terragucci apply` was said. Its held wave is planned again. */
  about?: number;
  /** Why terragucci started the run. With `push` it stands in for the run of a push which started none. */
  startedFor?: 'push' | 'resume';
}

/** Takes each open rollout wave by wave until it is done, held or failed. */
export function apply(context: Context, request: Apply): Promise<Report> {
  return underLease(context, request, async (rolling, isNews) => {
    const taking = { refresh: request.byHand && !isNews, about: request.about, handOver: false };
    for (const { id } of rolling.ledger.state.rollouts) {
      await rolling.journal.attempt(() => advance(rolling, id, taking), id);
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
