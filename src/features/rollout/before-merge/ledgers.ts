import type { PullRequest } from '../../../forge/forge.js';
import { Ledger } from '../../../ledger/ledger.js';
import type { Context } from '../../../workflow/context.js';

/** The base branch's ledger, with the rollouts of the open pull request. */
export function ledgerOf({ workspace }: Context, pull: Pick<PullRequest, 'number' | 'baseBranch'>): Ledger {
  return new Ledger(workspace, pull.baseBranch, pull.number);
}

/** Whether the pull request was told to apply from the head that it has now, and still owes units. */
export async function hasRollout(context: Context, pull: PullRequest): Promise<boolean> {
  const { rollouts } = await ledgerOf(context, pull).read();
  return rollouts.some(({ commits }) => commits.includes(pull.head));
}
