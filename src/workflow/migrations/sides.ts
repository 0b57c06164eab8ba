// The states that migrations name, as they are now.
import { unitsOfMoves } from '../../core/plan/moves.js';
import { NO_STATE, parseStateFile, type StateFile } from '../../core/plan/stored.js';
import type { Expected, Failed, Pulled } from '../../execution/types.js';
import { messageOf } from '../../lib/errors.js';
import type { Checkout, Checkouts } from '../checkouts.js';
import type { Faults } from '../safety/addresses.js';
import type { Migration } from './files.js';
import { homeOf } from './home.js';

export interface Side {
  checkout: Checkout;
  address: string;
  stamp: Expected;
  state: StateFile;
}

export interface Sides {
  /** A unit that cannot be found, or whose state cannot be read, is missing. */
  sides: Map<string, Side>;
  unread: Faults;
}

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

export async function pullSides(homes: ReadonlyMap<Checkout, string[]>): Promise<Sides> {
  const found: Sides = { sides: new Map(), unread: new Map() };
  for (const [checkout, units] of homes) {
    for (const [unit, pulled] of await checkout.driver.pull(units)) {
      const side = sideOf(checkout, unit, pulled);
      if (typeof side === 'string') found.unread.set(unit, `The state of ${unit} cannot be read. ${side}`);
      else found.sides.set(unit, side);
    }
  }
  return found;
}

function sideOf(checkout: Checkout, unit: string, pulled: Pulled | Failed): Side | string {
  if (pulled.kind === 'failed') return pulled.cause;
  const { address } = pulled;
  if (pulled.text === null) return { checkout, address, stamp: null, state: NO_STATE };
  const { lineage, serial, text } = pulled;
  try {
    return { checkout, address, stamp: { lineage, serial }, state: parseStateFile(text, unit) };
  } catch (error) {
    return messageOf(error);
  }
}

export const statesOf = (sides: ReadonlyMap<string, Side>) =>
  new Map([...sides].map(([unit, { state }]) => [unit, state]));
