// The wave of a rollout's migrations, up to the gate.
import { unitsOfMoves } from '../../../core/state/moves.js';
import { destinationsOf } from '../../../ledger/migrations.js';
import { isWaiting, plannedRootsOf } from '../../../ledger/state.js';
import { type ActiveWave, waveName } from '../../../ledger/waves.js';
import { UserError } from '../../../lib/errors.js';
import { digestMigrations, type MigrationDigest } from '../../../workflow/migrations/digest.js';
import { examine, type Examined, type Examining, isUnfinished } from '../../../workflow/migrations/examine.js';
import { type Migration, readMigrations } from '../../../workflow/migrations/files.js';
import { copiesOf, disprove, remainsOf, witnessesOf } from '../../../workflow/migrations/prove.js';
import { rehearse } from '../../../workflow/migrations/rehearse.js';
import type { Faults } from '../../../workflow/safety/addresses.js';
import { vet } from '../../../workflow/safety/vet.js';
import { awaitGate, type Planning, refuseForeign } from '../plan-turn.js';
import { type RolloutRun, sceneOf, writeWave } from '../rolling.js';
import { complete, type SavedWave } from '../saved.js';
import { recordApplied, recordFailure, recordUnchanged } from './outcome.js';

/** Reads the states, proves the migrations on copies of them, asks the gate, and records the outcome. */
export async function planMigrations(rolling: RolloutRun, turn: ActiveWave, directory: string): Promise<Planning> {
  const { context, checkouts, reportBuilder, ledger } = rolling;
  const migrations = filesOf(rolling, turn);
  const due = plannedRootsOf(turn.rollout).filter((root) => root.state === 'due' && !root.destroy);
  const owed = new Set(due.map(({ path }) => path));
  const examining = { scene: await sceneOf(rolling, turn), checkouts, migrations, state: ledger.state, owed };
  const examined = await examine(examining);
  await refuseForeign(rolling, unitsOfMoves(examined.parts.map(({ move }) => move)));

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
