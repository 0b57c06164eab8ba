import fs from 'node:fs';
import { countsOf } from '../../../src/core/plan/plan.js';
import { aws, role, S3_ROOT } from '../../support/aws.js';
import { BOX, ROOT, unit } from '../../support/hcl.js';
import { oidcProvider } from '../../support/oidc.js';
import { Repo } from '../../support/repo.js';
import { drive, kinds, live, spyOn } from './drive.js';
import { encryption } from './encryption.js';

const SECRET = 'hunter2-hunter2';
const STALE = { kind: 'failed', stale: true };

const ENCRYPTION = `generate "encryption" {
  path      = "encryption.tf"
  if_exists = "overwrite"
  contents  = <<EOF
${encryption(['state'])}
EOF
}
`;

/** `waiting` cannot be evaluated, since its upstream has never applied. */
const UNITS = live({
  a: unit('"one"'),
  b: unit('"one"'),
  never: unit('1'),
  waiting: unit('dependency.never.outputs.value', { reads: ['never'] }),
});

const attributes = { id: 'made-earlier', input: { value: 'one', type: 'string' }, triggers_replace: null };
const box = {
  mode: 'managed',
  type: 'terraform_data',
  name: 'box',
  provider: 'provider["terraform.io/builtin/terraform"]',
  instances: [{ schema_version: 0, attributes: { ...attributes, output: attributes.input } }],
};
const stateOf = (resources, serial = 7, outputs = {}) =>
  JSON.stringify({ version: 4, terraform_version: '1.6.0', serial, lineage: 'old', outputs, resources });
const FULL = stateOf([box], 7, { secret: { value: SECRET, type: 'string', sensitive: true } });

const creates = (results) => [...results.values()].map(({ plan, cause }) => cause ?? countsOf(plan).create);
const wave = (...names) => ({ paths: names.map((name) => `live/${name}`), action: 'apply' });

describe('on versioned S3, with the backend in arguments and a plan role that only reads', () => {
  let cloud, repo, run, first;
  const writes = () => cloud.who(({ method }) => !['GET', 'HEAD'].includes(method));

  beforeAll(async () => {
    cloud = await aws({ versioned: true });
    repo = new Repo({
      ...UNITS,
      'root.hcl': S3_ROOT.replace(/.*generate.*\n/, ''),
      'modules/box/main.tf': `${BOX}terraform {\n backend "s3" {}\n}\n`,
      'terragucci.yml': `oidc: { aws: { plan: "${role('plan')}", apply: "${role('apply')}" } }`,
    });
    Object.assign(repo.env, cloud.env, (await oidcProvider()).env);
    await cloud.put('shared/a', FULL);
    first = (await cloud.object('shared/a')).version;
    run = await drive(repo);
  });
  beforeEach(() => cloud.forget());

  test('states are pulled, also that of a unit which cannot be evaluated, and their secrets are collected', async () => {
    const pulled = await run.driver.pull(['live/a', 'live/waiting']);
    expect([...pulled.values()]).toEqual([
      { kind: 'pulled', address: 's3://states/shared/a', lineage: 'old', serial: 7, text: expect.any(String) },
      { kind: 'pulled', address: 's3://states/shared/waiting', lineage: null, serial: null, text: null },
    ]);
    expect(pulled.get('live/a').text).toContain(SECRET);
    expect(run.secrets.redact(SECRET)).not.toContain(SECRET);
  });

  test('the version of a state that someone else wrote is read', async () => {
    const state = { address: 's3://states/shared/a', lineage: 'old', serial: 7, version: first };
    expect((await run.driver.stateVersions(['live/a'])).get('live/a')).toEqual({ state });
  });

  test('a preview on copies writes and locks nothing, and leaves the caches fit for real plans', async () => {
    const copies = new Map(Object.entries({ 'live/a': stateOf([]), 'live/b': FULL }));
    const previewed = await run.driver.previewOn(wave('a', 'b'), new Map(), copies);
    expect(creates(previewed)).toEqual([1, 0]);
    expect(previewed.get('live/b').address).toBe('s3://states/shared/b');
    expect(writes()).toEqual({});
    expect((await run.locate(['a'])).a.resources).toBe(1);
    expect(creates(await run.driver.plan(wave('a', 'b'), run.plans))).toEqual([0, 1]);
  });

  test('a push takes the apply role and the lock, and tells the version that it made', async () => {
    const pushed = await run.driver.push('live/waiting', FULL, null);
    const { state, version } = await cloud.object('shared/waiting');
    const { lineage, serial } = state;
    expect(pushed).toEqual({ kind: 'pushed', address: 's3://states/shared/waiting', lineage, serial, version });
    expect(state.resources).toHaveLength(1);
    expect(writes()).toEqual({ 'shared/waiting': 'apply' });
    expect(cloud.calls.map(({ key }) => key)).toContain('shared/waiting.tflock');
  });

  test('an older version is read even where the current state is damaged', async () => {
    await cloud.put('shared/a', '{"vers');
    repo.git('clean', '-ffdxq');
    const { driver } = await drive(repo);
    expect(await driver.pullVersion('live/a', first)).toMatchObject({ text: `${FULL}\n`, lineage: 'old', serial: 7 });
  });
});

test('a push is refused unless the state is the expected one, even where it moves after the check', async () => {
  const repo = new Repo(UNITS);
  const file = `${repo.env.STATES}/live/a/state.json`;
  fs.mkdirSync(`${repo.env.STATES}/live/a`, { recursive: true });
  fs.writeFileSync(file, FULL);
  const racer = `${repo.home}/racer`;
  spyOn(repo, 'tofu', `[ "$2" = push ] && [ -f ${racer} ] && mv ${racer} ${file}`);
  const { driver } = await drive(repo, { env: { TF_CLI_ARGS_state_push: '-force' } });
  const push = (expected) => driver.push('live/a', stateOf([]), expected);

  // The binary alone would write over a state that is older than expected.
  expect(await push({ lineage: 'old', serial: 70 })).toMatchObject(STALE);
  expect(await push(null)).toMatchObject(STALE);
  expect(fs.readFileSync(file, 'utf8')).toBe(FULL);

  fs.writeFileSync(racer, stateOf([box], 8));
  expect(await push({ lineage: 'old', serial: 7 })).toMatchObject(STALE);
  expect(fs.readFileSync(file, 'utf8')).toBe(stateOf([box], 8));

  const pushed = await push({ lineage: 'old', serial: 8 });
  expect(pushed).toMatchObject({ kind: 'pushed', lineage: 'old', version: null });
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toMatchObject({ serial: pushed.serial, resources: [] });
});

test('a state that OpenTofu encrypts is planned on as a copy, and never written in clear', async () => {
  const repo = new Repo({ ...UNITS, 'root.hcl': ROOT + ENCRYPTION });
  const { driver } = await drive(repo);
  expect(creates(await driver.previewOn(wave('a'), new Map(), new Map([['live/a', FULL]])))).toEqual([0]);
  const pushed = { a: await driver.push('live/a', FULL, null), waiting: await driver.push('live/waiting', FULL, null) };
  expect(kinds(pushed)).toEqual({ a: 'pushed', waiting: expect.stringContaining('without the encryption') });
  expect(fs.readFileSync(`${repo.env.STATES}/live/a/state.json`, 'utf8')).toContain('encrypted_data');
  expect(fs.existsSync(`${repo.env.STATES}/live/waiting/state.json`)).toBe(false);
});
