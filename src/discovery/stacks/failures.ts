// Terragrunt generates all stacks in one process, which fails as a whole. This finds the stacks that are at fault.
import fs from 'node:fs';
import path from 'node:path';
import { isInside, STACK_DIRECTORY } from '../../core/units/file-names.js';
import { fits } from '../../core/units/pattern.js';
import type { Tree } from '../tree.js';
import type { Stack } from './stack.js';

export interface Failure {
  stack: Stack;
  /** Each names a file and what is wrong there. */
  causes: string[];
}

/** Tries ever smaller groups of `stacks`, which together have failed with `causes`. `attempt` returns a group's. */
export async function failuresAmong(
  stacks: readonly Stack[],
  causes: string[],
  attempt: (group: readonly Stack[]) => Promise<string[]>,
): Promise<Failure[]> {
  if (causes.length === 0) return [];
  if (stacks.length <= 1) return stacks.map((stack) => ({ stack, causes }));
  const failures: Failure[] = [];
  const middle = Math.ceil(stacks.length / 2);
  for (const half of [stacks.slice(0, middle), stacks.slice(middle)]) {
    failures.push(...(await failuresAmong(half, await attempt(half), attempt)));
  }
  return failures;
}

/** Whether generating the stack writes that directory. */
function isOutputOf({ dir, components }: Stack, output: string): boolean {
  if (output === path.join(dir, STACK_DIRECTORY)) return true;
  const isDestination = components.some(({ destinations }) => destinations.some((pattern) => fits(pattern, output)));
  return isDestination && output !== dir && isInside(dir, output);
}

/** Removes what an attempt wrote, since Terragrunt would take a half-written nested stack into the next. */
export function removeOutputs(stacks: readonly Stack[], now: Tree, isNew: (dir: string) => boolean): void {
  for (const stack of stacks) {
    for (const dir of now.directories(stack.dir).filter((each) => isOutputOf(stack, each) && isNew(each))) {
      fs.rmSync(dir, { recursive: true, force: true });
    }
  }
}
