import { unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';
import { reachOf, discoveryOf } from './open.js';

const GENERATED = 'live/us/.terragrunt-stack/g';
const FILES = {
  'mise.toml': '\uFEFF[tools]\r\nopentofu = "1.11.5"\r\nnode = "20"\r\n',
  'live/eu/a/terragrunt.hcl': unit('"a"'),
  'live/eu/hashi/terragrunt.hcl': unit('"h"', { extra: 'terraform_binary = "terraform"' }),
  'live/us/.opentofu-version': { link: '../../release.txt' },
  'release.txt': '1.9.1\n',
  'live/us/b/terragrunt.hcl': unit('"b"'),
  'live/us/terragrunt.stack.hcl': 'unit "g" {\n source = "${get_repo_root()}/catalog/g"\n path = "g"\n}\n',
  'catalog/g/terragrunt.hcl': unit('"g"'),
};

test('a version file or the map reaches the units whose release it changes, and moves their fingerprints alone', async () => {
  const repo = new Repo(FILES);
  const fingerprints = (discovery) =>
    Promise.all([...discovery.units.keys()].map((name) => discovery.fingerprint(name)));
  let [base, before] = [repo.first, await fingerprints(await discoveryOf(repo))];
  const reached = async (files) => {
    const commit = repo.commit(files);
    const { direct, paths, discovery } = await reachOf(repo, base);
    const after = await fingerprints(discovery);
    expect([...discovery.units.keys()].filter((_, index) => after[index] !== before[index]).sort()).toEqual(paths);
    [base, before] = [commit, after];
    return direct;
  };

  const same = { 'mise.toml': '[tools]\nopentofu = "1.11.5"\nnode = "22"\n', 'live/eu/.opentofu-version': 'v1.11.5' };
  expect(await reached(same)).toEqual({});
  const raised = [
    'it now pins OpenTofu 1.9.4 (live/us/.opentofu-version), in place of OpenTofu 1.9.1 (live/us/.opentofu-version)',
  ];
  expect(await reached({ 'release.txt': '1.9.4' })).toEqual({ 'live/us/b': raised, [GENERATED]: raised });
  expect(await reached({ '.terraform-version': '1.14.0' })).toEqual({
    'live/eu/hashi': ['it now pins Terraform 1.14.0 (.terraform-version)'],
  });
  expect(await reached({ 'live/eu/.opentofu-version': null, 'mise.toml': null, '.terraform-version': null })).toEqual({
    'live/eu/a': ['it no longer pins OpenTofu 1.11.5 (live/eu/.opentofu-version)'],
    'live/eu/hashi': ['it no longer pins Terraform 1.14.0 (.terraform-version)'],
  });
  expect(await reached({ 'terragucci.yml': 'version: { live/us/b: 1.9.4, live/eu/a: 1.10.0 }' })).toEqual({
    'live/eu/a': ['version changed in terragucci.yml'],
  });
  const [a, b] = ['a', 'b'].map((name) => `live/us/.config/mise/conf.d/${name}.toml`);
  const added = await reached({ [a]: 'tools.terragrunt = "1.1.1"', [b]: 'tools.terragrunt = "1.1.2"' });
  expect(added['live/us/b']).toEqual([`it now pins Terragrunt 1.1.2 (${b})`]);
  expect((await reached({ 'live/us/.config': null }))['live/us/b']).toEqual([
    `it no longer pins Terragrunt 1.1.2 (${b})`,
  ]);
  expect(await reached({ 'live/us/.tool-versions': 'terragrunt 1.1.3' })).toEqual({
    'live/us/b': ['it now pins Terragrunt 1.1.3 (live/us/.tool-versions)'],
    [GENERATED]: ['it now pins Terragrunt 1.1.3 (live/us/.tool-versions)'],
  });
});

test('a pin that is no exact release is a warning in the runs that reach it', async () => {
  const discovery = await discoveryOf(new Repo({ ...FILES, 'release.txt': 'latest' }));
  expect(discovery.verify(['live/eu/a'])).toEqual([]);
  expect(discovery.verify(['live/us/b', GENERATED])).toEqual([
    expect.stringContaining('live/us/.opentofu-version asks for OpenTofu "latest", which is no exact release'),
  ]);
});
