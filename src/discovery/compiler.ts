import v8 from 'node:v8';

/** Fewer are read before the compiler has done much. */
export const MANY_UNITS = 200;

let pauses = 0;

/**
 * Over a large estate, V8 optimizes hundreds of functions that are done soon after, and its collector's threads wait for
 * each other. That takes a third of our CPU time, on the cores that Terragrunt needs. Returns what sets both going
 * again, for the loops over a large plan.
 */
export function pauseCompiler(): () => void {
  if (pauses++ === 0) v8.setFlagsFromString('--no-opt --no-parallel-scavenge');
  return () => {
    if (--pauses === 0) v8.setFlagsFromString('--opt --parallel-scavenge');
  };
}
