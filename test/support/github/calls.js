// What the routes of the stand-in share.

export class Rejection extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const REPO = '/repos/{owner}/{repo}';

export function found(record) {
  if (!record) throw new Rejection(404, 'Not Found');
  return record;
}

export function threadOf({ github, needs }, number, level) {
  const thread = found(github.threads.get(Number(number)));
  needs(thread.kind === 'pull' ? 'pull-requests' : 'issues', level);
  // To a repository that the token cannot read.
  if (thread.transferred) throw new Rejection(404, 'Not Found');
  if (thread.deleted) throw new Rejection(410, 'This issue was deleted');
  if (level === 'write' && thread.locked) throw new Rejection(403, 'Unable to create comment because issue is locked.');
  return thread;
}

export function fitting(text) {
  if ([...(text ?? '')].length > 65_536) throw new Rejection(422, 'Body is too long (maximum is 65536 characters)');
  return text;
}

export function paged({ github, url, params }, items, show) {
  const [size, page] = [Math.min(Number(params.per_page ?? 30), 100), Number(params.page ?? 1)];
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const shown = items.slice((page - 1) * size, page * size).map((item) => show(github, item));
  return [200, shown, items.length > page * size ? { link: `<${next}>; rel="next"` } : {}];
}

export const inState = (wanted) => (thread) => wanted === 'all' || (thread.state === 'open') === (wanted !== 'closed');

export function pullOf({ github, needs, params }) {
  needs('pull-requests', 'read');
  return found(github.pulls.find(({ number }) => number === Number(params.pull_number)));
}

/** A page of a list that GitHub wraps in an object, under `key`. */
export function counted(call, key, items, show) {
  const [status, shown, headers] = paged(call, items, show);
  return [status, { total_count: items.length, [key]: shown }, headers];
}
