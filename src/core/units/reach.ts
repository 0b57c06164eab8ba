// What a change reaches. discovery/reach/reach.ts finds the units that it reaches directly, and this adds their dependents.
import { mapValues } from '../../lib/group.js';
import { closure, readersOf } from './graph.js';
import type { DirectReasons, ReachedUnit, Unit, Units } from './unit.js';

/** A unit of the base commit that the working tree no longer has. */
export interface VanishedUnit {
  path: string;
  /** The new unit that looks most like this unit. Only their states can tell whether it really moved there. */
  movedTo: string | null;
  /** Whether it was excluded at the base, or `terragrunt.exclude` matches it now. Such a unit is never destroyed. */
  excluded: boolean;
}

export interface Reach {
  /** The units that the change reaches directly, each with its reasons. Excluded units are among them. */
  direct: DirectReasons;
  vanished: VanishedUnit[];
  warnings: string[];
  /** The directories of the stacks that cannot be generated, and whose files or templates read what changed. */
  failedStacks?: string[];
}

/** The directly reached units and all their dependents. An excluded unit is left out, but its dependents are not. */
export function withDependents(units: Units, direct: DirectReasons): ReachedUnit[] {
  // A read of a state counts too where a cycle keeps it from ordering the units.
  const upstreamsOf = ({ upstreams, unordered = [] }: Unit) => [...upstreams, ...unordered];
  const readers = readersOf(mapValues(units, (unit) => ({ upstreams: upstreamsOf(unit) })));
  const touched = [...direct.keys()].filter((path) => units.has(path));
  const reached = closure(touched, (path) => readers.get(path) ?? []);
  return [...reached].sort().flatMap((path): ReachedUnit[] => {
    const unit = units.get(path);
    if (unit?.excluded !== null) return [];
    const reasons = direct.get(path);
    if (reasons) return [{ path, direct: true, reasons }];
    const causes = upstreamsOf(unit)
      .filter((upstream) => reached.has(upstream))
      .sort();
    return [{ path, direct: false, reasons: causes.map((upstream) => `depends on ${upstream}`) }];
  });
}
