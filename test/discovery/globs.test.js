// The globs of terragucci.yml, held to the units of real repositories.
import { configAt } from '../../src/workflow/repository/rules.js';
import { closeWorkspace, openWorkspace } from '../../src/workflow/repository/workspace.js';
import { unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';

const units = (...paths) => Object.fromEntries(paths.map((path) => [`${path}/terragrunt.hcl`, unit(`"${path}"`)]));
const excluding = (...globs) => `terragrunt:\n  exclude: ${JSON.stringify(globs)}\n`;

test('a glob that names a folder at either commit stops the run, with its spelling and the other misses', async () => {
  const repo = new Repo(units('live/old/db', 'live/prod/db'));
  repo.commit({ 'live/old': null, 'terragucci.yml': `${excluding('live/old')}waves:\n  canary: [live/dve/**]\n` });
  expect(await repo.cli('apply', '--base', repo.first)).toMatchObject({
    code: 2,
    stderr:
      'Error: terragucci.yml:2: terragrunt.exclude: live/old names a folder of units, and matches no unit. ' +
      'Write live/old/**, or remove it.\n' +
      'terragucci.yml:4: waves.canary: live/dve/** matches no unit, so it has no effect.\n',
  });

  // The unit that it was to exclude stops discovery.
  repo.commit({ 'live/prod/db/terragrunt.hcl': 'inputs = {', 'terragucci.yml': excluding('./live/prod/') });
  expect(await repo.cli('detect', '--all')).toMatchObject({ code: 2, stderr: expect.stringContaining('live/prod/**') });
});

test('check warns of every glob without a match, and the report of those that the change brings', async () => {
  const stack = (name) => `unit "${name}" {\n  source = "\${get_repo_root()}/template"\n  path   = "${name}"\n}\n`;
  const old = 'gate:\n  live/typo/**: never\napprovers:\n  live/prod/**: { count: 2 }\n';
  const repo = new Repo({
    ...units('live/gone/db', 'live/prod/db', 'live/split', 'template'),
    'live/shop/terragrunt.stack.hcl': stack('queue'),
  });
  const base = repo.commit({
    'live/gone': null,
    'live/shop/terragrunt.stack.hcl': stack('bus'),
    'terragucci.yml': old,
  });
  const generated = ['queue', 'qeue'].map((name) => `live/shop/.terragrunt-stack/${name}`);
  repo.commit({
    'live/prod': null,
    'live/split': null,
    ...units('live/split/part'),
    'terragucci.yml': old + excluding('live/gone/**', 'live/prod/**', 'live/split', 'live/gnoe/**', ...generated),
  });
  const globsIn = (lines) => lines.flatMap((line) => /(\S+) matches no unit/.exec(line)?.[1] ?? []);
  const brought = ['live/prod/**', 'live/gnoe/**', generated[1]];
  const { code, report } = await repo.cli('detect', '--base', base, '--json');
  expect({ code, globs: globsIn(report.warnings) }).toEqual({ code: 0, globs: brought });

  repo.run('terragrunt', 'hcl', 'fmt');
  const checked = await repo.cli('check', '--base', repo.commit());
  expect(checked.code).toBe(0);
  expect(globsIn(checked.stdout.split('\n'))).toEqual(['live/typo/**', ...brought]);
  expect(checked.stdout).toContain('terragucci.yml:2: Warning: gate: live/typo/** matches no unit');
});

test('a glob for the units of a stack that cannot be generated is not said to match nothing', async () => {
  const repo = new Repo({
    ...units('live/app'),
    'live/shop/terragrunt.stack.hcl': 'locals { size = get_env("SIZE") }',
  });
  repo.commit({ 'terragucci.yml': 'waves: { canary: [live/shop/**, "**/queue", live/typo/**] }' });
  const { report } = await repo.cli('detect', '--base', repo.first, '--json');
  expect(report.warnings.filter((line) => line.includes('matches no unit'))).toEqual([
    expect.stringContaining('live/typo/**'),
  ]);
});

test('in an earlier commit a folder stands for all its units, and a unit for itself', async () => {
  const repo = new Repo({
    ...units('live/prod/db', 'live/app', 'live/app/inner', 'legacy/db'),
    'legacy/terragrunt.hcl': 'inputs = {}\n',
    'terragucci.yml': 'approvers: { live/prod: { count: 2 }, live/app: { count: 3 }, legacy: { count: 4 } }\n',
  });
  repo.commit({ 'terragucci.yml': null });
  const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
  const { approvers } = await configAt(workspace, repo.first);
  await closeWorkspace(workspace);
  expect(approvers).toMatchObject({
    'live/prod/**': { count: 2 },
    'live/app': { count: 3 },
    'legacy/**': { count: 4 },
  });
});

test('a unit that the base excluded by its folder is not destroyed', async () => {
  const repo = new Repo({ ...units('live/old/db', 'live/app'), 'terragucci.yml': excluding('live/old') });
  repo.commit({ 'live/old': null, 'terragucci.yml': null });
  const { report } = await repo.cli('detect', '--base', repo.first, '--json');
  expect(report).toMatchObject({ roots: [], warnings: [expect.stringMatching(/^live\/old\/db is gone, and is not/)] });
});

test('plain roots are held to the same', async () => {
  const root = 'terraform {\n  backend "local" {}\n}\n';
  const repo = new Repo({ 'root.hcl': null, 'envs/a (old)/main.tf': root, 'terragucci.yml': 'roots: [envs]\n' });
  expect(await repo.cli('detect', '--all')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Write envs/**'),
  });
  repo.commit({ 'terragucci.yml': 'roots: ["envs/a (old)/**", "!modules/**"]\n' });
  const { report } = await repo.cli('detect', '--base', repo.first, '--json');
  expect(report).toMatchObject({ roots: [{ path: 'envs/a (old)' }], warnings: [] });
});
