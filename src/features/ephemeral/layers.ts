import type { CopiedUnit } from '../../ledger/ephemeral.js';

/** Those of `untried` that no doomed unit of `standing` reads, with no path twice. */
export function nextLayer(untried: readonly CopiedUnit[], standing: readonly CopiedUnit[]): CopiedUnit[] {
  const isFree = ({ address }: CopiedUnit, readers: readonly CopiedUnit[]) =>
    !readers.some(({ doomed, reads }) => doomed && reads.some((read) => read.address === address));
  const free = untried.filter((unit) => isFree(unit, standing));
  if (free.length > 0) return free.filter((unit) => free.find(({ path }) => path === unit.path) === unit);
  // The records of two commits may read each other. The later one is right.
  const stuck = standing.some((unit) => unit.doomed && !untried.some(({ address }) => address === unit.address));
  return stuck ? [] : untried.slice(-1);
}
