// Asking Terragrunt about a few units gives what asking it about all of them does.
import fs from 'node:fs';
import fc from 'fast-check';
import { layers, ROOT, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { discoveryOf } from './open.js';

const echo = (text) => `run_cmd("--terragrunt-quiet", "echo", "${text}")`;
const local = (value) => `locals {\n  it = ${value}\n}`;
const dependency = (path, more = '') => `dependency "up" {\n  config_path = ${path}\n  ${more}\n}`;
const exclude = (condition, more = '') => `exclude {\n  if = ${condition}\n  actions = ["all"]\n  ${more}\n}`;
const include = (name, more = '') => `include "${name}" {\n  path = "../../shared/${name}.hcl"\n  ${more}\n}`;
const read = (name) => `read_terragrunt_config("../../shared/${name}.hcl")`;
const inParents = (name) => `read_terragrunt_config(find_in_parent_folders("${name}"))`;
const flag = (value) => `feature "on" {\n  default = ${value}\n}`;

const SHARED = {
  'live/account.hcl': 'locals {\n  tier = "base"\n  id = get_env("TG_PREFIX", "")\n}\n',
  'live/region.hcl': `locals {\n  région = "eu"\n  owner = ${echo('me')}\n}\n`,
  'shared/plain.hcl': local('"../base"'),
  'shared/nested.hcl': local('read_terragrunt_config("plain.hcl").locals.it'),
  'shared/edge.hcl': dependency('"${get_repo_root()}/live/base"'),
  'shared/common.hcl': [
    `locals {\n  all = merge(${inParents('account.hcl')}.locals, ${inParents('region.hcl')}.locals)`,
    '  modules = "${get_parent_terragrunt_dir()}/../modules"\n}',
    dependency('"${dirname(find_in_parent_folders("account.hcl"))}/${local.all.tier}"'),
  ].join('\n'),
  'shared/flagged.hcl': `${flag(true)}\n${dependency('feature.on.value ? "../base" : "../spare"')}`,
  'shared/order.hcl': 'dependencies {\n  paths = ["../base"]\n}',
  'shared/disabled.hcl': dependency('"../base"', 'enabled = false'),
  'shared/off.hcl': exclude('true'),
  'shared/failing.hcl': local('run_cmd("--terragrunt-quiet", "test", "-f", "${get_terragrunt_dir()}/../u1/main.tf")'),
  'shared/places.hcl': [
    'locals {\n  up = "${get_original_terragrunt_dir()}/${get_path_to_repo_root()}/${path_relative_to_include()}"',
    '  here = "${get_repo_root()}/${get_path_from_repo_root()}/../${basename(get_parent_terragrunt_dir())}"\n}',
  ].join('\n'),
  'shared/relative.hcl': dependency('"${path_relative_from_include()}/${path_relative_to_include()}/../base"'),
  'shared/tier.txt': 'prod\n',
  'shared/vars.tfvars': 'a = 1\n',
  'shared/data.yaml': 'path: ../base\n',
};

/** What a unit may have beside its module. `up` is the path of an earlier unit. */
const CERTAIN = [
  () => '',
  (up) => dependency(`"${up}"`),
  (up) => dependency(`"\${get_terragrunt_dir()}/${up}/"`, 'enabled = true'),
  (up) => dependency(`get_env("UNSET", "${up}")`),
  (up) => dependency(`"${up}"`, 'enabled = false'),
  (up) => `${include('order')}\ndependencies {\n  paths = [for each in ["${up}"] : each]\n}`,
  (up) => `${local(echo('a'))}\n${dependency(`"${up}"`)}`,
  () => `${include('edge', 'merge_strategy = "deep"')}\ndependency "up" {\n  mock_outputs = { a = 1 }\n}`,
  () => include('common'),
  () => `${include('plain', 'expose = true')}\n${dependency('include.plain.locals.it')}`,
  () => `${local(read('nested'))}\n${dependency('local.it.locals.it')}`,
  (up) => `${local(inParents('account.hcl'))}\n${dependency(`try(local.it.locals.other, "${up}")`)}`,
  (up) => `${local(inParents('region.hcl'))}\n${dependency(`"${up}"`, 'enabled = local.it.locals.région == "us"')}`,
  () => dependency('yamldecode(file("../../shared/data.yaml")).path'),
  () => `${local(read('places'))}\n${dependency('"${local.it.locals.up}/base"')}`,
  () => `${local(read('places'))}\n${dependency('"${local.it.locals.here}/../live/base"')}`,
  () => include('relative'),
  (up) => dependency(`"${up}"`, 'enabled = trimspace(file("../../shared/tier.txt")) != "prod"'),
  (up) => `${local('["a"]')}\n${dependency(`"${up}"`, 'enabled = !can(local.it[""])')}`,
  () => local(`try(${read('missing')}, {})`),
  () => local(`fileexists("../../shared/plain.hcl") ? ${read('plain')}.locals.it : ""`),
  () => local('read_tfvars_file("../../shared/vars.tfvars")'),
  () => local('mark_as_read("${get_repo_root()}/shared/data.yaml")'),
  () => `${flag(false)}\n${exclude('feature.on.value')}`,
  (up) => `${dependency(`"${up}"`)}\n${exclude('true', 'exclude_dependencies = true')}`,
  () => include('off'),
];
const UNCERTAIN = [
  // The parser is unsure of the first where it has CRLF, and of the second for its accent.
  (up) => `${local('<<EOF\nprod\nEOF')}\n${dependency(`"${up}"`, 'enabled = local.it != "prod\\n"')}`,
  (up) => dependency(`"${up}"`, 'enabled = contains(["é"], "e\u0301")'),
  // For these three the parser gets another path than Terragrunt.
  () => `${include('flagged')}\n${flag(false)}`,
  (up) => `${include('plain')}\n${dependency(`try(include.plain.locals.it, "${up}")`)}`,
  (up) => `${local('true ? 1 : "a"')}\n${dependency(`local.it == 1 ? "../base" : "${up}"`)}`,
  // For these five the parser gets other edges or exclusions than Terragrunt.
  (up) => `${include('disabled', 'merge_strategy = "deep"')}\ndependencies {\n  paths = ["${up}"]\n}`,
  () => `${dependency('"../aside"')}\n${exclude('true', 'exclude_dependencies = get_env("UNSET", "1")')}`,
  (up) => `${dependency(`"${up}"`)}\n${exclude('true', 'no_run = dependency.up.outputs.id')}`,
  (up) => `${local(read('off'))}\n${dependency(`"${up}"`, 'enabled = local.it.locals == null')}`,
  () => 'exclude {\n  if = true\n  actions = "all"\n}',
  (up) => dependency(echo(up)),
  (up) => dependency(`get_env("TG_UNSET", "${up}")`),
  (up) => dependency(`"${up}"`, `enabled = ${echo('yes')} == "yes"`),
  (up) => dependency(`"${up}/terragrunt.hcl"`),
  (up) => `dependencies {\n  paths = split(",", ${echo(up)})\n}`,
  (up) => `${include('edge')}\n${dependency(`"${up}"`)}`,
  (up) => `${dependency(`"${up}"`)}\n${exclude(`${echo('yes')} == "yes"`, 'exclude_dependencies = true')}`,
  () => `${include('off')}\n${exclude('false')}`,
  () => dependency('"../nowhere"'),
  () => include('edge', 'merge_strategy = "no_merge"'),
  () => `include "any" {\n  path = ${echo('../../shared/edge.hcl')}\n}`,
  () => local(`read_terragrunt_config(${echo('../../shared/nested.hcl')})`),
  () => local(`false ? ${read('nested')}.locals.it : ""`),
  () => local(`read_tfvars_file(${echo('../../shared/vars.tfvars')})`),
  () => local('get_env("UNSET")'),
  () => local('local.it'),
];
/** Only Terragrunt sees that these fail. */
const FAILING = [
  () => local('run_cmd("--terragrunt-quiet", "false")'),
  () => include('failing'),
  () => local(`"\${${echo('a')}}\${get_env("UNSET")}"`),
];

const SAVED_AS = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF# Géré par l'équipe\r\n${text.replaceAll('{\n', '{ \r\n')}`,
  (text) => text.replaceAll('  ', '\t').trimEnd(),
];

async function outcomeOf(discovery) {
  const files = [...Object.keys(SHARED), 'root.hcl', 'modules/box/main.tf'];
  const each = [...discovery.units].map(async ([name, found]) => ({
    ...found,
    reads: new Set(discovery.readAmong(name, files)),
    fingerprint: await discovery.fingerprint(name),
  }));
  return Promise.all(each);
}

test('the units, their edges and what they read are those that a find over all units gives', async () => {
  const kinds = [...CERTAIN, ...UNCERTAIN];
  const estates = fc.record({
    order: fc.shuffledSubarray(kinds, { minLength: kinds.length }),
    failing: fc.subarray(FAILING, { maxLength: 1 }),
    picks: fc.infiniteStream(fc.noBias(fc.nat())),
  });
  const property = fc.asyncProperty(estates, async ({ order, failing, picks }) => {
    const pick = (list) => list[picks.next().value % list.length];
    const files = { ...SHARED };
    for (const name of ['base', 'spare', 'aside']) files[`live/${name}/terragrunt.hcl`] = unit('"a"');
    const names = ['base'];
    for (const kind of [...order, ...failing]) {
      const extra = kind(`../${pick(names)}`);
      names.push(pick(['u', 'unité ']) + names.length);
      files[`live/${names.at(-1)}/terragrunt.hcl`] = unit('"a"', { extra });
    }
    const saved = Object.entries(files).map(([name, text]) => [name, pick(SAVED_AS)(text)]);
    const repo = new Repo(Object.fromEntries(saved));
    const [narrow, full] = [await discoveryOf(repo, '.', { narrow: true }), await discoveryOf(repo)];
    expect(await outcomeOf(narrow)).toEqual(await outcomeOf(full));
    await narrow.confirm([...narrow.units.keys()]);
    expect(narrow.problems()).toEqual(full.problems());
    expect(await outcomeOf(narrow)).toEqual(await outcomeOf(full));
  });
  await fc.assert(property, { seed: 21, numRuns: 3, endOnFailure: true });
});

describe('Terragrunt evaluates', () => {
  let repo, log;
  /** The names of the units whose commands have run since the last call. */
  const evaluated = () => {
    const names = fs.readdirSync(log).sort();
    for (const name of names) fs.rmSync(`${log}/${name}`);
    return names;
  };

  beforeAll(() => {
    repo = new Repo();
    log = `${repo.home}/evaluated`;
    fs.mkdirSync(log);
    const source = 'terraform {\n  source = "${include.common.locals.modules}//box"\n}';
    repo.commit({
      ...SHARED,
      ...layers(),
      'terragucci.yml': 'gate: never\n',
      'root.hcl': ROOT + local(`run_cmd("--terragrunt-quiet", "touch", "${log}/\${basename(get_terragrunt_dir())}")`),
      'live/base/terragrunt.hcl': unit('"a"'),
      'live/spare/terragrunt.hcl': [include('common', 'expose = true'), source, ROOT].join('\n'),
      ...Object.fromEntries(
        [...CERTAIN, ...FAILING].map((kind, index) => [
          `live/u${index}/terragrunt.hcl`,
          unit('"a"', { extra: kind('../base') }),
        ]),
      ),
      'live/odd/terragrunt.hcl': unit('"a"', { extra: dependency(echo('../vpc')) }),
      // A role may change this variable for Terragrunt.
      'live/profiled/terragrunt.hcl': unit('"a"', { extra: dependency('get_env("AWS_PROFILE", "../vpc")') }),
    });
  });

  test.each(['plan', 'apply'])('only the units that %s needs, and those that leave a doubt', async (command) => {
    repo.commit({ 'live/lone/terragrunt.hcl': unit(`"${command}"`) });
    const { code, report } = await repo.cli(command, '--base', 'HEAD~1', '--json');
    expect({ code, roots: report.roots.map(({ path }) => path) }).toEqual({ code: 0, roots: ['live/lone'] });
    expect(evaluated()).toEqual(['lone', 'odd', 'profiled', 'vpc']);
  });

  test('no other unit where a reached unit fails, which stops the run', async () => {
    repo.commit({ 'live/lone/terragrunt.hcl': unit('"a"', { extra: FAILING[0]() }) });
    const { code, text } = await repo.cli('detect', '--base', 'HEAD~1');
    expect({ code, text }).toEqual({ code: 1, text: expect.stringMatching(/lone cannot be evaluated: .*run_cmd/) });
    expect(evaluated()).toEqual(['lone', 'odd', 'profiled', 'vpc']);
  });

  test('many reached units only before they run, and still no others', async () => {
    const names = Array.from({ length: 101 }, (_, index) => `many/${index}`);
    repo.commit(Object.fromEntries(names.map((name) => [`${name}/terragrunt.hcl`, local(echo('a'))])));
    repo.write({ 'many/50/terragrunt.hcl': FAILING[0]() });
    const discovery = await discoveryOf(repo, '.', { narrow: true });
    expect(await discovery.confirm(names, { onlyListing: true })).toBe(true);
    expect(await discovery.confirm(names)).toBe(false);
    expect([...discovery.problems().units.keys()]).toEqual(['many/50']);
    expect(evaluated()).toEqual(['odd', 'profiled', 'vpc']);
  });
});

test('HCL that only Terragrunt rejects stops every run', async () => {
  const repo = new Repo({ 'live/b/terragrunt.hcl': unit('"a"', { extra: 'locals {\n  a = 1\n  a = 2\n}' }) });
  await expect(discoveryOf(repo, '.', { narrow: true })).rejects.toThrow(/does not parse.*live\/b\/terragrunt.hcl:10/s);
});

test('where Terragrunt sees a unit otherwise than the parser did, it is asked about all units', async () => {
  const repo = new Repo({ ...layers(), 'live/a/terragrunt.hcl': unit('"a"'), 'live/b/terragrunt.hcl': unit('"b"') });
  const discovery = await discoveryOf(repo, '.', { narrow: true });
  const { units } = discovery;
  repo.write({
    'live/a/terragrunt.hcl': unit('"a"', { reads: ['db'] }),
    'live/b/terragrunt.hcl': unit('"b"', { reads: ['a'] }),
  });
  expect(await discovery.confirm(['live/a'])).toBe(false);
  expect({ a: units.get('live/a').upstreams, b: units.get('live/b').upstreams }).toEqual({
    a: ['live/db'],
    b: ['live/a'],
  });
});
