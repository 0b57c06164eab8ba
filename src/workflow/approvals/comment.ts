// `approval: comment`: /terragucci approve DIGEST, read back from the forge.
import { approvedDigest } from '../../core/gate/comment.js';
import type { Comment, Forge } from '../../forge/forge.js';
import { threadsOf } from '../../ledger/state.js';
import type { Found, Question } from './source.js';

export async function fromComments({ context: { forge }, turn, proposal, digests }: Question): Promise<Found[]> {
  if (forge === null) return [];
  const found: Found[] = [];
  const threads = [...threadsOf(turn.rollout), ...(proposal ? [proposal.number] : [])];
  for (const comments of (await forge.commentsOn(threads)).values()) {
    for (const comment of comments) {
      const digest = approvedDigest(comment.body);
      if (digest === null || !digests.includes(digest)) continue;
      const flaw = flawOfText(comment) ?? (await flawOfAuthor(forge, comment));
      found.push({ id: `comment/${comment.id}`, digest, by: comment.author, flaw });
    }
  }
  return found;
}

function flawOfText({ edited }: Comment): string | null {
  if (edited === 'unknown')
    return 'nothing shows yet that the comment is unedited. Write the command alone in a new one';
  return edited ? 'the comment was edited' : null;
}

export async function flawOfAuthor(forge: Forge, { author, bot }: { author: string; bot: boolean }) {
  if (bot) return 'a bot wrote it';
  return (await forge.canWrite(author)) ? null : (forge.doubtAbout(author) ?? `${author} has no write access`);
}
