import type { Entry } from '../../ledger/entry.js';
import type { Lease } from '../../ledger/lease.js';
import type { Edit } from '../../ledger/ledger.js';
import { close } from '../../ledger/rollouts.js';
import type { Rollout, State, Wave } from '../../ledger/state.js';
import { type ActiveWave, activeWaveOf, waveName } from '../../ledger/waves.js';
import { UserError } from '../../lib/errors.js';
import type { CheckoutGuard } from '../../workflow/checkout-guard.js';
import type { Checkouts } from '../../workflow/checkouts.js';
import type { GateContext } from '../../workflow/gate-context.js';
import type { Scene } from '../../workflow/guards/scene.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';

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
