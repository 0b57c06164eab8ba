// The page's data, and what follows from it for each unit.
import { ancestors, closure, readersOf } from '../../../core/units/graph.js';
import type { Apply, PageData, PageUnit, Blocker } from '../data.js';

/** The most urgent first. */
export const FLAGS = ['failed', 'held', 'drifted', 'locked', 'parked', 'owed'] as const;
export type Flag = (typeof FLAGS)[number];

export interface Unit extends PageUnit {
  flags: Flag[];
  stops: Blocker[];
  /** Its latest apply that succeeded. */
  last: Apply | undefined;
}

export interface Estate extends Omit<PageData, 'units'> {
  units: ReadonlyMap<string, Unit>;
  readers: ReadonlyMap<string, string[]>;
}

/** A unit, all that it reads, and its blast radius. */
export interface Selection {
  unit: Unit;
  upstream: ReadonlySet<string>;
  downstream: ReadonlySet<string>;
}

export function estateOf(data: PageData): Estate {
  const stops = new Map<string, Blocker[]>();
  for (const stop of data.stops) for (const path of stop.units) stops.set(path, [...(stops.get(path) ?? []), stop]);
  const units = new Map(
    data.units.map((unit): [string, Unit] => {
      const own = stops.get(unit.path) ?? [];
      const last = data.applies[unit.history.find(({ outcome }) => outcome === 'applied')?.apply ?? -1];
      return [unit.path, { ...unit, stops: own, flags: flagsOf(unit, own), last }];
    }),
  );
  return { ...data, units, readers: readersOf(units) };
}

function flagsOf({ drift, owed }: PageUnit, stops: readonly Blocker[]): Flag[] {
  const flags = new Set<Flag>(stops.map(({ kind }) => kind));
  if (drift && !drift.outdated && drift.status !== 'unchanged') flags.add(drift.status);
  if (owed.length > 0) flags.add('owed');
  return FLAGS.filter((flag) => flags.has(flag));
}

/** What colours a unit. */
export function toneOf({ flags, last, excluded }: Unit): Flag | 'applied' | 'idle' {
  return flags[0] ?? (last && excluded === null ? 'applied' : 'idle');
}

export function radiusOf({ units, readers }: Estate, unit: Unit): Selection {
  const readersOfOne = (path: string) => readers.get(path) ?? [];
  return { unit, upstream: ancestors(units, unit.path), downstream: closure(readersOfOne(unit.path), readersOfOne) };
}

export function sideOf({ unit, upstream, downstream }: Selection, path: string) {
  if (path === unit.path) return 'chosen';
  return downstream.has(path) ? 'downstream' : upstream.has(path) ? 'upstream' : null;
}
