import { type Entry, isWaiting, type Progress } from '../../ledger/state.js';
import type { Turn } from '../../ledger/waves.js';
import { runKey } from '../context.js';
import { claimsOn } from '../safety/deletions.js';
import { judge } from './judge.js';
import { nameOf, type Rolling, writeWave } from './rolling.js';
import { plansIn, type SavedWave } from './saved.js';

/** `stale`: the estate moved after an earlier process saved the plans, so the wave has to be planned again. */
export type Applying = 'applied' | 'held' | 'failed' | 'stale';

/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */
export async function applyTurn(rolling: Rolling, turn: Turn, saved: SavedWave): Promise<Applying> {
  const { context, journal, checkouts, head } = rolling;
  const { rollout, wave } = turn;
  const { digest } = saved;
  const { verdict } = await judge(rolling, rollout, saved);
  if (verdict.kind === 'held') {
    await writeWave(rolling, turn, 'Hold', ({ progress }) => {
      if (progress.status === 'planned') progress.status = 'held';
    });
    return 'held';
  }

  if (await isClaimedSince(rolling, turn, saved)) {
    for (const { path } of turn.roots) journal.forget(rollout.id, path);
    await writeWave(rolling, turn, 'Drop the plans of', (dropped) => (dropped.progress = { status: 'pending' }));
    return 'stale';
  }

  const approvals = verdict.kind === 'approved' ? verdict.approvals : [];
  context.workspace.signal.throwIfAborted();
  await writeWave(rolling, turn, 'Start', (started, { spent }, state) => {
    started.progress = { status: 'pending' };
    spent.push(...approvals.map(({ id }) => id));
    state.approvals = state.approvals.filter((approval) => approval.digest !== digest);
  });

  context.voice.say(`Applying ${nameOf(turn)}.`);
  const { driver } = await checkouts.of(turn.roots);
  const paths = saved.changing.map(({ path }) => path);
  const outcomes = await driver.apply(paths, plansIn(saved.directory));
  const applied = paths.filter((path) => outcomes.get(path)?.kind === 'applied');
  const failed = paths.filter((path) => outcomes.get(path)?.kind !== 'applied');
  const isStale = [...outcomes.values()].every((outcome) => outcome.kind === 'applied' || outcome.stale === true);
  const result = failed.length === 0 ? 'applied' : saved.restored && isStale ? 'stale' : 'failed';
  for (const [path, outcome] of outcomes) {
    if (result === 'stale' && outcome.kind === 'failed') journal.forget(rollout.id, path);
    else journal.ended(rollout.id, path, outcome);
  }
  if (result === 'stale') {
    journal.warnings.push(`The state of ${failed.join(', ')} moved after its plan was saved, so it is planned again.`);
  }

  const run = runKey(context);
  const approvedBy = [...new Set(approvals.map(({ by }) => by))];
  const progress: Record<typeof result, Progress> = {
    applied: { status: 'applied', digest, approvedBy },
    stale: { status: 'pending' },
    failed: { status: 'failed', run, roots: failed },
  };
  // The report tells of the apply even where the ledger cannot be written any more.
  if (result !== 'stale') journal.wave(rollout.id, wave.number, { status: result, digest, approved_by: approvedBy });
  const entry: Entry = {
    rollout: rollout.id,
    wave: wave.number,
    commit: head,
    digest,
    applied,
    failed,
    run,
    approvals: approvals.map(({ mode, by, id }) => ({ mode, by, id })),
  };
  const done = new Set(applied);
  await writeWave(
    rolling,
    turn,
    result === 'applied' ? 'Apply' : 'Stop',
    (ended) => {
      for (const root of ended.roots) if (done.has(root.path)) root.state = 'applied';
      ended.progress = progress[result];
    },
    entry,
  );
  return result;
}

/** A commit that came after a destroy was planned may have given its address to another unit. */
async function isClaimedSince({ checkouts, journal, head }: Rolling, { wave, roots }: Turn, saved: SavedWave) {
  const isCurrent = !saved.restored || (isWaiting(wave.progress) && wave.progress.commit === head);
  if (isCurrent || !roots.some((root) => root.destroy)) return false;
  const { kept, faults } = await claimsOn(checkouts, saved.plans, new Map(), {
    warn: (text) => journal.warnings.push(text),
  });
  return kept.size + faults.size > 0;
}
