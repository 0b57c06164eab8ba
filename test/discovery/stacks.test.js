import fs from 'node:fs';
import path from 'node:path';
import { BOX, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { runsOn } from '../support/tool-versions.js';
import { reachOf, discoveryOf } from './open.js';

const block = (type, name, template, more = '') =>
  `${type} "${name}" {\n  source = "\${get_repo_root()}/catalog/${template}"\n  path = "${name}"\n  ${more}\n}\n`;

const STACK = 'live/shop/terragrunt.stack.hcl';
const SHOP = 'live/shop/.terragrunt-stack';
const PARTS = {
  locals: 'locals { c = yamldecode(file("../../sizes.yaml")) }\n',
  queue: block('unit', 'queue', 'queue', 'values = { size = local.c.queue, root = get_repo_root() }'),
  worker: block('unit', 'worker', 'worker'),
  beside: block('unit', 'beside', 'queue', 'values = { size = "b" }\n  no_dot_terragrunt_stack = true'),
  inner: block('stack', 'inner', 'pair', 'values = { size = local.c.inner }'),
};
const stack = (changes = {}) => Object.values({ ...PARTS, ...changes }).join('');
const FILES = {
  '.gitignore': '.terragrunt-cache/\n.terragrunt-stack/\n/live/shop/beside\n',
  'sizes.yaml': 'queue: 1\ninner: 1\n',
  'catalog/queue/terragrunt.hcl': unit('values.size'),
  'catalog/queue/.terraform.lock.hcl': '# committed\n',
  'catalog/worker/terragrunt.hcl': unit('dependency.queue.outputs.value', { reads: ['queue'], module: 'worker' }),
  'modules/worker/main.tf': BOX,
  'catalog/pair/terragrunt.stack.hcl':
    block('unit', 'one', 'queue', 'values = { size = values.size }') +
    block('unit', 'two', 'queue', 'values = { size = "2" }'),
  [STACK]: stack(),
  'live/plain/terragrunt.hcl': unit('"x"', { module: 'worker', extra: 'dependencies { paths = ["../shop"] }' }),
};
const [ONE, TWO] = ['one', 'two'].map((name) => `${SHOP}/inner/.terragrunt-stack/${name}`);
const GENERATED = [ONE, TWO, `${SHOP}/queue`, `${SHOP}/worker`, 'live/shop/beside'];

const exists = (repo, name) => fs.existsSync(path.join(repo.dir, name));
const textOf = (repo, name) => fs.readFileSync(path.join(repo.dir, name), 'utf8');

test('generated units, nested ones too, are reached by what differs between the commits', async () => {
  const repo = new Repo(FILES);
  repo.write({ [STACK]: `# A comment.\n${stack()}` });
  const { discovery, paths } = await reachOf(repo);
  expect(paths).toEqual([]);
  expect([...discovery.units.keys()]).toEqual(['live/plain', ...GENERATED]);
  expect(discovery.units.get(ONE).stack).toEqual({ directory: 'live/shop', file: STACK });
  expect(discovery.units.get('live/plain').upstreams).toEqual(GENERATED);
  expect(await discovery.uncommitted(GENERATED)).toEqual([]);

  repo.write({ [STACK]: stack(), 'sizes.yaml': 'queue: 1\ninner: 2\n' });
  expect((await reachOf(repo)).direct).toEqual({
    [ONE]: [`${STACK} now generates its terragrunt.values.hcl differently`],
  });

  const base = repo.commit();
  repo.write({ 'catalog/worker/extra.tf': '', [STACK]: stack({ beside: PARTS.beside.replace('"b"', '"c"') }) });
  expect((await reachOf(repo, base)).paths).toEqual([`${SHOP}/worker`, 'live/shop/beside']);
});

test('a dropped unit vanishes, a renamed one moves, and a template that nothing names any more is no unit', async () => {
  const repo = new Repo(FILES);
  await discoveryOf(repo);
  repo.write({ [`${SHOP}/worker/terraform.tfstate`]: '{}', [`${SHOP}/worker/.terragrunt-cache/x/main.tf`]: '' });
  const fresh = block('unit', 'fresh', 'queue', 'values = { size = "9" }');
  repo.commit({
    [STACK]: stack({
      worker: '',
      beside: fresh,
      inner: '',
      queue: PARTS.queue.replace('path = "queue"', 'path = "line"'),
    }),
    'catalog/worker/README.md': '',
  });
  const { direct, vanished, discovery, warnings } = await reachOf(repo);
  expect(direct).toEqual({
    [`${SHOP}/fresh`]: [`${STACK} now generates it`],
    [`${SHOP}/line`]: [`${STACK} now generates it`],
  });
  // The units of one template look alike.
  const alike = { [`${SHOP}/queue`]: `${SHOP}/line`, [`${SHOP}/inner/.terragrunt-stack/one`]: `${SHOP}/fresh` };
  expect(vanished).toEqual(GENERATED.map((path) => ({ path, movedTo: alike[path] ?? null, excluded: false })));
  expect([...discovery.units.keys()]).toEqual(['live/plain', `${SHOP}/fresh`, `${SHOP}/line`]);
  expect(warnings).toEqual([expect.stringContaining('No stack names the template catalog/worker')]);
  expect([`${SHOP}/inner`, `${SHOP}/queue`, 'live/shop/beside'].filter((name) => exists(repo, name))).toEqual([]);
  expect(fs.readdirSync(path.join(repo.dir, SHOP, 'worker'))).toEqual(['terraform.tfstate']);
});

test('a deleted stack file takes its units along, whatever it left in the checkout', async () => {
  const repo = new Repo({ ...FILES, 'live/plain': null });
  await discoveryOf(repo);
  repo.commit({ [STACK]: null, catalog: null });
  const { discovery, vanished } = await reachOf(repo);
  expect(discovery.units.size).toEqual(0);
  expect(vanished.map(({ path }) => path)).toEqual(GENERATED);
});

describe('in a checkout whose stacks are generated', () => {
  let repo, first;
  const fingerprints = async (place) => {
    const discovery = await discoveryOf(place);
    return Promise.all(GENERATED.map((name) => discovery.fingerprint(name)));
  };
  beforeAll(async () => {
    repo = new Repo(FILES).withOrigin();
    first = await fingerprints(repo);
  });

  test('another discovery keeps what a plan left, undoes edits, and gives the fingerprints of any checkout', async () => {
    const left = Object.fromEntries(
      [ONE, 'live/shop/beside'].flatMap((name) =>
        ['.terraform.lock.hcl', '.terragrunt-cache/a/b', 'made.zip'].map((file) => [`${name}/${file}`, 'planned']),
      ),
    );
    repo.write({ ...left, [`${TWO}/terragrunt.values.hcl`]: 'size = "edited"\n' });
    const [again, atOnce, elsewhere] = await Promise.all([
      fingerprints(repo),
      fingerprints(repo),
      fingerprints(repo.clone()),
    ]);
    expect({ again, atOnce, elsewhere }).toEqual({ again: first, atOnce: first, elsewhere: first });
    expect(Object.keys(left).map((name) => textOf(repo, name))).toEqual(Object.values(left));
    expect(textOf(repo, `${TWO}/terragrunt.values.hcl`)).not.toContain('edited');

    repo.write({ 'catalog/queue/.terraform.lock.hcl': '# upgraded\n' });
    const after = await fingerprints(repo);
    expect(textOf(repo, `${ONE}/.terraform.lock.hcl`)).toBe('# upgraded\n');
    expect(GENERATED.filter((_, index) => after[index] === first[index])).toEqual([`${SHOP}/worker`]);
  });

  test('what a killed discovery had stashed is put back', async () => {
    repo.write({ [`${SHOP}/queue/terraform.tfstate`]: 'state' });
    const stash = '.terragrunt-cache/terragucci-aside';
    const pid = Number(repo.run('sh', '-c', 'echo $$'));
    repo.write({ [`${stash}/note.json`]: JSON.stringify({ format: 1, pid, outputs: [SHOP] }) });
    fs.renameSync(path.join(repo.dir, SHOP), path.join(repo.dir, stash, '0'));
    await discoveryOf(repo);
    expect(textOf(repo, `${SHOP}/queue/terraform.tfstate`)).toEqual('state');
    expect(exists(repo, stash)).toEqual(false);
  });

  test('a stack that cannot be generated is named, shows no value and loses nothing', async () => {
    repo.env.TOKEN = 'hunter2-canary';
    const broken = repo.commit({
      'live/bad/terragrunt.stack.hcl': block('unit', 'u', 'queue', 'values = { size = tonumber(get_env("TOKEN")) }'),
      'live/lost/terragrunt.stack.hcl': block('unit', 'v', '${get_env("TOKEN")}'),
    });
    const { message } = await discoveryOf(repo).catch((error) => error);
    expect(message).toContain('live/bad/terragrunt.stack.hcl:4: invalid function argument');
    expect(message).toContain('live/lost/terragrunt.stack.hcl: the source of unit v cannot be fetched');
    expect(message).not.toContain('hunter2');
    expect(exists(repo, `${ONE}/terragrunt.hcl`)).toBe(true);

    repo.write({ 'terragucci.yml': 'terragrunt:\n  exclude: ["live/{bad,lost}/**"]\n' });
    expect((await discoveryOf(repo)).verify([])).toEqual([
      expect.stringContaining('live/bad'),
      expect.stringContaining('live/lost'),
    ]);

    repo.commit({ 'terragucci.yml': null, 'live/bad': null, 'live/lost': null });
    const { paths, warnings } = await reachOf(repo, broken);
    expect({ paths, warnings }).toEqual({
      paths: [],
      warnings: [expect.stringContaining('cannot be generated at the base')],
    });
  });
});

test('the units of a stack that a filter leaves out are not destroyed', async () => {
  const repo = new Repo({ ...FILES, 'live/plain': null });
  repo.commit({ '.terragrunt-filters': '!./live/shop | type=stack\n' });
  const { vanished, discovery } = await reachOf(repo);
  expect(discovery.units.size).toEqual(0);
  expect(vanished).toEqual(GENERATED.map((path) => ({ path, movedTo: null, excluded: true })));
});

const sized = (value) => `unit "u" {\n source = "../template"\n path = "u"\n values = { size = ${value} }\n}\n`;
const TEMPLATE = { 'template/terragrunt.hcl': 'inputs = { size = values.size }\n', 'template/main.tf': '' };

// Before Terragrunt 1.1.1 these start from where Terragrunt runs, and since then from the stack file.
test.each([
  ['read_tfvars_file("size.tfvars")', 'size.tfvars', 'vendor/shop/size.tfvars'],
  ['file("${get_repo_root()}/size.tfvars")', 'size.tfvars', 'vendor/size.tfvars'],
  ['file("${get_path_to_repo_root()}/size.tfvars")', 'vendor/shop/size.tfvars', 'vendor/size.tfvars'],
  ['file("${get_path_from_repo_root()}/size.tfvars")', 'vendor/shop/size.tfvars', 'vendor/shop/shop/size.tfvars'],
])('in a stack file, %s starts from where Terragrunt starts it', async (value, before, since) => {
  const read = runsOn({ terragrunt: '>=1.1.1' }) ? since : before;
  const one = 'size = 1\n';
  const decoys = { 'size.tfvars': one, 'shop/size.tfvars': one, 'shop/shop/size.tfvars': one };
  const library = new Repo({ ...TEMPLATE, ...decoys, 'shop/terragrunt.stack.hcl': sized(value) });
  const repo = new Repo({ 'size.tfvars': one });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', library.dir, 'vendor');
  const base = repo.commit();
  repo.write({ [read]: 'size = 2\n' });
  expect((await reachOf(repo, base)).paths).toContain('vendor/shop/.terragrunt-stack/u');
});

test('a file that a stack includes gets the values of that stack', async () => {
  const repo = new Repo({
    ...TEMPLATE,
    'shared/units.hcl': sized('values.size'),
    'shared/terragrunt.values.hcl': 'size = 9\n',
    'shop/terragrunt.stack.hcl': 'include "units" {\n path = "../shared/units.hcl"\n}\n',
    'shop/terragrunt.values.hcl': 'size = 1\n',
  });
  repo.env.TG_EXPERIMENT = 'stack-dependencies';
  repo.commit({ 'shop/terragrunt.values.hcl': 'size = 2\n' });
  expect((await reachOf(repo)).paths).toEqual(['shop/.terragrunt-stack/u']);
});
