import { z } from 'zod';
import type { Client } from '../client.js';
import { lacksPermission } from './failure.js';
import { nodesOf } from './nodes.js';

/** A comment or an issue, as the REST API gives it. */
interface Post {
  node_id: string;
  user: { login: string } | null;
  created_at: string;
  updated_at: string;
}

interface Authorship {
  own: boolean;
  edited: boolean;
  tampered: boolean;
}

// `editor` would name only the last one. An App and a person can have the same login, but not the same path.
const FIELDS =
  '... on Comment { id lastEditedAt viewerDidAuthor author { resourcePath } ' +
  'userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editor { resourcePath } } } }';

const actor = z.object({ resourcePath: z.string() }).nullable();
const node = z.object({
  id: z.string(),
  lastEditedAt: z.string().nullable(),
  viewerDidAuthor: z.boolean(),
  author: actor,
  userContentEdits: z
    .object({
      pageInfo: z.object({ hasNextPage: z.boolean() }),
      nodes: z.array(z.object({ editor: actor }).nullable()),
    })
    .nullable(),
});

/**
 * Adds to each post whether this token's account wrote it and who edited it, and drops those deleted since.
 * REST tells neither: an App's token may not ask who it is, and `updated_at` misses an edit in the post's first second.
 */
export async function withAuthorship<T extends Post>(client: Client, posts: T[]): Promise<(T & Authorship)[]> {
  const nodes = await nodesOf(
    client,
    posts.map((post) => post.node_id),
    FIELDS,
    node,
  );
  if (nodes === null) return withoutGraphql(client, posts);
  const known = new Map(nodes.map((each) => [each.id, each]));
  return posts.flatMap((post) => {
    const found = known.get(post.node_id);
    if (!found) return [];
    const edited = found.lastEditedAt !== null;
    return [{ ...post, own: found.viewerDidAuthor, edited, tampered: edited && !onlyItsAuthorEdited(found) }];
  });
}

function onlyItsAuthorEdited({ author, userContentEdits: edits }: z.output<typeof node>): boolean {
  if (!author || !edits || edits.pageInfo.hasNextPage) return false;
  return edits.nodes.every((edit) => edit?.editor?.resourcePath === author.resourcePath);
}

/**
 * For a server that offers REST alone. A token that may not ask who it is is taken for the workflow's,
 * and the edits of its own posts for its own.
 */
async function withoutGraphql<T extends Post>(client: Client, posts: T[]): Promise<(T & Authorship)[]> {
  const self = await client.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error: unknown) => {
      if (lacksPermission(error)) return 'github-actions[bot]';
      throw error;
    },
  );
  return posts.map((post) => {
    const [own, edited] = [post.user?.login === self, post.updated_at !== post.created_at];
    return { ...post, own, edited, tampered: edited && !own };
  });
}
