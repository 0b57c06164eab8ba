import { Repo } from '../../support/repo.js';
import { discoveryOf } from '../open.js';
import { edgesOf, plainRepo, projects, reads, readsOf, s3 } from './modules.js';

const local = (file) => `data "terraform_remote_state" "up" {\n  backend = "local"\n  config = { path = ${file} }\n}\n`;
const variable = (name, rest = '') => `variable "${name}" {\n  ${rest}\n}\n`;

test('a remote state is tied to the root whose state is at that address', async () => {
  const repo = plainRepo({
    'net/main.tf': s3('net'),
    'env/main.tf': s3('env'),
    'disk/main.tf': 'terraform {\n  backend "local" {}\n}\n',
    'overridden/main.tf': s3('not this'),
    'overridden/a_override.tf': s3('override'),
    'partial/main.tf': 'terraform {\n  backend "s3" {}\n}\n',
    'partial/backend.hcl': 'bucket = "b"\n',
    'hosted/main.tf':
      'terraform {\n  cloud {\n    organization = "o"\n    workspaces {\n      name = "w"\n    }\n  }\n}\n',
    'modules/lookup/main.tf': variable('key') + reads('var.key'),

    'by/literal/main.tf': s3('1') + reads('"net"') + reads('"outside"', '', 'other') + reads('"1"', '', 'itself'),
    'by/module/main.tf': `${s3('2')}locals {\n  k = "n"\n}\nmodule "m" {\n  source = "../../modules/lookup"\n  key = "\${local.k}et"\n}\n`,
    'by/tfvars/main.tf': s3('3') + variable('key', 'default = "partial"') + reads('var.key'),
    'by/tfvars/terraform.tfvars': 'key = "net"\n',
    'by/tfvars/a.auto.tfvars.json': '{"key": "override"}',
    'by/workspace/main.tf': s3('4') + reads('"env"', 'workspace = terraform.workspace'),
    'by/var file/main.tf': s3('5') + variable('key', 'default = "net"') + reads('var.key'),
    'by/var file/x.tfvars': 'key = "partial"\n',
    'by/path/main.tf': s3('6') + local('"${path.module}/../../disk/terraform.tfstate"'),
    'by/each/main.tf': s3('7') + reads('each.key', 'for_each = toset(["net", "override"])'),
    'by/none/main.tf': s3('8') + reads('"net"', 'count = 0'),
    'by/json/main.tf.json': JSON.stringify({
      terraform: [{ backend: { local: { path: 'x' } } }],
      data: {
        terraform_remote_state: { up: { backend: 'remote', config: { organization: 'o', workspaces: { name: 'w' } } } },
      },
    }),
    ...projects(
      [
        { path: 'env', name: 'dev', workspace: 'dev' },
        { path: 'env', name: 'prod', workspace: 'prod', depends_on: ['dev'] },
        { path: 'by/workspace', workspace: 'prod', depends_on: ['../../disk'] },
        { path: 'by/var file', var_files: ['x.tfvars'], depends_on: ['env'] },
      ],
      { env: { partial: { TF_CLI_ARGS_init: '-backend-config=backend.hcl -backend-config="key=partial"' } } },
    ),
  });
  const discovery = await discoveryOf(repo);
  expect(Object.entries(edgesOf(discovery)).filter(([, upstreams]) => upstreams.length > 0)).toEqual([
    ['by/each', ['net', 'overridden']],
    ['by/json', ['hosted']],
    ['by/literal', ['net']],
    ['by/module', ['net']],
    ['by/path', ['disk']],
    ['by/tfvars', ['overridden']],
    ['by/var file', ['env:dev', 'env:prod', 'partial']],
    ['by/workspace', ['disk', 'env:prod']],
    ['env:prod', ['env:dev']],
  ]);
  expect(readsOf(discovery, 'by/workspace')).toEqual(['env:prod']);
  expect(discovery.verify([...discovery.units.keys()])).toEqual([]);
});

test('a read that cannot be evaluated follows every root that it could be, until depends_on says which', async () => {
  const repo = plainRepo({
    'a/main.tf': s3('a/net'),
    'b/main.tf': s3('b/net'),
    'c/main.tf': s3('c/db'),
    'reader/main.tf': s3('reader') + variable('env') + reads('"${var.env}/net"'),
    'later/main.tf': s3('later/net') + reads('"reader"'),
  });
  const open = await discoveryOf(repo);
  expect(readsOf(open, 'reader')).toEqual(['a', 'b']);
  expect(open.verify(['later'])).toEqual([expect.stringMatching(/^Whose state reader reads .* "up" .* a, b\./)]);
  expect(open.verify(['c'])).toEqual([]);

  repo.write(projects([{ path: 'reader', depends_on: ['b', 'c'] }]));
  const told = await discoveryOf(repo);
  expect(edgesOf(told).reader).toEqual(['b', 'c']);
  expect(readsOf(told, 'reader')).toEqual(['b']);
  expect(told.verify(['reader'])).toEqual([]);
});

test('a cycle is refused, and so is a run that reaches one of two entries with one state', async () => {
  const repo = plainRepo({ 'a/main.tf': s3('a') + reads('"b"'), 'b/main.tf': s3('b'), 'c/main.tf': s3('c') });
  repo.write(projects([{ path: 'b', depends_on: ['a'] }]));
  await expect(discoveryOf(repo)).rejects.toThrow('in a cycle: a -> b -> a');

  repo.write(projects(['x', 'y'].map((name) => ({ path: 'c', name }))));
  const discovery = await discoveryOf(repo);
  expect(() => discovery.verify(['c:y'])).toThrow('c:y shares the state address s3://b/c with c:x');
  expect(discovery.verify(['a'])).toHaveLength(2);
});

test('the place of a state changes with all that its address is made of, and with nothing else', async () => {
  const names = ['code', 'key', 'workspace', 'env', 'flags'];
  const settings = (workspace, env) =>
    projects([{ path: 'workspace', workspace }], {
      env: { env: { AWS_ENDPOINT_URL: env }, flags: { TF_CLI_ARGS_init: '-backend-config=b.hcl' } },
    });
  const repo = plainRepo({
    ...Object.fromEntries(names.map((name) => [`${name}/main.tf`, s3(name)])),
    'flags/b.hcl': 'key = "one"\n',
    'open/main.tf': s3('${var.key}') + variable('key', 'default = "open"'),
    ...settings('one', 'one'),
  });
  const before = (await discoveryOf(repo)).units;
  repo.write({
    'code/main.tf': variable('more') + s3('code'),
    'key/main.tf': s3('other'),
    'flags/b.hcl': 'key = "two"\n',
    ...settings('two', 'two'),
  });
  const { units } = await discoveryOf(repo);
  expect(names.filter((name) => units.get(name).plain.backendHash === before.get(name).plain.backendHash)).toEqual([
    'code',
  ]);
  expect(units.get('open').plain.backendHash).toBeNull();
});

test('units and plain roots read each other', async () => {
  const state = (key) => `remote_state {\n  backend = "s3"\n  config = { bucket = "b", key = "${key}" }\n}\n`;
  const repo = new Repo({
    'root.hcl': state('${path_relative_to_include()}'),
    'first/terragrunt.hcl': 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n',
    'first/main.tf': '',
    'generated/terragrunt.hcl': `generate "b" {\n  path = "b.tf"\n  if_exists = "overwrite"\n  contents = <<EOF\n${s3('made')}EOF\n}\n`,
    'generated/main.tf': '',
    'plain/main.tf': s3('plain') + reads('"first"') + reads('"made"', '', 'other'),
    'last/terragrunt.hcl': `${state('last')}inputs = { key = "plain" }\n`,
    'last/main.tf': variable('key') + reads('var.key'),
    'ordered/main.tf': s3('ordered'),
    ...projects([{ path: 'plain' }, { path: 'ordered', depends_on: ['last'] }]),
  });
  expect(edgesOf(await discoveryOf(repo))).toEqual({
    first: [],
    generated: [],
    plain: ['first', 'generated'],
    last: ['plain'],
    ordered: ['last'],
  });
});
