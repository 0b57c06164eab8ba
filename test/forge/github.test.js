import { gitHub } from '../../src/forge/github/github.js';
import { MissingPermission, UsageError, UserError } from '../../src/lib/errors.js';
import { APPLYING } from '../support/github.js';
import { startFreshForge } from './start.js';

const failure = (call) =>
  call.then(
    () => 'no failure',
    (error) => error,
  );
const bodies = (comments) => comments.map(({ body }) => body);
const status = { context: 'terragucci/plan', state: 'pending', description: 'Planning', url: null };

describe('comments', () => {
  it('are read from every page, oldest first', async () => {
    const { github, forge } = await startFreshForge();
    const issue = github.openIssue();
    const written = Array.from({ length: 205 }, (_, index) => github.comment(issue, 'writer', `n° ${index}`));
    expect(bodies(await forge.comments(issue.number))).toEqual(bodies(written));
    expect(github.calls).toHaveLength(3);
  });

  it('tell people from bots and from deleted accounts', async () => {
    const { github, forge } = await startFreshForge();
    const issue = github.openIssue();
    const [{ id, createdAt }] = ['writer', 'renovate[bot]', null].map((author) =>
      github.comment(issue, author, 'text'),
    );
    expect(await forge.comments(issue.number)).toEqual([
      {
        id,
        nodeId: `node-${id}`,
        author: 'writer',
        bot: false,
        body: 'text',
        edited: false,
        tampered: false,
        createdAt: Date.parse(createdAt),
        updatedAt: Date.parse(createdAt),
        url: expect.stringContaining(`-${id}`),
      },
      expect.objectContaining({ author: 'renovate[bot]', bot: true }),
      expect.objectContaining({ author: 'ghost' }),
    ]);
  });

  it('count as edited by their text, not by their time', async () => {
    const { github, forge } = await startFreshForge();
    const issue = github.openIssue();
    github.editComment(github.comment(issue, 'writer', 'hello'), 'later');
    github.editComment(github.comment(issue, 'writer', 'hello'), 'at once', { sameSecond: true });
    github.comment(issue, 'writer', 'touched').updatedAt = '2999-01-01T00:00:00Z';
    expect((await forge.comments(issue.number)).map(({ edited }) => edited)).toEqual([true, true, false]);
  });

  it('count as tampered with once anyone but their author has edited them', async () => {
    const { github, forge } = await startFreshForge();
    const issue = github.openIssue();
    const self = 'github-actions[bot]';
    const histories = [[], [self], ['writer'], ['writer', self], ['github-actions'], [null], Array(100).fill(self)];
    for (const editors of histories) {
      const note = github.comment(issue, self, 'note');
      for (const by of editors) github.editComment(note, 'edited', { by });
    }
    const read = await forge.comments(issue.number);
    expect(read.map(({ tampered }) => tampered)).toEqual([false, false, true, true, true, true, true]);
  });

  it('get each reaction once', async () => {
    const { github, forge } = await startFreshForge();
    const comment = github.comment(github.openIssue(), 'writer', 'text');
    github.failNext({ carriedOut: true });
    for (const reaction of ['seen', 'done', 'refused']) await forge.react(comment.id, reaction);
    expect(comment.reactions).toEqual(['eyes', '+1', 'confused']);
  });

  it('leave out one that is deleted while they are read', async () => {
    const { github, forge } = await startFreshForge();
    const issue = github.openIssue();
    const [gone] = ['gone', 'kept'].map((body) => github.comment(issue, 'writer', body));
    github.server.prependListener('request', ({ url }) => url === '/graphql' && github.deleteComment(gone));
    expect(bodies(await forge.comments(issue.number))).toEqual(['kept']);
  });

  it("are a token's own only where its account wrote them", async () => {
    const { github, as } = await startFreshForge();
    const issue = github.openIssue();
    const logins = ['github-actions[bot]', 'deployer[bot]', 'deployer'];
    for (const login of [...logins, 'github-actions']) github.comment(issue, login, `by ${login}`);
    for (const login of logins) {
      expect(bodies(await as(APPLYING, login).ownComments(issue.number))).toEqual([`by ${login}`]);
    }
  });

  it('are judged by REST alone where the server has no GraphQL', async () => {
    const { github, forge, as } = await startFreshForge();
    github.hasGraphql = false;
    const issue = github.openIssue();
    github.comment(issue, 'github-actions[bot]', 'note');
    github.editComment(github.comment(issue, 'writer', 'hello'), 'changed');
    expect(await forge.ownComments(issue.number)).toMatchObject([{ body: 'note', edited: false }]);
    expect(await as(APPLYING, 'writer').ownComments(issue.number)).toMatchObject([{ body: 'changed', edited: true }]);
  });

  it('are not judged by their time where GraphQL merely fails', async () => {
    const { github, forge } = await startFreshForge();
    github.comment(github.openIssue(), 'writer', 'hello');
    github.failNext({ match: /graphql/, times: 4 });
    await expect(forge.comments(1)).rejects.toThrow('Could not read the comments of #1: GitHub failed');
  });

  it('are added and edited', async () => {
    const { github, forge } = await startFreshForge();
    const pull = github.openPullRequest({ a: '1' });
    await forge.addComment(pull.number, 'first');
    await forge.editComment(github.comments(pull)[0].id, 'zweite Größe');
    expect(github.comments(pull)).toMatchObject([{ author: 'github-actions[bot]', body: 'zweite Größe' }]);
  });
});

describe('a POST that fails', () => {
  const faults = [502, 'hang-up', 'cut'].flatMap((status) =>
    [true, false].map((carriedOut) => ({ status, carriedOut })),
  );

  it.each(faults)('leaves one comment and one issue: %j', async (fault) => {
    const { github, forge } = await startFreshForge();
    const forged = github.openIssue({ title: 'Held', body: 'text', author: 'outsider' });
    github.comment(forged, 'outsider', 'text');
    github.failNext({ ...fault, match: /^POST .*comments$/ });
    github.failNext({ ...fault, match: /^POST .*issues$/ });
    await forge.addComment(forged.number, 'text');
    expect(await forge.openIssue('Held', 'text')).toBe(2);
    for (const posts of [github.comments(forged), github.issues]) {
      expect(posts.map(({ author }) => author)).toEqual(['outsider', 'github-actions[bot]']);
    }
  });

  it('is not taken for done because an earlier command got the same answer', async () => {
    const { github, forge } = await startFreshForge();
    const issue = github.openIssue();
    await forge.addComment(issue.number, 'answer');
    github.comment(issue, 'writer', 'again');
    github.failNext({ match: /^POST .*comments$/ });
    await forge.addComment(issue.number, 'answer');
    expect(bodies(github.comments(issue))).toEqual(['answer', 'again', 'answer']);
  });

  it('is given up after four tries', async () => {
    const { github, forge } = await startFreshForge();
    github.failNext({ match: /^POST .*comments$/, times: 99 });
    await expect(forge.addComment(github.openIssue().number, 'text')).rejects.toThrow('GitHub failed');
    expect(github.calls.filter((call) => /^POST .*comments$/.test(call))).toHaveLength(4);
  });
});

describe('faults', () => {
  const reset = (seconds) => ({
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
  });
  const secondary = {
    status: 403,
    message: 'You have exceeded a secondary rate limit.',
    headers: { 'retry-after': '2' },
  };

  it('that pass are waited out', async () => {
    const { github, forge } = await startFreshForge();
    github.openPullRequest({ a: '1' });
    const primary = { status: 403, message: 'API rate limit exceeded', headers: reset(10) };
    for (const fault of [
      { status: 503 },
      { status: 'hang-up' },
      { status: 'cut' },
      { status: 429 },
      secondary,
      primary,
    ]) {
      github.failNext({ ...fault, times: 2 });
      expect(await forge.openPullRequests('main')).toHaveLength(1);
    }
  });

  it('of a lasting rate limit are not taken for a missing permission', async () => {
    const { github, forge, ci } = await startFreshForge();
    github.failNext({ status: 403, message: 'API rate limit exceeded', headers: reset(7200) });
    await expect(ci.runFinished(1, 1)).rejects.toThrow(/rate limit of the REST API. Run again after \d{4}-/);
    expect(github.calls).toHaveLength(1);
    github.failNext({ ...secondary, times: 99 });
    const error = await failure(forge.pullRequest(1));
    expect(error.message).toContain('rate limit');
    expect(error).not.toBeInstanceOf(MissingPermission);
  });

  it.each([
    ['pull-requests: write', ({ forge }) => forge.addComment(1, 'text')],
    ['pull-requests: read', ({ forge }) => forge.comments(1)],
    ['pull-requests: read', ({ forge }, commit) => forge.mergedPullRequests([commit], 'main')],
    ['pull-requests: read', ({ forge }) => forge.reviews(1)],
    ['pull-requests: read', ({ forge }) => forge.pullRequestOf(1)],
    ['pull-requests: read', ({ forge }) => forge.authors([1], [])],
    ['statuses: read', ({ forge }, commit) => forge.statuses(commit)],
    ['actions: read', ({ ci }) => ci.deploymentReviews(1)],
    ['actions: write', ({ ci }) => ci.rerun(1)],
    ['actions: write', ({ ci }) => ci.dispatch('main', 1)],
    ['issues: write', ({ forge }) => forge.openIssue('Held', 'text')],
    ['statuses: write', ({ forge }, commit) => forge.setStatus(commit, status)],
  ])('of a missing permission name it: %s', async (permission, call) => {
    const { github, connect } = await startFreshForge();
    const error = await failure(call(connect({ contents: 'read' }), github.openPullRequest({ a: '1' }).head));
    expect(error).toBeInstanceOf(MissingPermission);
    expect(error.message).toContain(`the token lacks \`${permission}\``);
    // What GraphQL refuses is asked of REST, once.
    expect(github.calls.filter((line) => line !== 'POST /graphql')).toHaveLength(1);
  });

  it('with another cause say which', async () => {
    const { github, forge, settings } = await startFreshForge();
    github.openIssue().locked = true;
    github.hasIssues = false;
    const locked = await failure(forge.addComment(1, 'text'));
    expect(locked).toBeInstanceOf(UserError);
    expect(locked.message).toBe('Could not comment on #1: Unable to create comment because issue is locked.');
    await expect(forge.openIssue('Held', 'text')).rejects.toThrow('Issues has been disabled');
    await expect(forge.pullRequest(9)).rejects.toThrow('pull request #9: GitHub does not have it');
    await expect(gitHub({ ...settings, token: 'stale' }).forge.canWrite('writer')).rejects.toThrow(
      'wrong or has expired',
    );
    for (const bad of [{ token: '' }, { token: 'two\nlines' }, { token: 'a', repository: 'infra' }]) {
      expect(() => gitHub({ ...settings, ...bad })).toThrow(UsageError);
    }
  });
});

describe('pull requests', () => {
  it('have a state, and the open ones are listed by base', async () => {
    const { github, forge } = await startFreshForge();
    const [merged, closed, open] = ['a', 'b', 'c'].map((file) => github.openPullRequest({ [file]: '1' }));
    github.openPullRequest({ d: '1' }, { base: open.branch });
    github.merge(merged);
    closed.state = 'closed';
    const read = await Promise.all([1, 2, 3].map((number) => forge.pullRequest(number)));
    expect(read.map(({ state }) => state)).toEqual(['merged', 'closed', 'open']);
    expect(await forge.openPullRequests('main')).toEqual([
      {
        number: 3,
        state: 'open',
        head: open.head,
        headBranch: open.branch,
        baseBranch: 'main',
        author: 'writer',
        fromFork: false,
        draft: false,
      },
    ]);
  });

  it.each(['merge', 'squash', 'rebase'])('are found from their commits after a %s', async (method) => {
    const { github, forge } = await startFreshForge();
    github.merge(github.openPullRequest({ earlier: '1' }), method);
    const pull = github.pushTo(github.openPullRequest({ a: '1' }), { b: '1' });
    const direct = github.push({ c: '1' }).sha;
    const { before, after } = github.merge(pull, method).payload;
    const commits = github.origin.git('rev-list', '--first-parent', `${before}..${after}`).split('\n');
    expect(await forge.mergedPullRequests(commits, 'main')).toEqual([pull.number]);
    expect(await forge.mergedPullRequests(commits, 'staging')).toEqual([]);
    expect(await forge.mergedPullRequests([direct, 'f'.repeat(40)], 'main')).toEqual([]);
    // GitHub has not yet tied the commits to it.
    pull.commits = [];
    expect(await forge.mergedPullRequests(commits, 'main')).toEqual([pull.number]);
  });

  it('are found among any number of commits in at most 6 calls', async () => {
    const { github, forge } = await startFreshForge();
    const pull = github.openPullRequest({ a: '1' });
    github.merge(pull, 'squash');
    const commits = Array.from({ length: 700 }, (_, index) => String(index).padStart(40, '0'));
    commits.forEach((mergeCommit, index) => {
      github.threads.set(index + 2, { ...pull, number: index + 2, mergeCommit, commits: [] });
    });
    const found = await forge.mergedPullRequests(commits.toReversed(), 'main');
    expect(found.length).toBe(500);
    expect(found[0]).toBe(701);
    expect(github.calls.length).toBe(6);
  });
});

it('write access is that of writers, maintainers and admins', async () => {
  const { github, forge } = await startFreshForge();
  Object.assign(github.users, { maintainer: 'maintain', triager: 'triage' });
  const logins = ['admin', 'maintainer', 'writer', 'triager', 'reader', 'outsider', 'nobody[bot]', 'a/../writer'];
  const answers = await Promise.all(logins.map((login) => forge.canWrite(login)));
  expect(logins.filter((_, index) => answers[index])).toEqual(['admin', 'maintainer', 'writer']);
});

it('writes that are too many to go at once all arrive, in order', async () => {
  const { github, forge } = await startFreshForge();
  const contexts = Array.from({ length: 30 }, (_, index) => `check ${index}`);
  for (const context of contexts) await forge.setStatus(github.repo.first, { ...status, context });
  expect(github.statusLog.map(({ context }) => context)).toEqual(contexts);
});

it('an issue is opened and closed', async () => {
  const { github, forge } = await startFreshForge();
  await forge.closeIssue(await forge.openIssue('Held', 'Approve it'));
  expect(github.issues).toMatchObject([{ title: 'Held', body: 'Approve it', state: 'closed' }]);
});

it('a status is cut to what GitHub takes', async () => {
  const { github, forge } = await startFreshForge();
  await forge.setStatus(github.repo.first, { ...status, description: `live/🚀 ${'é'.repeat(200)}` });
  expect(github.statuses(github.repo.first)[status.context]).toMatchObject({
    state: 'pending',
    description: expect.stringMatching(/^live\/. é{132}…$/),
  });
});

it('a run is finished only where GitHub says so', async () => {
  const { github, ci, connect } = await startFreshForge();
  const run = Object.assign(github.startRun(), { attempt: 2 });
  expect(await ci.runFinished(run.id, 1)).toBe(true);
  expect(await ci.runFinished(run.id, 2)).toBe(false);
  run.status = 'completed';
  expect(await ci.runFinished(run.id, 2)).toBe(true);
  expect(await connect({}).ci.runFinished(run.id, 2)).toBeNull();
  expect(await ci.runFinished(1, 1)).toBeNull();
});
