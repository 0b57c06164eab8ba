// Taking and freeing locks. The ledger's compare-and-swap decides a race, so nothing here waits for the lease.
import type { Ledger } from '../../ledger/ledger.js';
import { inTheWay, lockedBy, withLock } from '../../ledger/pull-requests.js';
import type { Lock, State } from '../../ledger/state.js';
import { someOf, UserError } from '../../lib/errors.js';
import type { Context } from '../context.js';

export interface Claim extends Lock {
  /** Units that no other pull request may have locked, and that are not taken. */
  alsoFree?: string[];
  /** Which of its earlier locks the pull request keeps beside `units`. Unset, all. */
  keep?: (state: State) => string[];
}

/** Other pull requests have some of the units. */
export class Locked extends UserError {
  constructor(readonly holders: readonly Lock[]) {
    const lines = holders.map(
      ({ pullRequest, by, units }) =>
        `${someOf(units)} ${units.length === 1 ? 'is' : 'are'} locked by #${pullRequest} (${by}).`,
    );
    super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`);
  }
}

/** Takes all the units or, throwing `Locked`, none. */
export async function takeLocks(context: Context, ledger: Ledger, claim: Claim): Promise<void> {
  const { pullRequest, by, units, alsoFree = [], keep } = claim;
  const others = (locks: Lock[]) => inTheWay(locks, pullRequest, [...units, ...alsoFree]);
  const gone = await notOpen(context, others((await ledger.read()).locks));
  let holders: Lock[] = [];
  await change(ledger, `Lock units for pull request ${pullRequest}`, (state) => {
    const locks = state.locks.filter((lock) => !gone.includes(lock.pullRequest));
    holders = others(locks);
    const stays = keep && new Set([...units, ...keep(state)]);
    const kept = lockedBy(locks, pullRequest).filter((unit) => stays?.has(unit) ?? true);
    return withLock(locks, { pullRequest, by, units: holders.length > 0 ? kept : [...kept, ...units] });
  });
  if (holders.length > 0) throw new Locked(holders);
}

/** Returns the units that it had. */
export async function freeLocks(ledger: Ledger, pullRequest: number): Promise<string[]> {
  let freed: string[] = [];
  await ledger.read();
  await change(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks }) => {
    freed = lockedBy(locks, pullRequest);
    return locks.filter((lock) => lock.pullRequest !== pullRequest);
  });
  return freed;
}

/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */
export async function freeClosedLocks(context: Context, ledger: Ledger): Promise<void> {
  const gone = await notOpen(context, ledger.state.locks);
  await change(ledger, 'Free the locks of closed pull requests', ({ locks }) =>
    locks.filter((lock) => !gone.includes(lock.pullRequest)),
  );
}

/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */
export async function notOpen({ forge }: Context, locks: readonly Lock[]): Promise<number[]> {
  const states = await forge?.pullRequestStates(locks.map(({ pullRequest }) => pullRequest));
  return [...(states ?? [])].flatMap(([number, { state }]) => (state === 'open' ? [] : number));
}

/** Writes only where the locks, as last read, would change. */
async function change(ledger: Ledger, message: string, next: (state: State) => Lock[]): Promise<void> {
  if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
  await ledger.update(message, (state) => (state.locks = next(state)));
}
