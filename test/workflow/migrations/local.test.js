import fs from 'node:fs';
import { approve } from '../../support/approvals.js';
import { repoOfRoots } from '../../support/plain-roots.js';
import { dataResource, seed } from '../../support/states.js';
import { applyKilled, historyOf, idsIn, migration, resource, stateFile, stateOf } from './estate.js';

const call = (name) => `module "${name}" { source = "../../modules/part" }\n`;
const each = (...keys) => resource('each', `for_each = toset(${JSON.stringify(keys)})`);
/** A plain root. s3.test.js and folders.test.js move the states of Terragrunt units. */
const own = (name, code) => ({
  [`live/${name}/main.tf`]: (stateOf) => `terraform {\n  backend "local" { path = "${stateOf('.')}" }\n}\n${code}`,
});
const MOVE = {
  from: 'live/a',
  to: 'live/b',
  addresses: ['terraform_data.one', 'terraform_data.each["k"]', { from: 'module.old', to: 'module.new' }],
};
const A = own('a', each('stays'));
const B = own('b', resource('mine') + resource('one') + each('k') + call('new'));

let repo, before, texts;
const textsNow = () => ['live/a', 'live/b'].map((name) => fs.readFileSync(stateFile(repo, name), 'utf8'));
const ids = (name) => idsIn(stateOf(repo, name));

beforeAll(() => {
  repo = repoOfRoots({
    'terragucci.yml': 'gate: on-destroy\n',
    'modules/part/main.tf': resource('inner'),
    ...own('a', resource('one') + each('k', 'stays') + call('old')),
    ...own('b', resource('mine')),
  });
  for (const name of ['a', 'b']) repo.run('sh', '-c', `cd live/${name} && tofu init && tofu apply -auto-approve`);
  repo.git('clean', '-ffdxq');
  before = { a: ids('live/a'), b: ids('live/b') };
  texts = textsNow();
});

test('a new file reaches both units, and one that names no unit or is malformed is refused', async () => {
  repo.write({ ...migration('m', MOVE), 'migrations/001.sql': 'select 1', 'migrations/db.yml': 'changes: []' });
  const { report } = await repo.cli('detect', '--json');
  expect(report.waves).toMatchObject([{ roots: ['live/a', 'live/b'], moves: [{ migration: 'm' }] }, { number: 2 }]);
  expect(report.roots).toMatchObject([
    { path: 'live/a', direct: true, reasons: ['migrations/m.yml moves state to live/b'] },
    { path: 'live/b', direct: true, reasons: ['migrations/m.yml moves state from live/a'] },
  ]);
  expect(report.warnings).toEqual(['migrations/db.yml has no key moves, so it is not read as a migration.']);

  const refusals = [
    [migration('m', { ...MOVE, from: 'live/c' }), 1, 'migrations/m.yml:1: from: live/c is not a unit'],
    [migration('m', { ...MOVE, to: 'live/c' }), 1, 'migrations/m.yml:1: to: live/c is not a unit'],
    [migration('m', { ...MOVE, adresses: [] }), 2, 'migrations/m.yml:1: moves.0.adresses: unknown key'],
  ];
  for (const [files, code, message] of refusals) {
    repo.write(files);
    expect(await repo.cli('plan')).toMatchObject({ code, text: expect.stringContaining(message) });
  }
});

test('moves that do not fit the states are refused, and nothing is written', async () => {
  const addresses = ['terraform_data.none', { from: 'terraform_data.one', to: 'terraform_data.mine' }];
  repo.write({ ...migration('m', { ...MOVE, addresses }), ...migration('n', { from: 'live/b', to: 'live/a' }) });
  const { code, stdout } = await repo.cli('plan');
  expect(stdout).toContain('The state of live/a does not have terraform_data.none');
  expect(stdout).toContain('The state of live/b already has terraform_data.mine');
  expect(stdout).toContain('The state of live/a is not empty');
  expect(stdout).toContain('put both into one file');
  expect(code).toBe(1);
  expect(textsNow()).toEqual(texts);
});

test('code that disagrees with the moves fails the proof, by address', async () => {
  repo.write({ ...migration('m', MOVE), 'migrations/n.yml': null });
  const { code, root, report } = await repo.cli('plan', '--json');
  expect(root('live/a').cause).toContain('live/a would create terraform_data.one');
  expect(root('live/b').cause).toContain('live/b would destroy module.new.terraform_data.inner');
  expect(code).toBe(1);
  expect(report.waves[0].status).toBe('failed');
  expect(textsNow()).toEqual(texts);
});

test('a proven migration is held, is killed between its writes, and is finished on the same approval', async () => {
  const merged = repo.commit({ ...A, ...B });
  const plan = await repo.cli('plan', '--base', repo.first, '--json', '--note', `${repo.home}/note.md`);
  expect(plan.code).toBe(0);
  expect(plan.report.roots.map(({ status }) => status)).toEqual(['unchanged', 'unchanged']);
  expect(fs.readFileSync(`${repo.home}/note.md`, 'utf8')).toContain(
    '| `module.old` | `live/a` | `live/b` | `module.new` |',
  );

  const { code, held } = await repo.cli('apply', '--base', repo.first, '--json');
  expect(code).toBe(3);
  expect(held.number).toBe(1);
  expect(held.digest).toEqual(plan.report.waves[0].digest);
  expect(textsNow()).toEqual(texts);
  expect((await repo.cli('status')).stdout).toContain('m: module.old moves from live/a to live/b, as module.new');
  approve(repo, held.digest);
  await applyKilled(repo, 1);
  const { one, 'each.k': k, 'module.old.inner': inner, ...rest } = before.a;
  const moved = { ...before.b, one, 'each.k': k, 'module.new.inner': inner };
  expect(ids('live/a')).toEqual(before.a);
  expect(ids('live/b')).toEqual(moved);

  const drift = await repo.cli('drift', '--json');
  expect(drift.report.roots.map(({ status }) => status)).toEqual(['deferred', 'deferred']);
  repo.commit({ 'migrations/m.yml': null });
  expect(await repo.cli('apply')).toMatchObject({ code: 1, text: expect.stringContaining('m is half done') });
  const ledger = repo.git('rev-parse', 'terragucci/ledger');
  repo.git('update-ref', '-d', 'refs/heads/terragucci/ledger');
  expect(await repo.cli('apply', '--all')).toMatchObject({ code: 1, text: expect.stringContaining('m is half done') });
  repo.git('update-ref', 'refs/heads/terragucci/ledger', ledger);
  repo.git('checkout', merged, '--', 'migrations');
  repo.commit();

  const done = await repo.cli('apply', '--json');
  expect(done.code).toBe(0);
  expect(done.report.waves.map(({ status }) => status)).toEqual(['applied', 'unchanged']);
  expect(ids('live/a')).toEqual(rest);
  expect(ids('live/b')).toEqual(moved);
  const { lineage, serial } = stateOf(repo, 'live/a');
  expect(historyOf(repo)).toMatchObject([
    {
      digest: held.digest,
      migrations: ['m'],
      approvals: [{ mode: 'ledger' }],
      states: { 'live/a': { lineage, serial } },
    },
  ]);
});

test('it runs once: an edit is refused, and a lost ledger does not move what has the old address now', async () => {
  repo.write(migration('m', { ...MOVE, addresses: ['terraform_data.each'] }));
  expect(await repo.cli('plan')).toMatchObject({ code: 1, text: expect.stringContaining('m.yml has run') });

  repo.commit({ ...migration('m', MOVE), ...own('a', each('stays') + resource('one')) });
  const state = stateOf(repo, 'live/a');
  seed(repo, 'live/a', { ...state, resources: [...state.resources, dataResource('one', 'one')] });
  repo.git('update-ref', '-d', 'refs/heads/terragucci/ledger');
  texts = textsNow();
  const again = await repo.cli('apply', '--all', '--json');
  expect(again.code).toBe(0);
  expect(again.report.waves[0].status).toBe('unchanged');
  expect(textsNow()).toEqual(texts);
});

test('detect only warns of an old migration where origin does not answer', async () => {
  const offline = repoOfRoots({ ...A, ...B, ...migration('m', MOVE), ...own('c', '') });
  offline.git('remote', 'add', 'origin', `file://${offline.home}/absent.git`);
  offline.write(own('c', resource('new')));
  const { code, report } = await offline.cli('detect', '--base', 'main', '--json');
  expect(code).toBe(0);
  expect(report.roots.map(({ path }) => path)).toEqual(['live/c']);
  expect(report.warnings).toEqual([expect.stringContaining('Only their states tell which migrations have run')]);
});
