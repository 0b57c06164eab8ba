// The dependency graph of the units.
import { append, mapValues } from '../../lib/group.js';
import type { ReachedUnit, Unit, Units } from './unit.js';

/** The units with only their upstreams. An upstream that is not in the map is ignored. */
export type Graph = ReadonlyMap<string, Pick<Unit, 'upstreams'>>;

/** Every unit that `path` reads, directly or through others. */
export function ancestors(units: Graph, path: string): Set<string> {
  return closure(units.get(path)?.upstreams ?? [], (each) => units.get(each)?.upstreams ?? []);
}

/** Every unit that reads one of `paths`, directly or through others. */
export function descendants(units: Graph, paths: readonly string[]): Set<string> {
  const readers = readersOf(units);
  const next = (path: string) => readers.get(path) ?? [];
  return closure(paths.flatMap(next), next);
}

/** `start` and all that `next` leads to from there. */
export function closure(start: Iterable<string>, next: (path: string) => Iterable<string>): Set<string> {
  const found = new Set(start);
  // A set's iterator also visits the items that are added during the loop.
  for (const path of found) for (const each of next(path)) found.add(each);
  return found;
}

/** For each path that is read, the units that read it. */
export function readersOf(units: Graph): Map<string, string[]> {
  const readers = new Map<string, string[]>();
  for (const [path, { upstreams }] of units) {
    for (const upstream of new Set(upstreams)) append(readers, upstream, path);
  }
  return readers;
}

/** The units in dependency order. Those in a cycle, or downstream of one, are left out. */
export function upstreamsFirst(units: Graph): string[] {
  const readers = readersOf(units);
  const waiting = mapValues(units, ({ upstreams }) => new Set(upstreams.filter((each) => units.has(each))).size);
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

/** A cycle as a list in which each unit reads the next and the first is repeated at the end, or null. */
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

/** The units whose outputs can reach `unit`, through any number of others. */
export function outputSourcesOf(units: Units, unit: string): Set<string> {
  const read = (name: string) => {
    const { dependencies = [], upstreams = [] } = units.get(name) ?? {};
    return dependencies.flatMap(({ upstream }) => {
      if (upstream === null) return upstreams;
      // A dependency on a stack's directory reads all the units in it.
      return units.has(upstream)
        ? upstream
        : [upstream, ...[...units.keys()].filter((each) => each.startsWith(`${upstream}/`))];
    });
  };
  return closure(read(unit), read);
}

/**
 * The upstreams whose outputs the unit reads. A `dependencies` block only orders units, and so does a `dependency` with
 * `skip_outputs` whose outputs are never used.
 */
export function upstreamsRead(unit: Unit | undefined): string[] {
  const reading = unit?.dependencies.filter(
    (block) => block.references.length > 0 || !block.attributes.includes('skip_outputs'),
  );
  return reading?.flatMap((block) => block.upstream ?? unit?.upstreams ?? []) ?? [];
}

/** What a pull request locks: the units that it reaches directly, and their immediate dependents. */
export function unitsToLock(reached: readonly ReachedUnit[], units: Units): string[] {
  const direct = new Set(reached.filter((unit) => unit.direct).map(({ path }) => path));
  const readsOne = (path: string) => units.get(path)?.upstreams.some((upstream) => direct.has(upstream)) === true;
  return reached.map(({ path }) => path).filter((path) => direct.has(path) || readsOne(path));
}

/** The units and all that they read, however indirectly. */
export const withUpstreams = (units: Graph, paths: readonly string[]) =>
  closure(paths, (path) => units.get(path)?.upstreams ?? []);

/** All the units of which a plan of this one may see the outputs or the state. They may form a cycle. */
export function upstreamsSeen(unit: Unit | undefined): string[] {
  const { upstreams = [], unordered = [], dependencies = [] } = unit ?? {};
  return [...upstreams, ...unordered, ...dependencies.flatMap(({ upstream }) => upstream ?? [])];
}

/** The unit, the upstreams that it sees, and theirs. */
export const withUpstreamsSeen = (units: Units, unit: string) =>
  closure([unit], (path) => upstreamsSeen(units.get(path)));
