import type { Entry } from '../../ledger/history.js';
import type { Lease } from '../../ledger/lease.js';
import type { Edit } from '../../ledger/ledger.js';
import { close } from '../../ledger/rollouts.js';
import { isOwed, isWaiting, plannedRootsOf, type Rollout, type State, type Wave } from '../../ledger/state.js';
import { type ActiveWave, activeWaveOf, waveName } from '../../ledger/waves.js';
import { someOf, UserError } from '../../lib/errors.js';
import { elsewhereOf } from '../../workflow/branches.js';
import type { CheckoutGuard } from '../../workflow/checkout-guard.js';
import type { Checkouts } from '../../workflow/checkouts.js';
import type { Plans } from '../../workflow/digest.js';
import type { GateContext } from '../../workflow/gate-context.js';
import { AfterApply } from '../../workflow/guards/after-apply.js';
import type { Scene } from '../../workflow/guards/scene.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';
import type { Faults } from '../../workflow/safety/addresses.js';
import { cautionOf } from '../../workflow/safety/moves.js';
import { plansIn, type SavedWave } from './saved-plans.js';

/** A run that has the lease. */
export interface RolloutRun extends GateContext {
  branch: string;
  lease: Lease;
  checkouts: Checkouts;
  guard: CheckoutGuard;
  reportBuilder: ReportBuilder;
  /** The rollouts that this run changed, as it left them. Those that ended are only here. */
  touched: Map<string, Rollout>;
}

/** New rules alone must not rewrite a note: only the run that planned a held wave has its details. */
const shown = (rollout: Rollout) => JSON.stringify({ ...rollout, rules: null });

export async function write(rolling: RolloutRun, message: string, edit: Edit, entry?: Entry): Promise<void> {
  const { context, lease, touched, proposal } = rolling;
  let changed: Rollout[] = [];
  await lease.update(
    message,
    (state) => {
      const before = new Set(state.rollouts.map(shown));
      edit(state);
      changed = state.rollouts.filter((rollout) => !before.has(shown(rollout)));
      close(state);
      const ended = context.forge && !proposal ? changed.filter((rollout) => !state.rollouts.includes(rollout)) : [];
      state.untold.push(...ended.map((rollout) => ({ rollout, at: new Date().toISOString() })));
    },
    entry,
  );
  for (const rollout of changed) touched.set(rollout.id, rollout);
}

/**
 * Edits the turn's wave as the ledger has it now. Only the end of an apply, which has an `entry`, is written whatever
 * has become of the checkout: any other outcome may rest on files that are not the commit's.
 */
export async function writeWave(
  rolling: RolloutRun,
  turn: ActiveWave,
  verb: string,
  edit: (wave: Wave, rollout: Rollout, state: State) => void,
  entry?: Entry,
): Promise<void> {
  if (entry === undefined && (await rolling.guard.changed()) !== null) {
    for (const { path } of turn.roots) rolling.reportBuilder.forget(turn.rollout.id, path);
    await rolling.guard.verify();
  }
  const find: Edit = (state) => {
    const rollout = state.rollouts.find(({ id }) => id === turn.rollout.id);
    const wave = rollout?.waves.find(({ number }) => number === turn.wave.number);
    if (!rollout || !wave) throw new UserError(`The ledger no longer has ${waveName(turn)}. Run again.`);
    edit(wave, rollout, state);
  };
  return write(rolling, `${verb} ${waveName(turn)}`, find, entry);
}

export function activeWaveIn({ ledger }: GateContext, id: string): ActiveWave | null {
  const rollout = ledger.state.rollouts.find((each) => each.id === id);
  return rollout ? activeWaveOf(rollout) : null;
}

export async function sceneOf(
  { context, reportBuilder, checkouts, guard }: RolloutRun,
  { rollout, wave, roots }: ActiveWave,
): Promise<Scene> {
  return { context, reportBuilder, checkout: await checkouts.of(roots), guard, rollout: rollout.id, wave: wave.number };
}

export async function refuseOtherBranches({ context, branch }: RolloutRun, paths: readonly string[]): Promise<void> {
  const elsewhere = await elsewhereOf(context, branch, null);
  const foreign = paths.find((path) => elsewhere(path) !== null);
  if (foreign !== undefined) throw new UserError(`${foreign} is not applied from ${branch}: see apply.branches.`);
}

/** Why a wave needs an approval whatever `gate` says: its steps, its cost, a doubtful destroy, or that it would undo a pull request. */
export function holdsOf({ ledger, proposal }: RolloutRun, saved: Pick<SavedWave, 'changing' | 'holds'>): string[] {
  const changing = new Set(saved.changing.map(({ path }) => path));
  const undone = ledger.state.proposals.flatMap(({ number, units }) => {
    const shared = units.map(({ path }) => path).filter((path) => changing.has(path));
    if (number === proposal?.number || shared.length === 0) return [];
    return [`#${number} has applied ${someOf(shared)} and is not merged, so this wave may undo its changes.`];
  });
  const roots = ledger.state.rollouts.flatMap(plannedRootsOf).filter((root) => isOwed(root) && changing.has(root.path));
  return [...saved.holds, ...roots.flatMap((root) => root.hold ?? []), ...roots.flatMap(cautionOf), ...undone];
}

/** Those that the ledger has for the wave now. */
export function recordedHolds(rolling: RolloutRun, turn: ActiveWave): string[] {
  const { progress } = (activeWaveIn(rolling, turn.rollout.id) ?? turn).wave;
  return isWaiting(progress) ? progress.holds : [];
}

export async function afterApplyOf(rolling: RolloutRun, turn: ActiveWave, plans: Plans): Promise<AfterApply> {
  const scene = await sceneOf(rolling, turn);
  return new AfterApply(scene, rolling.ledger, (message, edit) => write(rolling, message, edit), plans);
}

/** Runs the hooks and steps that an earlier run left owed for roots whose plans, saved in `directory`, are empty. */
export async function finishEarlier(
  rolling: RolloutRun,
  turn: ActiveWave,
  plans: Plans,
  directory: string,
): Promise<Faults> {
  const after = await afterApplyOf(rolling, turn, plans);
  return after.finishLeftovers(await after.leftovers(turn.roots), plansIn(directory));
}
