import { z } from 'zod';
import type { Client } from './client.js';
import { lacksPermission, on } from './failure.js';

/** A comment or an issue, as the REST API gives it. */
interface Post {
  node_id: string;
  user: { login: string } | null;
  created_at: string;
  updated_at: string;
}

export interface Authorship {
  own: boolean;
  edited: boolean;
}

const QUERY = 'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment { id lastEditedAt viewerDidAuthor } } }';
const MOST_IDS = 100;

const node = z.object({ id: z.string(), lastEditedAt: z.string().nullable(), viewerDidAuthor: z.boolean() });
const reply = z.object({ nodes: z.array(node.nullable()) });
const someDeleted = z.object({ data: reply, errors: z.array(z.object({ type: z.literal('NOT_FOUND') })) });

/**
 * Adds to each post whether this token's account wrote it and whether it was edited, and drops those deleted since.
 * REST tells neither: an App's token may not ask who it is, and `updated_at` misses an edit in the post's first second.
 */
export async function withAuthorship<T extends Post>(client: Client, posts: T[]): Promise<(T & Authorship)[]> {
  const known = new Map<string, Authorship>();
  for (let from = 0; from < posts.length; from += MOST_IDS) {
    const ids = posts.slice(from, from + MOST_IDS).map((post) => post.node_id);
    const nodes = await nodesOf(client, ids).catch(on([404], null));
    if (nodes === null) return withoutGraphql(client, posts);
    for (const each of nodes) known.set(each.id, { own: each.viewerDidAuthor, edited: each.lastEditedAt !== null });
  }
  return posts.flatMap((post) => {
    const authorship = known.get(post.node_id);
    return authorship ? [{ ...post, ...authorship }] : [];
  });
}

async function nodesOf(client: Client, ids: string[]): Promise<z.output<typeof node>[]> {
  const data = await client.graphql(QUERY, { ids }).catch((error: unknown) => {
    const partial = someDeleted.safeParse(error);
    if (!partial.success) throw error;
    return partial.data.data;
  });
  return reply.parse(data).nodes.filter((each) => each !== null);
}

/** For a server that offers REST alone. A token that may not ask who it is is taken for the workflow's. */
async function withoutGraphql<T extends Post>(client: Client, posts: T[]): Promise<(T & Authorship)[]> {
  const self = await client.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error: unknown) => {
      if (lacksPermission(error)) return 'github-actions[bot]';
      throw error;
    },
  );
  return posts.map((post) => ({
    ...post,
    own: post.user?.login === self,
    edited: post.updated_at !== post.created_at,
  }));
}
