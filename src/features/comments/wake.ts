import type { Forge } from '../../forge/forge.js';
import type { ApplyOptions } from '../../workflow/apply-options.js';
import { commandOf, isDigest } from './command.js';
import { type CommentEvent, readBack } from './said.js';

/**
 * What a comment asks of the rollouts of the run's branch, or why it asks nothing. This is for the steps that resume them
 * and answer nothing. They check the comment for themselves, since no job that answers need have come first.
 */
export async function wakeOf(
  forge: Forge,
  said: CommentEvent,
  branch: string,
): Promise<ApplyOptions | { idle: string }> {
  const command = commandOf(said.body);
  if (command === null) return { idle: 'the comment is no /terragucci command' };
  if (command.name !== 'apply' && !(command.name === 'approve' && isDigest(command.digits))) {
    return { idle: 'the comment is neither an apply nor an approval' };
  }
  if (said.bot || (await readBack(forge, said)).flaw !== null) {
    return { idle: 'the comment is edited, deleted or not from a person with write access' };
  }
  const pull = await forge.pullRequestOf(said.thread);
  if (pull && (pull.state !== 'merged' || pull.baseBranch !== branch)) {
    return { idle: `the pull request is not merged into ${branch}` };
  }
  // A comment only wakes what is open. The gate reads the approvals for itself.
  return { resumes: true, byHand: false, ...(command.name === 'apply' && { about: said.thread }) };
}
