import { execFileSync } from 'node:child_process';
import { MissingPermission } from '../../src/lib/errors.js';
import { PLANNING } from '../support/github.js';
import { startFreshForge } from './start.js';

let github, forge, as;
beforeEach(async () => {
  ({ github, forge, as } = await startFreshForge());
});

test('a thread is a pull request or an issue', async () => {
  github.openPullRequest({ a: '1' }, { fork: true, draft: true });
  github.openIssue();
  github.close(github.openPullRequest({ b: '1' })).author = null;
  expect(await Promise.all([1, 2, 3].map((thread) => forge.pullRequestOf(thread)))).toMatchObject([
    { state: 'open', author: 'outsider', fromFork: true, draft: true },
    null,
    { state: 'closed', author: 'ghost', fromFork: false, draft: false },
  ]);
  github.failNext({ match: /pulls\/1$/, status: 404 });
  await expect(forge.pullRequestOf(1)).rejects.toThrow('does not have it, or the token lacks `pull-requests: read`');
  await expect(forge.pullRequestOf(9)).rejects.toThrow('does not have it');
});

test('reviews are the verdicts of every page, each with the head that it was given for', async () => {
  const pull = github.openPullRequest({ a: '1' });
  const first = github.review(pull, 'admin', 'changes-requested');
  github.pushTo(pull, { b: '1' });
  for (let count = 0; count < 100; count++) github.review(pull, 'reader', 'commented');
  github.review(pull, 'writer', 'pending');
  github.dismiss(github.review(pull, 'admin'));
  github.review(pull, 'helper[bot]');
  github.review(pull, null).commit = null;
  expect(await forge.reviews(pull.number)).toMatchObject([
    { id: first.id, state: 'changes-requested', commit: pull.commits[0], submittedAt: Date.parse(first.createdAt) },
    { author: 'admin', bot: false, state: 'dismissed', commit: pull.head },
    { author: 'helper[bot]', bot: true, state: 'approved' },
    { author: 'ghost', commit: '' },
  ]);
});

test('an approval keeps its commit only where the pushes to its branch show that it was the head', async () => {
  const commitsOf = async ({ number }) => (await forge.reviews(number)).map(({ commit }) => commit);
  const pull = github.openPullRequest({ a: '1' });
  const { head } = pull;
  github.review(pull, 'admin');
  github.review(github.pushTo(pull, { a: '2' }), 'admin');
  const last = github.pushes.at(-1);
  github.pushes.push(...Array.from({ length: 100 }, () => last));
  github.calls.length = 0;
  expect(await commitsOf(pull)).toEqual([head, pull.head]);
  expect(github.calls).toHaveLength(4);

  // A push in the second of the review, and then one that the activity does not have yet.
  github.pushes.push({ ...last, createdAt: github.reviews.at(-1).createdAt });
  expect(await commitsOf(pull)).toEqual([head, '']);
  github.pushes.length = 1;
  expect(await commitsOf(pull)).toEqual([head, '']);

  const fork = github.openPullRequest({ b: '1' }, { fork: true });
  github.review(fork, 'admin');
  github.merge(fork);
  github.review(fork, 'admin');
  expect(await commitsOf(fork)).toEqual(['', fork.head]);
});

test('an approval still counts after the merge, when its branch is deleted and restored', async () => {
  const pull = github.openPullRequest({ a: '1' });
  github.review(pull, 'admin');
  github.merge(pull);
  const later = { branch: pull.branch, createdAt: '2999-02-01T00:00:00Z' };
  const none = '0'.repeat(40);
  github.pushes.push({ ...later, before: pull.head, after: none, type: 'branch_deletion' });
  expect(await forge.reviews(pull.number)).toMatchObject([{ commit: pull.head }]);
  github.pushes.push({ ...later, before: none, after: pull.head, type: 'branch_creation' });
  expect(await forge.reviews(pull.number)).toMatchObject([{ commit: pull.head }]);
});

test('a review that was begun on an earlier head is of no later one', async () => {
  const pull = github.openPullRequest({ a: '1' });
  const { head } = pull;
  github.review(github.pushTo(pull, { a: '2' }), 'admin').commit = head;
  expect(await forge.reviews(pull.number)).toMatchObject([{ commit: '' }]);
});

test("a pull request from the organisation's own fork is not taken for terragucci's, whatever its branch", async () => {
  github.openPullRequest({ a: '1' }, { fork: true, branch: 'terragucci/drift-main' }).forkOwner = 'acme';
  expect(await forge.pullRequestFrom('terragucci/drift-main')).toBeNull();
});

test('an issue that was transferred to another repository is as good as deleted', async () => {
  github.openIssue();
  github.openIssue().transferred = true;
  github.openIssue().movedTo = `${github.serverUrl}/acme/other/issues/3`;
  const [open, transferred, moved] = await Promise.all([1, 2, 3].map((issue) => forge.isDeleted(issue)));
  expect({ open, transferred, moved }).toEqual({ open: false, transferred: true, moved: true });
});

test('a merge that GitHub has pushed and not yet marked on its pull request is waited for, but not for ever', async () => {
  const pull = github.openPullRequest({ a: '1' });
  const { sha } = github.merge(pull, 'squash');
  pull.state = 'open';
  expect(await forge.mergedPullRequests([sha], 'main')).toEqual([]);
  github.calls.length = 0;
  github.server.prependListener('request', () => github.calls.length > 3 && (pull.state = 'merged'));
  expect(await forge.mergedPullRequests([sha], 'main')).toEqual([pull.number]);

  const direct = github.push({ b: '1' });
  github.calls.length = 0;
  expect(await forge.mergedPullRequests([direct.sha], 'main')).toEqual([]);
  expect(github.calls).toHaveLength(3);
});

test.each([[[0, 1]], [[0]]])("a merge queue's push waits for each of its pull requests (late: %j)", async (late) => {
  const pulls = [github.openPullRequest({ a: '1' }), github.openPullRequest({ b: '1' })];
  const commits = pulls.map((pull) => github.merge(pull, 'squash').sha).reverse();
  const [{ before }, last] = github.pushes.splice(-2);
  github.pushes.push({ ...last, before, type: 'merge_queue_merge' });
  for (const at of late) pulls[at].state = 'open';
  github.server.prependListener('request', () => {
    if (github.calls.some((call) => call.includes('/activity'))) for (const pull of pulls) pull.state = 'merged';
  });
  expect(await forge.mergedPullRequests(commits, 'main')).toEqual([2, 1]);
});

test('whether it is mergeable is asked again while GitHub works it out', async () => {
  const pull = Object.assign(github.openPullRequest({ a: '1' }), { mergeable: null });
  expect(await forge.isMergeable(1)).toBeNull();
  const asked = github.calls.length;
  github.server.prependListener('request', () => github.calls.length > asked && (pull.mergeable = false));
  expect(await forge.isMergeable(1)).toBe(false);
  pull.state = 'closed';
  expect(await forge.isMergeable(1)).toBeNull();
  expect(github.calls).toHaveLength(asked + 3);
});

describe('a merge', () => {
  test('takes the first method that the settings and the rules allow', async () => {
    const merge = (file) => {
      const { number, head } = github.openPullRequest({ [file]: '1' });
      return forge.merge(number, head);
    };
    await merge('a');
    github.mergeMethods = ['squash', 'rebase'];
    await merge('b');
    github.ruledMergeMethods = ['merge', 'rebase'];
    await merge('c');
    github.ruledMergeMethods = ['merge'];
    await expect(merge('d')).rejects.toThrow('allow no method of merging');
    expect(github.merges.map(({ method }) => method)).toEqual(['merge', 'squash', 'rebase']);
  });

  test('may not take a method that a ruleset of its branch forbids', async () => {
    const noReviews = {
      dismiss_stale_reviews_on_push: false,
      require_code_owner_review: false,
      require_last_push_approval: false,
      required_approving_review_count: 0,
      required_review_thread_resolution: false,
    };
    const rules = [
      { type: 'required_linear_history' },
      { type: 'pull_request', parameters: { ...noReviews, allowed_merge_methods: ['merge', 'rebase'] } },
    ];
    github.settings = { rulesets: [{ branches: ['main'], rules }] };
    expect(await forge.mergeMethods('main')).toEqual(['rebase']);
    github.settings.isFreePlan = true;
    expect(await forge.mergeMethods('main')).toEqual(['merge', 'squash', 'rebase']);
  });

  test('is refused with its cause, and nothing is merged', async () => {
    const pull = github.openPullRequest({ a: '1' });
    const { head } = pull;
    github.pushTo(pull, { b: '1' });
    await expect(forge.merge(1, head)).rejects.toThrow(`its head is no longer ${head.slice(0, 12)}`);
    await expect(as(PLANNING).merge(1, pull.head)).rejects.toThrow(MissingPermission);
    pull.blocked = 'At least 1 approving review is required by reviewers with write access.';
    await expect(forge.merge(1, pull.head)).rejects.toThrow(`Could not merge #1: ${pull.blocked}`);
    expect(github.origin.tip('main')).toBe(github.repo.first);
  });

  test.each([true, false])('whose reply is lost is made once (carried out: %s)', async (carriedOut) => {
    const { head } = github.openPullRequest({ a: '1' });
    github.failNext({ match: /^PUT/, carriedOut });
    await forge.merge(1, head);
    await forge.merge(1, head);
    await expect(forge.merge(1, github.repo.first)).rejects.toThrow('not mergeable');
    expect(github.merges).toHaveLength(1);
  });
});

describe('authors', () => {
  const since = (commit) => github.origin.between(commit, 'main').reverse();

  test.each(['merge', 'squash', 'rebase'])('are all who wrote it, and not who pressed %s', async (method) => {
    const pull = github.openPullRequest({ a: '1' }, { author: 'opener' });
    github.pushTo(pull, { b: '1' }, { author: 'ann', committer: 'bob', coAuthors: ['cem'] });
    github.pushTo(pull, { c: '1' }, { author: 'dee', committer: 'web-flow' });
    github.pushTo(pull, { d: '1' }, { author: null });
    github.push({ e: '1' }, 'main', { author: 'pusher', coAuthors: ['eve'] });
    github.merge(pull, method, { by: 'admin' });
    const authors = await forge.authors([pull.number], since(github.repo.first));
    expect(authors.sort()).toEqual(['ann', 'bob', 'cem', 'dee', 'eve', 'opener', 'pusher']);
  });

  test('are found among hundreds of commits in a few calls', async () => {
    const pull = github.openPullRequest({ a: '1' });
    const commit = (_, index) =>
      `commit refs/heads/${pull.branch}\ncommitter P <p${index}@people.example.com> ${1e9 + index} +0000\ndata 0\n` +
      (index === 0 ? `from ${pull.head}\n` : '');
    const input = Array.from({ length: 260 }, commit).join('');
    execFileSync('git', ['--git-dir', github.origin.bare, 'fast-import', '--quiet'], { input });
    github.refresh(pull);
    expect(await forge.authors([pull.number], [])).toHaveLength(261);
    expect(await forge.authors([], pull.commits.toReversed())).toHaveLength(261);
    expect(github.calls).toHaveLength(10);
  });

  test("are told by GitHub's own addresses where the server has no GraphQL", async () => {
    github.hasGraphql = false;
    const message = 'Change\n\nco-authored-by: Zoë <12+zoe@users.noreply.github.com>';
    expect(await forge.authors([], [github.push({ a: '1' }, 'main', { message }).sha])).toEqual(['writer', 'zoe']);
  });

  test('are not guessed for a commit that GitHub does not have', async () => {
    await expect(forge.authors([], ['f'.repeat(40)])).rejects.toThrow('No commit found');
  });
});
