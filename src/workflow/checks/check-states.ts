import type { Checkouts } from '../repository/checkouts.js';
import { checkAddresses } from './addresses.js';
import { checkReadOutputs } from './deletions.js';
import type { CheckInput } from './input.js';
import { checkMoves } from './moves.js';

/**
 * Checks that a change orphans no state, shares none, and destroys no unit that has only moved. A pull request gets
 * these checks, and a rollout gets them again before a wave applies.
 */
export async function checkStates(checkouts: Checkouts, input: CheckInput) {
  const { faults, addresses, provisional } = await checkAddresses(checkouts, input);
  const moves = await checkMoves(checkouts, input, addresses);
  const roots = input.roots.filter(({ path }) => !moves.kept.has(path));
  const unreadable = await checkReadOutputs(checkouts, { ...input, roots });
  for (const unit of provisional) addresses.delete(unit);
  return { ...moves, faults: new Map([...unreadable, ...moves.faults, ...faults]), addresses };
}
