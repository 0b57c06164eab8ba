import type { Checkouts } from '../repository/checkouts.js';
import { checkAddresses } from './addresses.js';
import { checkReadOutputs } from './deletions.js';
import type { CheckInput } from './input.js';
import { checkMoves } from './moves.js';

/** The checks that a pull request gets, and that a rollout gets again before a wave applies. */
export async function checkStates(checkouts: Checkouts, input: CheckInput) {
  const { faults, addresses, provisional } = await checkAddresses(checkouts, input);
  const moves = await checkMoves(checkouts, input, addresses);
  const roots = input.roots.filter(({ path }) => !moves.kept.has(path));
  const unreadable = await checkReadOutputs(checkouts, { ...input, roots });
  for (const unit of provisional) addresses.delete(unit);
  return { ...moves, faults: new Map([...unreadable, ...moves.faults, ...faults]), addresses };
}
