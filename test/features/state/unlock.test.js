import { startBackend } from '../../faults/backend.js';
import { until } from '../../faults/spies.js';
import { approve } from '../../support/approvals.js';
import { aws, role, S3_ROOT } from '../../support/aws.js';
import { startGitHub } from '../../support/github.js';
import { BOX, unit } from '../../support/hcl.js';
import { oidcProvider } from '../../support/oidc.js';
import { repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { runAction, startJob } from '../../support/runner.js';
import { killOrphans, processesOf } from '../../support/stopping.js';

const lockOf = (ID, Who = 'ann@laptop') =>
  JSON.stringify({ ID, Who, Operation: 'OperationTypeApply', Created: '2026-01-31T09:30:00.25Z' });

let cloud;
beforeAll(async () => {
  cloud = await aws();
});
beforeEach(() => cloud.forget());

test('on S3 a lock is read with the role that plans, and only the approved one is freed, with the role that applies', async () => {
  const oidc = await oidcProvider();
  const roles = `{ plan: "${role('plan')}", apply: "${role('apply')}" }`;
  const repo = new Repo({
    'root.hcl': S3_ROOT,
    'terragucci.yml': `gate: never\nterragrunt:\n  credentials:\n    live/**: ${roles}\n`,
    'live/db/terragrunt.hcl': unit('"db"'),
  });
  Object.assign(repo.env, cloud.env, oidc.env);
  const unlock = () => repo.cli('state', 'unlock', './live/db/', '--json');
  const heldId = async () => (await cloud.object('shared/db.tflock'))?.state.ID;

  expect(await unlock()).toMatchObject({ code: 0, report: { waves: [] } });
  await cloud.put('shared/db.tflock', lockOf('first'));
  const asked = await unlock();
  expect(asked.code).toBe(3);
  expect(asked.root('live/db').state_lock).toEqual({
    id: 'first',
    who: 'ann@laptop',
    since: '2026-01-31T09:30:00Z',
    operation: 'apply',
  });
  approve(repo, asked.held.digest);

  await cloud.put('shared/db.tflock', lockOf('second'));
  const again = await unlock();
  expect(again.code).toBe(3);
  expect(again.report.warnings).toEqual([expect.stringContaining('The lock has changed')]);
  expect(await heldId()).toBe('second');
  expect(cloud.sessions.map(({ role }) => role)).not.toContain('apply');

  approve(repo, again.held.digest);
  expect((await unlock()).code).toBe(0);
  expect(await heldId()).toBeUndefined();
  expect(cloud.who()).toEqual({ 'shared/db': 'apply plan' });
  expect(await cloud.object('shared/db')).toBeUndefined();
  expect((await repo.cli('history', '--json')).report.history).toMatchObject([
    { kind: 'unlock', status: 'done', roots: ['live/db'], digest: again.held.digest, approved_by: ['Tester'] },
  ]);
});

test("Terraform frees a plain root's lock on the http backend, under the rules of the rollout that owes the root", async () => {
  const backend = await startBackend(() => true);
  const address = `"${backend.url}/db"`;
  const config = (more) => `binary: terraform\ngate: never\n${more}`;
  const main = `terraform {\n backend "http" {\n address = ${address}\n lock_address = ${address}\n unlock_address = ${address}\n }\n}\n`;
  const repo = repoOfRoots({
    'terragucci.yml': config('approvers: { live/db: { users: [Ann] } }\n'),
    'live/db/main.tf': main,
  });
  repo.env.TF_CLI_ARGS_plan = '-lock-timeout=0s';
  const unlock = (name = 'live/db') => repo.cli('state', 'unlock', name, '--json');
  try {
    backend.locks.set('db', lockOf('of-ann'));
    repo.commit({ 'terragucci.yml': config(''), 'live/db/main.tf': main + BOX });
    const { cause } = (await repo.cli('apply', '--base', repo.first, '--json')).root('live/db');
    expect(cause).toMatch(/terragucci state unlock live\/db`.*force-unlock of-ann$/);

    await unlock();
    await repo.cli('state', 'unlock', 'live/db', '--withdraw');
    expect((await repo.cli('status')).text).not.toContain('the unlock of');
    const { held } = await unlock();
    expect((await repo.cli('approve', held.digest)).code).toBe(1);
    repo.git('config', 'user.name', 'Ann');
    await repo.cli('approve', held.digest);
    expect(await unlock()).toMatchObject({ code: 0, report: { waves: [{ approved_by: ['Ann'] }] } });
    expect(await unlock()).toMatchObject({ code: 0, report: { waves: [] } });
    expect(await unlock('live/dbb')).toMatchObject({ code: 2, stderr: expect.stringContaining('live/dbb') });
    repo.commit({ 'terragucci.yml': config('apply: { branches: { release: [live/db] } }\n') });
    expect(await unlock()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('branch release applies live/db'),
    });
    expect(backend.locks.size + backend.states.size).toBe(0);
  } finally {
    backend.server.close();
  }
});

(process.platform === 'linux' ? test : test.skip)(
  "a killed run's lock is freed once the forge says that the run has ended, and a person's lock from the same host is not",
  async () => {
    const slow = (name) => `terraform {
  backend "s3" {
    bucket = "states"
    key = "${name}"
    use_lockfile = true
    use_path_style = true
    skip_credentials_validation = true
    skip_requesting_account_id = true
  }
}
resource "terraform_data" "slow" {
  provisioner "local-exec" { command = "sleep $PAUSE" }
}
`;
    const repo = repoOfRoots({ 'terragucci.yml': 'gate: never\n' }).withOrigin();
    const github = await startGitHub(repo);
    const push = github.push({ 'live/a/main.tf': slow('a'), 'live/b/main.tf': slow('b') });
    const env = { ...cloud.env, TF_CLI_ARGS_plan: '-lock-timeout=0s', PAUSE: '0', NO_PROXY: 'github.localhost' };
    const lockAt = async (name) => (await cloud.object(`${name}.tflock`))?.state;
    const recorded = () =>
      JSON.parse(repo.git('-C', repo.origin, 'show', 'terragucci/ledger:main/root/state.json')).stateLocks ?? [];

    const dying = startJob(github, push, { env: { ...env, PAUSE: '600' } });
    const { output, done } = dying.start('root', { cache: false });
    await until(() => output.stdout.includes('Applying') && recorded().length === 2, 'the record of both locks');
    // Stopped first, so that no process sees another die and ends in good order.
    for (const pid of processesOf(dying.env.RUNNER_TRACKING_ID)) process.kill(pid, 'SIGSTOP');
    killOrphans(dying.env.RUNNER_TRACKING_ID);
    await done;
    const own = await lockAt('a');
    await cloud.put('b.tflock', JSON.stringify({ ...(await lockAt('b')), ID: 'of-a-person' }));

    const early = await runAction(github, push, 'root', { cache: false }, { env });
    expect(early.text).toContain('terragucci state unlock live/a');
    expect(await lockAt('a')).toEqual(own);

    dying.run.status = 'completed';
    const next = await runAction(github, push, 'root', { cache: false }, { env });
    expect(next.text).toContain(`Workflow run ${dying.run.id} ended with the state of live/a locked`);
    expect(await lockAt('a')).toBeUndefined();
    expect(await lockAt('b')).toMatchObject({ ID: 'of-a-person' });
    expect(recorded().map(({ id }) => id)).not.toContain(own.ID);
    const { history } = (await repo.cli('history', '--json')).report;
    expect(history.filter(({ kind }) => kind === 'unlock')).toMatchObject([
      { roots: ['live/a'], approved_by: [], details: [`Lock ${own.ID}.`, expect.stringContaining(`${dying.run.id}`)] },
    ]);
    expect(history.at(-1)).toMatchObject({ kind: 'apply', status: 'unknown', roots: ['live/a', 'live/b'] });
  },
);
