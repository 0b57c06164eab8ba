import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { UserError, UsageError } from '../../../src/lib/errors.js';
import { example, TEAM, WORKFLOW } from '../../support/act.js';
import { layers, ROOT, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { lint, ourSteps, read, run, withoutTerragrunt, workflows } from './run.js';

const actionsFrom = 'terragucci/terragucci@v1';
const FORKS = '.github/workflows/terragucci-forks.yml';
const STACK = {
  'catalog/queue/terragrunt.hcl': unit('values.size'),
  'live/shop/terragrunt.stack.hcl':
    'unit "queue" {\n  source = "${get_repo_root()}/catalog/queue"\n  path = "queue"\n  values = { size = "1" }\n}\n',
};

test('the examples are what init writes for two layers', async () => {
  const repo = new Repo({ ...layers(), 'live/web/terragrunt.hcl': null });
  await run(repo, { actionsFrom });
  expect(read(repo)).toBe(example('chained.yml'));
  expect(read(repo, FORKS)).toBe(example('forks.yml'));
  await run(repo, { actionsFrom, single: true });
  expect(read(repo)).toBe(example('single.yml'));
  repo.write({ 'terragucci.yml': TEAM });
  await run(repo, { actionsFrom });
  expect(read(repo)).toBe(example('team.yml'));
});

test('it shows the waves, stacks and canaries included, and a dry run leaves no trace', async () => {
  const config = 'waves: { canary: [live/vpc] }\nterragrunt: { exclude: [live/web] }\n';
  const repo = new Repo({ ...layers(), ...STACK, '.gitignore': null, 'terragucci.yml': config });
  const text = await run(repo, { dryRun: true });
  expect(text).toContain(
    '3 units in 2 waves.\nWave 1\n  live/vpc\nWave 2\n  live/db\n  live/shop/.terragrunt-stack/queue\nExcluded\n  live/web\n',
  );
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');

  await run(repo);
  expect(text).toContain(read(repo));
  expect(text).toContain(read(repo, FORKS));
  expect(repo.git('status', '--porcelain').split('\n')).toEqual(['?? .github/', '?? .gitignore']);
  expect(Object.keys(parse(read(repo)).jobs)).toEqual([
    'plan',
    'check',
    'fmt',
    'close',
    'comment',
    'wave-1',
    'wave-2',
    'rest',
    'catch-up',
    'drift',
  ]);
});

test('the command line passes its flags on', async () => {
  const repo = withoutTerragrunt(layers());
  expect(await repo.cli('init', '--dry-run')).toMatchObject({ code: 0, stdout: expect.stringContaining('wave-3:') });
  expect((await repo.cli('init', '--single', '--plan-only', '--actions-from', 'acme/terragucci@main')).code).toBe(0);
  expect(ourSteps(parse(read(repo))).map(({ uses }) => uses)).toEqual(['acme/terragucci@main']);
});

describe('without Terragrunt', () => {
  test('it cuts the waves from the files', async () => {
    const last = unit('"last"', { extra: 'dependencies {\n  paths = ["../web"]\n}' });
    const text = await run(withoutTerragrunt({ ...layers(), 'live/the last/terragrunt.hcl': last }));
    expect(text).toContain('Terragrunt is not on PATH');
    expect(text).toContain('Wave 3\n  live/web\nWave 4\n  live/the last\n');
  });

  test('it stops at a stack file', async () => {
    const repo = withoutTerragrunt(STACK);
    await expect(run(repo)).rejects.toThrow('live/shop/terragrunt.stack.hcl');
    expect(repo.git('status', '--porcelain')).toBe('');
  });
});

describe.each([{}, { single: true }, { planOnly: true }, { single: true, planOnly: true }])('the form %j', (form) => {
  let repo, workflow;
  beforeAll(async () => {
    repo = withoutTerragrunt({ ...layers(), 'terragucci.yml': 'image: ghcr.io/acme/tools:1\n' });
    await run(repo, form);
    workflow = parse(read(repo));
  });

  test('passes actionlint', () => expect(lint(repo)).toBe(''));

  test('gives each job the least, and the plan key to applying steps alone', () => {
    expect(workflow.permissions).toEqual({});
    for (const [name, job] of Object.entries(workflow.jobs)) {
      expect(job.permissions.contents).toBe(['plan', 'check'].includes(name) ? 'read' : 'write');
      expect(job.concurrency).toBeUndefined();
      expect(job.container).toBe('ghcr.io/acme/tools:1');
      expect(job.steps[0].with['persist-credentials']).toBe(false);
    }
    const keyed = Object.keys(workflow.jobs).filter((name) =>
      workflow.jobs[name].steps.some((step) => step.with?.['plan-key']),
    );
    expect(keyed).toEqual(form.planOnly ? [] : form.single ? ['apply'] : ['wave-1', 'wave-2', 'wave-3', 'rest']);
    expect('push' in workflow.on).toBe(!form.planOnly);
    expect(read(repo).includes('contents: write')).toBe(!form.planOnly);
  });

  test('leaves a pull request to the root action, which installs no binary until a unit is reached', () => {
    const { plan, check = plan } = workflow.jobs;
    expect(ourSteps({ jobs: { plan, check } }).map(({ uses }) => uses)).toEqual(
      Array(2).fill('terragucci/terragucci@v1'),
    );
  });

  test('takes a runner label, OIDC, a log-in for plans and one for applies in one place each', () => {
    const edited = read(repo)
      .replace('ubuntu-latest', '[self-hosted, linux]')
      .replace('none #', 'write #')
      .replace(/run: .* for plans .*/, 'uses: log-in/plan@v1')
      .replace(/run: .* for applies .*/, 'uses: log-in/apply@v1');
    for (const [name, job] of Object.entries(parse(edited).jobs)) {
      expect(job['runs-on']).toEqual(['self-hosted', 'linux']);
      const needsCloud = !['fmt', 'close', 'comment', 'catch-up'].includes(name);
      const role = ['plan', 'check', 'drift'].includes(name) ? 'plan' : 'apply';
      const logIns = job.steps.filter(({ uses }) => uses?.startsWith('log-in/'));
      expect(logIns).toEqual(needsCloud ? [{ uses: `log-in/${role}@v1` }] : []);
      expect(job.permissions['id-token']).toBe(needsCloud ? 'write' : undefined);
    }
  });
});

test('it names each action by itself unless told where they all are', async () => {
  const repo = withoutTerragrunt(layers());
  await run(repo);
  const names = ['setup', 'plan-wave', 'gate', 'apply-wave', 'terragucci', 'fmt', 'drift'];
  expect(new Set(ourSteps(parse(read(repo))).map(({ uses }) => uses))).toEqual(
    new Set(names.map((name) => `terragucci/${name}@v1`)),
  );
});

test("it rolls out origin's default branch, whatever its name", async () => {
  const repo = new Repo(layers()).withOrigin();
  repo.git('push', 'origin', 'main:c++/#1');
  repo.git('--git-dir', repo.origin, 'symbolic-ref', 'HEAD', 'refs/heads/c++/#1');
  expect(await run(repo)).toContain('pushed to c++/#1');
  expect(parse(read(repo)).on.push.branches).toEqual(['c\\+\\+/#1']);
  expect(lint(repo)).toBe('');
});

test('each working directory gets a workflow of its own, and keeps it', async () => {
  // Only the names of these folders' files and workflows matter, so they get the short form.
  const clashing = ['a/b', 'a-b', 'root', 'forks'];
  const folders = [...clashing, "l'été: #1", '2024', 'c++', '.'];
  const repo = withoutTerragrunt(Object.fromEntries(folders.map((folder) => [`${folder}/root.hcl`, ROOT])));
  const initIn = (folder) => run(repo, { planOnly: clashing.includes(folder) }, folder);
  for (const folder of folders) await initIn(folder);
  const written = workflows(repo).map((file) => parse(read(repo, `.github/workflows/${file}`)));
  const directories = written.map((each) => [
    ...new Set(ourSteps(each).map((step) => step.with?.['working-directory'] ?? '.')),
  ]);
  expect(directories.flat().sort()).toEqual([...folders, ...folders].sort());
  expect(new Set(written.map(({ name }) => name)).size).toBe(2 * folders.length);
  const heard = written.flatMap(({ on }) => on.workflow_run?.workflows ?? []);
  const planning = written.filter(({ on }) => 'pull_request' in on).map(({ name }) => name.replaceAll('+', '\\+'));
  expect(heard.sort()).toEqual(planning.sort());
  expect(workflows(repo)).toContain('terragucci.yml');
  expect(lint(repo)).toBe('');
  for (const folder of folders) expect(await initIn(folder)).not.toMatch(/was (written|updated)/);
});

test('the workflow for forks checks nothing out, and has no secret and no OIDC token', async () => {
  const repo = withoutTerragrunt(layers());
  await run(repo, { planOnly: true });
  const { permissions, steps } = parse(read(repo, FORKS)).jobs.post;
  expect(permissions).toEqual({ actions: 'read', contents: 'read', 'pull-requests': 'write', statuses: 'write' });
  expect(steps).toEqual([{ uses: 'terragucci/terragucci@v1', with: { command: 'post-fork' } }]);

  const edited = read(repo, FORKS).replace('ubuntu-latest', 'self-hosted');
  repo.write({ [FORKS]: edited });
  expect(await run(repo)).toContain(`${FORKS} has your changes`);
  expect(read(repo, FORKS)).toBe(edited);
});

test('a workflow that the user has changed gets the one for forks, with its name and its release', async () => {
  const repo = withoutTerragrunt(layers());
  await run(repo, { actionsFrom: 'acme/tools@v7' });
  repo.write({ [WORKFLOW]: read(repo).replace('name: terragucci', 'name: Infra [prod]'), [FORKS]: null });
  await expect(run(repo)).rejects.toThrow(`so only ${FORKS} was written`);
  const { on, jobs } = parse(read(repo, FORKS));
  expect(on.workflow_run.workflows).toEqual(['Infra \\[prod\\]']);
  expect(jobs.post.steps[0].uses).toEqual('acme/tools@v7');
});

test.each(['chained', 'single'])(
  'a %s workflow whose jobs share their steps is updated, unless it was changed',
  async (name) => {
    const earlier = fs.readFileSync(
      new URL(`../../fixtures/workflows/shared-steps-${name}.yml`, import.meta.url),
      'utf8',
    );
    const repo = withoutTerragrunt({ ...layers(), [WORKFLOW]: earlier.replace('ubuntu-latest', 'large') });
    await expect(run(repo)).rejects.toThrow(`so only ${FORKS} was written`);
    repo.write({ [WORKFLOW]: earlier });
    expect(await run(repo)).toContain(`${WORKFLOW} was updated`);
  },
);

test('a working directory called forks keeps the file that an earlier release gave it', async () => {
  const repo = withoutTerragrunt({ 'root.hcl': null, 'forks/root.hcl': ROOT, 'live/root.hcl': ROOT });
  await run(repo, {}, 'forks');
  const earlier = read(repo);
  repo.write({ [WORKFLOW]: null, [FORKS]: earlier });
  for (const folder of ['live', 'forks']) await run(repo, {}, folder);
  expect(read(repo, FORKS)).toBe(earlier);
  expect(workflows(repo)).toEqual([
    'terragucci-forks.forks.yml',
    'terragucci-forks.yml',
    'terragucci.forks.yml',
    'terragucci.yml',
  ]);
});

test("it updates its own workflow, and never the user's", async () => {
  const repo = withoutTerragrunt(layers());
  await run(repo, { planOnly: true });
  repo.write({ [WORKFLOW]: `\uFEFF${read(repo).replaceAll('\n', '\r\n')}` });
  expect(await run(repo, { planOnly: true })).toContain('is up to date');
  expect(await run(repo)).toContain('was updated');

  for (const text of [read(repo).replace('ubuntu-latest', 'macos-latest'), 'on: push\n', '{ not: [yaml', '']) {
    repo.write({ [WORKFLOW]: text, '.gitignore': null });
    await expect(run(repo)).rejects.toThrow(`${WORKFLOW} has changes that init did not make`);
    expect(await run(repo, { dryRun: true })).toContain('would not be overwritten');
    expect(read(repo)).toEqual(text);
    expect(workflows(repo)).toEqual(['terragucci-forks.yml', 'terragucci.yml']);
    expect(fs.existsSync(path.join(repo.dir, '.gitignore'))).toBe(false);
  }
});

test.each([
  [null, '.terragrunt-cache/\n.terragrunt-stack/\n'],
  ['*.log', '*.log\n.terragrunt-cache/\n.terragrunt-stack/\n'],
  ['\uFEFF.terragrunt-cache\r\nété\r\n', '\uFEFF.terragrunt-cache\r\nété\r\n.terragrunt-stack/\r\n'],
  ['# .terragrunt-cache/\n**/.terragrunt-stack\n', '# .terragrunt-cache/\n**/.terragrunt-stack\n.terragrunt-cache/\n'],
  ['.terragrunt-*\n', '.terragrunt-*\n'],
])('a .gitignore of %j gets what it lacks, once', async (before, after) => {
  const repo = withoutTerragrunt({ '.gitignore': before, '.git/info/exclude': '.terragrunt-*\n' });
  await run(repo);
  await run(repo);
  expect(read(repo, '.gitignore')).toBe(after);
});

test.each([
  ['another kind of repository', { 'root.hcl': null }, {}, UserError, 'is not a Terragrunt repository'],
  [
    'a list of roots beside units',
    { ...layers(), 'terragucci.yml': 'roots: [live/*]\n' },
    {},
    UsageError,
    'terragrunt.exclude',
  ],
  ['a cycle', { ...layers(), 'live/vpc/terragrunt.hcl': unit('1', { reads: ['web'] }) }, {}, UserError, 'cycle'],
  ['broken HCL', { 'live/a/terragrunt.hcl': 'inputs = {' }, {}, UserError, 'live/a/terragrunt.hcl'],
  ['a source without a ref', {}, { actionsFrom: 'acme/terragucci' }, UsageError, 'OWNER/REPO@REF'],
])('it refuses %s and writes nothing', async (_, files, options, kind, message) => {
  const repo = withoutTerragrunt({ ...files, '.gitignore': null });
  const error = await run(repo, options).catch((caught) => caught);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toContain(message);
  expect(repo.git('status', '--porcelain')).toBe('');
});
