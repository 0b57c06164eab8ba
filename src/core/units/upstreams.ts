import type { Unit } from './unit.js';

/** A `dependencies` block only orders units, and so does a `dependency` that skips outputs which nothing names. */
export function upstreamsRead(unit: Unit | undefined): string[] {
  const reading = unit?.dependencies.filter(
    (block) => block.references.length > 0 || !block.attributes.includes('skip_outputs'),
  );
  return reading?.flatMap((block) => block.upstream ?? unit?.upstreams ?? []) ?? [];
}
