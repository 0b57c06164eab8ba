import { withDependents } from '../../../src/core/units/reach.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { withStates } from '../../support/states.js';
import { reachOf, discoveryOf } from '../open.js';
import { edgesOf, plainRepo, reads, s3 } from './modules.js';

const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n  expose = true\n}\n';
const rootWith = (bucket) => ({
  'root.hcl': `remote_state {\n  backend = "s3"\n  config = { bucket = "${bucket}", key = "\${path_relative_to_include()}" }\n}\n`,
});
const generate = (name, text) =>
  `generate "${name}" {\n  path = "${name}.tf"\n  if_exists = "overwrite"\n  contents = <<EOF\n${text}EOF\n}\n`;
const own = (name, code, settings = '', start = INCLUDE) => ({
  [`${name}/terragrunt.hcl`]: start + settings,
  [`${name}/main.tf`]: code,
});
const local = (file) =>
  `data "terraform_remote_state" "up" {\n  backend = "local"\n  config = { path = "${file}" }\n}\n`;
const readers = (discovery) =>
  Object.fromEntries(Object.entries(edgesOf(discovery)).filter(([, each]) => each.length > 0));
const reached = ({ units }, name) => withDependents(units, new Map([[name, []]])).map(({ path }) => path);

test('a unit follows the unit whose state it reads, however the two addresses are made', async () => {
  const flags =
    'terraform {\n  extra_arguments "b" {\n    commands = ["init"]\n    arguments = ["-backend-config=key=flag"]\n  }\n}\n';
  const workspace =
    'terraform {\n  extra_arguments "w" {\n    commands = ["plan"]\n    env_vars = { TF_WORKSPACE = "blue" }\n  }\n}\n';
  const disk = 'remote_state {\n  backend = "local"\n  config = { path = "${get_terragrunt_dir()}/s at rest" }\n}\n';
  const repo = new Repo({
    ...rootWith('b'),
    ...own('net', ''),
    ...own('flagged', s3('other'), flags, ''),
    ...own('blue', '', workspace),
    ...own('disk', '', disk, ''),
    ...own('stateless', '', '', ''),
    'modules/lookup/main.tf': `variable "key" {}\n${reads('var.key')}`,
    'modules/outer/main.tf': 'variable "name" {}\nmodule "m" {\n  source = "../lookup"\n  key = "${var.name}et"\n}\n',
    'modules/near/main.tf': local('${path.module}/../../../../../../disk/s at rest'),
    'by/child/terragrunt.hcl': `${INCLUDE}terraform { source = "../../modules//outer" }\ninputs = { name = "n" }\n`,
    'by/path/terragrunt.hcl': `${INCLUDE}terraform { source = "../../modules//near" }\n`,
    ...own('by/generate', '', `locals { key = "net" }\n${generate('read', reads('"${local.key}"'))}`),
    ...own('by/generated-local', reads('local.key'), generate('values', 'locals { key = "net" }\n')),
    ...own(
      'by/include',
      'variable "state" {}\ndata "terraform_remote_state" "up" {\n  backend = "s3"\n  config = var.state\n}\n',
      'inputs = { state = merge(include.root.remote_state.config, { key = "flag" }) }\n',
    ),
    ...own('keyed', '', rootWith('b')['root.hcl'].replace('${path_relative_to_include()}', 'k/x.tfstate'), ''),
    'by/fetched/terragrunt.hcl': `${INCLUDE}terraform { source = "git::https://example.com/m.git?ref=v1" }\ninputs = { net = { url = "s3://b/k/x.tfstate" } }\n`,
    ...own('by/workspace', reads('"blue"', 'workspace = "blue"')),
    ...own('by/nobody', reads('"elsewhere"') + reads('"net"', 'count = 0', 'off')),
  });
  const discovery = await discoveryOf(repo);
  expect(readers(discovery)).toEqual({
    'by/child': ['net'],
    'by/fetched': ['keyed'],
    'by/generate': ['net'],
    'by/generated-local': ['net'],
    'by/include': ['flagged'],
    'by/path': ['disk'],
    'by/workspace': ['blue'],
  });
  expect(discovery.verify([...discovery.units.keys()])).toEqual([]);
});

test('a fetched module that its unit gives the bucket of the states may read any of them', async () => {
  const fetched = (rest) => `${INCLUDE}terraform { source = "git::https://example.com/m.git?ref=v1" }\n${rest}\n`;
  const repo = new Repo({
    'root.hcl': `${rootWith('b')['root.hcl']}inputs = { shared_state_bucket = "b" }\n`,
    ...own('net', ''),
    'bucket/terragrunt.hcl': fetched('inputs = { name = "b", state = "enabled" }'),
    'named/terragrunt.hcl': fetched('inputs = { state_bucket = "b" }\ndependencies { paths = ["../net"] }'),
    'open/terragrunt.hcl': fetched('inputs = { remote_state_bucket = "b" }'),
  });
  const discovery = await discoveryOf(repo);
  expect(readers(discovery)).toEqual({ named: ['net'], open: ['bucket', 'named', 'net'] });
  expect(discovery.verify(['net'])).toEqual([expect.stringContaining('which is given remote_state_bucket')]);
});

test('a unit whose read cannot be told follows all that fit, and units that read each other reach each other', async () => {
  const open = `variable "env" {}\n${reads('"${var.env}/net"')}`;
  const any = `variable "key" {}\n${reads('"pair/${var.key}"')}`;
  const repo = new Repo({
    ...rootWith('b'),
    ...own('a/net', ''),
    ...own('b/net', ''),
    ...own('open', open),
    ...own('told', open, 'dependencies { paths = ["../b/net"] }\n'),
    ...own('uses', open, 'dependency "b" { config_path = "../b/net" }\ninputs = { env = dependency.b.outputs.env }\n'),
    ...own('hub', reads('"spoke"')),
    ...own('spoke', '', 'dependencies { paths = ["../hub"] }\n'),
    ...own('pair/one', any),
    ...own('pair/two', any),
  });
  const discovery = await discoveryOf(repo);
  expect(readers(discovery)).toEqual({
    open: ['a/net', 'b/net'],
    told: ['b/net'],
    uses: ['a/net', 'b/net'],
    spoke: ['hub'],
    'pair/one': ['pair/two'],
  });
  expect(discovery.verify(['told'])).toEqual([]);
  expect(discovery.verify(['open'])).toEqual([
    expect.stringMatching(/^Whose state open reads .* dependencies block\.$/),
  ]);
  expect(discovery.verify(['hub'])).toEqual([
    expect.stringContaining('hub reads the state of spoke, which also depends'),
  ]);
  expect(reached(discovery, 'spoke')).toEqual(['hub', 'spoke']);
  expect(reached(discovery, 'pair/one')).toEqual(['pair/one', 'pair/two']);
});

test('a deleted unit stays the upstream of its reader, also where only a run knows the bucket', async () => {
  const read = reads('"net"').replace('"b"', 'var.bucket');
  const repo = new Repo({
    ...rootWith('b-${get_platform()}'),
    ...own('net', ''),
    ...own('old/net', ''),
    ...own('app', `variable "bucket" {}\n${read}`),
  });
  expect(readers(await discoveryOf(repo))).toEqual({ app: ['net'] });
  repo.commit({ net: null });
  expect(readers((await reachOf(repo)).discovery)).toEqual({ app: ['net'] });
});

test('S3 states with one bucket and key are told apart by their endpoints', async () => {
  const at = (code, url) => code.replace('bucket = "b"', `endpoints = { s3 = "${url}" }\n bucket = "b"`);
  const repo = plainRepo({
    'one/main.tf': at(s3('net'), 'http://localhost:9001'),
    'two/main.tf': at(s3('net'), 'http://localhost:9002'),
    'aws/main.tf': s3('net'),
    'db/main.tf': at(s3('db'), 'http://localhost:9001'),
    'by/one/main.tf': s3('1') + at(reads('"net"'), 'http://127.0.0.1:9001/'),
    'by/default/main.tf': s3('2') + reads('"net"'),
    'by/other/main.tf': s3('3') + at(reads('"db"'), 'http://localhost:9002'),
    'by/profile/main.tf': s3('4') + reads('"db"'),
    'by/unknown/main.tf': `${s3('5')}variable "url" {}\n${at(reads('"net"'), '${var.url}')}`,
  });
  expect(readers(await discoveryOf(repo))).toEqual({
    'by/default': ['aws'],
    'by/one': ['one'],
    'by/profile': ['db'],
    'by/unknown': ['aws', 'one', 'two'],
  });
});

test('the reader of a state is deferred in a preview, applied second and destroyed first', async () => {
  const repo = new Repo({
    'live/net/terragrunt.hcl': unit('"one"'),
    'live/app/terragrunt.hcl': unit('get_env("STATES")', { module: 'reader' }),
    'modules/reader/main.tf':
      `variable "value" {}\n${local('${var.value}/live/net/state.json')}` +
      'resource "terraform_data" "box" { input = data.terraform_remote_state.up.outputs.value }\n',
    'terragucci.yml': 'gate: never\n',
  });
  const waves = ({ report }) => report.waves.map(({ roots }) => roots);
  expect(waves(await repo.cli('apply', '--all', '--json'))).toEqual([['live/net'], ['live/app']]);
  expect(repo.kept('live/app')).toBe('one');

  const base = repo.commit({ 'live/net/terragrunt.hcl': unit('"two"') });
  expect((await repo.cli('plan', '--base', repo.first, '--json')).root('live/app')).toMatchObject({
    status: 'deferred',
    cause: expect.stringContaining('the state of live/net directly, through terraform_remote_state'),
  });

  repo.commit({ 'live/net': null });
  expect((await repo.cli('detect', '--base', base)).text).toContain('live/net is deleted, but live/app still reads it');
  repo.commit({ 'live/app': null });
  expect(waves(await repo.cli('detect', '--base', base, '--json'))).toEqual([['live/app'], ['live/net']]);
}, 120_000);

test('a read that only the plan shows fails the reader where its own wave changes the outputs', async () => {
  const code = `variable "value" {}\n${local('${var.value}/live/net/state.json')}`;
  const library = new Repo({ 'reader/main.tf': code });
  const repo = withStates(new Repo({ 'live/net/terragrunt.hcl': unit('"one"') }), { net: 'one' });
  const fetched = unit('get_env("STATES")').replace(
    /source = .*/,
    `source = "git::file://${library.dir}//reader?ref=main"`,
  );
  repo.commit({ 'live/app/terragrunt.hcl': fetched });
  const plan = async () => (await repo.cli('plan', '--base', repo.first, '--json')).root('live/app');
  expect((await plan()).remarks).toEqual([expect.stringContaining('Name live/net in its dependencies block')]);
  repo.commit({ 'live/net/terragrunt.hcl': unit('"two"') });
  expect(await plan()).toMatchObject({ status: 'failed', cause: expect.stringContaining('in the same wave') });
}, 60_000);
