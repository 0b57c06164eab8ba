import { staticUnits } from '../../src/discovery/discover.js';
import { UserError } from '../../src/lib/errors.js';
import { layers, ROOT, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { discoveryOf, reachOf, workspaceOf } from './open.js';

const at = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`live/${name}/terragrunt.hcl`, text]));
const plain = (extra) => unit('"x"', { extra });
const excludeBlock = (condition, actions = '"all"', more = '') =>
  `exclude {\n  if = ${condition}\n  actions = [${actions}]\n  ${more}\n}`;
const refusal = (promise) =>
  promise.then(
    () => 'no refusal',
    (error) => (error instanceof UserError ? error.message : Promise.reject(error)),
  );

describe('what is known of a unit', () => {
  let discovery;
  const of = (name) => discovery.units.get(`live/${name}`);

  beforeAll(async () => {
    const repo = new Repo({
      ...layers(),
      'common/dep.hcl':
        'dependency "db" {\n  config_path = "${get_terragrunt_dir()}/../db"\n  mock_outputs = { a = 1 }\n  mock_outputs_merge_strategy_with_state = "shallow"\n}\ninputs = { a = dependency.db.outputs.net["id"] }\n',
      'live/deps.hcl': 'dependency "vpc" { config_path = "vpc" }\n',
      'modules/secret/main.tf':
        'variable "a" { sensitive = true }\nvariable "b" { sensitive = false }\nvariable "c" {}\n',
      'modules/sops/main.tf': 'data "sops_file" "s" { source_file = "s.yaml" }\n',
      'live/json/terragrunt.hcl.json': JSON.stringify({
        dependency: { db: { config_path: '../db' } },
        inputs: { value: '${dependency.db.outputs.value}' },
      }),
      'legacy/terragrunt.hcl': ROOT,
      'legacy/app/terragrunt.hcl':
        'include { path = find_in_parent_folders() }\nterraform { source = "../../modules/box" }\n',
      'catalog/queue/terragrunt.hcl': unit('values.size'),
      'catalog/.boilerplate/terragrunt.hcl': '{{ if .x }}',
      ...at({
        included: unit('[dependency.db.outputs[local.k], try(dependency.db.outputs.b, 0)]', {
          extra:
            'locals { k = "id" }\ninclude "d" {\n  path = "../../common/dep.hcl"\n  merge_strategy = "deep"\n}\ndependency "db" { skip_outputs = false }',
        }),
        borrower: unit('local.d.dependency.vpc.outputs.id', {
          extra: 'locals { d = read_terragrunt_config("../deps.hcl") }',
        }),
        computed: plain(
          'dependency "x" { config_path = "../${run_cmd("echo", "vpc")}" }\ndependencies { paths = ["../web"] }',
        ),
        disabled: unit('"x"', { reads: ['nowhere'], dependency: 'enabled = false' }),
        secret: unit('"x"', { module: 'secret', extra: 'terraform_binary = "terraform"' }),
        sops: unit('"x"', { module: 'sops', extra: 'terraform_binary = run_cmd("echo", "tofu")' }),
        loop: unit('[for values in [{ a = 1 }] : values.a]'),
      }),
    });
    discovery = await discoveryOf(repo);
  });

  test('a legacy root and a template that lacks its values are no units', () => {
    expect([...discovery.units.keys()].filter((name) => !name.startsWith('live/'))).toEqual(['legacy/app']);
    expect(of('loop')).toBeDefined();
    expect(discovery.verify([...discovery.units.keys()])).toEqual([]);
  });

  test('a dependency is merged from the included files, with every use of its outputs', () => {
    expect(of('included').dependencies).toEqual([
      {
        name: 'db',
        upstream: 'live/db',
        references: expect.arrayContaining([{ keys: ['net', 'id'] }, { keys: [] }, { keys: ['b'] }]),
        attributes: ['config_path', 'mock_outputs', 'mock_outputs_merge_strategy_with_state', 'skip_outputs'],
        mergeStrategy: 'shallow',
        declaredIn: null,
      },
    ]);
  });

  test('outputs that come through read_terragrunt_config order the unit too', () => {
    expect(of('borrower')).toMatchObject({
      upstreams: ['live/vpc'],
      dependencies: [{ upstream: 'live/vpc', references: [{ keys: ['id'] }], declaredIn: 'live/deps.hcl' }],
    });
  });

  test('a path that only Terragrunt can evaluate is an upstream, and a disabled one is not', () => {
    expect(of('computed').upstreams).toEqual(['live/vpc', 'live/web']);
    expect(of('disabled')).toMatchObject({ upstreams: [], dependencies: [{ upstream: null }] });
  });

  test('a unit in JSON has its dependencies', () => {
    expect(of('json')).toMatchObject({
      configFile: 'terragrunt.hcl.json',
      dependencies: [{ upstream: 'live/db', references: [{ keys: ['value'] }] }],
    });
  });

  test('its binary, its sensitive variables and whether it decrypts', async () => {
    expect(of('vpc')).toEqual(expect.objectContaining({ binary: { kind: 'unset' }, decrypts: false }));
    expect(of('secret')).toEqual(
      expect.objectContaining({ binary: { kind: 'named', name: 'terraform' }, decrypts: false }),
    );
    expect(of('sops')).toEqual(expect.objectContaining({ binary: { kind: 'computed' }, decrypts: true }));
    expect(await discovery.sensitiveVariables('live/secret')).toEqual(['a']);
  });
});

test('exclusions of every kind are honoured, and lifting one reaches the unit', async () => {
  const flag = 'feature "off" { default = false }';
  const repo = new Repo({
    'terragucci.yml': 'terragrunt:\n  exclude: ["live/listed"]\n',
    '.terragrunt-filters': '\uFEFF# comment\r\n!./live/filtered*\r\n',
    'live/filtered-json/terragrunt.hcl.json': '{}',
    'live/kept-json/terragrunt.hcl.json': '{}',
    '.terragrunt-excludes': 'live/older\n',
    'live/older/terragrunt.hcl': plain(),
    ...at({
      listed: plain(),
      filtered: plain(),
      block: plain(excludeBlock(true, '"apply"')),
      idle: plain(excludeBlock(false)),
      output: plain(excludeBlock(true, '"output"')),
      flagged: plain(`${flag}\n${excludeBlock('feature.off.value')}`),
      under: plain(),
      over: unit('"x"', { reads: ['under'], extra: excludeBlock(true, '"all"', 'exclude_dependencies = true') }),
    }),
  });
  repo.env.TG_FEATURE = 'off=true';
  const { units } = await discoveryOf(repo);
  expect([...units.values()].filter(({ excluded }) => excluded === null).map(({ path }) => path)).toEqual([
    'live/idle',
    'live/kept-json',
    'live/output',
  ]);

  const second = repo.commit(at({ over: unit('"x"', { reads: ['under'] }) }));
  expect((await reachOf(repo)).paths).toEqual(['live/over', 'live/under']);
  repo.write({ 'terragucci.yml': 'gate: never\n', '.terragrunt-filters': null });
  const lifted = ['it is no longer excluded'];
  expect((await reachOf(repo, second)).direct).toEqual({
    'live/filtered': lifted,
    'live/filtered-json': lifted,
    'live/listed': lifted,
  });
});

test('TG_CONFIG names the file of a unit', async () => {
  const repo = new Repo({ 'live/a/unit.hcl': plain(), 'live/b/unit.hcl': unit('"x"', { reads: ['a'] }) });
  repo.env.TG_CONFIG = 'unit.hcl';
  repo.write({ 'live/a/unit.hcl': null, 'root.hcl': `${ROOT}\n` });
  const { discovery, paths, vanished } = await reachOf(repo);
  expect(discovery.units.get('live/b')).toMatchObject({ configFile: 'unit.hcl', upstreams: ['live/a'] });
  expect({ paths, vanished }).toEqual({
    paths: ['live/b'],
    vanished: [{ path: 'live/a', movedTo: null, excluded: false }],
  });
});

test('broken HCL stops every run by file and line, unless its unit is excluded or the commit is an old one', async () => {
  const repo = new Repo({
    'common/bad.hcl': 'locals {\n  a = 1 b = 2\n}\n',
    'live/json/terragrunt.hcl.json': '{',
    ...at({
      good: plain(),
      quote: 'locals {\n  a = "x\n}\n',
      includer: plain('include "b" { path = "../../common/bad.hcl" }'),
    }),
  });
  const message = await refusal(discoveryOf(repo));
  expect(message).toMatch(
    /common\/bad.hcl:2: missing newline.*live\/json\/terragrunt.hcl.json: .*live\/quote\/terragrunt.hcl:2: /s,
  );

  const old = await discoveryOf(repo, '.', { old: true });
  expect(old.verify(['live/good'])).toHaveLength(3);
  expect(() => old.verify(['live/quote'])).toThrow(/live\/quote cannot be evaluated/);

  repo.write({ 'terragucci.yml': 'terragrunt:\n  exclude: ["live/{quote,json,includer}"]\n' });
  expect((await discoveryOf(repo)).verify(['live/good'])).toEqual([]);
});

test('a cycle stops every run by name', async () => {
  const repo = new Repo({ ...layers(), ...at({ vpc: unit('"x"', { reads: ['web'] }) }) });
  expect(await refusal(discoveryOf(repo))).toMatch('cycle: live/db -> live/vpc -> live/web -> live/db.');
  repo.write(
    at({
      web: plain('dependency "db" { config_path = run_cmd("echo", "../db") }'),
      vpc: plain('dependency "web" { config_path = run_cmd("echo", "../web") }'),
      db: plain('dependency "vpc" { config_path = run_cmd("echo", "../vpc") }'),
    }),
  );
  expect(await refusal(discoveryOf(repo))).toMatch(/cycle.* live\/(db|vpc|web)/);
});

describe('a unit that cannot be evaluated', () => {
  const SECRET = 'hunter2-canary';
  const checked = plain('include "c" { path = "../../common/check.hcl" }');
  let repo, discovery;

  beforeAll(async () => {
    repo = new Repo({
      'common/check.hcl': 'locals {\n  a = run_cmd("sh", "-c", "echo $TOKEN >&2; test ! -e broken")\n}\n',
      'common/env.hcl': 'locals { e = read_terragrunt_config(find_in_parent_folders("region.hcl")) }\n',
      'live/eu/region.hcl': '',
      'live/command/broken': '',
      ...at({
        good: checked,
        fine: checked,
        command: checked,
        variable: plain('locals { a = get_env("NOT_SET") }'),
        key: plain('locals {\n  a = { b = 1 }\n  c = local.a.d\n}'),
        file: plain('locals { a = file("${get_env("TOKEN")}.txt") }'),
        number: plain('locals { a = tonumber(get_env("TOKEN")) }'),
        orphan: unit('"x"', { reads: ['gone'] }),
        'eu/app': plain('include "e" { path = "../../../common/env.hcl" }'),
        'us/app': plain('include "e" { path = "../../../common/env.hcl" }'),
        vague: plain('dependency "x" { config_path = "../eu/${get_env("NOT_SET")}" }'),
      }),
    });
    repo.env.TOKEN = SECRET;
    discovery = await discoveryOf(repo);
  });

  test.each([
    ['command', 'common/check.hcl:2: run_cmd() fails'],
    ['variable', 'the environment variable NOT_SET is not set'],
    ['key', 'the key "d" is missing'],
    ['file', 'the file live/file/***.txt does not exist'],
    ['number', 'live/number/terragrunt.hcl:8: invalid function argument'],
    ['orphan', 'depends on live/gone, where there is no unit'],
    ['us/app', 'common/env.hcl:1: no parent folder has region.hcl'],
  ])('stops the run that reaches it: %s', (name, cause) => {
    expect(() => discovery.verify([`live/${name}`])).toThrow(cause);
  });

  test('is a warning in the others, with no value in it', () => {
    const warnings = discovery.verify(['live/good', 'live/fine']);
    expect(warnings).toHaveLength(8);
    expect(warnings.join()).not.toContain(SECRET);
  });

  test('stops a run that reaches what it may depend on', () => {
    expect(() => discovery.verify(['live/eu/app'])).toThrow(
      /^live\/vague cannot be evaluated.*may depend on[^\n]*\nMend/,
    );
  });

  test('is not reached by a file that it could not read', async () => {
    repo.write({ 'README.md': 'Hello\n' });
    expect((await reachOf(repo)).paths).toEqual([]);
  });
});

test('without Terragrunt the files alone give the units, and a stack file is refused by name', async () => {
  const repo = new Repo({
    ...layers(),
    ...at({ last: plain('dependencies { paths = ["../web"] }'), off: plain(excludeBlock(true)) }),
  });
  const workspace = { ...(await workspaceOf(repo)), env: { PATH: '/nowhere' } };
  const units = [...(await staticUnits(workspace)).values()];
  expect(units.map(({ path, upstreams, excluded }) => ({ path, upstreams, isExcluded: excluded !== null }))).toEqual([
    { path: 'live/db', upstreams: ['live/vpc'], isExcluded: false },
    { path: 'live/last', upstreams: ['live/web'], isExcluded: false },
    { path: 'live/off', upstreams: [], isExcluded: true },
    { path: 'live/vpc', upstreams: [], isExcluded: false },
    { path: 'live/web', upstreams: ['live/db'], isExcluded: false },
  ]);
  repo.write({ 'live/shop/terragrunt.stack.hcl': '' });
  expect(await refusal(staticUnits(workspace))).toMatch(/^live\/shop\/terragrunt.stack.hcl is a stack file/);
});
