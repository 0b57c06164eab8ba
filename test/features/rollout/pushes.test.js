import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { approve } from '../../support/approvals.js';
import { unit } from '../../support/hcl.js';
import { plainRoot, readerOf, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { historyOf } from '../../workflow/migrations/estate.js';

const [VPC, DNS] = ['live/vpc/terragrunt.hcl', 'live/dns/terragrunt.hcl'];
const [PLAIN_VPC, PLAIN_DNS] = ['live/vpc/main.tf', 'live/dns/main.tf'];
const NEVER = { 'terragucci.yml': 'gate: never\n' };

test('a held change neither holds up an unrelated one nor is planned again for it', async () => {
  const steps = [{ before: 'plan', roots: ['live/vpc'], run: 'echo >>"$HOME/plans"' }];
  const repo = repoOfRoots({ 'terragucci.yml': JSON.stringify({ gate: { 'live/dns': 'never' }, steps }) });
  repo.commit({ [PLAIN_VPC]: plainRoot('"vpc"') });
  const { held } = await repo.cli('apply', '--base', repo.first, '--json');
  repo.commit({ [PLAIN_DNS]: plainRoot('"dns"') });
  const next = await repo.cli('apply', '--json');
  expect(next.code).toBe(3);
  expect(next.held.digest).toEqual(held.digest);
  expect(repo.kept('live/dns')).toBe('dns');
  expect(fs.readFileSync(`${repo.home}/plans`, 'utf8')).toBe('\n');
});

test('an excluded unit is parked, blocks only its readers, and is taken up when it is back', async () => {
  const repo = repoOfRoots({
    ...NEVER,
    'live/db/main.tf': plainRoot('file("missing")'),
    'live/web/main.tf': readerOf('db', 'web'),
  });
  expect((await repo.cli('apply', '--all')).code).toBe(1);
  repo.commit({
    'terragucci.yml': 'gate: never\nterragrunt: { exclude: [live/db] }\n',
    [PLAIN_DNS]: plainRoot('"dns"'),
  });
  const parked = await repo.cli('apply', '--json');
  expect(parked.code).toBe(0);
  expect(parked.root('live/db').status).toBe('parked');
  expect(parked.root('live/web').status).toBe('deferred');
  expect(parked.root('live/dns').status).toBe('applied');
  repo.commit({ 'live/db/main.tf': plainRoot('"db"'), ...NEVER });
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/web')).toBe('db>web');
});

test('only a committed and pushed commit of the default branch applies', async () => {
  const repo = new Repo({ [VPC]: unit('"vpc"'), ...NEVER }).withOrigin();
  const refusal = async () => {
    const { code, report } = await repo.cli('apply', '--all', '--json');
    expect(code).toBe(1);
    return report.errors[0];
  };
  repo.write({ [VPC]: unit('"edited"') });
  expect(await refusal()).toMatch(/uncommitted changes: live\/vpc\/terragrunt\.hcl/);
  repo.commit();
  expect(await refusal()).toMatch(/not on the branch main of origin/);
  repo.git('push', '--quiet', 'origin', 'main');
  repo.write({ [DNS]: unit('"dns"') });
  expect(await refusal()).toMatch(/not committed: live\/dns/);
  for (const command of ['apply', 'plan']) {
    const { code, stderr } = await repo.cli(command, '--base', 'no-such-ref');
    expect(code).toBe(2);
    expect(stderr).toEqual(expect.stringContaining('no-such-ref'));
  }
  const range = await repo.cli('plan', '--base', 'HEAD~1..HEAD');
  expect(range).toMatchObject({ code: 2, stderr: expect.stringContaining('HEAD~1..HEAD') });
  expect(repo.kept('live/vpc')).toBeUndefined();
});

test('an older commit stands down, and a force push puts everything behind the gate and destroys nothing', async () => {
  const repo = repoOfRoots({ [PLAIN_VPC]: plainRoot('"one"'), ...NEVER }).withOrigin();
  repo.commit({ [PLAIN_VPC]: plainRoot('"two"'), [PLAIN_DNS]: plainRoot('"dns"') });
  repo.git('push', '--quiet', 'origin', 'main');
  expect((await repo.cli('apply', '--all')).code).toBe(0);

  repo.git('reset', '--quiet', '--hard', repo.first);
  const older = await repo.cli('apply', '--all', '--json');
  expect(older.code).toBe(0);
  expect(older.report.warnings).toEqual([expect.stringContaining('stands down')]);
  expect(repo.kept('live/vpc')).toBe('two');

  repo.git('push', '--quiet', '--force', 'origin', 'main');
  const rewritten = await repo.cli('apply', '--json');
  expect(rewritten.code).toBe(3);
  expect(rewritten.held.roots).toEqual(['live/vpc']);
  expect(rewritten.report.warnings).toContainEqual(expect.stringMatching(/^live\/dns vanished/));
  approve(repo, rewritten.held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/vpc')).toBe('one');
  expect(repo.kept('live/dns')).toBe('dns');
});

test('the default base is the branch of origin, not a local one that lags', async () => {
  const repo = repoOfRoots();
  repo.commit({ [PLAIN_DNS]: plainRoot('"dns"') });
  repo.withOrigin().git('checkout', '--quiet', '-b', 'work');
  repo.git('branch', '--force', 'main', repo.first);
  repo.commit({ [PLAIN_VPC]: plainRoot('"vpc"') });
  expect((await repo.cli('detect', '--json')).report.roots).toMatchObject([{ path: 'live/vpc' }]);
});

test('two runs at once apply once', async () => {
  const steps = [{ before: 'apply', run: 'echo >>"$HOME/applies"' }];
  const repo = repoOfRoots({
    [PLAIN_VPC]: plainRoot('"vpc"'),
    'terragucci.yml': JSON.stringify({ gate: 'never', steps }),
  }).withOrigin();
  const runs = await Promise.all([repo, repo.clone()].map((each) => each.cli('apply', '--all')));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(fs.readFileSync(`${repo.home}/applies`, 'utf8')).toBe('\n');
});

test('after a SIGTERM and a SIGKILL in the second wave the next run finishes the rollout', async () => {
  const script = 'test -e $HOME/free || { touch $HOME/reached; sleep 3; false; }';
  const pause = `before_hook "pause" {\n commands = ["apply"]\n execute = ["sh", "-c", "${script}"]\n}`;
  const db = unit('"${dependency.vpc.outputs.value}>db"', { reads: ['vpc'], terraform: pause });
  const repo = new Repo({ [VPC]: unit('"vpc"'), 'live/db/terragrunt.hcl': db, ...NEVER });
  const endBy = async (signal, ...args) => {
    const { child, done } = repo.start('apply', ...args);
    while (!fs.existsSync(`${repo.home}/reached`) && child.exitCode === null) await sleep(20);
    fs.rmSync(`${repo.home}/reached`);
    child.kill(signal);
    return done;
  };
  expect((await endBy('SIGTERM', '--all')).code).toBe(1);
  expect((await endBy('SIGKILL')).code).toBeNull();
  expect(repo.kept('live/db')).toBeUndefined();

  fs.writeFileSync(`${repo.home}/free`, '');
  const next = await repo.cli('apply', '--json');
  expect(next.code).toBe(0);
  expect(next.report.waves.map(({ number }) => number)).toEqual([1, 2]);
  expect(repo.kept('live/db')).toBe('vpc>db');
  expect(next.report.warnings).toContainEqual(expect.stringMatching(/began to apply live\/db .* unknown outcome/));
  // Only the outcome of the killed run is unknown.
  expect(historyOf(repo).flatMap(({ unknown }) => unknown ?? [])).toEqual(['live/db']);
});

test('a subfolder with spaces and accents rolls out, from files with CRLF and a BOM', async () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const repo = new Repo({
    'mon café/terragucci.yml': saved('gate: never\nenv: { WHO: zoë }\n'),
    'mon café/réseau un/terragrunt.hcl': saved(unit('get_env("WHO")')),
    [VPC]: unit('"outside"'),
  });
  const run = await repo.cli('apply', '--all', '--json', '--working-dir', 'mon café');
  expect(run.code).toBe(0);
  expect(run.report.roots.map(({ path }) => path)).toEqual(['réseau un']);
  expect(repo.kept('mon café/réseau un')).toBe('zoë');
  expect(repo.kept('live/vpc')).toBeUndefined();
});
