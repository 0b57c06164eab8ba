import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../errors.js';
import { indexOf, partOf, type Share, sharingOf, WHOLE } from '../ledger/shares.js';
import { isWaiting } from '../ledger/state.js';
import type { Turn } from '../ledger/waves.js';
import type { Report } from '../report/schema.js';
import { removeWithRun } from '../tools/scratch.js';
import { type Context, runKey } from './context.js';
import { notWaiting, waitingFor } from './gate.js';
import { applySaved } from './rollout/apply-saved.js';
import { holdsOf, recordedHolds } from './rollout/holds.js';
import { planTurn, refuseUnsound } from './rollout/plan-turn.js';
import { nameOf, type Rolling, turnIn } from './rollout/rolling.js';
import { discard, isPrepared, restore, retrieve, type SavedWave } from './rollout/saved.js';
import { reportOfStep } from './rollout/step.js';
import { type Start, underLease } from './rollout/under-lease.js';

export interface Handed extends Pick<Start, 'isShownPending'> {
  digest: string;
  /** Where `planWave` left the plans on this runner, or empty. */
  handle: string;
  share?: Share;
}

/** Applies the plans that `planWave` saved. It trusts neither its caller nor the gate's earlier answer. */
export async function applyWave(context: Context, handed: Handed): Promise<Report> {
  const { digest, handle, share = WHOLE, isShownPending } = handed;
  const taken = new Set<string>();
  const group = share.of > 1 ? `${runKey(context) ?? ''} ${digest}` : undefined;
  const start = { resumes: true, continues: true, group, isShownPending };
  if (isPrepared(handle)) removeWithRun(context.workspace.scratch, resolve(handle));
  try {
    const report = await underLease(context, start, async (leased) => {
      const rolling = { ...leased, handed: digest };
      const turn = waitingFor(rolling.ledger, digest);
      if (turn === undefined) {
        // The lease is free between two steps, so runs can overtake each other.
        const wasPlanned = handle === '' || isPrepared(handle);
        if (!wasPlanned || !(await rolling.ledger.hasEnded(digest))) throw notWaiting(digest);
        rolling.journal.warnings.push(`Another run took up the wave with the digest ${digest} first.`);
        return;
      }
      taken.add(turn.rollout.id);
      await refuseUnsound(rolling, turn);
      await (share.of > 1 ? applyShare(rolling, turn, digest, share) : applyWhole(rolling, turn, digest, handle));
    });
    return reportOfStep(report, taken);
  } finally {
    if (isPrepared(handle)) await discard(handle);
  }
}

async function applyWhole(rolling: Rolling, turn: Turn, digest: string, handle: string): Promise<void> {
  if (sharingOf(turn.wave)) throw new Refusal(`Share jobs have begun to apply ${nameOf(turn)}. This one names none.`);
  const { progress } = turn.wave;
  const isStored = rolling.context.store !== null && isWaiting(progress) && progress.saved !== null;
  // Migrations have no saved plans. They are proven again, on any runner.
  const handed = turn.wave.migrations ? '' : handle;
  if (!isPrepared(handed) && !isStored && handed !== '') {
    throw new Refusal(
      'The saved plans are not on this runner. Run plan-wave and apply-wave in one job, give both the input plan-key, or leave out the input plans to plan again.',
    );
  }
  const kept = isPrepared(handed) ? await handedOver(rolling, turn, handed) : await retrieve(rolling, turn);
  const result = kept && (await applyAndDiscard(rolling, turn, kept));
  if (result !== null && result !== 'stale') return;

  const again = turnIn(rolling, turn.rollout.id);
  const planning = again && (await planTurn(rolling, again, { handOver: false }));
  if (!planning || !('saved' in planning)) return;
  // After a stale apply the approval is spent, and other plans than the handed ones are another job's.
  if (result === null && planning.saved.digest === digest) await applyAndDiscard(rolling, again, planning.saved);
  else await discard(planning.saved.directory);
}

async function handedOver(rolling: Rolling, turn: Turn, handle: string): Promise<SavedWave> {
  const saved = await restore(rolling, turn, handle);
  if (saved === null) throw new Refusal(`These plans do not have the digest of ${nameOf(turn)}. Nothing was applied.`);
  return saved;
}

async function applyShare(rolling: Rolling, turn: Turn, digest: string, share: Share): Promise<void> {
  const { context, ledger, journal, touched } = rolling;
  const { id } = turn.rollout;
  // The digest also covers what other shares have applied by now.
  const covered = new Set(sharingOf(turn.wave)?.roots ?? turn.roots.map(({ path }) => path));
  const whole = { ...turn, roots: turn.wave.roots.filter(({ path }) => covered.has(path)) };
  const own = partOf([...covered], share);
  const saved = await retrieve(rolling, whole, own);
  if (saved === null) {
    throw new Refusal(`A share applies only the saved plans of ${digest}. Give every job the same input plan-key.`);
  }
  await ledger.read();
  await applyAndDiscard(rolling, whole, saved, share);

  const wave = touched.get(id)?.waves.find(({ number }) => number === turn.wave.number);
  // The shares run side by side, so only the last one writes the note.
  if (wave === undefined || sharingOf(wave) !== null) {
    touched.clear();
    return;
  }
  const failed = wave.progress.status === 'failed' ? wave.progress.roots : [];
  for (const { path, state } of wave.roots.filter((root) => covered.has(root.path) && !own.includes(root.path))) {
    if (state === 'applied') journal.root(id, path, { status: 'applied' });
    else if (!failed.includes(path)) journal.forget(id, path);
    else {
      // The tools' text stays out of the ledger, which is all that the shares have in common.
      const where = `share ${indexOf(path, [...covered], share.of)}/${share.of} of ${context.run?.url ?? 'this run'}`;
      journal.root(id, path, { status: 'failed', cause: `It failed in ${where}. That job's summary has the cause.` });
    }
  }
}

async function applyAndDiscard(rolling: Rolling, turn: Turn, saved: SavedWave, share?: Share) {
  try {
    // The gate could not know of a hold that this job or another share has found since, so nothing is miswired then.
    const isAsPlanned = isDeepStrictEqual(new Set(holdsOf(rolling, saved)), new Set(recordedHolds(rolling, turn)));
    const result = await applySaved(rolling, turn, saved, share);
    if (result === 'unapproved' && isAsPlanned) {
      throw new Refusal(`The digest ${saved.digest} is not approved, so nothing was applied.`);
    }
    return result;
  } finally {
    await discard(saved.directory);
  }
}
