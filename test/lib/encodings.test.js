import { decode } from '../../src/lib/text.js';
import { unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';

const SAVED_AS = {
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'Latin-1': (text) => Buffer.from(`# für später\n${text}`, 'latin1'),
};
const MOVE = 'moves: [{ from: live/a, to: live/b, addresses: [terraform_data.box] }]\n';

const repo = new Repo({ 'live/a/terragrunt.hcl': unit('"a"'), 'live/b/terragrunt.hcl': unit('"b"') });
afterEach(() => {
  repo.git('reset', '--quiet', '--hard', repo.first);
  repo.git('clean', '-ffdxq');
});

test.each([
  ['migrations/move.yml', 'UTF-16', MOVE, 2],
  ['terragucci.yml', 'Latin-1', 'gate: never\n', 2],
  ['live/a/.tool-versions', 'UTF-16', 'opentofu 1.9.1\n', 2],
  ['.terragrunt-excludes', 'UTF-16', 'live/a\n', 2],
  ['live/a/terragrunt.hcl', 'UTF-16', unit('"a"'), 1],
  ['modules/box/more.tf', 'Latin-1', 'variable "more" { default = 1 }\n', 1],
])('%s saved as %s is refused by name', async (file, encoding, text, code) => {
  repo.write({ [file]: SAVED_AS[encoding](text) });
  const run = await repo.cli('detect', '--all');
  expect(run).toMatchObject({ code, text: expect.stringContaining(`${file} is not valid UTF-8`) });
});

test('UTF-16 without a byte order mark is refused too', () => {
  const bytes = Buffer.from(MOVE, 'utf16le').swap16();
  expect(() => decode(bytes, 'move.yml')).toThrow('move.yml is not valid UTF-8');
});

test('the change that saves such files as UTF-8 goes through', async () => {
  const files = {
    'terragucci.yml': 'gate: never\n',
    '.tool-versions': 'nodejs 20.0.0\n',
    'live/a/terragrunt.hcl': unit('"a"'),
  };
  const saved = Object.entries(files).map(([file, text]) => [file, SAVED_AS['UTF-16'](text)]);
  const base = repo.commit(Object.fromEntries(saved));
  repo.commit(files);
  const run = await repo.cli('plan', '--base', base, '--json');
  expect(run.code).toBe(0);
  expect(run.root('live/a')).toMatchObject({ status: 'changes', action: 'apply' });
});

test('a plain root saved as UTF-16 is not taken for deleted', async () => {
  const code = 'terraform {\n  backend "local" { path = "state.json" }\n}\n';
  const plain = new Repo({ 'root.hcl': null, modules: null, 'net/main.tf': code });
  plain.commit({ 'net/main.tf': SAVED_AS['UTF-16'](code) });
  const run = await plain.cli('detect', '--base', plain.first);
  expect(run).toMatchObject({ code: 1, text: expect.stringContaining('net/main.tf is not valid UTF-8') });
});
