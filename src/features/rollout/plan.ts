import { countsOf, hasChanges } from '../../core/plan/plan.js';
import { destinationsOf } from '../../ledger/migrations.js';
import { markLookalikes } from '../../ledger/rollouts.js';
import {
  isOwed,
  isWaiting,
  plannedRootsOf,
  type Progress,
  type Sharing,
  threadsOf,
  type Wave,
} from '../../ledger/state.js';
import { type ActiveWave, outOfOrder, sharingOf, waveName } from '../../ledger/waves.js';
import { UserError } from '../../lib/errors.js';
import { runKey } from '../../workflow/context.js';
import { digestWave, driverWave, type Plans } from '../../workflow/digest.js';
import { judgeRecorded } from '../../workflow/gate/judge.js';
import { refuseUnmigrated } from '../../workflow/migrations/due.js';
import { isUnasked } from '../../workflow/notes/untold.js';
import { recordOutdated } from '../../workflow/outdated-state.js';
import type { Faults } from '../../workflow/safety/addresses.js';
import { claimsOn, confirmDeleted, vetEmptyDestroys } from '../../workflow/safety/deletions.js';
import { recallWaveSecrets } from '../../workflow/safety/former.js';
import { cautionOf, type Moves, vetMoves } from '../../workflow/safety/moves.js';
import { vet } from '../../workflow/safety/vet.js';
import { activeWaveIn, finishEarlier, refuseOtherBranches, type RolloutRun, sceneOf, writeWave } from './run.js';
import {
  awaitGate,
  complete,
  discard,
  inspectWave,
  type PlanResult,
  plansIn,
  prepare,
  retrieve,
} from './saved-plans.js';
import { explainNewDigest, planRepeatably } from './unstable.js';

export interface PlanOptions {
  /** Whether a wave that is still held is planned again. A run about something else leaves it its digest. */
  refresh: boolean;
  /** The pull request or issue that the run is about, whose held wave is planned again in any case. */
  about?: number;
  handOver: boolean;
}

/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */
export async function obtainPlans(
  rolling: RolloutRun,
  turn: ActiveWave,
  taking: PlanOptions,
): Promise<PlanResult | null> {
  const sharing = sharingOf(turn.wave);
  if (sharing) return takeOverShares(rolling, turn, sharing, taking);

  const { progress } = turn.wave;
  const isOwn = 'run' in progress && progress.run !== null && progress.run === runKey(rolling.context);
  if (progress.status === 'failed' && isOwn) return null;
  const judgement = await judgeRecorded(rolling, turn);
  const isHeld = judgement?.verdict.kind === 'held';
  // New rules may want another kind of approval than the hold asked for.
  const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
  const refresh = taking.refresh || threadsOf(turn.rollout).some((thread) => thread === taking.about);
  if (isAsked && (isOwn || !(refresh || (await isUnasked(rolling, turn))))) {
    rolling.reportBuilder.wave(turn.rollout.id, turn.wave.number, { missing: judgement.missing });
    return null;
  }

  await rolling.guard.verify();
  await verifyBeforePlan(rolling, turn);
  const saved = isHeld ? null : await retrieve(rolling, turn);
  return saved ? { kind: 'planned', saved } : planActiveWave(rolling, turn, taking);
}

/** A wave that some of its shares have not ended. Its approval is spent, so what is left is planned again. */
async function takeOverShares(
  rolling: RolloutRun,
  turn: ActiveWave,
  sharing: Sharing,
  taking: PlanOptions,
): Promise<PlanResult | null> {
  const { context, reportBuilder, head } = rolling;
  const { progress } = turn.wave;
  const { run, failed } = sharing;
  const [id = 0, attempt = 0] = run?.split('/').map(Number) ?? [];
  // After a newer commit they stand down.
  const mayCome = run !== null && run !== runKey(context) && 'commit' in progress && progress.commit === head;
  // A run that the forge cannot tell of would be waited for without end. A share that comes after all is refused.
  if (mayCome && (await context.forge?.runFinished(id, attempt)) === false) {
    reportBuilder.warnings.push(`The shares of workflow run ${id} are applying ${waveName(turn)}.`);
    return null;
  }
  await writeWave(rolling, turn, 'End the shares of', (wave) => {
    wave.progress = failed.length > 0 ? { status: 'failed', run, roots: failed } : { status: 'pending' };
  });
  const next = activeWaveIn(rolling, turn.rollout.id);
  return next && obtainPlans(rolling, next, taking);
}

/** The checks that come from git and the checkout, and so hold whatever the ledger says. */
export async function verifyBeforePlan(rolling: RolloutRun, turn: ActiveWave): Promise<void> {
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
  await refuseOtherBranches(rolling, paths);
  refuseUnmigrated(context.workspace, ledger.state, paths);
  await confirmDeleted(checkouts, turn.roots, head);
  discovery.verify(turn.roots.filter((root) => !root.destroy).map((root) => root.path));
}

/** Plans a wave against real state, asks the gate, and records the outcome. `handOver` keeps even a free wave's plans. */
export async function planActiveWave(
  rolling: RolloutRun,
  turn: ActiveWave,
  { handOver }: { handOver: boolean },
): Promise<PlanResult> {
  const checkout = await rolling.checkouts.of(turn.roots);
  const directory = await prepare(checkout);
  let planning: PlanResult | undefined;
  try {
    rolling.context.logger.say(`Planning ${waveName(turn)}.`);
    const plan = turn.wave.migrations ? (await import('./migrations.js')).planMigrations : planInto;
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
): Promise<PlanResult> {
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

  const { faults, addresses, kept } = await vetWave(rolling, turn, plans);
  fail(faults);
  for (const path of kept.keys()) {
    reportBuilder.forget(id, path);
    plans.delete(path);
  }
  const { inspection, failed: denied } = await inspectWave(rolling, turn, plans);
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

/** A root stops being owed when its own plan is empty, whatever becomes of the rest of its wave. */
export function settleRoots(wave: Wave, plans: Plans, kept: ReadonlyMap<string, string>): void {
  for (const root of wave.roots.filter(({ state }) => state === 'due')) {
    const plan = plans.get(root.path)?.plan;
    root.counts = plan && hasChanges(plan) ? countsOf(plan) : null;
    if (plan && !hasChanges(plan)) root.state = 'unchanged';
    if (kept.has(root.path)) Object.assign(root, { state: 'left', cause: kept.get(root.path) });
  }
}

// The safety checks of a wave that was just planned, and what the ledger keeps of them.

async function vetWave(rolling: RolloutRun, turn: ActiveWave, plans: Plans) {
  const { checkouts, reportBuilder, ledger } = rolling;
  const { rollout } = turn;
  const warn = (text: string) => reportBuilder.warnings.push(text);
  const others = ledger.state.rollouts.filter(({ id }) => id !== rollout.id).flatMap(plannedRootsOf);
  const vetting = { roots: plannedRootsOf(rollout), others: others.filter(isOwed), plans, warn };
  if (!turn.roots.some((root) => root.destroy)) {
    const vetted = await vet(checkouts, { ...vetting, first: !rollout.vetted, migrated: destinationsOf(rollout) });
    await recordLookalikes(rolling, turn, vetted);
    await recordKept(rolling, turn, vetted);
    return vetted;
  }
  const { kept, faults } = await claimsOn(checkouts, plans, new Map(), { warn });
  const roots = turn.roots.filter(({ path }) => !kept.has(path));
  // These plans are for destroys, so no other unit is to be planned on their outputs.
  const moves = await vetMoves(checkouts, { ...vetting, roots, plans: new Map(), first: true }, new Map());
  await recordLookalikes(rolling, turn, moves);
  const orphaning = await vetEmptyDestroys(checkouts, { ...vetting, first: true });
  return { kept, faults: new Map([...orphaning, ...moves.faults, ...faults]), addresses: new Map<string, string>() };
}

/** A unit that has only moved gets no plan to destroy it, which `prevent_destroy` would fail. */
async function recordKept(rolling: RolloutRun, turn: ActiveWave, { kept }: Moves): Promise<void> {
  if (kept.size === 0) return;
  await writeWave(rolling, turn, 'Note a move in', (_, { waves }) => {
    for (const wave of waves.filter(
      ({ roots, migrations }) => !migrations && roots.some(({ path }) => kept.has(path)),
    )) {
      for (const root of wave.roots.filter(({ path }) => kept.has(path))) {
        Object.assign(root, { state: 'left', cause: kept.get(root.path) });
      }
      if (!wave.roots.some(isOwed)) wave.progress = { status: 'unchanged' };
    }
  });
}

/** The destroy comes after the new unit has applied, when no plan shows any more that the two are alike. */
async function recordLookalikes(rolling: RolloutRun, turn: ActiveWave, { lookalikes }: Moves): Promise<void> {
  const owed = rolling.ledger.state.rollouts.flatMap(plannedRootsOf).filter(isOwed);
  if (!owed.some(({ path, lookalike }) => lookalikes.has(path) && lookalikes.get(path) !== lookalike)) return;
  await writeWave(rolling, turn, 'Note a possible move in', (_, __, state) => {
    markLookalikes(state, lookalikes, cautionOf);
  });
}
