import type { Unit } from './unit.js';

/** As much of the units as their order needs. An upstream that is not among them is passed over. */
export type Graph = ReadonlyMap<string, Pick<Unit, 'upstreams'>>;

/** Every unit that `path` reads, directly or through others. */
export function ancestors(units: Graph, path: string): Set<string> {
  return closure(units.get(path)?.upstreams ?? [], (each) => units.get(each)?.upstreams ?? []);
}

/** `start` and all that `next` leads to from there. */
export function closure(start: Iterable<string>, next: (path: string) => Iterable<string>): Set<string> {
  const found = new Set(start);
  // A set's iterator visits what is added on the way.
  for (const path of found) for (const each of next(path)) found.add(each);
  return found;
}

/** For each path that is read, the units that read it. */
export function readersOf(units: Graph): Map<string, string[]> {
  const readers = new Map<string, string[]>();
  for (const [path, { upstreams }] of units) {
    for (const upstream of new Set(upstreams)) {
      if (!readers.get(upstream)?.push(path)) readers.set(upstream, [path]);
    }
  }
  return readers;
}

/** The units, each after its upstreams. Those in a cycle or behind one are missing. */
export function upstreamsFirst(units: Graph): string[] {
  const readers = readersOf(units);
  const waiting = new Map<string, number>();
  for (const [path, { upstreams }] of units) {
    waiting.set(path, new Set(upstreams.filter((upstream) => units.has(upstream))).size);
  }
  const order = [...units.keys()].filter((path) => waiting.get(path) === 0);
  for (const path of order) {
    for (const reader of readers.get(path) ?? []) {
      const left = (waiting.get(reader) ?? 0) - 1;
      waiting.set(reader, left);
      if (left === 0) order.push(reader);
    }
  }
  return order;
}

/** One cycle, each unit reading the next and the last being the first again, or null. */
export function findCycle(units: Graph): string[] | null {
  const ordered = new Set(upstreamsFirst(units));
  const stuck = (path: string) => units.has(path) && !ordered.has(path);
  const trail = new Set<string>();
  let path = [...units.keys()].filter(stuck).sort()[0];
  while (path !== undefined && !trail.has(path)) {
    trail.add(path);
    path = units.get(path)?.upstreams.find(stuck);
  }
  if (path === undefined) return null;
  const walked = [...trail];
  return [...walked.slice(walked.indexOf(path)), path];
}
