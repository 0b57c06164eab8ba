import type { Turn } from '../../ledger/waves.js';
import { runKey } from '../context.js';
import { judgeRecorded } from './judge.js';
import { type Planning, planTurn, refuseUnsound } from './plan-turn.js';
import type { Rolling } from './rolling.js';
import { retrieve } from './saved.js';

export interface Taking {
  /** Whether a wave that is still held is planned again. A run about something else leaves it its digest. */
  refresh: boolean;
  handOver: boolean;
}

/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */
export async function takeUp(rolling: Rolling, turn: Turn, { refresh, handOver }: Taking): Promise<Planning | null> {
  const { progress } = turn.wave;
  const isOwn = 'run' in progress && progress.run !== null && progress.run === runKey(rolling.context);
  if (progress.status === 'failed' && isOwn) return null;
  const judgement = await judgeRecorded(rolling, turn);
  const isHeld = judgement?.verdict.kind === 'held';
  // New rules may want another kind of approval than the hold asked for.
  const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
  if (isAsked && (isOwn || !refresh)) return null;

  await refuseUnsound(rolling, turn);
  const saved = isHeld ? null : await retrieve(rolling, turn);
  return saved ? { kind: 'planned', saved } : planTurn(rolling, turn, { handOver });
}
