// What finding does not start, and does not read.
import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../src/lib/limits.js';
import { layers, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { boxState, seed } from '../support/states.js';
import { reachOf, discoveryOf } from './open.js';

/** Puts a script in front of a program. Returns a function that gives the arguments of each start. */
function watch(repo, program) {
  const folder = fs.mkdtempSync(path.join(repo.home, 'bin-'));
  const [real, log] = [repo.run('sh', '-c', `command -v ${program}`), `${folder}/log`];
  fs.writeFileSync(log, '');
  fs.writeFileSync(`${folder}/${program}`, `#!/bin/sh\necho "$*" >>'${log}'\nexec '${real}' "$@"\n`, { mode: 0o755 });
  repo.env.PATH = `${folder}:${repo.env.PATH}`;
  return () => fs.readFileSync(log, 'utf8').split('\n').slice(0, -1);
}

const stack = (values) => ({
  'templates/one/terragrunt.hcl': unit('values.value'),
  'live/shop/terragrunt.stack.hcl': `unit "one" {\n  source = "../../templates/one"\n  path = "one"\n  values = { value = ${values} }\n}\n`,
});

test('a change that reaches nothing starts no binary', async () => {
  const repo = new Repo({ ...layers(), ...stack('"one"') });
  const starts = watch(repo, 'tofu');
  repo.commit({ 'README.md': 'Words.\n' });
  expect(await repo.cli('plan', '--base', repo.first, '--json')).toMatchObject({ code: 0, report: { roots: [] } });
  expect(starts()).toEqual([]);
});

test('a configuration that runs the binary, or reads PATH, gets the real ones', async () => {
  const exclude =
    'exclude {\n  if = strcontains(run_cmd("--terragrunt-quiet", "tofu", "-version"), "OpenTofu v")\n  actions = ["all"]\n}';
  const repo = new Repo({ 'live/db/terragrunt.hcl': unit('"db"', { extra: exclude }), ...stack('get_env("PATH")') });
  expect((await discoveryOf(repo)).units.get('live/db').excluded).toBe('its exclude block is in force');
  const values = fs.readFileSync(`${repo.dir}/live/shop/.terragrunt-stack/one/terragrunt.values.hcl`, 'utf8');
  expect(values).toContain(`"${repo.env.PATH}"`);
});

test('only the stacks that a change can touch are generated at the base', async () => {
  const repo = new Repo();
  const logging = (name, value) =>
    `locals {\n  log = run_cmd("--terragrunt-quiet", "touch", "${repo.home}/${name}\${replace(get_repo_root(), "/", "-")}")\n}\n` +
    `unit "one" {\n  source = "../../templates/one"\n  path = "one"\n  values = { value = "${value}" }\n}\n`;
  const base = repo.commit({
    'templates/one/terragrunt.hcl': unit('values.value'),
    'live/shop/terragrunt.stack.hcl': logging('shop', 'old'),
    'live/idle/terragrunt.stack.hcl': logging('idle', 'old'),
  });
  repo.commit({ 'live/shop/terragrunt.stack.hcl': logging('shop', 'new') });
  expect(await reachOf(repo, base)).toMatchObject({
    paths: ['live/shop/.terragrunt-stack/one'],
    vanished: [],
    warnings: [],
  });
  const checkouts = (name) => fs.readdirSync(repo.home).filter((file) => file.startsWith(`${name}-`)).length;
  expect({ shop: checkouts('shop'), idle: checkouts('idle') }).toEqual({ shop: 2, idle: 1 });
});

describe('among many units', () => {
  const others = Array.from({ length: 20 }, (_, index) => [`other/${index}/terragrunt.hcl`, unit('"other"')]);
  const many = { ...layers(), ...Object.fromEntries(others) };

  test('an old commit is read only as far as a few units need, unless they are out of the ordinary', async () => {
    const computed = 'dependency "vpc" {\n  config_path = run_cmd("--terragrunt-quiet", "echo", "../vpc")\n}';
    const repo = new Repo({ ...many, 'live/odd/terragrunt.hcl': unit('"odd"', { extra: computed }) });
    const unitsFor = async (name) => (await discoveryOf(repo, '.', { old: true, only: [name] })).units;
    const [few, all] = [await unitsFor('live/web'), await unitsFor('live/odd')];
    expect(all.size).toBe(24);
    expect(few).toEqual(new Map(['live/web', 'live/db', 'live/vpc'].map((name) => [name, all.get(name)])));
    expect((await unitsFor('live/new')).size).toBe(0);
  });

  test('one that moves its state is refused, and keeps the secret of the upstream that it drops', async () => {
    const state = (name) =>
      `remote_state {\n  backend = "local"\n  generate = { path = "backend.tf", if_exists = "overwrite" }\n  config = { path = "${repo.env.STATES}/live/${name}/state.json" }\n}`;
    const repo = new Repo(Object.fromEntries(others));
    const base = repo.commit({
      'live/key/terragrunt.hcl': 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
      'live/key/main.tf': 'output "value" {\n  value = "hunter2-hunter2"\n  sensitive = true\n}\n',
      'live/db/terragrunt.hcl': unit('dependency.key.outputs.value', { reads: ['key'], extra: state('db') }),
    });
    const secret = { value: 'hunter2-hunter2', type: 'string', sensitive: true };
    seed(repo, 'live/key', { ...boxState(''), outputs: { value: secret }, resources: [] });
    seed(repo, 'live/db', boxState(secret.value));
    repo.commit({ 'live/db/terragrunt.hcl': unit('"open"', { extra: state('db') }) });
    const starts = watch(repo, 'terragrunt');
    const dropped = await repo.cli('plan', '--base', base);
    expect(dropped).toMatchObject({ code: 0, stdout: expect.stringContaining('1 to update') });
    expect(dropped.stdout + dropped.stderr).not.toContain('hunter2');
    const finds = starts().filter((line) => line.startsWith('find'));
    expect(finds.map((line) => line.includes('--no-filters-file'))).toEqual([false]);

    repo.commit({
      'live/db/terragrunt.hcl': unit('dependency.key.outputs.value', { reads: ['key'], extra: state('moved') }),
    });
    const moved = await repo.cli('plan', '--base', base);
    expect(moved).toMatchObject({ code: 1, stdout: expect.stringContaining('changes its state address') });
  });
});

describe('HCL past a limit', () => {
  const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
  const deep = `locals {\n  deep = ${nested(20_000)}\n}\n`;
  const large = `#${'-'.repeat(LIMITS.hclBytes)}\n`;
  const repo = new Repo(layers());

  test.each([
    ['live/db/terragrunt.hcl', deep, /nests deeper than the limit of 256 levels .* line 2/],
    ['root.hcl', large, /is larger than the limit of 4 MB/],
    ['live/shop/terragrunt.stack.hcl', deep, /nests deeper/],
    ['live/db/terragrunt.values.hcl', `unread = ${nested(300)}\n`, /nests deeper/],
    ['live/json/terragrunt.hcl.json', `{"locals":{"deep":${nested(20_000)}}}`, /nests deeper/],
    [
      'modules/box/more.tf.json',
      `{"//":"${'-'.repeat(2 * LIMITS.hclJsonBytes)}"}`,
      /is larger than the limit of 16 MB/,
    ],
    ['live/db/own.tf', large.repeat(5), /is larger than the limit of 4 MB/],
  ])('is refused in %s', async (file, text, cause) => {
    const before = fs.existsSync(`${repo.dir}/${file}`) ? fs.readFileSync(`${repo.dir}/${file}`) : null;
    repo.write({ [file]: text });
    const { message } = await discoveryOf(repo).catch((error) => error);
    repo.write({ [file]: before });
    expect(message).toMatch(cause);
    expect(message.split(' ')[0]).toBe(file);
  });

  test('is refused where it may hide the backend of a plain root', async () => {
    const plain = new Repo({
      'root.hcl': null,
      'envs/prod/main.tf': `${large.repeat(5)}terraform {\n  backend "local" {}\n}\n`,
    });
    await expect(discoveryOf(plain)).rejects.toThrow(/^envs\/prod\/main\.tf is larger/);
  });

  test('stops neither a run that excludes it nor the change that mends it, and data files have no limit', async () => {
    const chain = Array.from(
      { length: 40 },
      (_, index) => `  l${index} = ${'lower('.repeat(200)}local.l${index + 1}${')'.repeat(200)}\n`,
    ).join('');
    const base = repo.commit({
      'terragucci.yml': 'terragrunt:\n  exclude: [live/old]\n',
      'live/old/terragrunt.hcl': `locals {\n  deep = ${nested(20_000)}\n}\n`,
      'live/web/terragrunt.hcl': unit(`[file("../../data.json"), ${nested(200)}]`),
      'live/long/terragrunt.hcl': unit('"long"', { module: 'long' }),
      'modules/long/main.tf': `locals {\n${chain}  l40 = "../../data.json"\n}\noutput "o" {\n  value = file(local.l0)\n}\n`,
      'data.json': large,
    });
    repo.write({ 'data.json': `${large}.` });
    expect((await reachOf(repo, base)).paths).toEqual(['live/long', 'live/old', 'live/web']);
    repo.commit({ 'terragucci.yml': null, 'live/old': null, 'live/vpc/terragrunt.hcl': unit('"new"') });
    expect((await reachOf(repo, base)).vanished).toEqual([{ path: 'live/old', movedTo: null, excluded: true }]);
  });
});
