// The notes of a merge request or an issue. Only GraphQL tells who edited a note: `updated_at` also moves with a reaction.
import { z } from 'zod';
import { statusOf } from '../../lib/api/client.js';
import {
  allNodes,
  type GitLabApi,
  graphql,
  list,
  pageOf,
  send,
  serverMessage,
  tryTo,
  writeOnce,
} from '../../lib/api/gitlab.js';
import { UserError } from '../../lib/errors.js';
import { isIssueApart, numberOf } from '../../lib/threads.js';
import type { Comment, Comments } from '../forge.js';
import { type Accounts, GHOST, ownTokens, sharedAccounts, writerOf } from './accounts.js';
import { noteText } from './text.js';

const REACTIONS = { seen: 'eyes', done: 'thumbsup', refused: 'confused' };

/** GitLab names only the last editor. So where terragucci edits a note after a person did, it leaves this line. */
const WAS_EDITED = '\n\n<!-- terragucci-edited 1 -->';

export const nameOf = (thread: number) => `${isIssueApart(thread) ? '#' : '!'}${numberOf(thread)}`;
export const pathOf = (thread: number) => `${isIssueApart(thread) ? 'issues' : 'merge_requests'}/${numberOf(thread)}`;

const queryOf = (field: string) => `query ($project: ID!, $iid: String!, $after: String) {
  project(fullPath: $project) { thread: ${field}(iid: $iid) { notes(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { id body url system internal createdAt updatedAt resolvedAt lastEditedAt lastEditedBy { username } author { username bot }
      discussion { id } }
  } } }
}`;

const time = z.string().transform(Date.parse);
const note = z.object({
  /** Such as `gid://gitlab/DiffNote/12`. */
  id: z.string().transform((id) => Number(id.split('/').at(-1))),
  body: z.string(),
  url: z.string().nullable(),
  system: z.boolean(),
  internal: z.boolean().nullable(),
  createdAt: time,
  updatedAt: time,
  resolvedAt: time.nullable(),
  lastEditedAt: time.nullable(),
  lastEditedBy: z.object({ username: z.string() }).nullable(),
  discussion: z.object({ id: z.string() }).nullable(),
  author: z
    .object({ username: z.string(), bot: z.boolean() })
    .nullable()
    .transform((author) => author ?? { username: GHOST, bot: true }),
});
export type Note = z.output<typeof note>;

const page = pageOf(note);
const reply = z.object({ project: z.object({ thread: z.object({ notes: page }).nullable() }).nullable() });

/** People's notes and GitLab's own records, oldest first. An owner can choose a note's time, but not its id. */
export async function notesOf(api: GitLabApi, thread: number): Promise<Note[]> {
  const query = queryOf(isIssueApart(thread) ? 'issue' : 'mergeRequest');
  const notes = await allNodes(async (after) => {
    const { project } = await graphql(api, query, { iid: `${numberOf(thread)}`, after }, reply);
    if (!project?.thread) throw Object.assign(new Error('Not found'), { status: 404 });
    return project.thread.notes;
  });
  return notes.sort((one, other) => one.id - other.id);
}

/** GitLab saves a note and its cause one after the other, and GraphQL gives whole seconds. */
const SAME_MOMENT_MS = 2000;
const reaction = z.object({ created_at: time });

/**
 * Whether a note that names no editor was edited all the same, by an account that has been deleted. Until a note is
 * edited, `lastEditedAt` follows `updatedAt`, which also moves when it is resolved or gets a reply or a reaction.
 */
async function hasLostEditor(api: GitLabApi, thread: number, each: Note, all: Note[]): Promise<boolean> {
  const { id, body, createdAt, updatedAt, resolvedAt, lastEditedAt, lastEditedBy } = each;
  // Only commands and terragucci's own notes are worth a request.
  if (lastEditedBy !== null || lastEditedAt === null || !body.includes('terragucci')) return false;
  if (lastEditedAt !== updatedAt) return true;
  const explains = (moment: number | null) => moment !== null && Math.abs(moment - updatedAt) < SAME_MOMENT_MS;
  const replies = all.filter((other) => other.discussion?.id === each.discussion?.id);
  if ([createdAt, resolvedAt, ...replies.map((other) => other.createdAt)].some(explains)) return false;
  const reactions = await list(api, `${pathOf(thread)}/notes/${id}/award_emoji`, reaction);
  return !reactions.some(({ created_at: moment }) => explains(moment));
}

function commentOf({ id, body, url, author, createdAt, lastEditedAt, lastEditedBy: editor }: Note): Comment {
  const isMarked = body.endsWith(WAS_EDITED);
  return {
    id,
    body: isMarked ? body.slice(0, -WAS_EDITED.length) : body,
    author: author.username,
    bot: author.bot,
    edited: editor !== null,
    tampered: isMarked || (editor !== null && editor.username !== author.username),
    createdAt,
    updatedAt: editor === null ? createdAt : (lastEditedAt ?? createdAt),
    url: url ?? '',
  };
}

export function comments(accounts: Accounts): Comments {
  const writer = writerOf(accounts);
  /** A note's address has its thread in it. */
  const threads = new Map<number, number>();

  const read = (thread: number) =>
    tryTo(`read the comments of ${nameOf(thread)}`, 'Reporter', async () => {
      // An internal note is no command and no approval: the answer would show it to people who may not read it.
      const notes = (await notesOf(accounts.api, thread)).filter(({ system, internal }) => !system && !internal);
      for (const { id } of notes) threads.set(id, thread);
      for (const each of notes) {
        if (await hasLostEditor(accounts.api, thread, each, notes)) each.lastEditedBy = { username: GHOST };
      }
      const shared = await sharedAccounts(accounts);
      return notes.map(commentOf).map((each) => ({ ...each, bot: each.bot || shared.includes(each.author) }));
    });

  async function ownComments(thread: number) {
    const [all, own] = await Promise.all([read(thread), ownTokens(accounts)]);
    return all.filter(({ author }) => own.has(author));
  }

  function threadOf(id: number): number {
    const thread = threads.get(id);
    if (thread === undefined) throw new UserError(`Comment ${id} is in none of the threads that this run has read.`);
    return thread;
  }

  return {
    comments: read,
    ownComments,

    async addComment(thread, text) {
      const body = noteText(text);
      const known = new Set(threads.keys());
      await tryTo(`comment on ${nameOf(thread)}`, 'Reporter', () =>
        writeOnce(
          writer,
          () => send(writer, 'POST', `${pathOf(thread)}/notes`, { body }),
          async () => (await ownComments(thread)).find((each) => each.body === body && !known.has(each.id)),
        ),
      );
    },

    async editComment(id, text) {
      const thread = threadOf(id);
      const now = (await ownComments(thread)).find((each) => each.id === id);
      const api = now && (await ownTokens(accounts)).get(now.author);
      if (!now || !api) throw new UserError(`Could not edit comment ${id}: it was deleted, or is another account's.`);
      const body = noteText(text) + (now.tampered ? WAS_EDITED : '');
      await tryTo(`edit comment ${id}`, 'Reporter', () => send(api, 'PUT', `${pathOf(thread)}/notes/${id}`, { body }));
    },

    async react(id, reaction) {
      const path = `${pathOf(threadOf(id))}/notes/${id}/award_emoji`;
      await tryTo(`react to comment ${id}`, 'Reporter', () =>
        send(writer, 'POST', path, { name: REACTIONS[reaction] }).catch((error: unknown) => {
          if (statusOf(error) !== 404 || !serverMessage(error).includes('already been taken')) throw error;
        }),
      );
    },
  };
}
