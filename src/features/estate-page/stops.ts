// What waits for a person, by the ledger's state.
import { movesIn } from '../../ledger/migrations.js';
import { owedRollouts } from '../../ledger/proposals.js';
import { type Rollout, rootsOf, threadsOf } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import type { Blocker } from '../../report/page/data.js';
import { plural } from '../../report/text.js';
import { moveRows, moveText } from '../../report/waves.js';
import type { Records } from './records.js';
import { toApprove, toRetry, toUnlock } from './remedies.js';

const ORDER: Blocker['kind'][] = ['held', 'failed', 'locked', 'parked'];

export function stopsOf(all: readonly Records[]): Blocker[] {
  const stops = all.flatMap((records) => {
    const on = all.length > 1 ? ` on ${records.branch}` : '';
    const locks = records.state.locks.map(({ pullRequest, by, units }): Blocker => {
      const remedies = toUnlock(pullRequest);
      return { kind: 'locked', title: `by ${by}${on}`, threads: [pullRequest], units, reasons: [], remedies };
    });
    const rollouts = owedRollouts(records.state).flatMap((rollout) => {
      const name = `${rollout.commits.at(-1)?.slice(0, 7) ?? ''}${on}`;
      return [...turnStop(records, rollout, name), ...parkedStop(rollout, name)];
    });
    return [...rollouts, ...locks];
  });
  return ORDER.flatMap((kind) => stops.filter((stop) => stop.kind === kind));
}

function turnStop(records: Records, rollout: Rollout, name: string): Blocker[] {
  const turn = activeWaveOf(rollout);
  if (turn === null) return [];
  const { number, progress } = turn.wave;
  const due = turn.roots.map(({ path }) => path);
  const stop = { title: `Rollout ${name}, wave ${number}`, threads: threadsOf(rollout) };
  if (progress.status === 'failed') {
    const units = progress.roots.length > 0 ? progress.roots : due;
    return [{ ...stop, kind: 'failed', units, reasons: [], remedies: toRetry(records, rollout) }];
  }
  if (progress.status !== 'held') return [];
  const doomed = turn.roots.reduce((sum, { counts }) => sum + (counts ? counts.delete + counts.replace : 0), 0);
  const warning = `It destroys or replaces ${plural(doomed, 'resource')}.`;
  const moves = moveRows({ moves: movesIn(turn.wave) }).map((row) => `${moveText(row)}.`);
  const reasons = [...moves, ...(doomed > 0 ? [warning] : []), ...progress.holds];
  return [{ ...stop, kind: 'held', units: due, reasons, remedies: toApprove(records, rollout, progress) }];
}

function parkedStop(rollout: Rollout, name: string): Blocker[] {
  const units = rootsOf(rollout).flatMap(({ path, state }) => (state === 'parked' ? [path] : []));
  if (units.length === 0) return [];
  const remedies = [{ instruction: 'to go on, stop excluding the unit, or delete it', command: null }];
  return [{ kind: 'parked', title: `in rollout ${name}`, threads: threadsOf(rollout), units, reasons: [], remedies }];
}
