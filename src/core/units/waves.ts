// Splits the reached units into waves, so that each unit applies after its upstreams.
import { UserError } from '../../lib/errors.js';
import { matcher } from './glob.js';
import { closure, findCycle, type Graph, upstreamsFirst } from './graph.js';

/** The dependency layers of `paths`: first those of the canary units and of the units that they read, then the rest. */
export function cutWaves(units: Graph, paths: Iterable<string>, canary: readonly string[]): string[][] {
  const order = upstreamsFirst(units);
  if (order.length < units.size) refuseCycle(units);
  const all = [...new Set(paths)].sort();
  const early = closure(all.filter(matcher(canary)), (path) => units.get(path)?.upstreams ?? []);
  return [all.filter((path) => early.has(path)), all.filter((path) => !early.has(path))].flatMap((group) =>
    layersOf(group, units, order),
  );
}

export function refuseCycle(units: Graph): void {
  const cycle = findCycle(units);
  if (cycle === null) return;
  throw new UserError(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}

function layersOf(group: readonly string[], units: Graph, order: readonly string[]): string[][] {
  const members = new Set(group);
  // A unit outside the group adds no layer, but its dependents still come after its upstreams.
  const layersBefore = new Map<string, number>();
  for (const path of order) {
    const after = (upstream: string) => (layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
    const upstreams = units.get(path)?.upstreams ?? [];
    const before = upstreams.reduce((most, upstream) => Math.max(most, after(upstream)), 0);
    layersBefore.set(path, before);
  }
  const layers: string[][] = [];
  for (const path of group) (layers[layersBefore.get(path) ?? 0] ??= []).push(path);
  return layers;
}
