import { Ledger } from '../../ledger/ledger.js';
import { pullRequestClosed } from '../closed-pull-request.js';
import type { Context } from '../context.js';
import { freeLocks } from './locks.js';

/** Settles a pull request that was merged or closed. Returns the units that it had locked. */
export async function settleClosed(context: Context, number: number): Promise<string[]> {
  const pull = await context.forge?.pullRequest(number);
  // It may have been opened again since the event.
  if (pull === undefined || pull.state === 'open') return [];
  // First, as it matters more: the lock of a closed pull request stops nobody.
  await pullRequestClosed(context, pull);
  return freeLocks(new Ledger(context.workspace, pull.baseBranch), number);
}
