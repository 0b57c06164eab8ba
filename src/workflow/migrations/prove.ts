// The proof of migrations: on the states as they will be, no unit creates or destroys what moves.
import { findHarmfulChanges, unitsOfMoves } from '../../core/state/moves.js';
import { isManaged, stateFileText } from '../../core/state/state-file.js';
import { someOf } from '../../lib/errors.js';
import type { Checkouts } from '../checkouts.js';
import type { Plans } from '../digest.js';
import type { Faults } from '../safety/addresses.js';
import { addFault, type Examined } from './examine.js';

/** The text of each state that is to change. */
export function copiesOf({ now, after }: Examined): Map<string, string> {
  const changing = [...after].filter(([unit, state]) => state !== now.get(unit));
  return new Map(changing.map(([unit, state]) => [unit, stateFileText(state)]));
}

/** By state address, how many resources will be left there. */
export function remainsOf({ sides, after }: Examined): Map<string, number> {
  return new Map(
    [...sides].map(([unit, { address }]) => [address, after.get(unit)?.instances.filter(isManaged).length ?? 0]),
  );
}

/** The units whose plans are the proof. A source that is gone has no code that could want anything back. */
export function witnessesOf({ parts }: Examined, { head }: Checkouts): string[] {
  return unitsOfMoves(parts.map(({ move }) => move)).filter((unit) => head.discovery.units.has(unit));
}

export function disprove(examined: Examined, checkouts: Checkouts, plans: Plans, unplanned: Faults): Faults {
  const { parts, now, sides } = examined;
  const { units } = checkouts.head.discovery;
  const faults: Faults = new Map();
  for (const unit of witnessesOf(examined, checkouts).filter((each) => !plans.has(each))) {
    addFault(faults, unit, `The migration cannot be proven without a plan of ${unit}. ${unplanned.get(unit) ?? ''}`);
  }

  const present = [...plans].filter(([unit]) => units.has(unit));
  const byUnit = new Map(present.map(([unit, { plan }]) => [unit, plan]));
  for (const part of parts) {
    const { from, to, move } = part;
    const harms = findHarmfulChanges(now, part, byUnit);
    for (const { unit, verb, atSource } of harms) {
      const alike = harms.filter((each) => each.verb === verb && each.atSource === atSource);
      const what = `${move.at}: After the migration ${unit} would ${verb} ${someOf(alike.map((it) => it.address))}`;
      const remedy = atSource
        ? `which moves to ${to.unit}. Take it out of the code at its old address.`
        : `which comes from ${from.unit}. The code must declare it under that address, as it is now.`;
      addFault(faults, unit, `${what}, ${remedy}`);
    }
    const left = units.has(from.unit) ? undefined : sides.get(from.unit)?.address;
    const [heir] = present.find(([, { address }]) => address === left) ?? [];
    if (heir !== undefined) {
      addFault(faults, heir, `${move.at}: ${heir} now has the state that was that of ${from.unit}. Name it as from.`);
    }
  }
  return faults;
}
