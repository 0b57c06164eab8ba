import fs from 'node:fs';
import { live } from '../../execution/driver/drive.js';
import { approve } from '../../support/approvals.js';
import { BOX, layers, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { boxState, LAYERS_APPLIED, seed, withStates } from '../../support/states.js';

const [VPC, DB] = ['live/vpc/terragrunt.hcl', 'live/db/terragrunt.hcl'];
const NEVER = { 'terragucci.yml': 'gate: never\n' };

/** A unit whose state is that of live/NAME, wherever it lives. */
const pinned = (name, value) => `terraform {
  source = "\${get_repo_root()}/modules//box"
}
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATES")}/live/${name}/state.json" }
}
inputs = { value = "${value}" }
`;

/** What both the pull request and the rollout say of the last commit. Both must fail. */
async function refusals(repo) {
  const base = repo.first;
  const runs = [await repo.cli('plan', '--base', base), await repo.cli('apply', '--base', base)];
  expect(runs.map(({ code }) => code)).toEqual([1, 1]);
  return runs.map(({ stdout }) => stdout);
}

const both = (pattern) => [expect.stringMatching(pattern), expect.stringMatching(pattern)];

describe('a change that deletes units of several kinds', () => {
  const STACK = 'live/shop/terragrunt.stack.hcl';
  const entry = (name) =>
    `unit "${name}" {\n source = "\${get_repo_root()}/templates/box"\n path = "${name}"\n values = { name = "${name}" }\n}\n`;
  const RULES = { 'terragucci.yml': 'gate: { live/db: on-destroy, "**": never }\n' };
  let repo, plan, held, keptWhileHeld, done;

  beforeAll(async () => {
    repo = new Repo({
      ...layers(),
      ...RULES,
      'templates/box/terragrunt.hcl': unit('values.name'),
      [STACK]: entry('a') + entry('b'),
      ...live({
        old: pinned('old', 'one'),
        used: pinned('used', 'used'),
        twin: pinned('used', 'used'),
        stateless: unit('"never applied"'),
        guarded: unit('"guarded"', { extra: 'prevent_destroy = true' }),
      }),
    });
    withStates(repo, { ...LAYERS_APPLIED, old: 'one', used: 'used', guarded: 'guarded' });
    withStates(repo, { 'shop/.terragrunt-stack/a': 'a', 'shop/.terragrunt-stack/b': 'b' });
    repo.commit({
      ...Object.fromEntries(['web', 'db', 'old', 'twin', 'stateless'].map((name) => [`live/${name}`, null])),
      ...live({ vpc: unit('"new"'), moved: pinned('old', 'two') }),
      [STACK]: entry('a'),
    });
    plan = await repo.cli('plan', '--base', repo.first, '--json');

    repo.commit({ ...live({ guarded: unit('"guarded"') }), 'terragucci.yml': 'gate: [broken\n' });
    repo.commit({ 'live/guarded': null, ...RULES });
    held = await repo.cli('apply', '--base', repo.first, '--json');
    keptWhileHeld = repo.keptIn('live', 'vpc', 'db', 'web');
    approve(repo, held.held.digest);
    done = await repo.cli('apply', '--json');
  });

  test('they are shown, then destroyed after the other waves, dependents first', () => {
    expect(plan.code).toBe(0);
    expect(plan.root('live/db')).toMatchObject({ wave: 3, action: 'destroy', resources: [{ action: 'delete' }] });
    expect(held.held.roots).toContain('live/db');
    expect(keptWhileHeld).toEqual({ vpc: 'new', db: 'vpc>db', web: undefined });
    expect(done.code).toBe(0);
    expect(repo.kept('live/db')).toBeUndefined();
  });

  test('a unit dropped from a stack file is destroyed', () => {
    expect(done.report.roots.filter(({ path }) => path.startsWith('live/shop'))).toMatchObject([
      { action: 'destroy', status: 'applied', terragrunt: { stack_file: STACK } },
    ]);
    expect(repo.keptIn('live/shop/.terragrunt-stack', 'a', 'b')).toEqual({ a: 'a', b: undefined });
  });

  test('a unit is destroyed from the last commit that had it, even if its terragucci.yml was broken', () => {
    expect(repo.kept('live/guarded')).toBeUndefined();
  });

  test('no address that a unit still uses is destroyed: not by a move with an edit, nor by deleting a twin', () => {
    const roots = plan.report.roots.filter(({ path }) => /old|moved|used|twin/.test(path));
    expect(roots.flatMap(({ resources }) => resources.map(({ action }) => action))).toEqual(['update']);
    expect(repo.keptIn('live', 'old', 'used')).toEqual({ old: 'two', used: 'used' });
    expect(done.root('live/twin').cause).toContain('live/used keeps its state at');
  });

  test('a destroy that finds no state says so, with the address', () => {
    expect(held.root('live/stateless').remarks).toEqual([expect.stringContaining('live/stateless/state.json')]);
  });
});

test('a deletion is refused while a unit reads it', async () => {
  const repo = withStates(new Repo({ ...layers(), ...NEVER }), LAYERS_APPLIED);
  repo.commit({ 'live/vpc': null });
  expect(await refusals(repo)).toEqual(both(/live\/vpc is deleted, but live\/db still reads it/));
  expect(repo.kept('live/vpc')).toBe('vpc');
});

test('a lost output, a shared address, an abandoned state and prevent_destroy are refused until each is mended', async () => {
  const after = 'dependencies {\n paths = ["../vpc"]\n}\n';
  const repo = new Repo({
    ...NEVER,
    'modules/own/main.tf': BOX,
    ...live({
      vpc: unit('"vpc"', { module: 'own' }),
      reader: unit('dependency.vpc.outputs.value', { reads: ['vpc'] }),
      db: after + pinned('db', 'db'),
      one: pinned('one', 'a'),
      two: after + pinned('two', 'a'),
      guarded: unit('"guarded"', { extra: 'prevent_destroy = true' }),
    }),
  });
  withStates(repo, { vpc: 'vpc', reader: 'vpc', db: 'db', guarded: 'guarded' });
  repo.commit({
    'modules/own/main.tf': BOX.replace(/output "value".*\n/, ''),
    'live/reader': null,
    'live/guarded': null,
    ...live({
      vpc: unit('"new"', { module: 'own' }),
      db: after + pinned('data', 'db'),
      one: pinned('one', 'b'),
      two: after + pinned('one', 'b'),
    }),
  });
  const said = await refusals(repo);
  expect(said).toEqual(both(/live\/reader is deleted together with the output "value" of live\/vpc/));
  // The second of these units, and the unit with the new address, are in a later wave.
  expect(said).toEqual(both(/live\/one and live\/two both keep their state at/));
  expect(said).toEqual(both(/live\/db changes its state address[^]*still holds 1 resource/));
  expect(said[0]).toContain('prevent_destroy');

  // A rerun starts from a clone that lacks the commit before the change.
  repo.withOrigin().git('push', '--quiet', 'origin', 'terragucci/ledger');
  expect((await repo.clone('--depth=1').cli('apply')).stdout).toContain('still holds 1 resource');
  expect(repo.keptIn('live', 'vpc', 'reader', 'one', 'data')).toEqual({ vpc: 'vpc', reader: 'vpc' });

  const pushAndApply = (files) => {
    // A runner has no cache that knows an earlier backend.
    repo.git('clean', '-ffdxq');
    repo.commit(files);
    repo.git('push', '--quiet', 'origin', 'main');
    return repo.cli('apply');
  };
  fs.mkdirSync(`${repo.env.STATES}/live/data`, { recursive: true });
  fs.renameSync(`${repo.env.STATES}/live/db/state.json`, `${repo.env.STATES}/live/data/state.json`);
  const mended = await pushAndApply({ 'modules/own/main.tf': BOX, ...live({ two: after + pinned('two', 'b') }) });
  expect(repo.keptIn('live', 'vpc', 'two', 'reader')).toEqual({ vpc: 'new', two: 'b', reader: undefined });
  expect(mended).toMatchObject({ code: 1, stdout: expect.stringContaining('prevent_destroy') });

  // Excluding a unit lets it go undestroyed, after its deletion or with it.
  const excluding = 'gate: never\nterragrunt: { exclude: [live/guarded, live/one] }\n';
  const excluded = await pushAndApply({ 'terragucci.yml': excluding, 'live/one': null });
  expect(excluded.code).toBe(0);
  expect(repo.keptIn('live', 'guarded', 'one')).toEqual({ guarded: 'guarded', one: 'b' });
  expect(JSON.parse(repo.git('-C', repo.origin, 'show', 'terragucci/ledger:main/root/state.json')).rollouts).toEqual(
    [],
  );
});

test('excluding a path lets its state go: after a refused move, and where the entry is tidied away at once', async () => {
  const repo = new Repo({ [VPC]: unit('"vpc"'), [DB]: unit('"db"', { module: 'own' }), 'modules/own/main.tf': BOX });
  const excluding = (name) => ({ 'terragucci.yml': `terragrunt: { exclude: [live/${name}] }\n` });
  withStates(repo, { vpc: 'vpc', db: 'db' }).commit({ 'live/db': null, ...excluding('db') });
  repo.commit({ 'live/vpc': null, 'live/net/terragrunt.hcl': unit('"vpc"'), 'terragucci.yml': null });
  const refused = await repo.cli('apply', '--base', repo.first, '--json');
  expect(refused.report.roots).toMatchObject([
    { path: 'live/net', status: 'failed' },
    { path: 'live/vpc', action: 'destroy', status: 'failed' },
  ]);
  repo.commit(excluding('vpc'));
  expect((await repo.cli('apply')).code).toBe(3);
});

test('a dependency that is removed shows none of its secrets, and is destroyed only after its former reader', async () => {
  const repo = new Repo({
    'modules/vault/main.tf': `${BOX}output "password" {\n value = "canary-7Qx"\n sensitive = true\n}\n`,
    [VPC]: unit('"vpc"', { module: 'vault' }),
    [DB]: unit('dependency.vpc.outputs.password', { reads: ['vpc'] }),
    'terragucci.yml': 'gate: { live/vpc: never }\n',
  });
  const vault = boxState('vpc');
  vault.outputs.password = { value: 'canary-7Qx', type: 'string', sensitive: true };
  seed(repo, 'live/vpc', vault);
  withStates(repo, { db: 'canary-7Qx' }).commit({ [DB]: unit('"plain"') });
  const runs = [await repo.cli('plan', '--base', repo.first), await repo.cli('apply', '--base', repo.first)];
  expect(
    runs.map(({ text }) => ({ isMasked: text.includes('input = (sensitive)'), leaks: text.includes('canary') })),
  ).toEqual([
    { isMasked: true, leaks: false },
    { isMasked: true, leaks: false },
  ]);
  repo.commit({ 'live/vpc': null });
  const run = await repo.cli('apply', '--json');
  expect(run.root('live/vpc').wave).toBe(2);
  expect(repo.kept('live/vpc')).toBe('vpc');
});
