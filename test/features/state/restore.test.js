import { encryption } from '../../execution/driver/encryption.js';
import { approve } from '../../support/approvals.js';
import { aws, S3_ROOT } from '../../support/aws.js';
import { unit } from '../../support/hcl.js';
import { repoOfRoots } from '../../support/plain-roots.js';
import { Repo, start } from '../../support/repo.js';
import { boxState, dataResource } from '../../support/states.js';

const SECRET = 'a-value-that-only-the-state-has';

let cloud;
beforeAll(async () => {
  cloud = await aws({ versioned: true });
});

test('a restore shows what enters and leaves, and writes the next serial only of the state that was approved', async () => {
  const repo = new Repo({
    'root.hcl': S3_ROOT,
    'terragucci.yml': 'gate: { live/db: never, live/app: always }\n',
    'live/db/terragrunt.hcl': unit('"db"'),
    'live/app/terragrunt.hcl': unit('dependency.db.outputs.value', { reads: ['db'] }),
  });
  Object.assign(repo.env, cloud.env);
  const write = async (state) => {
    await cloud.put('shared/db', JSON.stringify(state));
    return (await cloud.object('shared/db')).version;
  };
  const restore = (id) => repo.cli('state', 'restore', 'live/db', '--version', id, '--json');
  const foreign = await write(boxState('other'));
  const old = boxState(SECRET);
  old.resources.push(dataResource('lost', SECRET));
  const version = await write(old);
  const current = { ...boxState('db'), lineage: old.lineage, serial: 5 };
  current.resources.push(dataResource('extra', 'x'));
  await write(current);

  expect(await restore('missing')).toMatchObject({ code: 2, stderr: expect.stringContaining('Version missing') });
  expect(await restore(foreign)).toMatchObject({ code: 1, stderr: expect.stringContaining('another state') });
  const asked = await restore(version);
  expect(asked.code).toBe(3);
  expect(asked.root('live/db').restore).toEqual({
    version,
    enter: ['terraform_data.lost'],
    leave: ['terraform_data.extra'],
    change: ['terraform_data.box'],
    outputs: ['id', 'value'],
  });
  approve(repo, asked.held.digest);

  await write({ ...current, serial: 6 });
  expect((await repo.cli('apply', '--unit', 'live/app', '--json')).held.roots).toEqual(['live/app']);
  const again = await restore(version);
  expect(again.code).toBe(3);
  expect(await cloud.kept('shared/db')).toBe('db');

  approve(repo, again.held.digest);
  // Neither a freeze nor a lock costs the approval.
  await repo.cli('freeze', 'live/db', '--reason', 'incident');
  expect(await restore(version)).toMatchObject({ code: 3, stderr: expect.stringContaining('incident') });
  await repo.cli('thaw', 'live/db');
  await cloud.put('shared/db.tflock', JSON.stringify({ ID: 'a', Who: 'ann@laptop' }));
  expect(await restore(version)).toMatchObject({ code: 1, stderr: expect.stringContaining('locked by ann@laptop') });
  await cloud.remove('shared/db.tflock');
  const restored = await restore(version);
  expect(restored.code).toBe(0);
  const stored = await cloud.object('shared/db');
  expect(stored.state).toMatchObject({ lineage: old.lineage, outputs: old.outputs });
  expect(stored.state.serial).toBeGreaterThan(6);
  expect(stored.state.resources.map(({ name }) => name)).toEqual(['box', 'lost']);
  // The reader's plan rested on the outputs from before.
  expect((await repo.cli('status', '--json')).report.waves).toMatchObject([{ roots: ['live/app'], status: 'pending' }]);
  const { history } = (await repo.cli('history', '--json')).report;
  expect(history.map(({ kind }) => kind)).toEqual(['restore', 'thaw', 'freeze']);
  expect(history.slice(0, 1)).toMatchObject([
    { kind: 'restore', status: 'done', approved_by: ['Tester'], states: { 'live/db': { version: stored.version } } },
  ]);
  expect(asked.text + restored.text + repo.git('log', '--patch', 'terragucci/ledger')).not.toContain(SECRET);
});

test("a plain root's encrypted state is restored encrypted, and a second restore finds nothing to do", async () => {
  const main = (value) => `terraform {
  backend "s3" {
    bucket = "states"
    key = "db"
    use_path_style = true
    skip_credentials_validation = true
    skip_requesting_account_id = true
  }
}
${encryption(['state'])}
output "value" { value = "${value}" }
`;
  const repo = repoOfRoots({ 'terragucci.yml': 'binary: tofu\n', 'live/db/main.tf': main('one') });
  Object.assign(repo.env, cloud.env);
  const tofu = (...args) => start('tofu', ['-chdir=live/db', ...args], { cwd: repo.dir, env: repo.env }).done;
  await tofu('init');
  await tofu('apply', '-auto-approve');
  const { version } = await cloud.object('db');
  repo.commit({ 'live/db/main.tf': main('two') });
  await tofu('apply', '-auto-approve');

  const restore = () => repo.cli('state', 'restore', 'live/db', '--version', version, '--json');
  approve(repo, (await restore()).held.digest);
  expect((await restore()).code).toBe(0);
  expect((await cloud.object('db')).state).toHaveProperty('encrypted_data');
  expect((await tofu('output', '-raw', 'value')).stdout).toBe('one');
  expect(await restore()).toMatchObject({ code: 0, report: { waves: [] } });
});
