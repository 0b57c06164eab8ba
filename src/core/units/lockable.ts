import type { ReachedUnit, Units } from './unit.js';

/** What a pull request locks: the units that it reaches directly, and those that read one of them. */
export function unitsToLock(reached: readonly ReachedUnit[], units: Units): string[] {
  const direct = new Set(reached.filter((unit) => unit.direct).map(({ path }) => path));
  const readsOne = (path: string) => units.get(path)?.upstreams.some((upstream) => direct.has(upstream)) === true;
  return reached.map(({ path }) => path).filter((path) => direct.has(path) || readsOne(path));
}
