import fs from 'node:fs';
import path from 'node:path';
import { checkoutAt } from '../../src/config/workspace.js';
import { discoverUnits } from '../../src/discovery/discover.js';
import { BOX, layers, ROOT, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { reachOf, discoveryOf, workspaceOf } from './open.js';

const ALL = ['live/db', 'live/vpc', 'live/web'];

test('a nearer file for find_in_parent_folders reaches the unit when it comes and when it goes', async () => {
  const repo = new Repo({ 'live/eu/a/terragrunt.hcl': unit('"a"'), 'live/us/b/terragrunt.hcl': unit('"b"') });
  const second = repo.commit({ 'live/eu/root.hcl': ROOT });
  expect((await reachOf(repo)).direct).toEqual({ 'live/eu/a': ['includes live/eu/root.hcl'] });
  repo.commit({ 'live/eu/root.hcl': null });
  expect((await reachOf(repo, second)).direct).toEqual({ 'live/eu/a': ['looks for live/eu/root.hcl'] });
});

test('a nearer directory, a var file that an unknown argument may name, and a root that loses its last unit', async () => {
  const repo = new Repo({
    'conf/a': '',
    'live/eu/a/terragrunt.hcl': unit('fileexists("${find_in_parent_folders("conf")}/a")'),
    'live/us/b/terragrunt.hcl': unit('fileexists("${find_in_parent_folders("conf")}/a")'),
    'live/us/c/terragrunt.hcl': unit('"c"', {
      terraform: 'extra_arguments "v" {\n commands = ["plan"]\n arguments = [run_cmd("true")]\n}',
    }),
    'legacy/terragrunt.hcl': ROOT,
    'legacy/app/terragrunt.hcl': 'include { path = find_in_parent_folders() }\n',
  });
  repo.commit({ 'live/eu/conf/b': '', 'conf/b': '', 'a.tfvars': '', 'legacy/app': null });
  const { direct, vanished, warnings } = await reachOf(repo);
  expect(direct).toEqual({
    'live/eu/a': ['reads live/eu/conf'],
    'live/us/c': ['may read a.tfvars: a path cannot be fully evaluated'],
  });
  expect(vanished.map((gone) => gone.path)).toEqual(['legacy/app']);
  expect(warnings).toEqual([expect.stringContaining('No unit includes the root configuration in legacy')]);
});

test('untracked files count, what the tools leave does not, and an uncommitted unit is named', async () => {
  const repo = new Repo({ ...layers(), '.gitignore': '' });
  repo.write({
    'live/vpc/extra.tf': '',
    'live/new/terragrunt.hcl': unit('"new"'),
    'live/db/.terraform.lock.hcl': '',
    'live/db/terraform.tfstate': '',
    'live/web/.terragrunt-cache/x/terragrunt.hcl': '',
  });
  const { paths, discovery } = await reachOf(repo);
  expect(paths).toEqual(['live/new', 'live/vpc']);
  repo.git('add', 'live/new');
  expect(await discovery.uncommitted(['live/new', 'live/vpc'])).toEqual(['live/new']);
});

test('a path that is wholly unknown, and a module that does not parse, claim every file but the settings', async () => {
  const repo = new Repo({
    ...layers(),
    'modules/odd/main.tf': 'output "o" {',
    'live/any/terragrunt.hcl': unit('file(dependency.vpc.outputs.value)', { reads: ['vpc'] }),
    'live/odd/terragrunt.hcl': unit('"x"', { module: 'odd' }),
  });
  repo.write({ 'README.md': '', 'terragucci.yml': 'gate: never\n' });
  expect((await reachOf(repo)).direct).toEqual({
    'live/any': ['may read README.md: a path cannot be fully evaluated'],
    'live/odd': ['may read README.md: modules/odd/main.tf could not be parsed'],
  });
});

test('the settings that can alter a plan reach every unit, and so does a base whose settings are broken', async () => {
  const repo = new Repo({ ...layers(), 'terragucci.yml': 'env: { A: one, B: two }\n' });
  const broken = repo.commit({ 'terragucci.yml': 'colour: red\n', 'live/gone/terragrunt.hcl': 'locals {' });
  repo.commit({ 'terragucci.yml': 'binary: terraform\nenv: { B: two, A: other }\n', 'live/gone': null });
  const { direct, discovery } = await reachOf(repo);
  expect(Object.keys(direct)).toEqual(ALL);
  expect(direct['live/db']).toEqual(['binary changed in terragucci.yml', 'env.A changed in terragucci.yml']);
  const reach = await discovery.reach(broken);
  expect([...reach.direct.keys()]).toEqual(ALL);
  expect(reach.vanished).toEqual([{ path: 'live/gone', movedTo: null, excluded: true }]);
});

test('in a subfolder the files above it count, and the units beside it do not', async () => {
  const repo = new Repo({
    'other/terragrunt.hcl': unit('"other"'),
    'live/a/terragrunt.hcl': unit('"a"', { extra: 'dependency "o" { config_path = "../../other" }' }),
    'live/b/terragrunt.hcl': unit('"b"'),
    'live/terragucci.yml': 'terragrunt:\n  reads: { a: ["../release/*.txt"] }\n',
  });
  repo.commit({ 'modules/box/main.tf': `${BOX}\n`, 'release/v.txt': '', 'live/b': null, 'other/x.txt': '' });
  const { direct, vanished, discovery } = await reachOf(repo, repo.first, 'live');
  expect(direct).toEqual({ a: ['uses ../modules/box/main.tf', 'reads ../release/v.txt'] });
  expect(vanished).toEqual([{ path: 'b', movedTo: null, excluded: false }]);
  expect(discovery.units.get('a').upstreams).toEqual(['../other']);
  expect(discovery.verify(['a'])).toEqual([]);
});

test('vanished units are told from moved and from excluded ones, and a parent is not reached by its child', async () => {
  const repo = new Repo({
    'modules/other/main.tf': BOX,
    'modules/third/main.tf': BOX,
    'live/parent/terragrunt.hcl': unit('"parent"'),
    'live/parent/child/terragrunt.hcl': unit('"child"', { module: 'third' }),
    'live/old/terragrunt.hcl': unit('"moves"'),
    'live/own/terragrunt.hcl': '',
    'live/own/main.tf': BOX,
    'live/swapped/terragrunt.hcl': unit('"swapped"', { module: 'other' }),
    'live/off/terragrunt.hcl':
      'terraform { source = "../../modules/off" }\nexclude {\n  if = true\n  actions = ["all"]\n}\n',
    'live/spared/terragrunt.hcl': 'terraform { source = "../../modules/spared" }\n',
  });
  repo.write({
    ...Object.fromEntries(
      ['parent/child', 'old', 'own', 'swapped', 'off', 'spared'].map((name) => [`live/${name}`, null]),
    ),
    'live/deep/new é/terragrunt.hcl': unit('"moves, edited"'),
    'live/own2/terragrunt.hcl': '',
    'live/own2/main.tf': BOX,
    'live/swapped2/terragrunt.hcl': unit('"swapped"', { module: 'fourth' }),
    'terragucci.yml': 'terragrunt:\n  exclude: [live/spared]\n',
  });
  const { paths, vanished } = await reachOf(repo);
  expect(paths).toEqual(['live/deep/new é', 'live/own2', 'live/swapped2']);
  expect(vanished).toEqual([
    { path: 'live/off', movedTo: null, excluded: true },
    { path: 'live/old', movedTo: 'live/deep/new é', excluded: false },
    { path: 'live/own', movedTo: 'live/own2', excluded: false },
    { path: 'live/parent/child', movedTo: null, excluded: false },
    { path: 'live/spared', movedTo: null, excluded: true },
    { path: 'live/swapped', movedTo: null, excluded: false },
  ]);
});

test('a link that points elsewhere, and a submodule that moves on, reach the units that read through them', async () => {
  const library = new Repo();
  const repo = new Repo({
    ...layers(),
    current: { link: 'v1' },
    former: { link: 'v1' },
    'v1/a': '1',
    'v2/a': '2',
    'live/linked/terragrunt.hcl': unit('file("../../current/a")'),
    'live/globbed/terragrunt.hcl': unit('fileset(get_repo_root(), "**/*.json")'),
    'live/vendored/terragrunt.hcl': unit('"x"', { module: '../vendor/modules/box' }),
  });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', library.dir, 'vendor');
  const base = repo.commit();
  repo.git('-C', 'vendor', 'commit', '--quiet', '--allow-empty', '--message', 'Next');
  repo.commit({ current: { link: 'v2' }, former: null });
  expect((await reachOf(repo, base)).direct).toEqual({
    'live/globbed': ['reads current', 'reads vendor', 'reads former'],
    'live/linked': ['reads current'],
    'live/vendored': ['uses vendor'],
  });
  const old = await checkoutAt(await workspaceOf(repo), base);
  expect(fs.readFileSync(path.join(old.dir, 'vendor/modules/box/main.tf'), 'utf8')).toBe(BOX);
});

test('in a submodule `get_repo_root()` is the submodule', async () => {
  const library = new Repo({ 'live/a/terragrunt.hcl': unit('file("${get_repo_root()}/../size.txt")') });
  const repo = new Repo({ 'size.txt': '1' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', library.dir, 'vendor');
  const base = repo.commit();
  repo.commit({ 'size.txt': '2' });
  expect((await reachOf(repo, base)).direct).toEqual({ 'vendor/live/a': ['reads size.txt'] });
});

test('a change that can remove no unit checks nothing out', async () => {
  const repo = new Repo(layers());
  repo.commit({ 'live/db/terragrunt.hcl': unit('"db"'), 'live/new/terragrunt.hcl': unit('"new"') });
  const workspace = await workspaceOf(repo);
  expect((await (await discoverUnits(workspace)).reach(repo.first)).direct.size).toBe(2);
  expect(fs.readdirSync(workspace.scratch).filter((name) => name.startsWith('checkout'))).toEqual([]);
});

test('a fingerprint holds across checkouts and plans, and follows only the settings of a plan', async () => {
  const hook =
    'before_hook "z" {\n    commands = ["plan"]\n    execute = ["touch", "${get_terragrunt_dir()}/made.zip"]\n  }';
  const repo = new Repo({
    'live/a/terragrunt.hcl': unit('"a"', { terraform: hook }),
    'live/a/.terraform.lock.hcl': '',
  });
  repo.git('add', '--force', 'live');
  repo.commit();
  const of = async (place) => (await discoveryOf(place)).fingerprint('live/a');
  const first = await of(repo);
  expect(await of(repo.withOrigin().clone('--config', 'core.autocrlf=true'))).toBe(first);
  repo.run('terragrunt', 'run', '--working-dir', 'live/a', '--', 'plan');
  repo.write({
    'live/a/.terraform.lock.hcl': '# rewritten\n',
    'terragucci.yml': 'gate: never\nnote: { values: false }\n',
  });
  expect(fs.existsSync(path.join(repo.dir, 'live/a/made.zip'))).toBe(true);
  expect(await of(repo)).toBe(first);
  repo.write({ 'terragucci.yml': 'env: { A: b }\n' });
  expect(await of(repo)).not.toBe(first);
});

test('an old checkout has its own settings and the same folder name, and leaves nothing in the repository', async () => {
  const origin = new Repo({ 'live/terragucci.yml': 'env: { OLD: one }\n', 'live/a/terragrunt.hcl': unit('"a"') });
  const base = origin.commit();
  origin.commit({ 'live/terragucci.yml': 'env: { NEW: two }\n', 'live/a': null });
  const repo = origin.withOrigin().clone('--depth=2');
  fs.writeFileSync(path.join(repo.dir, '.git/hooks/post-checkout'), '#!/bin/sh\ntouch "$HOME/hooked"\n', {
    mode: 0o755,
  });
  const listing = () => fs.readdirSync(repo.dir, { recursive: true }).sort();
  const [before, index] = [listing(), fs.readFileSync(path.join(repo.dir, '.git/index'))];

  const workspace = await workspaceOf(repo, 'live');
  const old = await checkoutAt(workspace, base);
  expect(old.dir.startsWith(workspace.scratch) && old.dir.endsWith('/infra/live')).toBe(true);
  expect(old.env.OLD).toBe('one');
  expect(old.env.NEW).toBeUndefined();
  expect(old.config.env).toEqual({ OLD: 'one' });
  expect(await old.git.run(['log', '--format=%H'])).toBe(base);
  expect(await old.git.run(['status', '--porcelain'])).toBe('');
  expect(await old.git.run(['config', 'remote.origin.url'])).toBe(`file://${origin.origin}`);
  expect([...(await discoverUnits(old)).units.keys()]).toEqual(['a']);
  expect(listing()).toEqual(before);
  expect(fs.readFileSync(path.join(repo.dir, '.git/index'))).toEqual(index);
  expect(fs.existsSync(path.join(repo.home, 'hooked'))).toBe(false);
});

test('a sparse checkout that lacks a unit is refused', async () => {
  const repo = new Repo(layers());
  repo.git('sparse-checkout', 'set', 'live/vpc', 'live/db', 'modules');
  await expect(discoveryOf(repo)).rejects.toThrow('This sparse checkout lacks live/web/terragrunt.hcl.');
});

test('a unit that Terragrunt finds behind a link is reached by its target', async () => {
  const repo = new Repo({ 'shared/a/terragrunt.hcl': unit('"a"'), 'live/linked': { link: '../shared' } });
  repo.env.TG_EXPERIMENT = 'symlinks';
  repo.write({ 'shared/a/x.tf': '' });
  expect((await reachOf(repo, repo.first, 'live')).paths).toEqual(['linked/a']);
});
