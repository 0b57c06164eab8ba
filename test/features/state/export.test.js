import fs from 'node:fs';
import path from 'node:path';
import { approve } from '../../support/approvals.js';
import { aws, S3_ROOT } from '../../support/aws.js';
import { startGitHub } from '../../support/github.js';
import { unit } from '../../support/hcl.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { runAction } from '../../support/runner.js';
import { boxState, seed, withStates } from '../../support/states.js';

const SECRET = 'a-value-that-only-the-state-has';
const LEDGER = 'terragucci/ledger';
const historyOf = (git) =>
  git('ls-tree', '-r', '--name-only', LEDGER)
    .split('\n')
    .filter((file) => file.includes('/history/'))
    .map((file) => JSON.parse(git('show', `${LEDGER}:${file}`)));

test("a generated unit's state is held whatever the gate says, is written once, and the ledger says who took it", async () => {
  const name = 'live/shop/.terragrunt-stack/db';
  const repo = new Repo({
    'terragucci.yml': 'gate: never\n',
    'catalog/db/terragrunt.hcl': unit('get_env("SECRET")'),
    'live/shop/terragrunt.stack.hcl': 'unit "db" {\n source = "${get_repo_root()}/catalog/db"\n path = "db"\n}\n',
  });
  repo.env.SECRET = SECRET;
  seed(repo, name, boxState(SECRET));
  const out = path.join(repo.home, 'my copy.json');
  fs.writeFileSync(out, 'older', { mode: 0o644 });
  const take = () => repo.cli('state', 'export', `./${name}/`, '--out', out, '--json');

  const held = await take();
  expect(held.code).toBe(3);
  expect(held.held.roots).toEqual([name]);
  expect(fs.readFileSync(out, 'utf8')).toBe('older');
  const { stdout } = await repo.cli('status');
  expect(stdout.includes(held.held.digest)).toBe(true);
  expect(stdout.includes('owed')).toBe(false);
  expect((await repo.cli('approve', held.held.digest.slice(0, 12))).stdout).toContain(`--out '${out}'`);
  const taken = await take();
  expect(taken.code).toBe(0);
  expect(fs.statSync(out).mode & 0o777).toBe(0o600);
  const { lineage, serial, outputs } = JSON.parse(fs.readFileSync(out, 'utf8'));
  expect(outputs.value.value).toBe(SECRET);
  expect(historyOf((...args) => repo.git(...args))).toMatchObject([
    { export: { path: name, lineage, serial, by: 'Tester' }, approvals: [{ by: 'Tester' }] },
  ]);

  fs.rmSync(out);
  expect((await take()).code).toBe(3);
  expect(fs.readdirSync(repo.home).filter((file) => /copy|terragucci/.test(file))).toEqual([]);
  const withdraw = async () => (await repo.cli('state', 'export', name, '--withdraw')).code;
  expect(await withdraw()).toBe(0);
  expect(await withdraw()).toBe(1);
  expect(held.text + taken.text + repo.git('log', '--patch', LEDGER)).not.toContain(SECRET);
});

test('an approval serves only the person who asked, and only for a day', async () => {
  const config = 'approvers: { "**": { prevent_self_review: true } }\n';
  const repo = withStates(repoOfRoots({ 'terragucci.yml': config, 'live/db/main.tf': plainRoot('"db"') }), {
    db: 'db',
  });
  const out = path.join(repo.home, 'copy.json');
  const as = (GITHUB_ACTOR, ...args) => Object.assign(repo.env, { GITHUB_ACTOR }) && repo.cli(...args);
  const take = (name) => as(name, 'state', 'export', 'live/db', '--out', out, '--json');
  const hoursLater = (hours) => {
    fs.writeFileSync(`${repo.home}/clock.cjs`, `const { now } = Date; Date.now = () => now() + ${hours} * 3600e3;`);
    repo.env.NODE_OPTIONS = `--require ${repo.home}/clock.cjs`;
  };

  const { digest } = (await take('ann')).held;
  expect(await as('ann', 'approve', digest)).toMatchObject({ code: 1, stdout: '' });
  expect((await as('bob', 'approve', digest)).stdout).toContain('It serves only ann');
  expect((await take('cyd')).code).toBe(3);
  expect(fs.existsSync(out)).toBe(false);

  hoursLater(25);
  expect((await as('bob', 'approve', digest)).stderr).toMatch(/cannot count[^]*lapsed/);
  const again = await take('ann');
  expect(again.code).toBe(3);
  expect(again.held.digest === digest).toBe(false);
  expect(fs.existsSync(out)).toBe(false);
  approve(repo, again.held.digest, 'bob');
  hoursLater(48);
  expect((await take('ann')).code).toBe(0);
  expect(fs.existsSync(out)).toBe(true);
});

test('an older version in S3 has a digest of its own, and a comment on an issue approves it', async () => {
  const cloud = await aws({ versioned: true });
  const repo = new Repo({ 'root.hcl': S3_ROOT, 'live/db/terragrunt.hcl': unit('"new"') }).withOrigin();
  const github = await startGitHub(repo);
  Object.assign(repo.env, cloud.env);
  const old = boxState('old');
  await cloud.put('shared/db', JSON.stringify(old));
  const { version } = await cloud.object('shared/db');
  await cloud.put('shared/db', JSON.stringify({ ...boxState('new'), lineage: old.lineage, serial: 2 }));
  const user = repo.clone();
  const forge = { GITHUB_API_URL: github.apiUrl, GITHUB_REPOSITORY: github.repository, GITHUB_TOKEN: github.token() };
  Object.assign(user.env, forge, { GITHUB_ACTOR: 'operator' });
  const out = path.join(repo.home, 'old.json');
  const take = (...flags) => user.cli('state', 'export', 'live/db', ...flags, '--out', out, '--json');

  const { digest, asked_on } = (await take('--version', version)).held;
  const [issue] = asked_on;
  const comment = github.events.comment(github.comment(issue, 'writer', `/terragucci approve ${digest}`));
  await runAction(github, comment, 'root', { cache: false });
  expect(github.comments(issue).at(-1).body).toContain(`state export live/db --version`);
  expect((await take()).code).toBe(3);
  expect(fs.existsSync(out)).toBe(false);

  const taken = await take('--version', version);
  expect(taken.code).toBe(0);
  expect(taken.report.waves[0].approved_by).toEqual(['writer']);
  expect(JSON.parse(fs.readFileSync(out, 'utf8')).outputs.value.value).toBe('old');
  expect(historyOf((...args) => github.origin.git(...args))).toMatchObject([{ export: { version, by: 'operator' } }]);
  expect(github.threads.get(issue).state).toBe('closed');
});

test('a place that others can read, or that has something to lose, is refused before anything runs', async () => {
  const repo = new Repo({ link: { link: '/dev/stdout' } });
  fs.writeFileSync((repo.env.GITHUB_STEP_SUMMARY = `${repo.home}/summary`), '');
  const places = { '-': 'plain file', link: 'plain file', 'root.hcl': 'git tracks', '../summary': 'publishes' };
  for (const [out, why] of Object.entries(places)) {
    const { code, stderr } = await repo.cli('state', 'export', 'live/db', '--out', out);
    expect(code).toBe(2);
    expect(stderr).toEqual(expect.stringContaining(why));
  }
  expect(repo.git('status', '--porcelain') + repo.git('branch', '--list', LEDGER)).toBe('');
});
