// The commands that the page offers. They are pasted into a shell at the repository's root, or into a comment.
import { type Rollout, threadsOf, type Waiting } from '../../ledger/state.js';
import { undoCommand } from '../../report/drift.js';
import type { Remedy } from '../../report/page/data.js';
import { shellWords } from '../../report/text.js';
import { deedOf, waysOf } from '../../report/waves.js';
import type { Records } from './records.js';

const placeOf = (threads: number[]) => (threads.length > 0 ? ` on #${threads.join(' or #')}` : '');

export function toApprove({ flags }: Records, rollout: Rollout, { approval, digest }: Waiting): Remedy[] {
  return waysOf(approval, digest).map((way) => {
    const deed = deedOf(way, placeOf(threadsOf(rollout)));
    if (way.command === null || way.way === 'comment') return { deed, command: way.command };
    return { deed: `${deed}, and then resume the rollout`, command: way.command + shellWords(flags) };
  });
}

/** A pull request that is still open applies by a comment alone. */
export function toRetry({ flags, state }: Records, rollout: Rollout): Remedy[] {
  const threads = threadsOf(rollout);
  const comment = { deed: `once the cause is mended, comment${placeOf(threads)}`, command: '/terragucci apply' };
  const run = { deed: 'once the cause is mended, run', command: `terragucci apply${shellWords(flags)}` };
  if (threads.length === 0) return [run];
  return state.rollouts.includes(rollout) ? [comment, { ...run, deed: 'run' }] : [comment];
}

export function toUnlock(pullRequest: number): Remedy[] {
  return [{ deed: `merge or close #${pullRequest}, or comment`, command: '/terragucci unlock' }];
}

export function toUndo({ flags }: Records, path: string): Remedy {
  return { deed: 'to bring it back to the code, run', command: undoCommand(path, { flags }) };
}
