// GitLab's managed state, with the real binaries on the stand-in.
import fs from 'node:fs';
import path from 'node:path';
import { parsePlan } from '../../src/core/plan/plan.js';
import { mayBeOneManagedState } from '../../src/core/units/backend.js';
import { findStatesInUse } from '../../src/workflow/checks/deletions.js';
import { drive, kinds, live } from '../execution/driver/drive.js';
import { approve } from '../support/approvals.js';
import { startGitLab } from '../support/gitlab.js';
import { BOX, unit } from '../support/hcl.js';
import { repoOfRoots } from '../support/plain-roots.js';
import { Repo } from '../support/repo.js';
import { boxState } from '../support/states.js';

/** The variables of a new job that `login` has started. The tokens of earlier jobs stop working. */
function jobOf(gitlab, login) {
  gitlab.tokens.clear();
  const token = gitlab.token(login);
  gitlab.tokens.get(token).isOfJob = true;
  return { CI_API_V4_URL: gitlab.apiUrl, CI_JOB_TOKEN: token };
}

const settings = (address) => `address = "${address}"
  lock_address = "${address}/lock"
  unlock_address = "${address}/lock"
  lock_method = "POST"
  unlock_method = "DELETE"`;

const backend = (body) => `terraform {\n backend "http" {\n ${body}\n }\n}\n`;
const newest = ({ versions }) => JSON.parse(versions.get(Math.max(...versions.keys())));

test.each(['tofu', 'terraform'])(
  'with %s a later job applies the saved plans, which hold no job token, however the backend was given it',
  async (binary) => {
    const repo = new Repo({ 'terragucci.yml': `binary: ${binary}\n`, 'root.hcl': '' });
    const gitlab = await startGitLab(repo.withOrigin());
    const login = 'username = "gitlab-ci-token"\n password = get_env("CI_JOB_TOKEN")';
    const state = (name, generate) =>
      `remote_state {\n backend = "http"\n ${generate}\n config = {\n ${settings(gitlab.stateUrl(name))}\n ${login}\n }\n}`;
    const slow = 'resource "terraform_data" "slow" {\n provisioner "local-exec" { command = "sleep 2" }\n}\n';
    repo.commit({
      'modules/partial/main.tf': backend('') + BOX,
      'modules/unsigned/main.tf': backend(settings(gitlab.stateUrl('unsigned'))) + BOX + slow,
      ...live({
        generated: unit('"a"', { extra: state('generated', 'generate = { path = "b.tf", if_exists = "overwrite" }') }),
        flags: unit('"b"', { module: 'partial', extra: state('flags', '') }),
        unsigned: unit('"c"', { module: 'unsigned' }),
      }),
    });
    const names = ['flags', 'generated', 'unsigned'];
    const all = (kind) => Object.fromEntries(names.map((name) => [name, kind]));

    const first = jobOf(gitlab, 'admin');
    Object.assign(repo.env, first);
    const planning = await drive(repo);
    const planned = await planning.plan(names);
    expect(kinds(planned)).toEqual(all('planned'));
    expect(planned.generated.address).toBe(gitlab.stateUrl('generated'));
    const saved = fs.readdirSync(planning.plans, { recursive: true, withFileTypes: true }).flatMap((entry) => {
      if (!entry.isFile()) return [];
      const file = path.join(entry.parentPath, entry.name);
      const text = fs.readFileSync(file, 'latin1');
      return text.startsWith('PK') ? repo.run('unzip', '-p', file) : text;
    });
    expect(saved.filter((text) => text.includes('/terraform/state/generated/lock'))).not.toEqual([]);
    expect(saved.filter((text) => text.includes(first.CI_JOB_TOKEN))).toEqual([]);

    repo.git('clean', '-ffdxq');
    Object.assign(repo.env, jobOf(gitlab, 'admin'));
    const { driver, restore } = await drive(repo);
    await restore(planning.plans);
    const [paths, locks] = [names.map((name) => `live/${name}`), new Map()];
    const held = (unit) => gitlab.states.get(path.basename(unit)).lock?.ID;
    const applied = await driver.apply(paths, planning.plans, ({ unit, id }) => locks.set(unit, id === held(unit)));
    for (const name of names) {
      const { serial } = newest(gitlab.states.get(name));
      expect(applied.get(`live/${name}`)).toMatchObject({ kind: 'applied', state: { version: `${serial}` } });
    }
    // With this id a later run frees the lock of a run that was killed.
    expect(locks.get('live/unsigned')).toBe(true);
  },
);

test('a Developer plans, and a Maintainer applies, restores, exports, unlocks and migrates', async () => {
  const repo = repoOfRoots({ 'terragucci.yml': 'gate: never\n' });
  const gitlab = await startGitLab(repo.withOrigin());
  const root = (name, value) => backend(settings(gitlab.stateUrl(name))) + BOX.replace('""', `"${value}"`);
  const as = (login, ...args) => (Object.assign(repo.env, jobOf(gitlab, login)), repo.cli(...args, '--json'));
  const approved = async (...args) => {
    const asked = await as('admin', ...args);
    approve(repo, asked.held.digest);
    return { asked, ...(await as('admin', ...args)) };
  };
  const merge = (files) => (repo.commit(files), repo.git('push', '--quiet', 'origin', 'main'));
  const kept = (name) => newest(gitlab.states.get(name)).outputs.value.value;

  merge({ 'live/db/main.tf': root('db.tfstate', 'one') });
  expect((await as('writer', 'plan', '--all')).code).toBe(0);
  expect((await as('writer', 'apply', '--all')).root('live/db').cause).toContain('Have a Maintainer run the job again');
  expect((await as('admin', 'apply')).code).toBe(0);
  const stored = gitlab.states.get('db.tfstate');
  const later = { ...boxState('two'), lineage: newest(stored).lineage, serial: newest(stored).serial + 1 };
  stored.versions.set(later.serial, JSON.stringify(later));
  expect(kept('db.tfstate')).toBe('two');

  const { version, serial } = (await repo.cli('state', 'versions', 'live/db', '--json')).report.versions.at(-1);
  expect(version).toBe(`${serial}`);
  for (const unknown of ['99', '../lock']) {
    expect((await as('admin', 'state', 'restore', 'live/db', '--version', unknown)).code).toBe(2);
  }
  expect((await approved('state', 'restore', 'live/db', '--version', version)).code).toBe(0);
  expect(kept('db.tfstate')).toBe('one');
  const out = path.join(repo.home, 'db.tfstate');
  await approved('state', 'export', 'live/db', '--version', version, '--out', out);
  expect(JSON.parse(fs.readFileSync(out, 'utf8'))).toMatchObject({ serial });

  gitlab.states.get('db.tfstate').lock = { ID: 'of-ann', Who: 'ann', Created: '2026-01-31T09:30:00.250Z' };
  const { asked, code } = await approved('state', 'unlock', 'live/db');
  expect(asked.root('live/db').state_lock).toMatchObject({ id: 'of-ann', operation: null });
  expect({ code, lock: gitlab.states.get('db.tfstate').lock }).toEqual({ code: 0, lock: null });

  const base = repo.git('rev-parse', 'HEAD');
  merge({
    'live/db': null,
    'live/data/main.tf': root('data', 'one'),
    'migrations/move.yml': 'moves: [{ from: live/db, to: live/data }]\n',
  });
  expect((await repo.rollOut('--base', base)).code).toBe(0);
  expect(kept('data')).toBe('one');
  expect(newest(gitlab.states.get('db.tfstate')).resources).toEqual([]);
});

test("a state on another server is never sent the job's token", async () => {
  const repo = repoOfRoots({});
  const [own, other] = [await startGitLab(repo.withOrigin()), await startGitLab(repo)];
  repo.commit({ 'live/db/main.tf': backend(settings(other.stateUrl('db'))) + BOX });
  Object.assign(repo.env, jobOf(own, 'admin'));
  // The other server would accept the token, if it got it.
  other.tokens = own.tokens;
  expect((await (await drive(repo)).preview(['db'])).db.cause).toMatch(/requires\s+auth/);
});

test.each([
  ['42', 'acme%2Finfra', true],
  ['acme%2finfra', 'Acme%2Finfra', true],
  ['42', '43', false],
  ['acme%2Finfra', 'acme%2Fother', false],
])('may the projects %s and %s hold one state? %s', (one, other, expected) => {
  const address = (project, name) => `https://gitlab.example.com/api/v4/projects/${project}/terraform/state/${name}`;
  expect(mayBeOneManagedState(address(one, 'db'), address(other, 'db'))).toBe(expected);
  expect(mayBeOneManagedState(address(one, 'db'), address(other, 'web'))).toBe(false);
});

test('a deleted unit is not destroyed while another may use its state under the path of the project', async () => {
  const address = (project) => `https://gitlab.example.com/api/v4/projects/${project}/terraform/state/db`;
  const resource = { address: 'terraform_data.box', mode: 'managed', type: 'terraform_data', name: 'box' };
  const changes = [{ ...resource, change: { actions: ['delete'] } }];
  const plan = parsePlan(JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: changes }));
  const head = { discovery: { units: new Map(), problems: () => ({ stacks: null }) } };
  const destroys = new Map([['live/old', { address: address(42), plan }]]);
  const { faults } = await findStatesInUse({ head }, destroys, new Map([['live/new', address('acme%2Finfra')]]), {});
  expect(faults.get('live/old')).toContain('may be the one that live/new uses');
});
