import fs from 'node:fs';
import { renderTerminal } from '../../../src/report/terminal.js';
import { approve } from '../../support/approvals.js';
import { BOX, unit } from '../../support/hcl.js';
import { plainRoot, readerOf, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { boxState, LAYERS_APPLIED, seed, withStates } from '../../support/states.js';
import { migration } from '../../workflow/migrations/estate.js';

const NEVER = { 'terragucci.yml': 'gate: never\n' };
const live = (units) =>
  Object.fromEntries(
    Object.entries(units).map(([name, text]) =>
      text ? [`live/${name}/terragrunt.hcl`, text] : [`live/${name}`, null],
    ),
  );
const plain = (name, value) => ({ [`live/${name}/main.tf`]: plainRoot(`"${value}"`) });
const advice = (from, to) => expect.stringContaining(JSON.stringify({ from: `live/${from}`, to: `live/${to}` }));

/** A repository in which each of these units has applied its value. */
function applied(values, files = {}) {
  const units = Object.entries(values).map(([name, value]) => [name, unit(`"${value}"`)]);
  const repo = new Repo({ ...live(Object.fromEntries(units)), ...NEVER, ...files });
  for (const [name, value] of Object.entries(values)) seed(repo, `live/${name}`, boxState(value));
  return repo;
}

test('the old state tells a move from a unit that looks alike, from a copy of the state, and from a stranger', async () => {
  const modules = ['a', 'b', 'c', 'd'].map((name) => [`modules/${name}/main.tf`, BOX]);
  // The parser cannot tell this address.
  const pinned = unit('"pinned"', {
    module: 'd',
    extra: `prevent_destroy = true
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${run_cmd("--terragrunt-quiet", "printenv", "STATES")}/live/k/old/state.json" }
}`,
  });
  const repo = applied(
    { 'dev/cache': 'one', 'prod/cache': 'two', 'm/old': 'm', 'c/old': 'c', 'u/old': 'u', 'k/old': 'pinned' },
    { ...Object.fromEntries(modules), ...live({ 'k/old': pinned }) },
  );
  fs.cpSync(`${repo.env.STATES}/live/c/old`, `${repo.env.STATES}/live/c/new`, { recursive: true });
  repo.commit({
    live: null,
    ...live({
      'dev/redis': unit('"two"'),
      'prod/redis': unit('"three"', { extra: '# Most of this file is new.\n'.repeat(20) }),
      'm/new': unit('"m"', { module: 'a' }),
      'c/new': unit('"c"', { module: 'b' }),
      'u/new': unit('"stranger"', { module: 'c' }),
      'k/new': pinned,
    }),
  });
  const { root, report } = await repo.cli('plan', '--base', repo.first, '--json');
  expect(root('live/m/new')).toMatchObject({ status: 'failed', cause: advice('m/old', 'm/new') });
  expect(root('live/c/new').cause).toContain('destroying live/c/old would delete it');
  expect(root('live/m/old').status).toBe('failed');
  expect(root('live/c/old').status).toBe('failed');
  expect(root('live/u/old').status).toBe('changes');
  expect(root('live/k/old').status).toBe('unchanged');
  const cautions = [advice('dev/cache', 'dev/redis'), advice('prod/cache', 'prod/redis')];
  expect(report.waves.map(({ holds }) => holds)).toEqual([cautions, cautions]);
});

test('detect names the unit that may be the new path of a deleted one', async () => {
  const repo = applied({ old: 'old' });
  repo.commit(live({ old: null, new: unit('"new"') }));
  const detected = await repo.cli('detect', '--base', repo.first, '--json');
  expect(detected.root('live/old').reasons).toEqual(['it was deleted', 'live/new may be its new path']);
});

test('a unit that only looks like a deleted one is held, and so is the destroy, whatever gate says', async () => {
  const repo = withStates(repoOfRoots({ ...plain('old', 'old'), ...NEVER }), { old: 'old' });
  repo.commit({ 'live/old': null, ...plain('new', 'new') });
  const creation = await repo.cli('apply', '--base', repo.first, '--json');
  expect(creation).toMatchObject({ code: 3, held: { roots: ['live/new'] } });
  approve(repo, creation.held.digest);
  const destroy = await repo.cli('apply', '--json');
  expect(destroy).toMatchObject({ code: 3, held: { roots: ['live/old'] } });
  approve(repo, destroy.held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/old')).toBeUndefined();
  expect(repo.kept('live/new')).toBe('new');
});

test('a move in two changes is held with the offer of a migration, and the destroy outlasts its withdrawal', async () => {
  const repo = withStates(repoOfRoots({ ...plain('old', 'kept'), 'terragucci.yml': 'gate: on-destroy\n' }), {
    old: 'kept',
  });
  repo.commit(live({ old: null }));
  expect((await repo.cli('apply', '--base', repo.first)).code).toBe(3);
  repo.commit(plain('new', 'kept'));
  const caution = { holds: [advice('old', 'new')] };
  const plan = await repo.cli('plan', '--base', 'HEAD~', '--json');
  expect(plan).toMatchObject({ code: 0, report: { waves: [caution] } });
  await repo.cli('apply');
  const held = { status: 'held', ...caution };
  expect((await repo.cli('status', '--json')).report.waves).toMatchObject([held, held]);

  repo.commit(migration('m', { from: 'live/old', to: 'live/new' }));
  expect((await repo.cli('apply', '--json')).held.moves).toHaveLength(1);
  repo.commit({ migrations: null, ...live({ new: null }) });
  const destroy = await repo.cli('apply', '--json');
  expect(destroy).toMatchObject({ code: 3, held: { roots: ['live/old'] } });
  approve(repo, destroy.held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/old')).toBeUndefined();
});

test('a unit that is deleted after a change of its address that never applied is not taken for destroyed', async () => {
  const repo = applied({ db: 'db' });
  repo.commit({ 'root.hcl': fs.readFileSync(`${repo.dir}/root.hcl`, 'utf8').replace('state.json', 'other.json') });
  repo.commit(live({ db: null }));
  const run = await repo.cli('apply', '--base', repo.first, '--json');
  expect(run.code).toBe(1);
  expect(run.root('live/db').cause).toEqual(expect.stringContaining('state.json still holds'));
});

test('a new unit may not take the address of an unreached unit, plain root or fetched backend', async () => {
  const repo = applied({ db: 'db', shelved: 'shelved' });
  const backend = (name) =>
    `terraform {\n  backend "local" {\n    path = "${repo.env.STATES}/${name}/state.json"\n  }\n}\n`;
  const library = new Repo({ 'modules/box/backend_override.tf': backend('fetched') });
  const fetching = unit('"fetched"').replace(
    /source = .*/,
    `source = "git::file://${library.dir}//modules/box?ref=main"`,
  );
  const base = repo.commit({
    ...live({ fetched: fetching }),
    'plain/main.tf': BOX + backend('plain'),
    'terragucci.yml': 'gate: never\nprojects: [{ path: plain }]\nterragrunt: { exclude: [live/shelved] }\n',
  });
  for (const name of ['fetched', 'plain']) seed(repo, name, boxState(name));
  const taken = { a: 'live/db', b: 'live/shelved', c: 'plain', d: 'fetched', e: 'free' };
  for (const [name, state] of Object.entries(taken)) {
    repo.write({ [`new/${name}/terragrunt.hcl`]: '', [`new/${name}/main.tf`]: BOX + backend(state) });
  }
  repo.commit();
  const { code, report } = await repo.cli('apply', '--base', base, '--json');
  expect(code).toBe(1);
  expect(report.roots.map(({ cause }) => cause?.split(' both keep')[0])).toEqual([
    'live/db and new/a',
    'live/shelved and new/b',
    'plain and new/c',
    'live/fetched and new/d',
    undefined,
  ]);
  expect(repo.keptIn('.', 'live/db', 'plain', 'fetched')).toEqual({
    'live/db': 'db',
    plain: 'plain',
    fetched: 'fetched',
  });
});

test('a preview names the upstreams that still owe a change, however far up', async () => {
  const repo = repoOfRoots({
    ...plain('vpc', 'vpc'),
    'live/db/main.tf': readerOf('vpc', 'db'),
    'live/web/main.tf': readerOf('db', 'web'),
  });
  withStates(repo, LAYERS_APPLIED).commit(plain('vpc', 'new'));
  expect((await repo.cli('apply', '--base', repo.first)).code).toBe(3);
  repo.commit({ 'live/web/main.tf': readerOf('db', 'site') });
  const plan = await repo.cli('plan', '--base', 'HEAD~', '--json', '--note', `${repo.home}/note.md`);
  expect(plan.root('live/web').owed_upstreams).toEqual(['live/db', 'live/vpc']);
  const said = 'still owe a change. This unit was planned without it';
  expect(fs.readFileSync(`${repo.home}/note.md`, 'utf8')).toContain(`\`live/db\`, \`live/vpc\` ${said}`);
  expect(renderTerminal(plan.report, { colour: false })).toContain(`live/db, live/vpc ${said}`);
});
