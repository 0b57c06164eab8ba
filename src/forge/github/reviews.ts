// The reviews of a pull request, and what they were given for.
import type { Api } from '../client.js';
import type { Review } from '../forge.js';
import { type Push, pushesTo } from './activity.js';
import { asking } from './failure.js';
import { authorOf } from './people.js';
import { fromPull, READ_PULLS, readPull } from './pulls.js';

const VERDICTS: Partial<Record<string, Review['state']>> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  DISMISSED: 'dismissed',
};

/** GitHub changes the base by itself when the former base is merged and deleted. */
const BASE_CHANGES = ['base_ref_changed', 'automatic_base_change_succeeded'];

/**
 * After a push that keeps the diff, such as "Update branch" or a rebase, GitHub names the new head as the commit of an
 * earlier approval, in GraphQL too. So an approval keeps its commit only where the branch's pushes bear it out. Nothing
 * else can: the author sets a commit's dates, and its statuses and runs may be from another branch or an earlier push.
 */
export async function reviews(api: Api, number: number): Promise<Review[]> {
  const listed = await listReviews(api, number);
  if (!listed.some(({ state }) => state === 'approved')) return listed;

  const pull = await readPull(api, number);
  // The head of a merged pull request no longer moves.
  const mergedAt = pull.merged_at ? Date.parse(pull.merged_at) : Infinity;
  const movable = listed.filter(({ state, submittedAt }) => state === 'approved' && submittedAt <= mergedAt);
  const [oldest] = movable;
  // The pushes to a fork are not in this repository's activity.
  const pushes = oldest && !fromPull(pull).fromFork ? await pushesTo(api, pull.head.ref, oldest.submittedAt) : [];
  // "Restore branch" pushes the merged head once more.
  const untilMerge = pushes.filter(({ at }) => at <= mergedAt);
  return listed.map((review) =>
    movable.includes(review) && !wasHeadAtReview(review, untilMerge) ? { ...review, commit: '' } : review,
  );
}

export function baseChangedAt({ client, repository }: Api, number: number): Promise<number | null> {
  return asking(`read the events of #${number}`, READ_PULLS, async () => {
    const query = { ...repository, issue_number: number, per_page: 100 };
    const events = await client.paginate(client.rest.issues.listEvents, query);
    const times = events.flatMap(({ event, created_at: at }) => (BASE_CHANGES.includes(event) ? Date.parse(at) : []));
    return times.length > 0 ? Math.max(...times) : null;
  });
}

/** The times have whole seconds, so a push in the second of the review counts as a later one. */
function wasHeadAtReview({ commit, submittedAt }: Review, newestFirst: Push[]): boolean {
  const lastBefore = newestFirst.find(({ at }) => at < submittedAt);
  return lastBefore !== undefined && lastBefore === newestFirst.find((push) => push.commit === commit);
}

function listReviews({ client, repository }: Api, number: number): Promise<Review[]> {
  return asking(`read the reviews of #${number}`, READ_PULLS, async () => {
    const query = { ...repository, pull_number: number, per_page: 100 };
    const listed = await client.paginate(client.rest.pulls.listReviews, query);
    const given = listed.flatMap(({ id, user, state: verdict, commit_id: commit, submitted_at: at, html_url: url }) => {
      const state = VERDICTS[verdict];
      // The commit is null once it was forced out of the repository.
      return state && at
        ? [{ id, ...authorOf(user), state, commit: commit ?? '', submittedAt: Date.parse(at), url }]
        : [];
    });
    // A review has its id from when it was begun.
    return given.sort((one, other) => one.submittedAt - other.submittedAt);
  });
}
