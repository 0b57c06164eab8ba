import { countsOf, hasChanges } from '../../core/plan/plan.js';
import { isWaiting, plannedRootsOf, type Progress, type Waiting, type Wave } from '../../ledger/state.js';
import { type ActiveWave, outOfOrder, waveName } from '../../ledger/waves.js';
import { UserError } from '../../lib/errors.js';
import { reviewsSoFar } from '../../workflow/approvals/environment.js';
import { judge } from '../../workflow/approvals/judge.js';
import { elsewhereOf } from '../../workflow/branches.js';
import { runKey } from '../../workflow/context.js';
import { digestWave, driverWave, type Plans } from '../../workflow/digest.js';
import { refuseUnmigrated } from '../../workflow/migrations/guard.js';
import { recordOutdated } from '../../workflow/outdated-state.js';
import { repeatableOf } from '../../workflow/repeat-plan.js';
import type { Faults } from '../../workflow/safety/addresses.js';
import { confirmDeleted } from '../../workflow/safety/deletions.js';
import { recallWaveSecrets } from '../../workflow/safety/former.js';
import { finishEarlier } from './after-apply.js';
import { holdsOf } from './holds.js';
import { inspectTurn } from './inspection.js';
import { type RolloutRun, sceneOf, writeWave } from './rolling.js';
import { complete, discard, labelOf, plansIn, prepare, type SavedWave } from './saved.js';
import { explainNewDigest, planRepeatably } from './unstable.js';
import { vetTurn } from './vet-wave.js';

export type Planning =
  | { kind: 'unchanged' | 'failed' }
  /** The caller applies or discards the plans. */
  | { kind: 'planned' | 'held'; saved: SavedWave };

/** The checks that come from git and the checkout, and so hold whatever the ledger says. */
export async function refuseUnsound(rolling: RolloutRun, turn: ActiveWave): Promise<void> {
  const { checkouts, ledger, head, context } = rolling;
  context.workspace.signal.throwIfAborted();
  const { discovery } = checkouts.head;
  const { paths } = driverWave(turn.roots);
  await discovery.synthesize(paths);
  // Migrations come before all else, and are held to their states when they are planned.
  if (turn.wave.migrations) return;
  const early = outOfOrder(turn, ledger.state, discovery.units);
  if (early)
    throw new UserError(`${early.path} reads a unit that is still owed. Apply with --all to cut the waves again.`);
  await refuseForeign(rolling, paths);
  refuseUnmigrated(context.workspace, ledger.state, paths);
  await confirmDeleted(checkouts, turn.roots, head);
  discovery.verify(turn.roots.filter((root) => !root.destroy).map((root) => root.path));
}

export async function refuseForeign({ context, branch }: RolloutRun, paths: readonly string[]): Promise<void> {
  const elsewhere = await elsewhereOf(context, branch, null);
  const foreign = paths.find((path) => elsewhere(path) !== null);
  if (foreign !== undefined) throw new UserError(`${foreign} is not applied from ${branch}: see apply.branches.`);
}

/** Plans a wave against real state, asks the gate, and records the outcome. `handOver` keeps even a free wave's plans. */
export async function planTurn(
  rolling: RolloutRun,
  turn: ActiveWave,
  { handOver }: { handOver: boolean },
): Promise<Planning> {
  const checkout = await rolling.checkouts.of(turn.roots);
  const directory = await prepare(checkout);
  let planning: Planning | undefined;
  try {
    rolling.context.logger.say(`Planning ${waveName(turn)}.`);
    const plan = turn.wave.migrations ? (await import('./migrations/plan.js')).planMigrations : planInto;
    return (planning = await plan(rolling, turn, directory, handOver));
  } finally {
    if (planning === undefined || !('saved' in planning)) await discard(directory);
  }
}

async function planInto(
  rolling: RolloutRun,
  turn: ActiveWave,
  directory: string,
  handOver: boolean,
): Promise<Planning> {
  const { context, reportBuilder, checkouts } = rolling;
  const { id } = turn.rollout;
  const scene = await sceneOf(rolling, turn);
  const { checkout } = scene;
  await recallWaveSecrets(checkouts, turn, reportBuilder);
  const planned = await planRepeatably(rolling, turn, scene, plansIn(directory));
  const { plans, failed, holds: stepHolds } = planned;
  const fail = (faults: Faults) => {
    for (const [path, cause] of faults) {
      reportBuilder.ended(id, path, { kind: 'failed', cause, log: '' });
      plans.delete(path);
      failed.add(path);
    }
  };
  context.workspace.signal.throwIfAborted();

  const { faults, addresses, kept } = await vetTurn(rolling, turn, plans);
  fail(faults);
  for (const path of kept.keys()) {
    reportBuilder.forget(id, path);
    plans.delete(path);
  }
  const { inspection, failed: denied } = await inspectTurn(rolling, turn, plans);
  fail(denied);
  fail(await finishEarlier(rolling, turn, plans, directory));
  await recordOutdated(rolling, plans);

  const settle = (verb: string, progress: Progress) =>
    writeWave(rolling, turn, verb, (wave, rollout) => {
      settleRoots(wave, plans, kept);
      for (const root of plannedRootsOf(rollout)) {
        if (!faults.has(root.path)) root.address = addresses.get(root.path) ?? root.address;
      }
      rollout.vetted ||= failed.size === 0;
      wave.progress = progress;
    });
  const run = runKey(context);
  if (failed.size > 0) {
    await settle('Fail', { status: 'failed', run, roots: [...failed] });
    return { kind: 'failed' };
  }
  const digested = await digestWave(turn.roots, plans, checkout);
  if (digested === null) {
    await settle('Pass', { status: 'unchanged' });
    return { kind: 'unchanged' };
  }

  await complete(directory, { checkout: checkout.workspace.git.root, stepHolds, inspection });
  const saved = { ...digested, directory, plans, restored: false, holds: [...stepHolds, ...inspection.holds] };
  const progress = await awaitGate(rolling, turn, saved, handOver);
  const { status } = progress;
  await settle(status === 'held' ? 'Hold' : 'Plan', progress);

  const earlier = turn.wave.progress;
  const isOther = isWaiting(earlier) && earlier.digest !== saved.digest;
  if (status === 'held' && progress.saved === null && isOther) await explainNewDigest(rolling, turn, saved);
  return { kind: status, saved };
}

/** Asks the gate about a wave that was just planned, and stores the plans that a later job needs. */
export async function awaitGate(
  rolling: RolloutRun,
  turn: ActiveWave,
  saved: SavedWave,
  handOver: boolean,
): Promise<Waiting> {
  const { context, reportBuilder, head } = rolling;
  const { digest, changing, directory, moving } = saved;
  const holds = holdsOf(rolling, saved);
  const { verdict, approval, missing } = await judge(rolling, turn, { digest, changing, holds });
  reportBuilder.wave(turn.rollout.id, turn.wave.number, { missing });
  const status = verdict.kind === 'held' ? 'held' : 'planned';
  const isKept = !moving && (status === 'held' || handOver);
  const stored = isKept ? await context.store?.save(directory, labelOf(turn, digest)) : null;

  const run = runKey(context);
  const earlier = turn.wave.progress;
  const same = isWaiting(earlier) && earlier.digest === digest ? earlier : null;
  // A job that was handed the digest has had its review, perhaps in a later attempt of the run.
  const asked = same?.run === run || rolling.handed === digest ? same : null;
  const reviews = asked?.reviews ?? (approval.includes('environment') ? await reviewsSoFar(context) : []);
  const waiting = { digest, commit: head, run: asked?.run ?? run, approval, holds, reviews, shown: same?.shown ?? [] };
  const repeatable = repeatableOf(saved.plans, digest) ?? same?.repeatable;
  return { status, ...waiting, saved: stored ?? null, sharing: null, repeatable };
}

/** A root stops being owed when its own plan is empty, whatever becomes of the rest of its wave. */
export function settleRoots(wave: Wave, plans: Plans, kept: ReadonlyMap<string, string>): void {
  for (const root of wave.roots.filter(({ state }) => state === 'due')) {
    const plan = plans.get(root.path)?.plan;
    root.counts = plan && hasChanges(plan) ? countsOf(plan) : null;
    if (plan && !hasChanges(plan)) root.state = 'unchanged';
    if (kept.has(root.path)) Object.assign(root, { state: 'left', cause: kept.get(root.path) });
  }
}
