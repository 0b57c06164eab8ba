// The GraphQL operations in which the product reads or edits many things at once, by their names.
import { fitting, found, Rejection, threadOf } from './calls.js';
import * as view from './views.js';

const TYPES = { 403: 'FORBIDDEN', 404: 'NOT_FOUND', 410: 'NOT_FOUND', 422: 'UNPROCESSABLE' };

/** A field that fails is null and has an entry in `errors`. The others are answered all the same. */
function aliased({ body: { query } }, pattern, answer) {
  const [data, errors] = [{}, []];
  for (const [, alias, ...args] of query.matchAll(pattern)) {
    try {
      data[alias] = answer(...args);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      data[alias] = null;
      errors.push({ type: TYPES[error.status], path: [alias], message: error.message });
    }
  }
  return { data, ...(errors.length > 0 && { errors }) };
}

const inRepository = ({ data, ...rest }) => ({ data: { repository: data }, ...rest });

function page(items, first, after, show) {
  const from = Number(after ?? 0);
  const pageInfo = { hasNextPage: items.length > from + first, endCursor: String(from + first) };
  return { pageInfo, nodes: items.slice(from, from + first).map(show) };
}

/** `post` gives the fields that every comment and issue has. */
export function batchesOf(post) {
  const commentsOf = (call, thread, first, after) =>
    page(call.github.comments(thread), Number(first), after, (comment) => {
      const { userContentEdits, author, ...common } = post(call, comment);
      const { id, html_url: url, user } = view.comment(call.github, comment);
      return {
        ...common,
        ...(call.body.query.includes('userContentEdits') && { userContentEdits }),
        // GraphQL names an App without the "[bot]".
        author: author && { ...author, __typename: user.type, login: user.login.replace(/\[bot\]$/, '') },
        fullDatabaseId: String(id),
        body: comment.body,
        createdAt: comment.createdAt,
        updatedAt: comment.updatedAt,
        url,
      };
    });

  return {
    Comments: (call) =>
      inRepository(
        aliased(
          call,
          /(\w+): issueOrPullRequest\(number: (\d+)\) .*?first: (\d+), after: \$(\w+)/g,
          (number, first, after) => ({
            comments: commentsOf(call, threadOf(call, number, 'read'), first, call.body.variables[after]),
          }),
        ),
      ),

    OpenPullRequests(call) {
      const { base, first, after } = call.body.variables;
      if (!call.may('pull-requests', 'read')) {
        return { data: null, errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }] };
      }
      const open = call.github.pulls.filter((pull) => pull.state === 'open' && pull.base === base);
      const show = (pull) => ({ number: pull.number, comments: commentsOf(call, pull, 100) });
      return { data: { repository: { pullRequests: page(open, first, after, show) } } };
    },

    PullRequestStates: (call) =>
      inRepository(
        aliased(call, /(\w+): pullRequest\(number: (\d+)\)/g, (number) => {
          const { state, base } = threadOf(call, number, 'read');
          return { state: state.toUpperCase(), baseRefName: base };
        }),
      ),

    PullRequestsOfCommits: (call) =>
      inRepository(
        aliased(call, /(\w+): object\(oid: \$(\w+)\)/g, (name) => {
          call.needs('pull-requests', 'read');
          const commit = call.body.variables[name];
          const pulls = call.github.pulls.filter((pull) => pull.state !== 'closed' && pull.commits.includes(commit));
          if (pulls.length === 0 && !call.github.origin.has(commit)) return null;
          const show = ({ number, state, base }) => ({ number, state: state.toUpperCase(), baseRefName: base });
          return { associatedPullRequests: { nodes: pulls.map(show) } };
        }),
      ),

    EditComments: (call) =>
      aliased(call, /(\w+): updateIssueComment\(input: \{ id: \$(\w+), body: \$(\w+) \}\)/g, (id, body) => {
        const { github, login } = call;
        const { variables } = call.body;
        const comment = found(github.comments().find(({ nodeId }) => nodeId === variables[id]));
        threadOf(call, comment.thread, 'write');
        if (!github.quota.admitsComment()) throw new Rejection(422, 'was submitted too quickly');
        github.editComment(comment, fitting(variables[body]), { by: login });
        return { clientMutationId: null };
      }),
  };
}
