// The commands that the page offers. They are pasted into a shell at the repository's root, or into a comment.
import { type Rollout, threadsOf, type Waiting } from '../../ledger/state.js';
import { undoCommand } from '../../report/drift.js';
import type { Remedy } from '../../report/page/data.js';
import { shellWords } from '../../report/text.js';
import { approvalInstruction, approvalOptions } from '../../report/waves.js';
import type { Records } from './records.js';

const placeOf = (threads: number[]) => (threads.length > 0 ? ` on #${threads.join(' or #')}` : '');

export function toApprove({ flags }: Records, rollout: Rollout, { approval, digest }: Waiting): Remedy[] {
  return approvalOptions(approval, digest).map((way) => {
    const instruction = approvalInstruction(way, placeOf(threadsOf(rollout)));
    if (way.command === null || way.mode === 'comment') return { instruction, command: way.command };
    return { instruction: `${instruction}, and then resume the rollout`, command: way.command + shellWords(flags) };
  });
}

/** A pull request that is still open applies by a comment alone. */
export function toRetry({ flags, state }: Records, rollout: Rollout): Remedy[] {
  const threads = threadsOf(rollout);
  const comment = { instruction: `once the cause is mended, comment${placeOf(threads)}`, command: '/terragucci apply' };
  const run = { instruction: 'once the cause is mended, run', command: `terragucci apply${shellWords(flags)}` };
  if (threads.length === 0) return [run];
  return state.rollouts.includes(rollout) ? [comment, { ...run, instruction: 'run' }] : [comment];
}

export function toUnlock(pullRequest: number): Remedy[] {
  return [{ instruction: `merge or close #${pullRequest}, or comment`, command: '/terragucci unlock' }];
}

export function toUndo({ flags }: Records, path: string): Remedy {
  return { instruction: 'to bring it back to the code, run', command: undoCommand(path, { flags }) };
}
