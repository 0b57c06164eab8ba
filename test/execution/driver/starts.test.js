import fs from 'node:fs';
import os from 'node:os';
import { jest } from '@jest/globals';
import { BOX, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { drive, hook, kinds, live, spyOn, valueOf } from './drive.js';
import { encryption } from './encryption.js';

const LOCAL =
  'terraform {\n required_providers {\n local = { source = "registry.terraform.io/hashicorp/local" }\n }\n}\n';

const ENCRYPTED = `${encryption(['state'])}
output "born" {
  value     = "canary-encrypted-\${terraform_data.box.id}"
  sensitive = true
}
`;

const commandsOf = (calls, name) =>
  calls()
    .filter((call) => call.startsWith(`${name} `))
    .map((call) => call.split(' ')[1]);

test.each(['tofu', 'terraform'])(
  'a rollout starts %s four times for a unit, and its reader gets the state as the hooks left it',
  async (binary) => {
    const rewrite = `cd $STATES/live/up && sed s/first/hooked/g state.json >new && mv new state.json`;
    const repo = new Repo({
      'terragucci.yml': `binary: ${binary}\n`,
      'modules/large/main.tf': `${BOX}output "large" { value = toset([12345678901234567890123]) }\n`,
      ...live({
        up: unit('"first"', { module: 'large', terraform: hook('after', ['apply'], rewrite) }),
        down: unit('"${dependency.up.outputs.value} ${one(dependency.up.outputs.large)}"', { reads: ['up'] }),
      }),
    });
    const calls = spyOn(repo, binary);
    const run = await drive(repo);
    await run.plan(['up']);
    expect(kinds(await run.apply(['up']))).toEqual({ up: 'applied' });
    expect(valueOf((await run.plan(['down'])).down)).toBe('hooked 12345678901234567890123');
    expect(commandsOf(calls, 'up')).toEqual(['init', 'plan', 'show', 'apply']);
  },
);

test('show is asked wherever the stored state may not tell every secret of an apply', async () => {
  const repo = new Repo({
    'modules/encrypted/main.tf': BOX + ENCRYPTED,
    'modules/late/main.tf': `${LOCAL}${BOX}data "local_sensitive_file" "late" {
      filename   = var.value
      depends_on = [terraform_data.box]
    }\n`,
    // The plan does not get as far as the mark.
    'modules/marked/main.tf': `${BOX}resource "terraform_data" "marked" {
      input = [for id in split(",", terraform_data.box.id) : sensitive("canary-marked")]
    }\n`,
    'late.txt': 'canary-late',
    ...live({
      encrypted: unit('1', { module: 'encrypted' }),
      late: unit('"${get_repo_root()}/late.txt"', { module: 'late' }),
      marked: unit('1', { module: 'marked' }),
    }),
  });
  const calls = spyOn(repo, 'tofu');
  const run = await drive(repo);
  const names = ['encrypted', 'late', 'marked'];
  const { marked } = await run.plan(names);
  expect(JSON.stringify(marked.plan.resource_changes.map(({ change }) => change.after_sensitive))).not.toContain(
    'true',
  );
  const applied = await run.apply(names);
  expect(kinds(applied)).toEqual({ encrypted: 'applied', late: 'applied', marked: 'applied' });
  const [, id] = /id=([0-9a-f-]{36})/.exec(applied.encrypted.log);
  expect(run.secrets.redact(`canary-encrypted-${id} canary-late canary-marked`)).not.toContain('canary');
  for (const name of names) expect(commandsOf(calls, name)).toEqual(['init', 'plan', 'show', 'apply', 'show']);
});

test('providers get a larger heap only with memory to spare for each, and without aliases', async () => {
  const repo = new Repo({
    'terragucci.yml': 'terragrunt:\n  parallelism: 2\n',
    'modules/single/main.tf': LOCAL + BOX,
    'modules/aliased/main.tf': `${LOCAL}${BOX}provider "local" { alias = "other" }\n`,
    'modules/two/main.tf': LOCAL.replace(/ local = .*\n/, (line) => line + line.replaceAll('local', 'archive')) + BOX,
    ...live(Object.fromEntries(['single', 'aliased', 'two'].map((module) => [module, unit('1', { module })]))),
  });
  delete repo.env.GOGC;
  const calls = spyOn(repo, 'tofu', '[ $1 != plan ] || echo "gc-${PWD##*/} [$GOGC,$GOMEMLIMIT]" >>"${0%/*}/calls"');
  const run = await drive(repo);
  const spies = [jest.spyOn(os, 'totalmem'), jest.spyOn(process, 'constrainedMemory')];
  for (const spy of spies) spy.mockReturnValue(8 * 2 ** 30);
  await run.preview(['single', 'aliased', 'two']);
  for (const spy of spies) spy.mockReturnValue(7 * 2 ** 30);
  await run.preview(['single']);
  jest.restoreAllMocks();
  expect(commandsOf(calls, 'gc-single')).toEqual(['[400,1536MiB]', '[,]']);
  expect(commandsOf(calls, 'gc-aliased')).toEqual(['[,]']);
  expect(commandsOf(calls, 'gc-two')).toEqual(['[,]']);
});

test('the setting of the garbage collector reaches no hook', async () => {
  const repo = new Repo(live({ db: unit('1', { terraform: hook('before', ['plan'], 'echo "[$GOGC]" >$HOME/seen') }) }));
  delete repo.env.GOGC;
  expect(kinds(await (await drive(repo)).plan(['db']))).toEqual({ db: 'planned' });
  expect(fs.readFileSync(`${repo.home}/seen`, 'utf8')).toBe('[]\n');
});

test('an address is not taken from blocks that Terragrunt evaluates otherwise, or that the code overrides', async () => {
  const state = (name) => `remote_state {\n backend = "local"\n config = { path = "/states/\${${name}}" }\n}\n`;
  const backend = (body) => `terraform {\n backend "local" {${body}}\n}\n`;
  const rendered = {
    guarded: state('try(lower("A", "B"), "c")'),
    home: state('pathexpand("~")'),
    decomposed: state('"e\u0301"'),
    withheld: state('get_env("TG_LOG_LEVEL", "none")'),
    automatic: '',
    lent: state('values.name'),
  };
  const parsed = {
    sure: `${state('"e"')}inputs = { value = try(1, 2) }\n`,
    values: 'include {\n path = "../../values.hcl"\n}\n',
    nested: state('get_path_from_repo_root()'),
  };
  const overridden = {
    override: state('"a"'),
    partial: `${state('"b"')}terraform {\n source = "../../modules/partial"\n}\n`,
    generated: `${state('"c"')}generate "b" {\n path = "override.tf"\n if_exists = "skip"\n contents = <<E\n${backend('')}E\n}\n`,
  };
  const repo = new Repo({
    'values.hcl': state('values.name'),
    'terragrunt.values.hcl': 'name = "shared"\n',
    'live/values/terragrunt.values.hcl': 'name = "own"\n',
    'live/lent/terragrunt.values.hcl': 'name = pathexpand("~")\n',
    'live/automatic/terragrunt.autoinclude.hcl': state('"d"'),
    'live/override/backend_override.tf': backend(''),
    'live/sure/backend.tf': backend(''),
    'modules/partial/main.tf': backend('\n workspace_dir = "w"\n'),
    ...live({ ...rendered, ...overridden, ...parsed }),
  });
  repo.git('-C', 'live/nested', 'init', '--quiet');
  const { discovery } = await drive(repo);
  const blocksOf = (units) => Object.keys(units).map((name) => discovery.backendBlocks(`live/${name}`));
  expect(discovery.problems().units.size).toBe(0);
  expect(blocksOf(rendered)).toEqual(Array(6).fill(undefined));
  expect(blocksOf(overridden)).toEqual([null, null, null]);
  const pathIn = (blocks) => blocks.remote_state.config.path;
  const render = (name) => JSON.parse(repo.run('terragrunt', 'render', '--json', '--working-dir', `live/${name}`));
  expect(blocksOf(parsed).map(pathIn)).toEqual(['/states/e', '/states/shared', '/states/.']);
  expect(blocksOf(parsed).map(pathIn)).toEqual(Object.keys(parsed).map(render).map(pathIn));
});

test('the binary is asked for an address that an argument or the auth provider may choose', async () => {
  const flag =
    'extra_arguments "b" {\n commands = ["init"]\n arguments = ["--backend-config=path=${get_env("STATES")}/flag"]\n}';
  const repo = new Repo(live({ flag: unit('1', { terraform: flag }), auth: unit('1') }));
  const provider = `${repo.home}/provider`;
  fs.writeFileSync(provider, `#!/bin/sh\necho '{"envs":{"STATES":"${repo.home}/other"}}'\n`, { mode: 0o755 });
  const addressOf = async (path, env) =>
    (await (await drive(repo, { env })).driver.addresses([path])).get(path).address;
  expect(await addressOf('live/flag')).toBe(`local:${repo.env.STATES}/flag`);
  expect(await addressOf('live/auth', { TG_AUTH_PROVIDER_CMD: provider })).toBe(
    `local:${repo.home}/other/live/auth/state.json`,
  );
});

test('the parser tells a state address only where the binary has that very one', async () => {
  const state = (config, more = '') =>
    `remote_state {\n backend = "local"\n generate = { path = "backend.tf", if_exists = "overwrite" }\n config = ${config}\n ${more}\n}\n`;
  const at = (name) => `{ path = "\${get_env("STATES")}/${name}" }`;
  const source = 'terraform {\n source = "../../modules/box"\n}\n';
  const including = (more) => `include {\n path = "../../shared.hcl"\n ${more}\n}\n${source}`;
  const selecting = 'extra_arguments "w" {\n commands = ["init", "plan"]\n env_vars = { TF_WORKSPACE = "default" }\n}';
  const parsed = {
    plain: unit('1'),
    own: source + state(at('${basename(get_terragrunt_dir())}')),
    shared: including(''),
    hooked: unit('1', { terraform: hook('after', ['apply'], 'true') }),
  };
  const rendered = {
    command: source + state(at('${run_cmd("--terragrunt-quiet", "echo", "said")}')),
    overriding: including('merge_strategy = "deep"') + state(at('over')),
  };
  const located = {
    unmerged: including('merge_strategy = "no_merge"'),
    relative: source + state('{ path = "here.json" }'),
    early: unit('1', { terraform: hook('before', ['plan'], 'true') }),
    selecting: unit('1', { terraform: selecting }),
  };
  const repo = new Repo({
    'names.hcl': 'locals {\n team = "Core"\n}\n',
    'shared.hcl':
      'locals {\n names = read_terragrunt_config(find_in_parent_folders("names.hcl")).locals\n}\n' +
      state(at('${lower(local.names.team)}/${path_relative_to_include()}')),
    ...live({ ...parsed, ...rendered, ...located }),
  });
  const starts = [spyOn(repo, 'terragrunt'), spyOn(repo, 'tofu')];
  const real = await (await drive(repo)).locate(Object.keys({ ...parsed, ...rendered, ...located }));
  const { driver } = await drive(repo);
  const started = async (units) => {
    const before = starts.map((calls) => calls().length);
    const told = await driver.addresses(Object.keys(units).map((name) => `live/${name}`));
    expect(Object.fromEntries([...told].map(([name, { address }]) => [name, address]))).toEqual(
      Object.fromEntries(Object.keys(units).map((name) => [`live/${name}`, real[name].address])),
    );
    const [terragrunt, tofu] = starts.map((calls, index) => calls().length > before[index]);
    return { terragrunt, tofu };
  };
  expect(Object.values(real).map(({ kind }) => kind)).toEqual(Array(10).fill('located'));
  expect(await started(parsed)).toEqual({ terragrunt: false, tofu: false });
  expect(await started(rendered)).toEqual({ terragrunt: true, tofu: false });
  expect(await started(located)).toEqual({ terragrunt: true, tofu: true });
  expect(Object.keys(located).map((name) => commandsOf(starts[1], name).filter((it) => it === 'state').length)).toEqual(
    [2, 2, 2, 2],
  );
});
