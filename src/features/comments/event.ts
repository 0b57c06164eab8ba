// Checks that the comment of an event still counts, and what it asks of a rollout.
import type { CommentEvent } from '../../ci/ci.js';
import type { Comment, Forge } from '../../forge/forge.js';
import { code, prose } from '../../report/markdown.js';
import type { ApplyOptions } from '../../workflow/apply-options.js';
import { commandOf, isDigest } from './command.js';

type CheckedComment = { comment: Comment; flaw: null } | { comment: Comment | null; flaw: string };

const linesOf = (body: string) => body.trim().replaceAll('\r\n', '\n');

/**
 * Reads the comment again, and says why it does not count if so. An event can wait in a queue, and its run can be
 * repeated.
 */
export async function checkComment(forge: Forge, { id, thread, body, action }: CommentEvent): Promise<CheckedComment> {
  const comment = (await forge.comments(thread)).find((each) => each.id === id);
  if (comment === undefined) return { comment: null, flaw: 'The comment was deleted, so its command does not count.' };
  if (comment.edited || action === 'edited' || linesOf(comment.body) !== linesOf(body)) {
    return { comment, flaw: 'The comment was edited, so its command does not count. Write a new one.' };
  }
  if (comment.bot || !(await forge.canWrite(comment.author))) {
    const doubt = forge.doubtAbout(comment.author);
    if (doubt !== null) return { comment, flaw: `A command needs write access, and ${prose(doubt)}.` };
    return { comment, flaw: `${code(comment.author)} has no write access to this repository, which a command needs.` };
  }
  return { comment, flaw: null };
}

/**
 * What a comment asks of the rollouts of the run's branch, or why it asks nothing. This is for the steps that resume them
 * and answer nothing. They check the comment for themselves, since no job that answers need have come first.
 */
export async function resumeOptionsOf(
  forge: Forge,
  event: CommentEvent,
  branch: string,
): Promise<ApplyOptions | { idle: string }> {
  const command = commandOf(event.body);
  if (command === null) return { idle: 'the comment is no /terragucci command' };
  if (command.name !== 'apply' && !(command.name === 'approve' && isDigest(command.digits))) {
    return { idle: 'the comment is neither an apply nor an approval' };
  }
  if (event.bot || (await checkComment(forge, event)).flaw !== null) {
    return { idle: 'the comment is edited, deleted or not from a person with write access' };
  }
  const pull = await forge.pullRequestOf(event.thread);
  if (pull && (pull.state !== 'merged' || pull.baseBranch !== branch)) {
    return { idle: `the pull request is not merged into ${branch}` };
  }
  // A comment only resumes open rollouts. The gate reads the approvals for itself.
  return { resumes: true, byHand: false, ...(command.name === 'apply' && { about: event.thread }) };
}
