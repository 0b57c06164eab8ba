// The GraphQL queries that the product makes. The OpenAPI description does not cover them.
import { loginOf } from './accounts.js';
import { batchesOf } from './batches.js';
import { Rejection } from './calls.js';
import { costOf } from './quota.js';

const POST =
  '... on Comment { id lastEditedAt viewerDidAuthor author { resourcePath } ' +
  'userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editor { resourcePath } } } }';
const COMMIT = '... on Commit { authors(first: 100) { nodes { user { login } } } }';

const actor = (login) => login && { resourcePath: `/${login.replace(/(.*)\[bot\]$/, 'apps/$1')}` };

function post(call, id) {
  const found = [...call.github.comments(), ...call.github.threads.values()].find(({ nodeId }) => nodeId === id);
  return found ? fieldsOf(call, found) : null;
}

function fieldsOf({ login }, found) {
  // Newest first. The first text is listed as a revision once there is a second.
  const editors = found.editors.length > 0 ? [found.author, ...found.editors].reverse() : [];
  return {
    id: found.nodeId,
    lastEditedAt: found.editedAt,
    viewerDidAuthor: found.author === login,
    author: actor(found.author),
    userContentEdits: {
      pageInfo: { hasNextPage: editors.length > 100 },
      nodes: editors.slice(0, 100).map((editor) => ({ editor: actor(editor) })),
    },
  };
}

function commit({ github }, id) {
  const [{ author, message }] = github.origin.log('-1', id.replace('commit-', ''));
  const emails = [author, ...[...message.matchAll(/^co-authored-by:.*<(.+)>$/gim)].map(([, email]) => email)];
  return { authors: { nodes: emails.map(loginOf).map((login) => ({ user: login && { login } })) } };
}

const NAMED = batchesOf(fieldsOf);

export function graphql(call) {
  const {
    query,
    variables: { ids },
  } = call.body;
  if (!call.github.hasGraphql) throw new Rejection(404, 'Not Found');
  if (costOf(call.body).nodes > 500_000) {
    return [200, { errors: [{ type: 'MAX_NODE_LIMIT_EXCEEDED', message: 'More than 500,000 possible nodes.' }] }];
  }
  const named = NAMED[/^(?:query|mutation) (\w+)/.exec(query)?.[1]];
  if (named) return [200, named(call)];
  const nodeOf = { [POST]: post, [COMMIT]: commit }[
    /^query \(\$ids: \[ID!\]!\) \{ nodes\(ids: \$ids\) \{ (.*) \} \}$/.exec(query)?.[1]
  ];
  if (!nodeOf) throw new Error(`The stand-in does not know the query ${query}`);
  if (ids.length > 100) return [200, { errors: [{ type: 'ARGUMENT_LIMIT', message: 'More than 100 node ids.' }] }];
  const nodes = ids.map((id) => nodeOf(call, id));
  const errors = ids.filter((_, at) => !nodes[at]).map((id) => ({ type: 'NOT_FOUND', message: `No node ${id}.` }));
  return [200, { data: { nodes }, ...(errors.length > 0 && { errors }) }];
}
