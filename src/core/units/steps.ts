// Which of the configured steps run when, and for which unit.
import type { Step } from '../../config/steps.js';
import { matcher } from './glob.js';

export type StepTiming = `${'before' | 'after'} ${'init' | 'plan' | 'apply' | 'drift'}`;

export interface DueStep extends Step {
  /** Such as `Step 2 (after plan)`. It has nothing of the command, which may hold a secret. */
  name: string;
  matches: (unit: string) => boolean;
}

/** In the order in which they run. The steps around init open each plan, and each reading of a saved one. */
export function stepsAt(steps: readonly Step[], moment: StepTiming): DueStep[] {
  const opens = ['before init', 'before plan', 'before drift'].includes(moment);
  const moments = [...new Set(opens ? ['before init', 'after init', moment] : [moment])];
  return moments.flatMap((when) =>
    steps.flatMap((step, index) =>
      momentOf(step) === when ? { ...step, name: `Step ${index + 1} (${when})`, matches: matcherOf(step) } : [],
    ),
  );
}

/** What the steps do on a unit's way to its apply. Like hooks, that is part of what an approval binds. */
export function bindingSteps(steps: readonly Step[], unit: string): string[][] {
  return steps
    .filter((step) => !momentOf(step).endsWith('drift') && matcherOf(step)(unit))
    .map((step) => [momentOf(step), step.run, step.on_failure]);
}

const momentOf = ({ before, after }: Step) => (before === undefined ? `after ${after ?? ''}` : `before ${before}`);
const matcherOf = ({ roots }: Step) => (roots === undefined ? () => true : matcher(roots));
