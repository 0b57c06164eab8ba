// How the end of a wave of migrations is recorded.
import { unitsOfMoves } from '../../../core/state/moves.js';
import type { Entry } from '../../../ledger/entry.js';
import type { Begun, Progress, State } from '../../../ledger/state.js';
import type { ActiveWave } from '../../../ledger/waves.js';
import { runKey } from '../../../workflow/context.js';
import type { Examined } from '../../../workflow/migrations/examine.js';
import type { Faults } from '../../../workflow/safety/addresses.js';
import { type RolloutRun, writeWave } from '../rolling.js';

export type Stamps = NonNullable<Entry['states']>;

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
