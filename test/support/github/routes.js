// The REST routes of the stand-in. Each takes a call and returns [status, body, headers].
import * as view from './views.js';

export class Rejection extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const REPO = '/repos/{owner}/{repo}';

function found(record) {
  if (!record) throw new Rejection(404, 'Not Found');
  return record;
}

function threadOf({ github, needs }, number, level) {
  const thread = found(github.threads.get(Number(number)));
  needs(thread.kind === 'pull' ? 'pull-requests' : 'issues', level);
  if (thread.deleted) throw new Rejection(410, 'This issue was deleted');
  if (level === 'write' && thread.locked) throw new Rejection(403, 'Unable to create comment because issue is locked.');
  return thread;
}

function fitting(text) {
  if ([...(text ?? '')].length > 65_536) throw new Rejection(422, 'Body is too long (maximum is 65536 characters)');
  return text;
}

function paged({ github, url, params }, items, show) {
  const [size, page] = [Math.min(Number(params.per_page ?? 30), 100), Number(params.page ?? 1)];
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const shown = items.slice((page - 1) * size, page * size).map((item) => show(github, item));
  return [200, shown, items.length > page * size ? { link: `<${next}>; rel="next"` } : {}];
}

const inState = (wanted) => (thread) => wanted === 'all' || (thread.state === 'open') === (wanted !== 'closed');

export const ROUTES = {
  'GET /user'({ login }) {
    if (login.endsWith('[bot]')) throw new Rejection(403, 'Resource not accessible by integration');
    return [200, view.user(login)];
  },

  [`GET ${REPO}`]: ({ github }) => [200, view.repository(github)],

  [`GET ${REPO}/collaborators/{username}/permission`]({ github, params: { username } }) {
    const role = found(github.users[username]);
    const permission = { maintain: 'write', triage: 'read' }[role] ?? role;
    return [200, { permission, role_name: role, user: view.user(username) }];
  },

  [`GET ${REPO}/issues/{issue_number}/comments`](call) {
    return paged(call, call.github.comments(threadOf(call, call.params.issue_number, 'read')), view.comment);
  },

  [`POST ${REPO}/issues/{issue_number}/comments`](call) {
    const { github, login, params, body } = call;
    const thread = threadOf(call, params.issue_number, 'write');
    return [201, view.comment(github, github.comment(thread, login, fitting(body.body)))];
  },

  [`PATCH ${REPO}/issues/comments/{comment_id}`](call) {
    const { github, params, body } = call;
    const comment = found(github.comments().find(({ id }) => id === Number(params.comment_id)));
    threadOf(call, comment.thread, 'write');
    return [200, view.comment(github, github.editComment(comment, fitting(body.body)))];
  },

  [`GET ${REPO}/issues`](call) {
    call.needs('issues', 'read');
    return paged(call, [...call.github.threads.values()].filter(inState(call.params.state)).reverse(), view.issue);
  },

  [`POST ${REPO}/issues`]({ github, needs, login, body }) {
    needs('issues', 'write');
    if (!github.hasIssues) throw new Rejection(410, 'Issues has been disabled in this repository.');
    return [201, view.issue(github, github.openIssue({ title: body.title, body: fitting(body.body), author: login }))];
  },

  [`PATCH ${REPO}/issues/{issue_number}`](call) {
    const thread = threadOf(call, call.params.issue_number, 'write');
    return [200, view.issue(call.github, Object.assign(thread, call.body))];
  },

  [`GET ${REPO}/pulls`](call) {
    const { base, state, sort } = call.params;
    call.needs('pull-requests', 'read');
    const pulls = call.github.pulls.filter((pull) => inState(state)(pull) && (!base || pull.base === base)).reverse();
    if (sort === 'updated') pulls.sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));
    return paged(call, pulls, view.pull);
  },

  [`GET ${REPO}/pulls/{pull_number}`]({ github, needs, params }) {
    needs('pull-requests', 'read');
    return [200, view.pull(github, found(github.pulls.find(({ number }) => number === Number(params.pull_number))))];
  },

  [`GET ${REPO}/commits/{commit_sha}/pulls`](call) {
    const commit = call.params.commit_sha;
    call.needs('pull-requests', 'read');
    if (!call.github.origin.has(commit)) throw new Rejection(422, `No commit found for SHA: ${commit}`);
    const pulls = call.github.pulls.filter((pull) => pull.state !== 'closed' && pull.commits.includes(commit));
    return paged(call, pulls, view.pull);
  },

  [`POST ${REPO}/statuses/{sha}`]({ github, needs, params: { sha }, body }) {
    const { context = 'default', state, description = null, target_url: url = null } = body;
    needs('statuses', 'write');
    if (!github.origin.has(sha)) throw new Rejection(422, `No commit found for SHA: ${sha}`);
    if (description?.length > 140) throw new Rejection(422, 'description is too long (maximum is 140 characters)');
    if (/[\u{10000}-\u{10FFFF}]/u.test(description))
      throw new Rejection(422, "description doesn't accept 4-byte Unicode");
    github.statusLog.push({ commit: sha, context, state, description, url });
    return [201, { context, state, description, target_url: url }];
  },

  [`GET ${REPO}/actions/runs/{run_id}/attempts/{attempt_number}`]({ github, needs, params }) {
    needs('actions', 'read');
    const [run, attempt] = [found(github.runs.get(Number(params.run_id))), Number(params.attempt_number)];
    found(attempt <= run.attempt);
    return [200, { id: run.id, run_attempt: attempt, status: attempt < run.attempt ? 'completed' : run.status }];
  },

  [`GET ${REPO}/actions/runs/{run_id}/artifacts`](call) {
    const { run_id: run, name } = call.params;
    call.needs('actions', 'read');
    const all = call.github.artifacts.stored.filter(
      (each) => each.run === Number(run) && (!name || each.name === name),
    );
    const [status, artifacts, headers] = paged(call, all, (_, each) => ({
      id: each.id,
      name: each.name,
      size_in_bytes: each.content.length,
      expired: each.expired,
      digest: each.digest,
      created_at: each.createdAt,
    }));
    return [status, { total_count: all.length, artifacts }, headers];
  },

  [`GET ${REPO}/actions/artifacts/{artifact_id}`]({ github, needs, params }) {
    needs('actions', 'read');
    const { id, name, expired, run } = found(
      github.artifacts.stored.find(({ id }) => id === Number(params.artifact_id)),
    );
    return [200, { id, name, expired, workflow_run: { id: run, ...github.runs.get(run).head } }];
  },

  [`GET ${REPO}/actions/artifacts/{artifact_id}/{archive_format}`]({ github, needs, params }) {
    needs('actions', 'read');
    const artifact = found(github.artifacts.stored.find(({ id }) => id === Number(params.artifact_id)));
    if (artifact.expired) throw new Rejection(410, 'Artifact has expired');
    return [302, undefined, { location: github.artifacts.urlOf(artifact) }];
  },
};

/** The one GraphQL query that the product makes. The OpenAPI description does not cover it. */
export function graphql({ github, login, body }) {
  if (!github.hasGraphql) throw new Rejection(404, 'Not Found');
  if (!body.query.includes('nodes(ids: $ids) { ... on Comment { id lastEditedAt viewerDidAuthor } }')) {
    throw new Error(`The stand-in does not know the query ${body.query}`);
  }
  const { ids } = body.variables;
  if (ids.length > 100) return [200, { errors: [{ type: 'ARGUMENT_LIMIT', message: 'More than 100 node ids.' }] }];
  const posts = new Map([...github.comments(), ...github.threads.values()].map((post) => [post.nodeId, post]));
  const nodes = ids.map((id) =>
    posts.has(id)
      ? { id, lastEditedAt: posts.get(id).editedAt, viewerDidAuthor: posts.get(id).author === login }
      : null,
  );
  const errors = ids.filter((id) => !posts.has(id)).map((id) => ({ type: 'NOT_FOUND', message: `No node ${id}.` }));
  return [200, { data: { nodes }, ...(errors.length > 0 && { errors }) }];
}
