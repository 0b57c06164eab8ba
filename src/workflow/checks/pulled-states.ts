import { NO_STATE, parseStateFile, type StateFile } from '../../core/state/state-file.js';
import type { ExpectedState, UnitFailure, PulledState } from '../../execution/driver.js';
import { messageOf } from '../../lib/errors.js';
import type { Checkout } from '../repository/checkouts.js';
import type { Faults } from './input.js';

export interface UnitState {
  checkout: Checkout;
  address: string;
  stamp: ExpectedState;
  state: StateFile;
}

export interface UnitStates {
  /** A unit that cannot be found, or whose state cannot be read, is missing. */
  byUnit: Map<string, UnitState>;
  unread: Faults;
}

export async function pullStates(unitsByCheckout: ReadonlyMap<Checkout, string[]>): Promise<UnitStates> {
  const found: UnitStates = { byUnit: new Map(), unread: new Map() };
  for (const [checkout, units] of unitsByCheckout) {
    for (const [unit, pulled] of await checkout.driver.pull(units)) {
      const parsed = parsePulled(checkout, unit, pulled);
      if (typeof parsed === 'string') found.unread.set(unit, `The state of ${unit} cannot be read. ${parsed}`);
      else found.byUnit.set(unit, parsed);
    }
  }
  return found;
}

function parsePulled(checkout: Checkout, unit: string, pulled: PulledState | UnitFailure): UnitState | string {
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

export const statesOf = (byUnit: ReadonlyMap<string, UnitState>) =>
  new Map([...byUnit].map(([unit, { state }]) => [unit, state]));
