import fs from 'node:fs';
import path from 'node:path';
import { approve } from '../../support/approvals.js';
import { startGitHub } from '../../support/github.js';
import { unit } from '../../support/hcl.js';
import { outputOf, plainRoot, readerOf, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { startJob } from '../../support/runner.js';
import { withStates } from '../../support/states.js';

const FREE = { 'terragucci.yml': 'gate: never\n' };
const statusesOf = ({ report }) => Object.fromEntries(report.roots.map((root) => [root.path, root.status]));
/** Its apply fails until the file `mended` is beside the states. */
const FAILING = `resource "terraform_data" "fails" {
  provisioner "local-exec" { command = "test -e $STATES.mended" }
}`;
const UNPLANNABLE = 'output "broken" { value = file("missing") }';

test('a failed plan and a failed apply stop their readers and nothing else, and the next run takes them up', async () => {
  const repo = repoOfRoots({
    ...FREE,
    'live/a/main.tf': plainRoot('"a"', { extra: FAILING }),
    'live/a2/main.tf': readerOf('a', 'a2'),
    'live/b/main.tf': plainRoot('"b"'),
    'live/b2/main.tf': readerOf('b', 'b2'),
    'live/c/main.tf': plainRoot('"c"', { extra: UNPLANNABLE }),
  });
  const run = await repo.cli('apply', '--all', '--json');
  expect(run.code).toBe(1);
  expect(statusesOf(run)).toEqual({
    'live/a': 'failed',
    'live/a2': 'pending',
    'live/b': 'applied',
    'live/b2': 'applied',
    'live/c': 'failed',
  });
  expect(run.root('live/a2').stopped_by).toEqual(['live/a']);

  fs.writeFileSync(`${repo.env.STATES}.mended`, '');
  expect((await repo.cli('apply')).code).toBe(1);
  expect(repo.keptIn('live', 'a2', 'b2', 'c')).toEqual({ a2: 'a>a2', b2: 'b>b2', c: undefined });
});

test('in the chained actions the rest of a failed wave is handed over and applies', async () => {
  const repo = repoOfRoots(FREE).withOrigin();
  const github = await startGitHub(repo);
  const push = github.merge(
    github.openPullRequest({
      'live/a/main.tf': plainRoot('"a"', { extra: UNPLANNABLE }),
      'live/b/main.tf': plainRoot('"b"'),
      'live/b2/main.tf': readerOf('b', 'b2'),
    }),
  );
  const job = startJob(github, push);
  const planned = await job.step('plan-wave', { wave: 1 });
  const { digest, plans } = planned.outputs;
  expect(planned.code).toBe(1);
  expect((await job.step('gate', { digest, plans })).outputs.approved).toBe('true');
  expect((await job.step('apply-wave', { digest, plans })).errors).toEqual([]);
  expect((await job.step('root', { command: 'apply', cache: false })).code).toBe(1);
  job.cleanUp();
  expect(repo.keptIn('live', 'a', 'b2')).toEqual({ a: undefined, b2: 'b>b2' });
  expect(github.statuses(push.sha)['terragucci/rollout'].state).toBe('failure');
  // The later steps have written the note again, and did not see the failure.
  expect(github.comments().at(-1).body).toMatch(/no file exists at "missing"[^]*live\/b2/);
});

test('a hotfix applies on the applied outputs once it is approved, and the unit follows its upstream later', async () => {
  const repo = repoOfRoots({
    'terragucci.yml': 'gate: { live/db: always, "**": never }\n',
    'live/db/main.tf': plainRoot('"db"'),
    'live/app/main.tf': readerOf('db', 'app'),
  });
  withStates(repo, { db: 'db', app: 'db>app' });
  repo.commit({ 'live/db/main.tf': plainRoot('"risky"'), 'live/app/main.tf': readerOf('db', 'fix') });
  expect(await repo.cli('apply', '--unit', 'live/*', '--first')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('for one unit'),
  });

  const { report } = await repo.cli('apply', '--base', repo.first, '--unit', 'live/app', '--first', '--json');
  const [hotfix, upstream] = report.waves.filter(({ status }) => status === 'held');
  expect(hotfix).toMatchObject({
    first: true,
    roots: ['live/app'],
    holds: [expect.stringMatching(/overtakes live\/db/)],
  });
  await repo.cli('approve', hotfix.digest);
  expect((await repo.cli('status', '--json')).report.waves).toMatchObject([
    { status: 'held', approved_by: [expect.stringContaining('ester')] },
    { status: 'held', approved_by: [] },
    { status: 'pending' },
  ]);
  const { stdout } = await repo.cli('status');
  expect(stdout).toMatch(/approved and not yet applied[^]*Next: run terragucci apply to go on/);
  expect(stdout).not.toContain(`approve ${hotfix.digest}`);
  expect((await repo.cli('apply', '--json')).held.digest).toBe(upstream.digest);
  expect(repo.keptIn('live', 'db', 'app')).toEqual({ db: 'db', app: 'db>fix' });

  approve(repo, upstream.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/app')).toBe('risky>fix');
});

test('a hotfix reads no mock of an upstream that never applied, and can be withdrawn', async () => {
  const dependency = 'mock_outputs = { value = "mock" }';
  const repo = new Repo({
    'live/db/terragrunt.hcl': unit('"db"'),
    'live/app/terragrunt.hcl': unit('dependency.db.outputs.value', { reads: ['db'], dependency }),
  });
  const run = await repo.cli('apply', '--unit', 'live/app', '--first', '--json');
  expect(run.root('live/app')).toMatchObject({ status: 'failed', cause: expect.stringMatching(/has only a mock/) });
  const { report } = await repo.cli('apply', '--unit', 'live/app', '--withdraw', '--json');
  expect(report.roots).toContainEqual(expect.objectContaining({ cause: expect.stringContaining('withdrawn') }));
  expect(repo.kept('live/app')).toBeUndefined();
});

test('a replacement is checked, held, kept through a push, and happens once although its apply fails', async () => {
  const repo = repoOfRoots({
    ...FREE,
    'live/db/main.tf': plainRoot('"db"'),
    'live/app/main.tf': plainRoot(outputOf('db', 'id'), { reads: ['db'] }),
  });
  withStates(repo, { db: 'db', app: 'old' });
  const id = () =>
    JSON.parse(fs.readFileSync(path.join(repo.env.STATES, 'live/db/state.json'))).resources[0].instances[0].attributes
      .id;
  const before = id();
  const replace = (address) => repo.cli('apply', '--unit', 'live/db', '--replace', address, '--json');
  const wrong = await replace('terraform_data.bx');
  expect(wrong.code).toBe(2);
  expect(wrong.text).toContain('terraform_data.bx cannot be replaced');
  expect((await replace('terraform_data.box')).held.holds).toEqual([
    'live/db was asked to replace terraform_data.box.',
  ]);

  repo.commit({
    'live/db/main.tf': plainRoot('"db"', { extra: FAILING.replace('{', '{\n  input = terraform_data.box.id') }),
  });
  const joined = await repo.cli('apply', '--json');
  expect(joined.root('live/db')).toMatchObject({ replace: ['terraform_data.box'], counts: { replace: 1 } });
  approve(repo, joined.held.digest);
  expect((await repo.cli('apply')).code).toBe(1);
  const after = id();
  expect(after).not.toBe(before);

  fs.writeFileSync(`${repo.env.STATES}.mended`, '');
  expect((await repo.cli('apply')).code).toBe(0);
  expect({ db: id(), app: repo.kept('live/app') }).toEqual({ db: after, app: after });
  const { history } = (await repo.cli('history', '--unit', 'live/db', '--json')).report;
  expect(history.map((entry) => JSON.stringify(entry).includes('terraform_data.box'))).toEqual([false, true]);
});
