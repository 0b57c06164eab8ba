// The safety checks of a wave that was just planned, and what the ledger keeps of them.
import { destinationsOf } from '../../ledger/migrations.js';
import { markLookalikes } from '../../ledger/rollouts.js';
import { isOwed, plannedRootsOf } from '../../ledger/state.js';
import type { ActiveWave } from '../../ledger/waves.js';
import type { Plans } from '../../workflow/digest.js';
import { claimsOn, vetEmptyDestroys } from '../../workflow/safety/deletions.js';
import { cautionOf, type Moves, vetMoves } from '../../workflow/safety/moves.js';
import { vet } from '../../workflow/safety/vet.js';
import { type RolloutRun, writeWave } from './rolling.js';

export async function vetTurn(rolling: RolloutRun, turn: ActiveWave, plans: Plans) {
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
