import { isLocated } from '../../core/units/state-reads.js';
import type { Unit } from '../../core/units/unit.js';
import { groupBy } from '../../lib/group.js';
import type { Estate } from '../estate.js';
import type { PlainReading } from './reading.js';

/** Adds the roots that are no units, as yet without edges. */
export function addPlainRoots({ layout, units, problems }: Estate): void {
  const readings = [...layout.plain.values()];
  for (const reading of readings) units.set(reading.name, unitOf(reading));
  const placed = readings.filter(({ module }) => module?.addresses.length === 1 && module.addresses.every(isLocated));
  for (const twins of groupBy(placed, ({ dir, module }) => [dir, module?.addresses].join('\n')).values()) {
    for (const { name, module } of twins.length > 1 ? twins : []) {
      const others = twins.flatMap((twin) => (twin.name === name ? [] : twin.name)).join(' and ');
      const text = `shares the state address ${module?.addresses.join('') ?? ''} with ${others}. Give each entry a workspace of its own`;
      problems.set(name, { text, mayRead: [] });
    }
  }
}

function unitOf({ name, entry, marker, plain, place, findings }: PlainReading): Unit {
  return {
    path: name,
    plain: { ...plain, place, stateReads: [] },
    engine: false,
    configFile: marker,
    upstreams: [],
    dependencies: [],
    excluded: null,
    stack: null,
    binary: entry.binary ? { kind: 'named', name: entry.binary } : { kind: 'unset' },
    constraint: null,
    chainsRole: false,
    decrypts: findings.decrypts,
    hasHooks: false,
    hasHooksAfterApply: false,
    readByState: false,
    upstreamEnv: {},
    missingUpstreamEnv: [],
  };
}
