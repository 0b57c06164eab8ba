// What Terragrunt 1.1 adds to stacks: autoinclude, the content store, and dependencies on a stack.
import { detectRequiredTools } from '../../src/discovery/required-tools.js';
import { BOX, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { testOn } from '../support/tool-versions.js';
import { reachOf, discoveryOf, workspaceOf } from './open.js';

const test11 = testOn({ terragrunt: '>=1.1.3' });

const ROOT = '${get_repo_root()}';
const block = (type, name, source, more = '') =>
  `${type} "${name}" {\n  source = "${source}"\n  path = "${name}"\n  ${more}\n}\n`;
const autoinclude = (body) => `autoinclude {\n${body}\n}`;
const generated = (...names) => ['live', ...names].join('/.terragrunt-stack/');
const READER = 'variable "path" {}\nvariable "value" {}\noutput "text" { value = file(var.path) }\n';

/** The units that each change reaches, made one at a time. */
async function reachedBy(repo, files) {
  const reached = {};
  for (const [file, text] of Object.entries(files)) {
    const base = repo.git('rev-parse', 'HEAD').trim();
    repo.commit({ [file]: text });
    reached[file] = (await reachOf(repo, base)).paths;
  }
  return reached;
}

test11("a unit's autoinclude overrides its source, inputs, dependencies and binary", async () => {
  const overrides = `terraform_binary = "terraform"
    terraform { source = "${ROOT}/modules/reader" }
    dependency "up" { config_path = unit.new.path }
    inputs = { value = dependency.up.outputs.value, other = "${ROOT}/new.txt" }`;
  const repo = new Repo({
    'modules/reader/main.tf': `${READER}variable "other" {}\noutput "other" { value = file(var.other) }\n`,
    'catalog/plain/terragrunt.hcl': 'inputs = {}\n',
    'catalog/app/terragrunt.hcl': unit('values.absent', {
      inputs: `path = "${ROOT}/kept.txt"\n other = "${ROOT}/old.txt"`,
      extra: 'terraform_binary = "tofu"\ndependency "up" { config_path = "../old" }',
    }),
    'live/terragrunt.stack.hcl':
      block('unit', 'old', '../catalog/plain') +
      block('unit', 'new', '../catalog/plain') +
      block('unit', 'app', '../catalog/app', `values = { a = 1 }\n${autoinclude(overrides)}`),
  });
  const app = generated('app');
  const { roots, programs } = await detectRequiredTools(await workspaceOf(repo));
  expect(programs).toContain('terraform');
  expect(roots.find(({ path }) => path === app).programs).toEqual(['terragrunt', 'terraform']);

  const discovery = await discoveryOf(repo);
  expect(discovery.verify([app])).toEqual([]);
  expect(discovery.units.get(app)).toMatchObject({
    binary: { kind: 'named', name: 'terraform' },
    upstreams: [generated('new')],
    dependencies: [{ name: 'up', upstream: generated('new'), references: [{ keys: ['value'] }] }],
  });

  repo.write({ 'old.txt': '', 'modules/box/more.tf': '' });
  expect((await reachOf(repo)).paths).toEqual([]);
  repo.write({ 'new.txt': '', 'kept.txt': '', 'modules/reader/more.tf': '' });
  expect((await reachOf(repo)).direct[app].sort()).toEqual([
    'reads kept.txt through modules/reader',
    'reads new.txt through modules/reader',
    'uses modules/reader/more.tf',
  ]);
});

test('an autoinclude file written by hand counts both ways, as only Terragrunt 1.1 reads it', async () => {
  const repo = new Repo({
    'modules/other/main.tf': BOX,
    'live/a/terragrunt.hcl': unit('"a"'),
    'live/a/terragrunt.autoinclude.hcl': `terraform_binary = "terraform"\nterraform { source = "${ROOT}/modules/other" }\n`,
  });
  repo.write({ 'modules/box/more.tf': '', 'modules/other/more.tf': '' });
  const { direct, discovery } = await reachOf(repo);
  expect(direct['live/a'].sort()).toEqual(['uses modules/box/more.tf', 'uses modules/other/more.tf']);
  expect(discovery.units.get('live/a').binary).toEqual({ kind: 'computed' });

  const base = repo.commit();
  repo.write({ 'terragrunt.autoinclude.hcl': 'inputs = { more = 1 }\n' });
  expect((await reachOf(repo, base)).direct).toEqual({ 'live/a': ['looks for terragrunt.autoinclude.hcl'] });
});

test11("a stack's autoinclude adds and replaces units, whose templates are no units", async () => {
  const added =
    block('unit', 'extra', `${ROOT}/catalog/extra`, 'no_dot_terragrunt_stack = true') +
    block('unit', 'two', '../../../catalog/swapped') +
    block('stack', 'deep', `${ROOT}/catalog/deep`);
  const repo = new Repo({
    ...Object.fromEntries(
      ['one', 'two', 'extra', 'swapped', 'leaf', 'beside'].map((name) => [
        `catalog/${name}/terragrunt.hcl`,
        unit(`"${name}"`),
      ]),
    ),
    'catalog/pair/terragrunt.stack.hcl': ['one', 'two'].map((n) => block('unit', n, `${ROOT}/catalog/${n}`)).join(''),
    'catalog/deep/terragrunt.stack.hcl': block('unit', 'leaf', `${ROOT}/catalog/leaf`),
    'live/terragrunt.stack.hcl': `locals { catalog = "../catalog" }\n${block('stack', 'pair', '../catalog/pair', autoinclude(added))}`,
    'live/terragrunt.autoinclude.stack.hcl': block('unit', 'beside', '${local.catalog}/beside'),
    'live/reader/terragrunt.hcl': unit('"x"', { extra: 'dependency "all" { config_path = ".." }' }),
  });
  const units = [
    generated('beside'),
    generated('pair', 'deep', 'leaf'),
    generated('pair', 'one'),
    generated('pair', 'two'),
    `${generated('pair')}/extra`,
  ];
  const discovery = await discoveryOf(repo);
  expect([...discovery.units.keys()].sort()).toEqual([...units, 'live/reader']);
  expect(discovery.units.get('live/reader').upstreams).toEqual(units);

  repo.write({ 'catalog/swapped/more.tf': '', 'catalog/extra/more.tf': '', 'catalog/two/more.tf': '' });
  expect((await reachOf(repo)).paths).toEqual([generated('pair', 'two'), `${generated('pair')}/extra`]);

  const base = repo.commit();
  repo.write({ 'live/terragrunt.autoinclude.stack.hcl': null });
  expect((await reachOf(repo, base)).vanished.map(({ path }) => path)).toEqual([generated('beside')]);
});

test11('a source in the content store is followed to its module, and is the same in every checkout', async () => {
  const stored = 'update_source_with_cas = true';
  const template = (source) => `terraform {\n  source = "${source}"\n  ${stored}\n}\n`;
  const repo = new Repo({
    'modules/a/main.tf': 'module "shared" { source = "../shared" }\n',
    'modules/shared/main.tf': BOX,
    'modules/b/main.tf': BOX,
    'catalog/a/terragrunt.hcl': template('../..//modules/a'),
    'catalog/b/terragrunt.hcl': template('../../modules/b'),
    'catalog/inner/terragrunt.stack.hcl': block('unit', 'b', '../..//catalog/b', stored),
    'catalog/outer/terragrunt.stack.hcl': block('stack', 'inner', '../inner', stored),
    'live/terragrunt.stack.hcl': block('unit', 'a', '..//catalog/a') + block('stack', 'outer', '..//catalog/outer'),
  }).withOrigin();
  const [a, b] = [generated('a'), generated('outer', 'inner', 'b')];
  const fingerprints = async (place) => {
    const discovery = await discoveryOf(place);
    expect([...discovery.units.keys()]).toEqual([a, b]);
    return Promise.all([a, b].map((name) => discovery.fingerprint(name)));
  };
  const first = await fingerprints(repo);
  expect(await fingerprints(repo.clone())).toEqual(first);

  expect(
    await reachedBy(repo, {
      'modules/shared/more.tf': '',
      'catalog/outer/README.md': '',
      'catalog/b/terragrunt.hcl': template('../../modules/box'),
      'modules/box/more.tf': '',
    }),
  ).toEqual({
    'modules/shared/more.tf': [a],
    'catalog/outer/README.md': [],
    'catalog/b/terragrunt.hcl': [b],
    'modules/box/more.tf': [b],
  });
  expect((await fingerprints(repo)).filter((each) => first.includes(each))).toEqual([]);
});

test11('the functions of a nested stack file start from its own directory', async () => {
  const repo = new Repo({
    'catalog/leaf/terragrunt.hcl': unit('"leaf"'),
    'catalog/inner/terragrunt.stack.hcl': block('unit', 'leaf', '${get_path_to_repo_root()}/catalog/leaf'),
    'live/terragrunt.stack.hcl': block('stack', 'inner', '${get_path_to_repo_root()}/catalog/inner'),
  });
  repo.write({ 'catalog/leaf/more.tf': '' });
  const { discovery, paths } = await reachOf(repo);
  expect([...discovery.units.keys()]).toEqual([generated('inner', 'leaf')]);
  expect(paths).toEqual([generated('inner', 'leaf')]);
});

test11(
  'a glob that is marked as read may follow a boundary, and an uncalled folder of a module is not read',
  async () => {
    const marking = (flags) =>
      unit('"x"', { extra: `locals { a = mark_glob_as_read(${flags}, "${ROOT}/data/*.yaml") }` });
    const repo = new Repo({
      'data/gone.yaml': '',
      'modules/box/examples/main.tf': '',
      'live/a/terragrunt.hcl': marking(`"--terragrunt-boundary=${ROOT}"`),
      'live/b/terragrunt.hcl': marking(`"--terragrunt-boundary", "${ROOT}/data"`),
    });
    repo.write({ 'data/gone.yaml': null, 'modules/box/examples/main.tf': BOX });
    const { direct } = await reachOf(repo);
    const reasons = [expect.stringContaining('data/gone.yaml')];
    expect(direct).toEqual({ 'live/a': reasons, 'live/b': reasons });
  },
);

test11('a fault in an autoinclude block or a stored source is named by its stack file', async () => {
  const faulty = (body) => block('unit', 'u', '../../catalog/u', autoinclude(body));
  const repo = new Repo({
    'catalog/u/terragrunt.hcl': '',
    'catalog/computed/terragrunt.hcl': 'terraform {\n source = local.a\n update_source_with_cas = true\n}\n',
    'live/a/terragrunt.stack.hcl': faulty('inputs = { a = local.absent }'),
    'live/b/terragrunt.stack.hcl': faulty('locals { a = 1 }'),
    'live/c/terragrunt.stack.hcl': faulty('dependency "x" { config_path = unit.absent.path }'),
    'live/d/terragrunt.stack.hcl': ['v', 'w'].map((name) => block('unit', name, '../../catalog/computed')).join(''),
  });
  const { message } = await discoveryOf(repo).catch((error) => error);
  expect(message.split('\n').slice(1, -1)).toEqual([
    '  live/a/terragrunt.stack.hcl:5: there is no variable named "local"',
    '  live/b/terragrunt.stack.hcl: an autoinclude block may not have locals',
    '  live/c/terragrunt.stack.hcl:5: invalid config_path',
    ...['v', 'w'].map(
      (name) =>
        `  live/d/terragrunt.stack.hcl: the source of unit ${name} uses update_source_with_cas on a source that is not a literal string`,
    ),
  ]);
});
