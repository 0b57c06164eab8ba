// AWS's own SDK against a stand-in on loopback. But for the last test, the clock is a counter.
import fs from 'node:fs';
import { providerAccess } from '../../../src/cloud/cloudtrail/provider.js';
import { attributeDrift } from '../../../src/features/drift/attribution.js';
import { CloudTrailLookup } from '../../../src/features/drift/cloudtrail-lookup.js';
import { ReportBuilder } from '../../../src/workflow/report-builder.js';
import { Checkouts } from '../../../src/workflow/repository/checkouts.js';
import { workspaceOf } from '../../discovery/open.js';
import { ACCOUNT, cloudTrail, event, session, user } from '../../support/cloudtrail.js';
import { unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';

const NOW = Date.now();
const ago = (minutes) => NOW - minutes * 60_000;
const past = (minutes, applied, failed = [], interrupted = []) => ({
  unknown: interrupted,
  at: new Date(ago(minutes)).toISOString(),
  applied,
  failed,
});
const arn = (service, rest, region = 'eu-west-1') => `arn:aws:${service}:${region}:${ACCOUNT}:${rest}`;
const [ALICE, BOB] = [user('alice'), user('bob')];
const TERRAFORM = { userAgent: 'APN/1.0 HashiCorp/1.0 Terraform/1.11.5 terraform-provider-aws/6.46.0' };
const NOT_FOUND = { kind: 'not-found' };
const unknown = (why) => ({ kind: 'unknown', why: expect.stringMatching(why) });

const GROUP = {
  type: 'aws_security_group',
  before: { id: 'sg-0a1b2c3d', arn: arn('ec2', 'security-group/sg-0a1b2c3d') },
};
const ON_GROUP = { 'sg-0a1b2c3d': 'AWS::EC2::SecurityGroup' };
const opened = (by, minutes, record) => event(by, 'ec2:AuthorizeSecurityGroupIngress', ago(minutes), ON_GROUP, record);

async function setUp(events, applies = []) {
  let time = 0;
  const clock = { now: () => time, sleep: async (ms) => (time += ms) };
  const trail = await cloudTrail(events, clock.now);
  const home = scratch();
  const base = { HOME: home, AWS_ENDPOINT_URL: trail.address, AWS_EC2_METADATA_DISABLED: 'true' };
  const keys = { AWS_REGION: 'eu-west-1', AWS_ACCESS_KEY_ID: 'RUNNER', AWS_SECRET_ACCESS_KEY: 'secret' };
  const lookup = new CloudTrailLookup(applies, new AbortController().signal, clock);
  const ask = (resource = GROUP, { env = keys, roles = [], plan = null } = {}) =>
    lookup.lastChangeOf('live/a', resource, providerAccess(plan, 'aws_x.this', { env: { ...base, ...env }, roles }));
  return { trail, ask, home, keys, clock };
}

test('the newest change is named, behind pages of reads and refused calls, within the rate limit', async () => {
  const noise = Array.from({ length: 160 }, (_, n) => opened(BOB, 1, n % 2 ? { readOnly: true } : { errorCode: 'No' }));
  const { trail, ask } = await setUp([...noise, opened(ALICE, 5), opened(BOB, 9)]);
  const at = new Date(ago(5)).toISOString().replace(/\.\d+/, '');
  expect(await ask()).toEqual({ kind: 'found', principal: ALICE, at, event: 'AuthorizeSecurityGroupIngress' });
  expect(trail.lookups.filter(({ name }) => name === 'sg-0a1b2c3d')).toHaveLength(4);
  expect(trail.lookups.filter(({ throttled }) => throttled)).toEqual([]);
});

test('a throttled lookup is tried again, and a refused one is not, for any resource', async () => {
  const { trail, ask } = await setUp([opened(ALICE, 5)]);
  trail.errors = Array(3).fill('ThrottlingException');
  expect(await ask()).toMatchObject({ principal: ALICE });
  trail.errors = Array(6).fill('ThrottlingException');
  await expect(ask()).rejects.toMatchObject({ name: 'ThrottlingException' });

  Object.assign(trail, { errors: ['AccessDeniedException'], lookups: [] });
  await expect(ask()).rejects.toMatchObject({ name: 'AccessDeniedException' });
  await expect(ask()).rejects.toMatchObject({ name: 'AccessDeniedException' });
  expect(trail.lookups).toHaveLength(1);
});

test('a search that ends early is not "not found"', async () => {
  const { ask, clock } = await setUp([...Array(2000).fill(opened(BOB, 1, { readOnly: true })), opened(ALICE, 5)]);
  expect(await ask()).toEqual(unknown(/40 pages/));
  await clock.sleep(600_000);
  expect(await ask()).toEqual(unknown(/10 minutes/));
});

test.each([
  ['our apply session', opened(session('terragucci-apply-77'), 5, TERRAFORM), [], false],
  ['a user who is named like it', opened(user('terragucci-apply-77'), 5), [], true],
  ['Terraform on a laptop', opened(session('terragrunt-1'), 5, TERRAFORM), [past(90, ['live/a'])], true],
  ['a laptop while another unit applies', opened(ALICE, 5, TERRAFORM), [past(4, ['live/b'])], true],
  ["another unit's apply under iam_role", opened(session('terragrunt-1'), 5, TERRAFORM), [past(4, ['live/b'])], false],
  ["another unit's apply with our keys", opened(user('RUNNER'), 5, TERRAFORM), [past(4, ['live/b'])], false],
  ['our apply that failed', opened(ALICE, 5, TERRAFORM), [past(4, [], ['live/a'])], false],
  ['our apply that was interrupted', opened(ALICE, 5, TERRAFORM), [past(6, [], [], ['live/a'])], false],
  ['a laptop before that one began', opened(ALICE, 5, TERRAFORM), [past(4, [], [], ['live/a'])], true],
  ['a change before an apply that failed', opened(ALICE, 5), [past(4, [], ['live/a'])], true],
  ['a change before the last apply', opened(ALICE, 5), [past(4, ['live/a']), past(90, ['live/a'])], false],
  ['a change in the second that it ended', opened(ALICE, 5), [past(5, ['live/a'])], true],
])('%s', async (_, happened, applies, isNamed) => {
  const { ask } = await setUp([happened], applies);
  expect((await ask()).kind).toBe(isNamed ? 'found' : 'not-found');
});

const URL = `https://sqs.eu-west-1.amazonaws.com/${ACCOUNT}/app`;
const RESOURCES = {
  group: GROUP,
  queue: { type: 'aws_sqs_queue', before: { id: URL, name: 'app', arn: arn('sqs', 'app') } },
  role: { type: 'aws_iam_role', before: { id: 'app', name: 'app', arn: arn('iam', 'role/app', '') } },
  inline: { type: 'aws_iam_role_policy', before: { id: 'app:read', role: 'app', name: 'read' } },
  versioning: { type: 'aws_s3_bucket_versioning', before: { id: 'app', bucket: 'app', region: 'eu-west-1' } },
  database: { type: 'aws_db_instance', before: { id: 'db-X', identifier: 'app', arn: arn('rds', 'db:app') } },
  alarm: { type: 'aws_cloudwatch_metric_alarm', before: { id: 'app', arn: arn('cloudwatch', 'alarm:app') } },
};

test.each([
  ['queue', 'sqs:SetQueueAttributes', { [URL]: 'AWS::SQS::Queue' }, true],
  ['queue', 'sqs:TagQueue', { [arn('sqs', 'app')]: undefined }, true],
  ['queue', 'sns:SetTopicAttributes', { app: 'AWS::SNS::Topic' }, false],
  ['role', 'iam:UpdateRole', { app: 'AWS::IAM::Role' }, true],
  ['role', 'iam:TagUser', { app: 'AWS::IAM::User' }, false],
  ['role', 'iam:TagUser', { app: undefined }, false],
  ['role', 'lambda:CreateFunction', { [RESOURCES.role.before.arn]: 'AWS::IAM::Role' }, false],
  ['inline', 'iam:PutRolePolicy', { read: 'AWS::IAM::Policy', app: 'AWS::IAM::Role' }, true],
  ['inline', 'iam:PutRolePolicy', { read: 'AWS::IAM::Policy', other: 'AWS::IAM::Role' }, false],
  ['inline', 'iam:PutUserPolicy', { read: 'AWS::IAM::Policy', app: 'AWS::IAM::User' }, false],
  ['versioning', 's3:PutBucketVersioning', { app: 'AWS::S3::Bucket' }, true],
  ['versioning', 's3:PutBucketTagging', { app: 'AWS::S3::Bucket' }, false],
  ['database', 'rds:ModifyDBInstance', { app: 'AWS::RDS::DBInstance', ...ON_GROUP }, true],
  ['database', 'rds:ModifyDBCluster', { app: 'AWS::RDS::DBCluster' }, false],
  ['group', 'ec2:CreateTags', { 'sg-0a1b2c3d': undefined, 'i-1': undefined }, true],
  ['group', 'ec2:RunInstances', { 'i-1': 'AWS::EC2::Instance', ...ON_GROUP }, false],
  ['alarm', 'monitoring:PutMetricAlarm', { app: 'AWS::CloudWatch::Alarm' }, true],
])('for the %s, %s on %j counts: %s', async (name, call, resources, counts) => {
  const region = ['role', 'inline'].includes(name) ? 'us-east-1' : 'eu-west-1';
  const { ask } = await setUp([event(ALICE, call, ago(5), resources, { region })]);
  expect((await ask(RESOURCES[name])).kind).toBe(counts ? 'found' : 'not-found');
});

test('the newest change wins, by whichever name it is listed', async () => {
  const set = (by, minutes, name) => event(by, 'sqs:SetQueueAttributes', ago(minutes), { [name]: 'AWS::SQS::Queue' });
  const { ask } = await setUp([set(BOB, 7, arn('sqs', 'app')), set(ALICE, 5, URL), set(BOB, 6, 'app')]);
  expect(await ask(RESOURCES.queue)).toMatchObject({ principal: ALICE });
});

test("a principal stays on one line, and a resource is looked up in its own region and no other's account", async () => {
  const { ask, trail, keys } = await setUp([opened(user('a\n```\u202e::error::'), 5)]);
  const env = { ...keys, AWS_REGION: 'us-west-1' };
  expect(await ask(GROUP, { env })).toMatchObject({ principal: user('a ``` ::error::') });
  trail.lookups = [];
  const before = { id: 'sg-0a1b2c3d', arn: GROUP.before.arn.replace(ACCOUNT, '999999999999') };
  expect(await ask({ ...GROUP, before })).toEqual(unknown(/account 999999999999.* 123456789012/));
  expect(trail.lookups).toEqual([]);
});

test('it signs in as the provider does, and leaves our own environment as it was', async () => {
  const { ask, trail, home, keys } = await setUp([]);
  const own = { ...process.env };
  const role = (name) => `arn:aws:iam::${ACCOUNT}:role/${name}`;
  const profile = (name) => `[${name}]\naws_access_key_id = ${name}\naws_secret_access_key = secret\n`;
  fs.mkdirSync(`${home}/.aws`);
  fs.writeFileSync(`${home}/.aws/credentials`, profile('default') + profile('prod'));
  fs.writeFileSync(`${home}/token`, 'jwt\n');
  const who = async (access) => {
    expect(await ask(GROUP, access)).toEqual(NOT_FOUND);
    return trail.lookups.at(-1).who;
  };
  expect(await who({ env: {} })).toBe(user('default'));
  expect(await who({ env: { AWS_PROFILE: 'prod' } })).toBe(user('prod'));
  expect(await who({ env: { ...keys, AWS_PROFILE: 'prod' } })).toBe(user('RUNNER'));

  const endpoints = { AWS_ENDPOINT_URL_STS: trail.address, AWS_ENDPOINT_URL_CLOUDTRAIL: trail.address };
  const token = { AWS_ROLE_ARN: role('plan'), AWS_WEB_IDENTITY_TOKEN_FILE: `${home}/token` };
  const env = { ...token, ...endpoints, AWS_ENDPOINT_URL: (await cloudTrail()).address };
  const planOf = (expressions) => ({
    variables: { role: { value: role('provider') } },
    configuration: {
      provider_config: { 'aws.far': { expressions } },
      root_module: { resources: [{ address: 'aws_x.this', provider_config_key: 'aws.far' }] },
    },
  });
  const assuming = (reference) => planOf({ assume_role: [{ role_arn: { references: [reference] } }] });
  expect(await who({ env, roles: [{ arn: role('unit') }], plan: assuming('var.role') })).toBe(role('provider'));
  expect(trail.assumed).toEqual([
    { role: role('plan'), by: 'jwt' },
    { role: role('unit'), by: role('plan') },
    { role: role('provider'), by: role('unit') },
  ]);
  expect(await who({ plan: planOf({ profile: { constant_value: 'prod' } }) })).toBe(user('prod'));
  expect(await ask(RESOURCES.versioning, { plan: assuming('local.role') })).toEqual(unknown(/account is not known/));
  expect({ ...process.env }).toEqual(own);
});

test("each unit is asked about with its own variables, iam_role and last apply, and a failure is that unit's alone", async () => {
  const far = 'arn:aws:iam::999999999999:role/far';
  const trail = await cloudTrail([opened(ALICE, 5), opened(BOB, 5, { account: '999999999999' })]);
  const keys = (name) => `{ AWS_ACCESS_KEY_ID: ${name}, AWS_SECRET_ACCESS_KEY: the-secret }`;
  const names = ['denied', 'keyless', 'applied', 'near', 'far'];
  const repo = new Repo({
    'terragucci.yml': `gate: never\nenv:\n${names
      .filter((name) => name !== 'keyless')
      .map((name) => `  live/${name}: ${keys(name)}\n`)
      .join('')}`,
    ...Object.fromEntries(names.map((name) => [`live/${name}/terragrunt.hcl`, unit('"a"')])),
    'live/far/terragrunt.hcl': unit('"a"', { extra: `iam_role = "${far}"` }),
  }).withOrigin();
  Object.assign(repo.env, { AWS_ENDPOINT_URL: trail.address, HTTPS_PROXY: trail.address, AWS_REGION: 'eu-west-1' });
  expect(await repo.cli('apply', '--unit', 'live/applied')).toMatchObject({ code: 0 });

  const context = { workspace: await workspaceOf(repo), logger: { say() {} }, forge: null, ci: null, run: null };
  const reportBuilder = new ReportBuilder('drift', context);
  const driftRun = {
    context,
    reportBuilder,
    checkouts: await Checkouts.open(context.workspace, reportBuilder.secrets),
  };
  const group = { address: 'aws_security_group.this', type: GROUP.type, before: { id: GROUP.before.id } };
  const file = { address: 'local_file.this', type: 'local_file', before: { id: 'a' } };
  trail.errors = ['AccessDeniedException'];
  const checked = { drift: [group, file], planned: { json: () => '{}' } };
  const attributions = await attributeDrift(driftRun, new Map(names.map((name) => [`live/${name}`, checked])));

  expect(Object.fromEntries(names.map((name) => [name, attributions.get(`live/${name}`).get(group.address)]))).toEqual({
    denied: unknown(/needs the permission cloudtrail:LookupEvents/),
    keyless: unknown(/no AWS credentials/),
    applied: NOT_FOUND,
    near: expect.objectContaining({ principal: ALICE }),
    far: expect.objectContaining({ principal: BOB }),
  });
  expect(trail.lookups.map(({ who }) => who)).toEqual([user('denied'), user('applied'), user('near'), far]);
  expect(attributions.get('live/near').get(file.address)).toEqual(unknown(/AWS provider/));
});
