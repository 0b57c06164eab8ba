import type { Checkouts } from '../repository/checkouts.js';
import { vetAddresses } from './addresses.js';
import { vetReadOutputs } from './deletions.js';
import type { Vetting } from './input.js';
import { vetMoves } from './moves.js';

/** The checks that a pull request gets, and that a rollout gets again before a wave applies. */
export async function vet(checkouts: Checkouts, vetting: Vetting) {
  const { faults, addresses, provisional } = await vetAddresses(checkouts, vetting);
  const moves = await vetMoves(checkouts, vetting, addresses);
  const roots = vetting.roots.filter(({ path }) => !moves.kept.has(path));
  const unreadable = await vetReadOutputs(checkouts, { ...vetting, roots });
  for (const unit of provisional) addresses.delete(unit);
  return { ...moves, faults: new Map([...unreadable, ...moves.faults, ...faults]), addresses };
}
