import fs from 'node:fs';
import {
  addSecretsOf,
  identityOf,
  refuseWithoutToken,
  signIn,
  warnWithoutToken,
} from '../../src/cloud/credentials/identity.js';
import { parseConfig } from '../../src/config/load.js';
import { Secrets } from '../../src/core/secrets/secrets.js';
import { changedSettings } from '../../src/core/units/settings.js';
import { discoverUnits } from '../../src/discovery/discover.js';
import { concurrentBatches } from '../../src/execution/terragrunt/run-all.js';
import { closeWorkspace, openWorkspace } from '../../src/workflow/repository/workspace.js';
import { live, until } from '../execution/driver/drive.js';
import { unit } from '../support/hcl.js';
import { claimsOf, oidcProvider } from '../support/oidc.js';
import { Repo } from '../support/repo.js';

const PROVIDER = 'projects/1/locations/global/workloadIdentityPools/ci/providers/github';
const CLOUDS = `oidc:
  aws: { plan: all-plan, apply: all-apply }
  azure: { plan: reader, apply: writer, tenant: t, subscription: s }
  gcp: { plan: plan@p.iam, apply: apply@p.iam, provider: ${PROVIDER} }
terragrunt:
  credentials:
    live/cn: { plan: "arn:aws-cn:iam::1:role/plan", apply: "arn:aws-cn:iam::1:role/apply" }
`;
const ROLES = 'terragrunt:\n  credentials:\n    live/a: { plan: p, apply: a }\n';

const repo = new Repo(live({ a: unit('"a"'), b: unit('"b"') }));
const opened = [];
afterEach(() => Promise.all(opened.splice(0).map(closeWorkspace)));

async function open(config, env = {}) {
  repo.write({ 'terragucci.yml': config });
  const signal = new AbortController().signal;
  opened.push(await openWorkspace({ directory: repo.dir, env: { ...repo.env, ...env }, signal }));
  return opened.at(-1);
}

const signedIn = (workspace, purpose, path) => signIn(workspace, identityOf(workspace, purpose, path));
const audienceIn = (file) => claimsOf(fs.readFileSync(file, 'utf8')).aud;

test("each cloud gets its identity and a token for its audience, in place of the job's keys", async () => {
  const oidc = await oidcProvider();
  const keys = { AWS_ACCESS_KEY_ID: 'k', AWS_PROFILE: 'p', ARM_CLIENT_SECRET: 's', GOOGLE_CREDENTIALS: 'c' };
  const workspace = await open(CLOUDS, { ...oidc.env, ...keys });
  const [plan, apply] = [await signedIn(workspace, 'plan', 'live/a'), await signedIn(workspace, 'apply', 'live/cn')];

  expect(Object.keys(keys).filter((name) => name in plan)).toEqual([]);
  expect(plan).toMatchObject({ AWS_ROLE_ARN: 'all-plan', ARM_CLIENT_ID: 'reader', ARM_USE_OIDC: 'true' });
  expect(apply).toMatchObject({ AWS_ROLE_ARN: 'arn:aws-cn:iam::1:role/apply', ARM_CLIENT_ID: 'writer' });
  const accounts = [plan, apply].map((env) => JSON.parse(fs.readFileSync(env.GOOGLE_APPLICATION_CREDENTIALS, 'utf8')));
  expect(accounts.map((each) => each.service_account_impersonation_url.split('/').at(-1))).toEqual([
    'plan@p.iam:generateAccessToken',
    'apply@p.iam:generateAccessToken',
  ]);
  const files = [
    plan.AWS_WEB_IDENTITY_TOKEN_FILE,
    apply.AWS_WEB_IDENTITY_TOKEN_FILE,
    plan.AZURE_FEDERATED_TOKEN_FILE,
    accounts[0].credential_source.file,
  ];
  expect(files.map(audienceIn)).toEqual([
    'sts.amazonaws.com',
    'sts.amazonaws.com.cn',
    'api://AzureADTokenExchange',
    `https://iam.googleapis.com/${PROVIDER}`,
  ]);
  expect(files.map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600, 0o600]);
  expect(oidc.issued).toHaveLength(4);
});

test("the name of a plan's session, which the plan may hold, is the same in every run", async () => {
  const workspace = await open(ROLES, { ...(await oidcProvider()).env, GITHUB_RUN_ID: '7' });
  expect(identityOf(workspace, 'plan', 'live/a').env.AWS_ROLE_SESSION_NAME).toBe('terragucci-plan');
  expect(identityOf(workspace, 'apply', 'live/a').env.AWS_ROLE_SESSION_NAME).toBe('terragucci-apply-7');
});

test('a token is renewed after a failure too, and each is a secret', async () => {
  const oidc = Object.assign(await oidcProvider(), { lifetime: 1, failures: [503] });
  const workspace = await open(ROLES, oidc.env);
  const file = (await signedIn(workspace, 'plan', 'live/a')).AWS_WEB_IDENTITY_TOKEN_FILE;
  const secrets = new Secrets();
  addSecretsOf(workspace, secrets);
  oidc.failures.push(403);
  await until(() => fs.readFileSync(file, 'utf8') !== oidc.issued[0]);
  expect(oidc.failures).toEqual([]);
  expect(oidc.issued.slice(0, 2).map((token) => secrets.has(token))).toEqual([true, true]);
});

test('a refusal of GitHub stops the run, and an unmatched unit asks for no token', async () => {
  const oidc = Object.assign(await oidcProvider(), { failures: [403] });
  const workspace = await open(ROLES, { ...oidc.env, AWS_PROFILE: 'runner' });
  expect(await signedIn(workspace, 'apply', 'live/b')).toEqual(workspace.env);
  await expect(signedIn(workspace, 'plan', 'live/a')).rejects.toThrow(/no OIDC token for sts.amazonaws.com.*403/);
});

describe('without a token', () => {
  const event = (head) => {
    const side = (name) => ({ repo: name && { full_name: name } });
    const file = `${repo.home}/${head?.replace('/', '-')}.json`;
    fs.writeFileSync(file, JSON.stringify({ pull_request: { head: side(head), base: side('acme/infra') } }));
    return { GITHUB_ACTIONS: 'true', GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: file };
  };

  test.each([
    ['a laptop', {}, 'outside GitHub Actions'],
    ['a fork', event('other/infra'), "a fork's pull request"],
    ['a deleted fork', event(null), "a fork's pull request"],
  ])('%s goes on with what it has, and says so', async (_, env, words) => {
    const workspace = await open(ROLES, { ...env, AWS_PROFILE: 'mine' });
    refuseWithoutToken(workspace, ['live/a']);
    expect(await signedIn(workspace, 'plan', 'live/a')).toEqual(workspace.env);
    expect(warnWithoutToken(workspace, ['live/a'])).toEqual([expect.stringContaining(words)]);
    expect(warnWithoutToken(workspace, ['live/b'])).toEqual([]);
  });

  test("the repository's own pull request is refused, for the units that have a role", async () => {
    const workspace = await open(ROLES, event('acme/infra'));
    refuseWithoutToken(workspace, ['live/b']);
    expect(() => refuseWithoutToken(workspace, ['live/b', 'live/a'])).toThrow(/live\/a.*id-token: write/);
  });
});

test.each([
  ['env: { A: x }', 'env: { "**": { A: x } }', [], []],
  ['env: { A: x, live/a: { A: y } }', 'env: { A: z, live/a: { A: y } }', [], ['env.A']],
  ['env: { live/a: { A: x }, "**": { B: y } }', 'env: { "**": { B: y }, live/a: { A: x } }', ['env.A', 'env.B'], []],
  ['', 'env:\n  "live/**":\n    # A: x\n', [], []],
  [ROLES, ROLES.replace('apply: a', 'apply: b'), ['credentials for aws'], []],
  [ROLES, `${ROLES}oidc: { aws: { plan: x, apply: y } }`, [], ['credentials for aws']],
  [ROLES, 'oidc: { aws: { apply: a, plan: p } }', [], ['credentials for aws']],
])('from %j to %j only the units whose own settings differ are reached', (before, after, a, b) => {
  const [old, now] = [before, after].map((text) => parseConfig(text, 'terragucci.yml'));
  expect({ a: changedSettings(old, now, 'live/a'), b: changedSettings(old, now, 'live/b') }).toEqual({ a, b });
});

test("a unit's fingerprint has its own variables and roles, and no other's", async () => {
  const prints = async (config) => {
    const { fingerprint } = await discoverUnits(await open(config));
    return { a: await fingerprint('live/a'), b: await fingerprint('live/b') };
  };
  const plain = await prints('');
  for (const config of [ROLES, 'env: { live/a: { A: x } }']) {
    const { a, b } = await prints(config);
    expect(a).not.toBe(plain.a);
    expect(b).toBe(plain.b);
  }
});

test.each([
  ['env:\n  "live/**": x\n', 'terragucci.yml:2: env.live/**: expected a map of variables'],
  ['terragrunt:\n  credentials:\n    a: { plan: p }\n', 'terragucci.yml:3: terragrunt.credentials.a.apply'],
  ['oidc:\n  gcp: { plan: p, apply: a, provider: pool }\n', 'terragucci.yml:2: oidc.gcp.provider: expected projects/'],
])('%j is refused', (text, message) => {
  expect(() => parseConfig(text, 'terragucci.yml')).toThrow(message);
});

test('groups run side by side within the parallelism, unless both would write into one cache', () => {
  const reader = { upstreams: ['bare'], dependencies: [{ upstream: 'bare' }], readByState: true };
  const units = new Map(Object.entries({ c: reader, d: reader, bare: { readByState: false } }));
  const context = { discovery: { units }, workspace: { env: {}, config: { terragrunt: { parallelism: 4 } } } };
  const groups = ['ab', 'c', 'd', 'efgh', 'i'].map((names) => ({ tools: 'one', paths: [...names] }));
  const batches = concurrentBatches(context, [...groups, { tools: 'other', paths: ['j'] }]);
  expect(batches.map((batch) => batch.map(({ paths }) => paths.join('')).join(' '))).toEqual([
    'ab c i',
    'd',
    'efgh',
    'j',
  ]);
});
