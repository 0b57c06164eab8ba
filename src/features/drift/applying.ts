// An apply changes a resource before it writes the state, which for that while looks like drift.
import { isDeepStrictEqual } from 'node:util';
import type { Deferred, Failed } from '../../execution/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { allRollouts, type State } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import { type Checked, type DriftScene, findDrift } from './find.js';

export type Outcome = Checked | Failed | Omit<Deferred, 'upstream'>;

const MOST_ROUNDS = 3;
/** Twice what a lease lasts without a renewal: taking an apply for drift costs more than a later check. */
const STALE_MS = 10 * 60_000;
const APPLYING = {
  kind: 'deferred',
  cause: 'It was being applied during the check. The next check takes it up.',
} as const;

/** Finds drift, and looks again at the units that have some wherever anything has applied in the meantime. */
export async function findBesideApplies(
  scene: DriftScene,
  ledger: Ledger,
  paths: readonly string[],
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  for (let round = 1, left = paths; left.length > 0; round++) {
    const before = ledger.state;
    const found = await findDrift(scene, left);
    for (const [path, outcome] of found) outcomes.set(path, outcome);
    const drifted = [...found].flatMap(([path, it]) =>
      it.kind === 'checked' && it.drift.length > 0 ? { path, it } : [],
    );
    if (drifted.length === 0) break;

    const after = await ledger.read();
    const busy = beingApplied(after);
    const hasMoved = !isDeepStrictEqual(work(before), work(after));
    for (const { path, it } of drifted)
      outcomes.set(path, busy.has(path) || hasMoved ? APPLYING : onBranch(path, it, after));
    left = hasMoved && round < MOST_ROUNDS ? drifted.map(({ path }) => path).filter((path) => !busy.has(path)) : [];
  }
  return outcomes;
}

const work = ({ seen, rollouts, proposals, runs, lease }: State) => [seen, rollouts, proposals, runs, lease?.token];

function beingApplied(state: State): Set<string> {
  if (state.lease === null || Date.now() - Date.parse(state.lease.renewed) > STALE_MS) return new Set();
  const turns = allRollouts(state).flatMap((rollout) => activeWaveOf(rollout) ?? []);
  const running = turns.filter(({ wave }) => wave.progress.status !== 'held');
  return new Set(running.flatMap(({ roots }) => roots.map(({ path }) => path)));
}

/** Where a pull request has applied other code, this code only vouches for the values on which the two agree. */
function onBranch(path: string, checked: Checked, { proposals }: State): Outcome {
  const proposal = proposals.find(({ units }) => units.some((unit) => unit.path === path));
  if (proposal === undefined) return checked;
  const drift = checked.drift
    .map((resource) => ({ ...resource, attributes: resource.attributes.filter(({ pending }) => !pending) }))
    .filter(({ deleted, attributes }) => deleted || attributes.length > 0);
  if (drift.length > 0) return { ...checked, drift };
  const cause = `Pull request #${proposal.number} has applied it before a merge, so this is not the code that it runs.`;
  return { kind: 'deferred', cause };
}
