// `approval: pr-review`: an approving review, given after the note showed the digest for that head.
import type { ApprovalMode } from '../../config/rules.js';
import type { Forge, Review } from '../../forge/forge.js';
import type { Note } from '../notes/marker.js';
import { flawOfAuthor } from './comment.js';
import type { Found, Question } from './source.js';

/** GitHub's page offers no approval after the merge, but its API takes one. */
const UNREVIEWED =
  'The note showed this digest before the merge, so it takes a review and no comment. ' +
  'A merged pull request still takes one: run gh pr review --approve NUMBER and then comment /terragucci apply';

/** Gitea takes no review once a pull request is merged, and a comment must not stand in for one that was due. */
const TOO_LATE =
  'The note showed this digest before the merge, so it takes a review and no comment. ' +
  'A merged pull request takes none: open one that reaches the same units, and have it reviewed before its merge';

export const unreviewed = (forge: Forge | null) => (forge?.kind === 'gitea' ? TOO_LATE : UNREVIEWED);

const shownIn = ({ marker }: Note, digests: string[]) => marker.shown.filter(({ digest }) => digests.includes(digest));

export async function fromReviews({ context: { forge }, notes, digest, digests }: Question): Promise<Found[]> {
  if (forge === null) return [];
  const found: Found[] = [];
  for (const [number, note] of notes) {
    const times = shownIn(note, digests).map(({ at }) => at ?? Infinity);
    if (times.length === 0) continue;
    const latest = new Map((await forge.reviews(number)).map((review) => [review.author.toLowerCase(), review]));
    for (const review of latest.values()) {
      if (review.state === 'changes-requested') continue;
      const flaw = flawOf(review, note, Math.min(...times)) ?? (await flawOfAuthor(forge, review));
      // One review passes each wave that the note showed, once.
      found.push({ id: `review/${review.id}@${digest}`, digest, by: review.author, flaw });
    }
  }
  return found;
}

function flawOf({ state, commit, submittedAt }: Review, { marker, tampered }: Note, shownAt: number): string | null {
  if (state === 'dismissed') return 'the review was dismissed';
  if (tampered) return 'someone edited the note, so what it showed cannot be told';
  if (commit === '') return 'the review is not known to follow the last push or "Update branch"';
  if (commit !== marker.head) return 'the review is of another commit than the note';
  // The forge's clock has whole seconds.
  return submittedAt < shownAt ? 'the review came before the note showed this digest' : null;
}

/**
 * The ways that are open for this wave. Where reviews are the only mode, a comment stands in for those that nobody
 * could give before the merge: the preview lacked the digest, or an apply has spent them.
 */
export function waysFor(modes: ApprovalMode[], question: Question, isReusing: boolean): ApprovalMode[] {
  const { notes, digest, digests, turn, proposal } = question;
  const wasPreviewed = [...notes.values()].some(
    (note) => !note.tampered && shownIn(note, digests).some(({ phase }) => phase === 'plan'),
  );
  const wasSpent = !isReusing && turn.rollout.spent.some((id) => id.startsWith('review/') && id.endsWith(digest));
  if (!modes.includes('pr-review') || (wasPreviewed && !wasSpent)) return modes;
  const others = modes.filter((mode) => mode !== 'pr-review');
  return [...(proposal ? ['pr-review' as const] : []), ...(others.length > 0 ? others : ['comment' as const])];
}
