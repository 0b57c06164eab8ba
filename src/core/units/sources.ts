import { closure } from './graph.js';
import type { Units } from './unit.js';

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
