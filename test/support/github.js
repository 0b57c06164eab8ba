// GitHub on loopback: the REST API, git over HTTP and the artifact service, for one repository.
//
//   const github = await startGitHub(new Repo(layers()).withOrigin());
//   const pull = github.openPullRequest({ 'live/vpc/terragrunt.hcl': unit('"new"') });
//   const push = github.merge(pull, 'squash');            // an event for runner.js, as are github.events.*
//   github.events.comment(github.comment(pull, 'writer', '/terragucci approve 0123456789ab'));
//
// It runs in the test's process, so whatever calls it must be awaited, never run synchronously.
// A request or a reply that strays from @octokit/openapi fails the test file.
import { randomUUID } from 'node:crypto';
import { Artifacts } from './artifacts.js';
import { eventsOf } from './github/events.js';
import { Origin } from './github/origin.js';
import { listen } from './github/server.js';

export const PLANNING = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
export const APPLYING = { ...PLANNING, contents: 'write', issues: 'write', actions: 'read' };

const started = [];
afterAll(() => {
  for (const { server } of started) server.close().closeAllConnections();
  expect(started.flatMap(({ violations }) => violations)).toEqual([]);
});

export async function startGitHub(repo) {
  const github = new GitHub(repo);
  github.server = await listen(github);
  const { port } = github.server.address();
  github.apiUrl = `http://127.0.0.1:${port}`;
  // @actions/artifact works only under such a name. git takes it for loopback without a look-up.
  github.serverUrl = `http://github.localhost:${port}`;
  started.push(github);
  return github;
}

class GitHub {
  repository = 'acme/infra';
  /** Each user's role. Anyone else is no user. */
  users = { admin: 'admin', writer: 'write', reader: 'read', outsider: 'none' };
  hasIssues = true;
  hasGraphql = true;
  /** Pull requests and issues by number. Setting `locked` on one refuses comments. */
  threads = new Map();
  /** Every API call so far, as `METHOD /path`. */
  calls = [];
  /** Every status that was set: `{ commit, context, state, description, url }`. */
  statusLog = [];
  runs = new Map();
  tokens = new Map();
  faults = [];
  violations = [];
  #comments = [];
  #ticks = 0;

  constructor(repo) {
    this.repo = repo;
    this.origin = new Origin(repo);
    this.artifacts = new Artifacts(this);
    this.events = eventsOf(this);
  }

  get defaultBranch() {
    return this.origin.git('symbolic-ref', '--short', 'HEAD');
  }

  get pulls() {
    return [...this.threads.values()].filter(({ kind }) => kind === 'pull');
  }

  get issues() {
    return [...this.threads.values()].filter(({ kind }) => kind === 'issue');
  }

  /** A workflow's token by default; an App's for another `NAME[bot]`; a personal one for any other login. */
  token(permissions = APPLYING, login = 'github-actions[bot]') {
    const token = `token-${randomUUID()}`;
    this.tokens.set(token, { login, permissions });
    return token;
  }

  /** A workflow run. It is going on until its `status` is set to `completed`. */
  startRun({ ref = '', sha } = {}) {
    const head = { head_branch: ref.replace('refs/heads/', ''), head_sha: sha };
    const run = { id: 1001 + this.runs.size, attempt: 1, status: 'in_progress', head };
    this.runs.set(run.id, run);
    return run;
  }

  /**
   * Fails the next `times` API calls whose `METHOD /path` matches. `status` may also be `hang-up` or `cut`.
   * With `carriedOut` the call takes effect and only its reply is lost.
   */
  failNext({ times = 1, match = /./, status = 502, message = 'Server Error', headers, carriedOut = false } = {}) {
    this.faults.push({ times, match, status, message, headers, carriedOut });
  }

  /** Commits `files` (as for `Repo.write`) straight to a branch. Returns the push event. */
  push(files, branch = this.defaultBranch) {
    const before = this.origin.tip(branch);
    this.origin.build(before, [`refs/heads/${branch}`], (work) => work.commit(files));
    return this.events.push({ branch, before });
  }

  openPullRequest(files, { base = this.defaultBranch, branch, fork = false, author, title = 'Change' } = {}) {
    const pull = this.#open('pull', { title, body: '', author: author ?? (fork ? 'outsider' : 'writer') });
    const start = this.origin.tip(base);
    Object.assign(pull, { base, fork, branch: branch ?? `change-${pull.number}`, head: start, baseCommit: start });
    return this.#moveHead(Object.assign(pull, { mergeCommit: null }), (work) => work.commit(files));
  }

  /** Adds a commit to a pull request. */
  pushTo(pull, files) {
    return this.#moveHead(this.refresh(pull), (work) => work.commit(files));
  }

  /** Takes note of what others have pushed to the pull request's branch. */
  refresh(pull) {
    if (pull.fork || pull.head === this.origin.tip(pull.branch)) return pull;
    return this.#moveHead(Object.assign(pull, { head: this.origin.tip(pull.branch) }), () => undefined);
  }

  /** Merges the pull request into its base at `ref`, and leaves both as they are. */
  testMerge(pull, ref) {
    this.refresh(pull).baseCommit = this.origin.tip(pull.base);
    const message = `Merge pull request #${pull.number}`;
    return this.origin.build(pull.baseCommit, [ref], (work) => work.git('merge', '--no-ff', '-m', message, pull.head));
  }

  /** `method` is `merge`, `squash` or `rebase`. Returns the push event. */
  merge(pull, method = 'merge') {
    const before = this.origin.tip(this.refresh(pull).base);
    const after = this.origin.build(before, [`refs/heads/${pull.base}`], (work) => {
      // GitHub commits anew even where it could fast-forward.
      const git = (...args) => work.git('-c', 'user.name=GitHub', ...args);
      if (method === 'merge') git('merge', '--no-ff', '-m', `Merge pull request #${pull.number}`, pull.head);
      else if (method === 'rebase') git('cherry-pick', '--allow-empty', ...pull.commits);
      else {
        git('merge', '--squash', pull.head);
        git('commit', '--allow-empty', '-m', `${pull.title} (#${pull.number})`);
      }
    });
    const commits = this.origin.between(before, after);
    Object.assign(pull, { state: 'merged', mergeCommit: after, commits, updatedAt: this.#now() });
    return this.events.push({ branch: pull.base, before, after });
  }

  openIssue({ title = 'Issue', body = '', author = 'writer' } = {}) {
    return this.#open('issue', { title, body, author });
  }

  /** Comments on a thread, given as itself or by number. */
  comment(thread, author, body) {
    const post = this.#post({ thread: thread.number ?? thread, author, body });
    this.#comments.push(post);
    return post;
  }

  /** With `sameSecond` the REST API shows no trace of the edit. */
  editComment(comment, body, { sameSecond = false } = {}) {
    const now = sameSecond ? comment.createdAt : this.#now();
    return Object.assign(comment, { body, updatedAt: now, editedAt: now });
  }

  deleteComment(comment) {
    this.#comments = this.#comments.filter((each) => each !== comment);
  }

  /** The comments of a thread, or of all: `{ id, thread, author, body }`, oldest first. */
  comments(thread) {
    return this.#comments.filter((comment) => thread === undefined || comment.thread === (thread.number ?? thread));
  }

  /** A commit's newest status for each context. */
  statuses(commit) {
    return Object.fromEntries(
      this.statusLog.filter((each) => each.commit === commit).map((each) => [each.context, each]),
    );
  }

  #moveHead(pull, change) {
    const refs = [`refs/pull/${pull.number}/head`, ...(pull.fork ? [] : [`refs/heads/${pull.branch}`])];
    pull.head = this.origin.build(pull.head, refs, change);
    return Object.assign(pull, { commits: this.origin.between(pull.base, pull.head), updatedAt: this.#now() });
  }

  #open(kind, fields) {
    const thread = this.#post({ kind, number: this.threads.size + 1, state: 'open', ...fields });
    this.threads.set(thread.number, thread);
    return thread;
  }

  #post(fields) {
    const now = this.#now();
    const id = 5_000_000_000 + this.#ticks;
    return { id, nodeId: `node-${id}`, createdAt: now, updatedAt: now, editedAt: null, ...fields };
  }

  /** One second passes with each thing that happens. */
  #now() {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.#ticks)).toISOString().replace('.000', '');
  }
}
