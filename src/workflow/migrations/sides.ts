// The states that migrations name, as they are now.
import { unitsOfMoves } from '../../core/state/moves.js';
import type { Checkout, Checkouts } from '../checkouts.js';
import type { Migration } from './files.js';
import { homeOf } from './home.js';

/** The units by the checkout that has them. Only a source may be gone from the working tree. */
export async function homesOf(checkouts: Checkouts, migrations: readonly Migration[], bases: readonly string[] = []) {
  const homes = new Map<Checkout, string[]>();
  for (const unit of unitsOfMoves(migrations.flatMap(({ moves }) => moves))) {
    const leaving = migrations.find(({ moves }) => moves.some(({ from }) => from === unit));
    const present = checkouts.head.discovery.units.has(unit) ? checkouts.head : null;
    const home = leaving ? await homeOf(checkouts, unit, leaving.file, bases) : present;
    if (home) homes.set(home, [...(homes.get(home) ?? []), unit]);
  }
  return homes;
}
