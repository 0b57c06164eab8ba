import { Refusal } from '../errors.js';
import { isWaiting } from '../ledger/state.js';
import type { Turn } from '../ledger/waves.js';
import type { Report } from '../report/schema.js';
import type { Context } from './context.js';
import { notWaiting, waitingFor } from './gate.js';
import { applyTurn } from './rollout/apply-turn.js';
import { planTurn, refuseUnsound } from './rollout/plan-turn.js';
import { nameOf, type Rolling, turnIn } from './rollout/rolling.js';
import { discard, isPrepared, restore, retrieve, type SavedWave } from './rollout/saved.js';
import { reportOfStep } from './rollout/step.js';
import { underLease } from './rollout/under-lease.js';

/** Applies the plans that `planWave` saved. It trusts neither its caller nor the gate's earlier answer. */
export async function applyWave(context: Context, digest: string, handle: string): Promise<Report> {
  const taken = new Set<string>();
  try {
    const report = await underLease(context, { resumes: true }, async (rolling) => {
      const turn = waitingFor(rolling.ledger, digest);
      if (turn === undefined) {
        // The lease is free between two steps, so runs can overtake each other.
        if (!isPrepared(handle) || !(await rolling.ledger.recalls(digest))) throw notWaiting(digest);
        rolling.journal.warnings.push(`Another run took up the wave with the digest ${digest} first.`);
        return;
      }
      taken.add(turn.rollout.id);
      await refuseUnsound(rolling, turn);
      const saved = await find(rolling, turn, handle);
      try {
        const result = saved ? await applyTurn(rolling, turn, saved) : 'stale';
        if (result === 'held') throw new Refusal(`The digest ${digest} is not approved, so nothing was applied.`);
        if (result === 'stale') await planAgain(rolling, turn.rollout.id);
      } finally {
        if (saved) await discard(saved.directory);
      }
    });
    return reportOfStep(report, taken);
  } finally {
    if (isPrepared(handle)) await discard(handle);
  }
}

/** Null where the store had the plans, but they can no longer be used. */
async function find(rolling: Rolling, turn: Turn, handle: string): Promise<SavedWave | null> {
  if (isPrepared(handle)) {
    const saved = await restore(rolling, turn, handle);
    if (saved === null)
      throw new Refusal(`These plans do not have the digest of ${nameOf(turn)}. Nothing was applied.`);
    return saved;
  }
  const { progress } = turn.wave;
  if (rolling.context.store && isWaiting(progress) && progress.saved) return retrieve(rolling, turn);
  throw new Refusal(
    'The saved plans are not on this runner. Run plan-wave and apply-wave in one job, or give both the input plan-key.',
  );
}

async function planAgain(rolling: Rolling, id: string): Promise<void> {
  const turn = turnIn(rolling, id);
  const planning = turn && (await planTurn(rolling, turn, { handOver: false }));
  if (planning && 'saved' in planning) await discard(planning.saved.directory);
}
