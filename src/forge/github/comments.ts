import type { Api } from '../client.js';
import type { Comment } from '../forge.js';
import { once } from '../replies.js';
import { withAuthorship } from './authorship.js';
import { asking } from './failure.js';
import { authorOf } from './people.js';
import { type ReadComment, readThreads } from './threads.js';

export const READ_COMMENTS = '`pull-requests: read` (for an issue, `issues: read`)';
export const WRITE_COMMENTS = '`pull-requests: write` (for an issue, `issues: write`)';
const REACTIONS = { seen: 'eyes', done: '+1', refused: 'confused' } as const;

export async function comments(api: Api, thread: number): Promise<Comment[]> {
  return (await read(api, thread)).map(({ comment }) => comment);
}

export async function ownComments(api: Api, thread: number): Promise<Comment[]> {
  return (await read(api, thread)).filter(({ own }) => own).map(({ comment }) => comment);
}

export async function addComment(api: Api, thread: number, body: string): Promise<void> {
  await asking(`comment on #${thread}`, WRITE_COMMENTS, () =>
    once(
      api,
      (request) => api.client.rest.issues.createComment({ ...api.repository, issue_number: thread, body, request }),
      // Only the thread's last comment: the same answer may have been given to an earlier command.
      async () =>
        (await read(api, thread)).slice(-1).find((last) => last.own && last.comment.body.trim() === body.trim()),
    ),
  );
}

export async function editComment({ client, repository }: Api, id: number, body: string): Promise<void> {
  await asking(`edit comment ${id}`, WRITE_COMMENTS, () =>
    client.rest.issues.updateComment({ ...repository, comment_id: id, body }),
  );
}

/** GitHub keeps one reaction of a kind for each account, so the call can be repeated. */
export async function react({ client, repository }: Api, id: number, reaction: keyof typeof REACTIONS): Promise<void> {
  await asking(`react to comment ${id}`, WRITE_COMMENTS, () =>
    client.rest.reactions.createForIssueComment({ ...repository, comment_id: id, content: REACTIONS[reaction] }),
  );
}

function read(api: Api, thread: number): Promise<ReadComment[]> {
  const { client, repository } = api;
  return asking(`read the comments of #${thread}`, READ_COMMENTS, async () => {
    const found = (await readThreads(api, [thread])).get(thread);
    if (found) return found;
    const query = { ...repository, issue_number: thread, per_page: 100 };
    const listed = await client.paginate(client.rest.issues.listComments, query);
    return (await withAuthorship(api, listed)).map((post) => ({
      own: post.own,
      comment: {
        id: post.id,
        body: post.body ?? '',
        ...authorOf(post.user),
        edited: post.edited,
        tampered: post.tampered,
        createdAt: Date.parse(post.created_at),
        updatedAt: Date.parse(post.updated_at),
        url: post.html_url,
      },
    }));
  });
}
