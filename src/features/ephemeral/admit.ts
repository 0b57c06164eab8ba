import type { PullRequest } from '../../forge/forge.js';
import { UserError } from '../../lib/errors.js';
import { isAncestor } from '../../lib/git/history.js';
import type { Context } from '../../workflow/context.js';

export interface Up {
  pullRequest: number;
  /** The head that the event named. Once the pull request has moved on or closed, the run stands down. */
  pushed?: string;
}

/** Refuses, or gives the reason to stand down. No code of the repository has run by then. */
export async function admit(
  { workspace }: Context,
  { pushed }: Up,
  pull: PullRequest,
  head: string,
): Promise<string | null> {
  if (pull.fromFork) throw new UserError(`#${pull.number} comes from a fork, and a fork never gets a copy.`);
  if (pushed !== undefined && (pull.state !== 'open' || pull.head !== pushed)) {
    return `#${pull.number} ${pull.state === 'open' ? 'has a newer push' : `is ${pull.state}`}, so this run stands down.`;
  }
  if (pull.state !== 'open')
    throw new UserError(`#${pull.number} is ${pull.state}. Only an open pull request gets a copy.`);
  if (await isAncestor(workspace.git, pull.head, head)) return null;
  throw new UserError(`The checkout does not contain ${pull.head}, the head of #${pull.number}. Check that out.`);
}
