import { unitsOfMoves } from '../../core/state/moves.js';
import { asSpent, type Entry } from '../../ledger/history.js';
import { approvalsOver, destinationsOf } from '../../ledger/migrations.js';
import { type Begun, isWaiting, plannedRootsOf, type Progress, type State } from '../../ledger/state.js';
import { type ActiveWave, waveName } from '../../ledger/waves.js';
import { UserError } from '../../lib/errors.js';
import { runKey } from '../../workflow/context.js';
import { examine, type Examined, type Examining, isUnfinished, rehearse } from '../../workflow/migrations/examine.js';
import { type Migration, readMigrations } from '../../workflow/migrations/files.js';
import {
  copiesOf,
  digestMigrations,
  disprove,
  type MigrationDigest,
  remainsOf,
  witnessesOf,
} from '../../workflow/migrations/prove.js';
import { type Moving, type Stamps, Writer } from '../../workflow/migrations/write.js';
import type { Faults } from '../../workflow/safety/addresses.js';
import { vet } from '../../workflow/safety/vet.js';
import type { Applying } from './apply-turn.js';
import { askGate } from './clearance.js';
import { refuseOtherBranches, type RolloutRun, sceneOf, writeWave } from './run.js';
import { awaitGate, complete, type PlanResult, type SavedWave } from './saved-plans.js';

// The wave of a rollout's migrations, up to the gate.

/** Reads the states, proves the migrations on copies of them, asks the gate, and records the outcome. */
export async function planMigrations(rolling: RolloutRun, turn: ActiveWave, directory: string): Promise<PlanResult> {
  const { context, checkouts, reportBuilder, ledger } = rolling;
  const migrations = filesOf(rolling, turn);
  const due = plannedRootsOf(turn.rollout).filter((root) => root.state === 'due' && !root.destroy);
  const owed = new Set(due.map(({ path }) => path));
  const examining = { scene: await sceneOf(rolling, turn), checkouts, migrations, state: ledger.state, owed };
  const examined = await examine(examining);
  await refuseOtherBranches(rolling, unitsOfMoves(examined.parts.map(({ move }) => move)));

  const known = ledger.state.migrations.filter(({ name }) => migrations.some((each) => each.name === name));
  const begun = known.flatMap((each) => each.begun ?? []);
  // A run was cut short after its last write.
  const written = examined.parts.some(isUnfinished) ? undefined : begun[0];
  const needsProof = examined.faults.size === 0 && examined.parts.length > 0 && written === undefined;
  const faults = needsProof ? await prove(examining, examined, turn) : examined.faults;
  context.workspace.signal.throwIfAborted();
  if (faults.size > 0) {
    await recordFailure(rolling, turn, faults);
    return { kind: 'failed' };
  }

  const digested = digestMigrations(examined, begun);
  if (digested) return askAbout(rolling, turn, directory, { ...examined, ...digested });
  for (const { file } of written ? [] : migrations.filter(({ fresh }) => fresh)) {
    reportBuilder.warnings.push(`The states show that ${file} has nothing left to move.`);
  }
  await (written ? recordApplied(rolling, turn, examined, written, {}) : recordUnchanged(rolling, turn));
  return { kind: 'unchanged' };
}

/** The ledger is no evidence: it only names the files. */
function filesOf({ context }: RolloutRun, { wave, roots }: ActiveWave): Migration[] {
  const { migrations } = readMigrations(context.workspace);
  const isShown = (unit: string) => roots.some(({ path }) => path === unit);
  return (wave.migrations ?? []).map(({ name, file, hash, fresh }) => {
    const found = migrations.find((each) => each.name === name && each.hash === hash);
    // The gate and the approvers go by the wave's roots.
    if (found && unitsOfMoves(found.moves).every(isShown)) return { ...found, fresh };
    throw new UserError(`${file} is not what the ledger has of it. Nothing was moved.`);
  });
}

async function prove(examining: Examining, examined: Examined, { rollout }: ActiveWave): Promise<Faults> {
  const { checkouts, scene } = examining;
  const { plans, unplanned } = await rehearse(examining, witnessesOf(examined, checkouts), copiesOf(examined));
  const faults = disprove(examined, checkouts, plans, unplanned);
  if (faults.size > 0) return faults;
  // The refusals that come before any wave come before this one too.
  const warn = (text: string) => scene.reportBuilder.warnings.push(text);
  const vetting = { roots: plannedRootsOf(rollout), plans, first: true, warn, remains: remainsOf(examined) };
  return (await vet(checkouts, { ...vetting, migrated: destinationsOf(rollout) })).faults;
}

async function askAbout(rolling: RolloutRun, turn: ActiveWave, directory: string, moving: Examined & MigrationDigest) {
  const { context, reportBuilder } = rolling;
  const { digest, holds } = moving;
  const inspection = { rules: [], holds: [], cost: null, roots: [] };
  await complete(directory, { checkout: context.workspace.git.root, stepHolds: holds, inspection });
  // Taking a resource out of a state is as grave as destroying it, so `on-destroy` holds it.
  const changing = turn.roots.map(({ path }) => ({ path, destroys: true }));
  const saved: SavedWave = { digest, changing, directory, plans: new Map(), restored: false, holds, moving };
  const progress = await awaitGate(rolling, turn, saved, false);
  await writeWave(rolling, turn, progress.status === 'held' ? 'Hold' : 'Plan', (wave) => {
    wave.progress = progress;
  });
  const earlier = turn.wave.progress;
  if (isWaiting(earlier) && earlier.digest !== digest) {
    reportBuilder.warnings.push(
      `A state of ${waveName(turn)} has changed since, so its earlier digest no longer counts.`,
    );
  }
  return { kind: progress.status, saved };
}

// The only way to a migration's writes.

/**
 * Writes every destination, and only then the sources, so that at each moment some state has each resource.
 * The approvals are spent at the end: the digest names the serials, so they can only serve to finish these writes.
 */
export async function applyMigrations(
  rolling: RolloutRun,
  turn: ActiveWave,
  saved: SavedWave,
  moving: Moving,
): Promise<Applying> {
  const { context, ledger } = rolling;
  const { digest } = saved;
  const clearance = await askGate(rolling, turn, saved);
  if (typeof clearance === 'string') return clearance;
  const earlier = ledger.state.migrations;
  const approvals = approvalsOver(earlier, turn.wave, clearance.approvals.map(asSpent));
  const begun: Begun = { digest, approvals, approvedBy: clearance.by, before: moving.before };

  context.workspace.signal.throwIfAborted();
  await writeWave(rolling, turn, 'Start', (wave, _, state) => {
    state.migrations = withMigrations(state.migrations, turn, begun);
    // So that any run that comes next takes it up.
    wave.progress = { status: 'pending' };
  });

  context.logger.say(`Moving state in ${waveName(turn)}.`);
  const writer = new Writer(rolling, moving);
  const faults = await writer.write();
  if (faults.size === 0) {
    await recordApplied(rolling, turn, moving, begun, writer.pushed);
    return 'applied';
  }
  await recordFailure(rolling, turn, faults);
  // Its file may then still be edited or deleted.
  if (await writer.isUntouched())
    await writeWave(rolling, turn, 'Stop', (_, __, state) => (state.migrations = earlier));
  return 'failed';
}

// How the end of a wave of migrations is recorded.

export async function recordFailure(rolling: RolloutRun, turn: ActiveWave, faults: Faults): Promise<void> {
  const { context, reportBuilder } = rolling;
  for (const [path, cause] of faults) reportBuilder.ended(turn.rollout.id, path, { kind: 'failed', cause, log: '' });
  await writeWave(rolling, turn, 'Fail', (wave) => {
    wave.progress = { status: 'failed', run: runKey(context), roots: [...faults.keys()] };
  });
}

/** Notes the wave's migrations as begun, or with null as finished. */
export function withMigrations(
  known: State['migrations'],
  { wave }: ActiveWave,
  begun: Begun | null,
): State['migrations'] {
  const own = (wave.migrations ?? []).map(({ name, hash }) => ({ name, hash, begun }));
  return [...known.filter(({ name }) => !own.some((each) => each.name === name)), ...own];
}

/** For migrations that had nothing to write. */
export function recordUnchanged(rolling: RolloutRun, turn: ActiveWave): Promise<void> {
  return writeWave(rolling, turn, 'Pass', (wave, _, state) => {
    wave.progress = { status: 'unchanged' };
    for (const root of wave.roots) root.state = 'unchanged';
    state.migrations = withMigrations(state.migrations, turn, null);
  });
}

/** Spends the approvals too. `pushed` are the states that this run wrote. */
export async function recordApplied(
  rolling: RolloutRun,
  turn: ActiveWave,
  examined: Examined,
  begun: Begun,
  pushed: Stamps,
) {
  const { context, reportBuilder, head } = rolling;
  const { digest, approvals, approvedBy } = begun;
  // The report tells of the writes even where the ledger cannot be written any more.
  reportBuilder.wave(turn.rollout.id, turn.wave.number, { status: 'applied', digest, approved_by: approvedBy });

  const applied = unitsOfMoves(examined.parts.map(({ move }) => move));
  const states = { ...pushed };
  for (const unit of applied.filter((each) => !(each in pushed))) {
    const { state, warning } = (await examined.sides.get(unit)?.checkout.driver.stateVersions([unit]))?.get(unit) ?? {};
    if (state) states[unit] = state;
    if (warning) reportBuilder.warnings.push(`${unit}: ${warning}`);
  }
  const entry: Entry = {
    rollout: turn.rollout.id,
    wave: turn.wave.number,
    commit: head,
    run: runKey(context),
    digest,
    approvals,
    applied,
    failed: [],
    states,
    migrations: turn.wave.migrations?.map(({ name }) => name),
  };
  const progress: Progress = { status: 'applied', digest, approvedBy };
  await writeWave(
    rolling,
    turn,
    'Apply',
    (wave, rollout, state) => {
      wave.progress = progress;
      for (const root of wave.roots) root.state = 'applied';
      rollout.spent = [...new Set([...rollout.spent, ...approvals.map(({ id }) => id)])];
      state.approvals = state.approvals.filter((approval) => approval.digest !== digest);
      state.migrations = withMigrations(state.migrations, turn, null);
    },
    entry,
  );
}
