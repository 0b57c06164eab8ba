import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { slowHash } from '../../core/plan/digest.js';
import { endText, instanceKey, movedInstances, unitsOfMoves } from '../../core/state/moves.js';
import { NO_STATE } from '../../core/state/state-file.js';
import type { Begun } from '../../ledger/state.js';
import { canonical, childOf, type Json } from '../../lib/json.js';
import { type Examined, isUnfinished } from './examine.js';

export interface MigrationDigest {
  digest: string;
  /** The states that it names. */
  before: Begun['before'];
}

/**
 * Over the moves, what they move, and of each state its address, lineage, serial and what it will hold. Null where
 * nothing is left to write. A migration that was cut short keeps its digest, unless something else has changed its states.
 */
export function digestMigrations(examined: Examined, begun: readonly Begun[]): MigrationDigest | null {
  const { parts, sides } = examined;
  if (!parts.some(isUnfinished)) return null;
  const units = unitsOfMoves(parts.map(({ move }) => move));
  for (const { digest, before } of begun) {
    const mayBeSame = units.every((unit) => isUndisturbed(examined, unit, before[unit] ?? null));
    if (mayBeSame && digestOver(examined, units, before) === digest) return { digest, before };
  }
  const before = Object.fromEntries(units.map((unit) => [unit, sides.get(unit)?.stamp ?? null]));
  return { digest: digestOver(examined, units, before), before };
}

/** The binary chooses the serial of a write. So a state that shows ours is held to its content, through the digest. */
function isUndisturbed({ parts, sides }: Examined, unit: string, before: Begun['before'][string]): boolean {
  const gained = parts.some(({ from, to, stage }) => to.unit === unit && from.unit !== unit && stage !== 'pending');
  const lost = parts.some(({ from, stage }) => from.unit === unit && stage === 'done');
  const now = sides.get(unit)?.stamp ?? null;
  if (!gained && !lost) return isDeepStrictEqual(now, before);
  return before === null || (now?.lineage === before.lineage && now.serial > before.serial);
}

function digestOver({ parts, sides, now, after }: Examined, units: string[], before: Begun['before']): string {
  const moves = parts.map((part) => [
    endText(part.from),
    endText(part.to),
    movedInstances(now, part).map(instanceKey).sort(),
  ]);
  const states = units.map((unit): Json => {
    const { instances, outputs } = after.get(unit) ?? NO_STATE;
    // The binary writes a state back with its own defaults, so only the values count.
    const objects = instances.map((each) => canonical([instanceKey(each), each.object.attributes ?? null])).sort();
    const values = Object.entries(outputs).map(([name, output]) => canonical([name, childOf(output, 'value') ?? null]));
    return [unit, sides.get(unit)?.address ?? null, before[unit] ?? null, objects, values.sort()];
  });
  return slowHash(
    createHash('sha256')
      .update(canonical(['migration', moves, states]))
      .digest('hex'),
  );
}
