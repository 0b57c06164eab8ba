// A unit with a new state address must not take that of any other unit, reached or not.
import { fits } from '../../core/units/pattern.js';
import type { Checkout } from '../checkouts.js';
import type { Faults } from './addresses.js';

export interface NewAddress {
  address: string;
  /** Whether the state there holds resources that no move explains. They may be those of another unit. */
  isOccupied: boolean;
}

export interface Others {
  /** The units to compare with. */
  paths: readonly string[];
  /** Those that are checked with their own wave if their address cannot be told yet. For an occupied state that is too late. */
  later: ReadonlySet<string>;
  warn: (text: string) => void;
}

export const sharing = (one: string, other: string, address: string) =>
  `${one} and ${other} both keep their state at ${address}. Give each a state key of its own.`;

export async function clashesOf(
  head: Checkout,
  news: ReadonlyMap<string, NewAddress>,
  { paths, later, warn }: Others,
): Promise<Faults> {
  const faults: Faults = new Map();
  if (news.size === 0) return faults;
  const { discovery } = head;
  const mayUse = (unit: string, address: string) =>
    discovery.stateHint(unit).patterns.some((pattern) => fits(pattern, address.split(' at ', 1).join('')));

  const found = await addressesOf(head, [...news.values()], paths, mayUse);
  const { stacks } = discovery.problems();
  for (const [unit, { address, isOccupied }] of news) {
    if (isOccupied && stacks !== null) {
      faults.set(unit, `${address} holds resources, which may be those of a unit of a stack.\n${stacks}`);
    }
    for (const [other, each] of found) {
      const isExcluded = discovery.units.get(other)?.excluded !== null;
      if (each.kind === 'located') {
        // An excluded unit never writes, so only what it has written can be lost.
        if (each.address === address && (isOccupied || !isExcluded)) faults.set(unit, sharing(other, unit, address));
      } else if ((isOccupied || !later.has(other)) && mayUse(other, address)) {
        const doubt = `Whether ${other} keeps its state at ${address}, as ${unit} now does, cannot be told`;
        if (!isOccupied || isExcluded) warn(`${doubt}: ${each.cause}`);
        else if (!faults.has(unit)) {
          faults.set(unit, `${doubt}, and that state holds resources. Mend or exclude ${other}.\n${each.cause}`);
        }
      }
    }
  }
  return faults;
}

/**
 * Where the new addresses are empty, nothing can be overwritten yet, and only the units whose files allow for one of
 * them are looked up. Where one is occupied, a unit is passed over only if its files leave no doubt.
 */
async function addressesOf(
  { discovery, driver, workspace }: Checkout,
  news: readonly NewAddress[],
  paths: readonly string[],
  mayUse: (unit: string, address: string) => boolean,
) {
  const isOccupied = news.some((each) => each.isOccupied);
  // A step may write a backend.
  const isSpelledOut = (unit: string) =>
    discovery.units.get(unit)?.plain?.backendHash && workspace.config.steps.length === 0;
  const isCandidate = (unit: string) => news.some(({ address }) => mayUse(unit, address));
  const asked = paths.filter((unit) =>
    isOccupied ? !isSpelledOut(unit) || isCandidate(unit) : !discovery.units.get(unit)?.excluded && isCandidate(unit),
  );
  const fetched = new Set(isOccupied ? asked.filter((unit) => discovery.stateHint(unit).isFetched) : []);
  const told = await driver.addresses(asked.filter((unit) => !fetched.has(unit)));
  // The configuration is read without the upstreams' outputs, so a clash is confirmed by the binary.
  const wanted = new Set(news.map(({ address }) => address));
  const clashing = [...told].flatMap(([unit, each]) =>
    each.kind === 'located' && wanted.has(each.address) ? unit : [],
  );
  for (const [unit, each] of await driver.locate([...fetched, ...clashing])) {
    if (each.kind === 'located' || fetched.has(unit)) told.set(unit, each);
  }
  return told;
}
