import { parseDate } from '../../../src/features/state/history.js';
import { startGitHub } from '../../support/github.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { runAction } from '../../support/runner.js';

test.each([
  ['2026-01-31', '2026-01-31T00:00:00.000Z'],
  ['2026-01-31T09:30', '2026-01-31T09:30:00.000Z'],
  ['2026-01-31T09:30+01:00', '2026-01-31T08:30:00.000Z'],
  ['2026-01-31T09:30:05Z', '2026-01-31T09:30:05.000Z'],
])('--since %s is %s', (text, time) => {
  expect(new Date(parseDate(text)).toISOString()).toBe(time);
});

test.each(['2026-02-30', 'yesterday', '01/02/2026', '2026', ''])('--since "%s" is refused by name', (text) => {
  expect(() => parseDate(text)).toThrow(`--since ${text} is no date`);
});

test('the history lists every kind of entry, newest first, by unit and by date', async () => {
  const repo = repoOfRoots({ 'live/new/main.tf': plainRoot('"new"') });
  const common = { format: 1, rollout: 'r', wave: 1, commit: repo.first, digest: 'd'.repeat(64), run: null };
  const nothing = { approvals: [{ mode: 'ledger', by: 'ann', id: '1' }], applied: [], failed: [] };
  const entries = [
    { applied: ['live/gone'], failed: ['live/db'], pullRequest: 7, run: '12/1' },
    { unknown: ['live/db'], approvals: [] },
    { applied: ['live/db'], migrations: ['split'] },
    {
      errand: 'e',
      export: { path: 'live/db', address: 's3://b/k', lineage: 'l', serial: 3, version: null, by: 'bob' },
    },
    { applied: ['live/db'], mergedRequests: [8, 9], replaced: { 'live/db': ['box.a'] }, first: ['live/db'] },
    { digest: '', freeze: { globs: [], units: ['live/db'], reason: 'one\n::error::two', by: 'bob' } },
  ];
  const files = entries.map((entry, day) => [
    `main/root/history/${day}.json`,
    JSON.stringify({ ...common, ...nothing, at: `2026-03-0${day + 1}T10:00:00.000Z`, ...entry }),
  ]);
  repo.git('switch', '--quiet', '--orphan', 'terragucci/ledger');
  repo.commit(Object.fromEntries(files));
  repo.git('switch', '--quiet', 'main');
  const history = async (...args) => (await repo.cli('history', '--json', ...args)).report.history;

  expect(await history()).toMatchObject([
    { kind: 'freeze', digest: null, asked_by: ['bob'] },
    { kind: 'apply', status: 'done', pull_requests: [8, 9], replaced: { 'live/db': ['box.a'] }, first: ['live/db'] },
    { kind: 'export', roots: ['live/db'], asked_by: ['bob'], approved_by: ['ann'] },
    { kind: 'migration', migrations: ['split'] },
    { kind: 'apply', status: 'unknown', approved_by: [] },
    { status: 'failed', roots: ['live/db', 'live/gone'], failed: ['live/db'], pull_requests: [7], before_merge: true },
  ]);
  expect(await history('--unit', './live/gone/')).toMatchObject([{ time: '2026-03-01T10:00:00.000Z' }]);
  expect(await history('--unit', 'live/new')).toEqual([]);
  expect((await repo.cli('history', '--unit', 'live/**', '--since', '2026-03-06')).stdout).toBe(
    [
      '2026-03-06T10:00:00Z  freeze  live/db',
      `  commit ${repo.first.slice(0, 12)}, asked for by bob, approved by ann`,
      '  For every unit.',
      '  Reason: one\\n::error::two\n',
    ].join('\n'),
  );
  expect(await repo.cli('history', '--unit', 'live/dbb')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('live/dbb matches no unit'),
  });
  expect(await repo.cli('history', '--unit', 'live')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Write live/**'),
  });
});

test('a hotfix names the pull request whose change it applies, and the issue on which it was asked for', async () => {
  const repo = repoOfRoots({ 'live/db/main.tf': plainRoot('"old"') }).withOrigin();
  const github = await startGitHub(repo);
  const run = (event) => runAction(github, event, 'root', { cache: false });
  const pull = github.openPullRequest({ 'live/db/main.tf': plainRoot('"fix"') });
  await run(github.merge(pull));
  const issue = github.openIssue();
  const say = (text) => run(github.events.comment(github.comment(issue, 'writer', text)));
  await say('/terragucci apply live/db --first');
  await say(/\/terragucci approve \w{64}/.exec(github.comments(issue).map(({ body }) => body))[0]);
  expect((await repo.cli('history', '--json')).report.history).toMatchObject([
    { first: ['live/db'], pull_requests: [pull.number], asked_by: ['writer'], asked_on: [issue.number] },
  ]);
});
