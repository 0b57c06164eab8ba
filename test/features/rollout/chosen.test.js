import { approve } from '../../support/approvals.js';
import { startGitHub } from '../../support/github.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { startJob } from '../../support/runner.js';
import { withStates } from '../../support/states.js';

const [APP, OTHER] = ['live/app', 'live/other'];

test('apply --unit brings the chosen units back to the code behind the gate, and no others', async () => {
  const repo = repoOfRoots({
    'terragucci.yml': 'apply: { branches: { staging: [staging/*] } }\n',
    ...Object.fromEntries([APP, OTHER, 'staging/app'].map((path) => [`${path}/main.tf`, plainRoot('"coded"')])),
  });
  const kept = () => repo.keptIn('live', 'app', 'other');
  withStates(repo, { app: 'by hand', other: 'by hand' });

  for (const [glob, why] of [
    ['live/ap', /live\/ap matches no unit/],
    ['', /is empty/],
    ['staging/*', /the branch staging applies/],
  ]) {
    expect(await repo.cli('apply', '--unit', APP, glob)).toMatchObject({ code: 2, stderr: expect.stringMatching(why) });
  }
  expect(await repo.cli('state', 'export', 'staging/app', '--out', `${repo.home}/copy`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The branch staging applies staging/app'),
  });

  const { code, held } = await repo.cli('apply', '--unit', './live/a*/', '--json');
  expect(code).toBe(3);
  expect(held.roots).toEqual([APP]);
  expect(kept()).toEqual({ app: 'by hand', other: 'by hand' });
  approve(repo, held.digest);
  expect((await repo.cli('apply', '--unit', APP)).code).toBe(0);
  expect(kept()).toEqual({ app: 'coded', other: 'by hand' });
});

test('each step of a manual run applies the units that it names, and hides no hold of the same commit', async () => {
  const repo = repoOfRoots({ 'terragucci.yml': 'gate: { live/held: always, "**": never }\n' }).withOrigin();
  const github = await startGitHub(repo);
  repo.commit(Object.fromEntries(['live/held', APP].map((path) => [`${path}/main.tf`, plainRoot('"coded"')])));
  repo.git('push', '--quiet', 'origin', 'main');
  const job = startJob(github, github.events.dispatch());
  for (const path of ['live/held', APP])
    expect((await job.step('root', { cache: false, unit: path })).errors).toEqual([]);
  job.cleanUp();
  const { state } = github.statuses(github.origin.tip('main'))['terragucci/rollout'];
  expect(repo.kept('live/held')).toBeUndefined();
  expect(repo.kept(APP)).toBe('coded');
  expect(state).toBe('pending');
});
