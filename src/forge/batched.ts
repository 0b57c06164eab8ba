import { messageOf } from '../lib/errors.js';
import type { Comment, Forge, PullRequest } from './forge.js';
import { RateLimited } from './rate-limit.js';

/** A comment without what only the history of its edits tells. */
export type CommentText = Pick<Comment, 'id' | 'nodeId' | 'body' | 'updatedAt'>;

export type CommentEdit = Pick<Comment, 'id' | 'nodeId' | 'body'>;

export type PullRequestState = Pick<PullRequest, 'state' | 'baseBranch'>;

/** Calls about many threads at once. On GitHub they take a few requests in all, as a repository has 1,000 an hour. */
export interface Batched {
  /** `comments` for each of the threads. */
  commentsOn(threads: number[]): Promise<Map<number, Comment[]>>;
  /** `ownComments` for each of the threads. */
  ownCommentsOn(threads: number[]): Promise<Map<number, Comment[]>>;
  /** Our own comments on each of the open pull requests that ask to be merged into `branch`. */
  ownCommentsOnOpen(branch: string): Promise<Map<number, CommentText[]>>;
  /** One that is refused does not stop the others. Returns why each of those was, by the comment's id. */
  editComments(edits: CommentEdit[]): Promise<Map<number, string>>;
  pullRequestStates(numbers: number[]): Promise<Map<number, PullRequestState>>;
}

type Single = Pick<Forge, 'comments' | 'ownComments' | 'editComment' | 'pullRequest' | 'openPullRequests'>;

export async function eachOf<T>(numbers: number[], read: (number: number) => Promise<T>): Promise<Map<number, T>> {
  const found = new Map<number, T>();
  for (const number of new Set(numbers)) found.set(number, await read(number));
  return found;
}

/** The same with a call for each thread, for a forge without GraphQL. */
export function oneByOne(forge: Single): Batched {
  const ownCommentsOn = (threads: number[]) => eachOf(threads, (thread) => forge.ownComments(thread));
  return {
    commentsOn: (threads) => eachOf(threads, (thread) => forge.comments(thread)),
    ownCommentsOn,
    ownCommentsOnOpen: async (branch) =>
      ownCommentsOn((await forge.openPullRequests(branch)).map(({ number }) => number)),
    pullRequestStates: (numbers) => eachOf(numbers, (number) => forge.pullRequest(number)),
    async editComments(edits) {
      const refused = new Map<number, string>();
      for (const { id, body } of edits) {
        await forge.editComment(id, body).catch((error: unknown) => {
          if (error instanceof RateLimited) throw error;
          refused.set(id, messageOf(error));
        });
      }
      return refused;
    },
  };
}
