import { reachOf, discoveryOf } from '../open.js';
import { plainRepo, projects, reads, s3 } from './modules.js';

const calls = (source) => `module "m" {\n  source = "${source}"\n}\n`;
const dev = { path: 'app', name: 'dev', workspace: 'dev', var_files: ['dev.tfvars'] };
const prod = { path: 'app', name: 'prod', workspace: 'prod', var_files: ['../vars/prod.tfvars'] };
const old = { path: 'old', binary: 'terraform', inputs: ['../scripts/*.sh', 'charts'] };
const NET = `${s3('net')}${'# A line that git can pair.\n'.repeat(9)}`;
const FILES = {
  'app/main.tf': `${s3('app')}${calls('../modules/outer')}variable "token" {\n  sensitive = true\n}\n`,
  'app/dev.tfvars': 'size = 1\n',
  'vars/prod.tfvars': 'size = 2\n',
  'modules/outer/main.tf': calls('../inner'),
  'modules/inner/main.tf': 'locals {\n  p = file("${path.module}/../../policy.json")\n}\n',
  'modules/extra/main.tf': '',
  'policy.json': '{}',
  'old/main.tf': s3('old'),
  'old/more.tofu': calls('../modules/extra'),
  'net/main.tf': NET,
  'reader/main.tf': s3('reader') + reads('"net"'),
  ...projects([dev, prod, old]),
};
const both = (reason) => ({ 'app:dev': [reason], 'app:prod': [reason] });

let repo;
beforeAll(() => (repo = plainRepo(FILES)));
afterEach(() => {
  repo.git('reset', '--hard', '--quiet', repo.first);
  repo.git('clean', '-fdq');
  expect(repo.started()).toEqual([]);
});

test.each([
  [{ 'app/a.auto.tfvars': '' }, both('app/a.auto.tfvars changed')],
  [{ 'modules/inner/x.tf': '' }, both('uses modules/inner/x.tf through modules/outer')],
  [{ 'policy.json': '[]' }, both('reads policy.json through modules/inner')],
  [{ 'app/dev.tfvars': '' }, { 'app:dev': ['app/dev.tfvars changed'] }],
  [{ 'vars/prod.tfvars': '' }, { 'app:prod': ['reads vars/prod.tfvars'] }],
  [{ 'scripts/a.sh': '', 'scripts/a.md': '', 'charts/a/b': '' }, { old: ['reads scripts/a.sh', 'reads charts/a/b'] }],
  [{ 'old/more.tofu': '', 'modules/extra/main.tf': '#' }, {}],
  [{ 'README.md': '', 'app/terraform.tfstate.d/dev/terraform.tfstate': '', 'net/.terraform/environment': '' }, {}],
  [projects([dev, { ...prod, workspace: 'live' }, old]), { 'app:prod': ['workspace changed in terragucci.yml'] }],
  [projects([old, prod, dev, { path: 'modules/extra' }]), { 'modules/extra': ['it was no root at the base'] }],
  [projects([dev, prod, old], { env: { 'app:dev': { A: '1' } } }), { 'app:dev': ['env.A changed in terragucci.yml'] }],
  [{ ...projects([prod, old]), 'app/dev.tfvars': null }, {}],
])('%j reaches %j', async (change, direct) => {
  repo.write(change);
  const { direct: found } = await reachOf(repo);
  expect(found).toEqual(direct);
});

const gone = (path, movedTo = null, excluded = false) => ({ path, movedTo, excluded });

test.each([
  ['a deleted root', { reader: null }, [gone('reader')]],
  ['a removed entry', projects([prod, old]), [gone('app:dev')]],
  ['an excluded one', projects([prod, old], { terragrunt: { exclude: ['app:dev'] } }), [gone('app:dev', null, true)]],
  ['a renamed entry', projects([{ ...dev, name: 'test' }, prod, old]), [gone('app:dev', 'app:test')]],
  ['a replaced entry', projects([{ ...dev, name: 'qa', workspace: 'qa' }, prod, old]), [gone('app:dev')]],
  ['a root that gets a name', projects([dev, prod, { ...old, name: 'a', workspace: 'a' }]), [gone('old', 'old:a')]],
  ['a move', { net: null, 'core/main.tf': s3('net') }, [gone('net', 'core')]],
  ['a move to another key', { net: null, 'core/main.tf': NET.replace('net', 'core') }, [gone('net', 'core')]],
])('%s vanishes', async (_, change, vanished) => {
  repo.write(change);
  expect((await reachOf(repo)).vanished).toEqual(vanished);
});

test('a root whose code stays is not destroyed for losing its backend', async () => {
  repo.write({ 'reader/main.tf': reads('"net"') });
  const { vanished, warnings } = await reachOf(repo);
  expect(vanished).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^reader was a root .* not destroyed/)]);
});

test('deleting a root whose state another reads is refused', async () => {
  repo.write({ net: null });
  const { code, text } = await repo.cli('detect', '--base', repo.first);
  expect({ code, text }).toEqual({
    code: 1,
    text: expect.stringContaining('net is deleted, but reader still reads it'),
  });
});

test('a fingerprint follows what the entry reads, and nothing else', async () => {
  const prints = async () => {
    const discovery = await discoveryOf(repo);
    return { dev: await discovery.fingerprint('app:dev'), prod: await discovery.fingerprint('app:prod') };
  };
  const before = await prints();
  repo.write({ 'app/dev.tfvars': 'size = 3\n' });
  const edited = await prints();
  repo.write(projects([dev, { ...prod, workspace: 'live' }, old]));
  const moved = await prints();
  expect(edited.dev).not.toBe(before.dev);
  expect(edited.prod).toBe(before.prod);
  expect(moved.dev).toBe(edited.dev);
  expect(moved.prod).not.toBe(edited.prod);
});

test('discovery knows variables, and what is not committed', async () => {
  repo.write({ 'new/main.tf': s3('new'), 'app/a.tf': '' });
  const discovery = await discoveryOf(repo);
  expect(await discovery.uncommitted([...discovery.units.keys()])).toEqual(['new']);
  expect(await discovery.sensitiveVariables('app:dev')).toEqual(['token']);
  expect(discovery.inputSourceOf('app:prod', ['size'])).toEqual({ kind: 'override', source: 'vars/prod.tfvars' });
});
