import type { Progress } from '../types.js';

type Step = Parameters<Progress>[1];

/** Tells each step of each unit once. A unit that the binary has finished may still fail, in a hook or a check. */
export function narrator(progress: Progress, working: Step, finished: Step) {
  const told = new Map<string, Step>();
  const tell = (unit: string, step: Step) => {
    if (told.get(unit) !== step) progress(unit, step);
    told.set(unit, step);
  };
  return {
    hear: (unit: string, done: boolean) => {
      tell(unit, done ? finished : working);
    },
    end: (unit: string, succeeded: boolean) => {
      tell(unit, succeeded ? finished : 'failed');
    },
  };
}
