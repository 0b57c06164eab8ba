import { isOwed, isWaiting, plannedRootsOf } from '../../ledger/state.js';
import type { ActiveWave } from '../../ledger/waves.js';
import { someOf } from '../../lib/errors.js';
import { cautionOf } from '../../workflow/safety/moves.js';
import { type RolloutRun, activeWaveIn } from './rolling.js';
import type { SavedWave } from './saved.js';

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
