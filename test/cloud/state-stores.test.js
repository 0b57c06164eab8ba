// The object stores against a server on loopback, to which every request is turned, whatever its host.
import { createHash, createHmac, generateKeyPairSync, verify } from 'node:crypto';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { readObject, versionOf } from '../../src/cloud/state-stores/object.js';
import { serve } from '../support/oidc.js';
import { scratch } from '../support/repo.js';

const REVISION = { lineage: 'line', serial: 3 };
const KEY = Buffer.alloc(32, 1).toString('base64');
const home = scratch();

let address, requests, current;
beforeAll(async () => {
  address = await serve(async (request, response) => {
    const url = new URL(request.headers['x-meant-for'] ?? address + request.url);
    const body = await text(request);
    requests.push({ url: url.href, headers: request.headers, form: Object.fromEntries(new URLSearchParams(body)) });
    if (body.includes('Action=AssumeRole')) {
      const keys =
        '<AccessKeyId>ASSUMED</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken>';
      const given = `<Credentials>${keys}<Expiration>2999-01-01T00:00:00Z</Expiration></Credentials>`;
      return response.end(`<AssumeRoleResponse><AssumeRoleResult>${given}</AssumeRoleResult></AssumeRoleResponse>`);
    }
    if (request.method === 'POST' || url.searchParams.has('audience')) {
      const token = `from ${url.host}`;
      return response.end(
        JSON.stringify({ access_token: token, accessToken: token, value: token, keys: [{ value: KEY }] }),
      );
    }
    const asked = ['versionId', 'generation', 'versionid'].map((name) => url.searchParams.get(name)).find(Boolean);
    if (asked === 'gone') return response.writeHead(404).end('<Error><Code>NoSuchVersion</Code></Error>');
    const names = current === null ? [] : ['x-amz-version-id', 'x-goog-generation', 'x-ms-version-id'];
    response.writeHead(200, Object.fromEntries(names.map((name) => [name, asked ?? current])));
    response.end(JSON.stringify(REVISION));
  });
});
beforeEach(() => {
  requests = [];
  current = 'now';
});

const options = () => ({
  signal: new AbortController().signal,
  send: (url, init) => fetch(address, { ...init, headers: { ...init.headers, 'x-meant-for': String(url) } }),
});

function backend(type, settings, { env, workspace = 'default' } = {}) {
  const local = { HOME: home, AWS_EC2_METADATA_DISABLED: 'true', AWS_ENDPOINT_URL_STS: address };
  return { type, settings, workspace, directory: home, env: { ...local, ...env } };
}

async function requestFor(described, version) {
  expect((await readObject(described, options(), version)).version).toBe(version ?? 'now');
  return requests.at(-1);
}

function file(name, content) {
  fs.writeFileSync(`${home}/${name}`, content);
  return `${home}/${name}`;
}

const s3 = (settings, { env, workspace } = {}) =>
  backend(
    's3',
    { bucket: 'states', key: 'a/t.tfstate', region: 'eu-west-1', workspace_key_prefix: null, ...settings },
    { workspace, env: { AWS_ACCESS_KEY_ID: 'JOB', AWS_SECRET_ACCESS_KEY: 'secret', ...env } },
  );

describe('S3', () => {
  const HOST = 's3.eu-west-1.amazonaws.com';
  test.each([
    [{}, {}, `https://states.${HOST}/a/t.tfstate`],
    [{ key: 'é (1)+.tfstate' }, {}, `https://states.${HOST}/%C3%A9%20%281%29%2B.tfstate`],
    [{ bucket: 'a.b' }, {}, `https://${HOST}/a.b/a/t.tfstate`],
    [{ region: 'cn-north-1' }, {}, 'https://states.s3.cn-north-1.amazonaws.com.cn/a/t.tfstate'],
    [{ use_fips_endpoint: true }, {}, 'https://states.s3-fips.eu-west-1.amazonaws.com/a/t.tfstate'],
    [{}, { workspace: 'dev' }, `https://states.${HOST}/env%3A/dev/a/t.tfstate`],
    [{ workspace_key_prefix: 'w' }, { workspace: 'dev' }, `https://states.${HOST}/w/dev/a/t.tfstate`],
    [{ endpoints: { s3: 'https://s3.test/' }, use_path_style: true }, {}, 'https://s3.test/states/a/t.tfstate'],
    [{ endpoint: 's3.test' }, {}, 'https://states.s3.test/a/t.tfstate'],
    [{}, { env: { AWS_ENDPOINT_URL: 'http://127.0.0.1:9' } }, 'http://127.0.0.1:9/states/a/t.tfstate'],
  ])('%j with %j is at %s', async (settings, around, url) => {
    expect((await requestFor(s3(settings, around))).url).toBe(url);
  });

  test("the backend's keys, profile and role win over the job's, and its customer key is sent", async () => {
    const signer = async (settings) =>
      /Credential=(\w+)/.exec((await requestFor(s3(settings))).headers.authorization)[1];
    const keys = file('keys', '[own]\naws_access_key_id = PROFILE\naws_secret_access_key = s\n');
    expect(await signer({})).toBe('JOB');
    expect(await signer({ access_key: 'OWN', secret_key: 's' })).toBe('OWN');
    expect(await signer({ profile: 'own', shared_credentials_files: [keys] })).toBe('PROFILE');
    expect(await signer({ assume_role: { role_arn: 'arn:aws:iam::1:role/r', external_id: 'x' } })).toBe('ASSUMED');
    expect(requests.at(-2).form).toMatchObject({ RoleArn: 'arn:aws:iam::1:role/r', ExternalId: 'x' });
    const { headers } = await requestFor(s3({ sse_customer_key: KEY }), 'a+b/c');
    expect(headers.authorization).toMatch(/\/eu-west-1\/s3\/aws4_request.*customer-key-md5/);
    expect(headers['x-amz-server-side-encryption-customer-key']).toBe(KEY);
  });
});

test('a version is recorded only where it holds that very state, and a failure is a warning', async () => {
  const recorded = (revision = REVISION, described = s3()) => versionOf(described, options(), revision);
  const lacks = (why) => ({ version: null, warning: expect.stringContaining(why) });
  expect(await recorded()).toEqual({ version: 'now' });
  expect(await recorded({ ...REVISION, serial: 2 })).toEqual(lacks('Another write'));
  expect(await recorded({ ...REVISION, lineage: 'other' })).toEqual(lacks('Another write'));
  expect(await recorded(REVISION, s3({ profile: 'absent' }))).toEqual(lacks('credentials'));
  expect(await recorded(REVISION, backend('pg', {}))).toEqual({ version: null });
  for (current of ['null', null]) expect(await recorded()).toEqual({ version: null });
});

test('a version that the store lacks or ignores is refused', async () => {
  await expect(readObject(s3(), options(), 'gone')).rejects.toThrow('404 (NoSuchVersion)');
  await expect(readObject(backend('local', {}), options(), 'old')).rejects.toThrow('no object versions');
  current = null;
  await expect(readObject(s3(), options(), 'old')).rejects.toThrow('no such version');
});

describe('GCS', () => {
  const gcs = (settings, around) => backend('gcs', { bucket: 'states', prefix: 'live/a', ...settings }, around);

  test('a generation is asked for with the token and the customer key', async () => {
    const { url, headers } = await requestFor(
      gcs({ access_token: 't', encryption_key: KEY }, { workspace: 'dev' }),
      '17',
    );
    expect(url).toBe(
      'https://storage.googleapis.com/storage/v1/b/states/o/live%2Fa%2Fdev.tfstate?alt=media&generation=17',
    );
    expect(headers).toMatchObject({
      authorization: 'Bearer t',
      'x-goog-encryption-key-sha256': createHash('sha256').update(Buffer.alloc(32, 1)).digest('base64'),
    });
  });

  test("another universe's token is sent nowhere", async () => {
    const sovereign = gcs({ access_token: 't', universe_domain: 'cloud.test' });
    await expect(readObject(sovereign, options())).rejects.toThrow('universe_domain');
    expect(requests).toEqual([]);
  });

  test("a job's OIDC token is exchanged, and the account impersonated", async () => {
    const account = {
      type: 'external_account',
      audience: '//iam.googleapis.com/pool',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: 'https://sts.googleapis.com/v1/token',
      service_account_impersonation_url: 'https://iamcredentials.googleapis.com/v1/account:generateAccessToken',
      credential_source: { file: file('token', 'of-the-job') },
    };
    await requestFor(gcs({}, { env: { GOOGLE_APPLICATION_CREDENTIALS: file('account', JSON.stringify(account)) } }));
    expect(requests).toMatchObject([
      { form: { subject_token: 'of-the-job', audience: account.audience } },
      { headers: { authorization: 'Bearer from sts.googleapis.com' } },
      { headers: { authorization: 'Bearer from iamcredentials.googleapis.com' } },
    ]);
  });

  test("a service account's key signs for a token, and a broken one is not quoted", async () => {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
    const credentials = JSON.stringify({ type: 'service_account', client_email: 'a@b', private_key });
    await requestFor(gcs({ credentials }));
    const [head, claims, signature] = requests[0].form.assertion.split('.');
    expect(verify('sha256', Buffer.from(`${head}.${claims}`), publicKey, Buffer.from(signature, 'base64url'))).toBe(
      true,
    );
    await expect(readObject(gcs({ credentials: credentials.slice(0, -9) }), options())).rejects.toThrow(
      /credentials\.$/,
    );
  });
});

describe('Azure', () => {
  const VERSION = '2026-01-01T00:00:00.0000000Z';
  const azure = (settings, around) =>
    backend('azurerm', { storage_account_name: 'acc', container_name: 'states', key: 'a', ...settings }, around);

  test('a version is asked for with a SAS token', async () => {
    const { url, headers } = await requestFor(azure({ sas_token: '?sig=a%2Bb' }, { workspace: 'dev' }), VERSION);
    expect(url).toBe(
      `https://acc.blob.core.windows.net/states/aenv%3Adev?sig=a%2Bb&versionid=${encodeURIComponent(VERSION)}`,
    );
    expect(headers.authorization).toBeUndefined();
  });

  test("a job's OIDC token signs in to storage, or lists the key that signs", async () => {
    const job = { ACTIONS_ID_TOKEN_REQUEST_URL: 'https://job.test/?v=1', ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'r' };
    const env = { ...job, ARM_USE_OIDC: 'true', ARM_CLIENT_ID: 'c', ARM_TENANT_ID: 't', ARM_SUBSCRIPTION_ID: 's' };
    await requestFor(azure({ use_azuread_auth: true }, { env }));
    expect(requests).toMatchObject([
      { headers: { authorization: 'Bearer r' } },
      { form: { client_id: 'c', client_assertion: 'from job.test', scope: 'https://storage.azure.com/.default' } },
      { headers: { authorization: 'Bearer from login.microsoftonline.com' } },
    ]);

    const { headers } = await requestFor(azure({ resource_group_name: 'g' }, { env }), VERSION);
    expect(requests.at(-2).url).toContain('/subscriptions/s/resourceGroups/g/providers/Microsoft.Storage/');
    const own = `x-ms-date:${headers['x-ms-date']}\nx-ms-version:${headers['x-ms-version']}`;
    const signed = `GET\n\n\n\n\n\n\n\n\n\n\n\n${own}\n/acc/states/a\nversionid:${VERSION}`;
    const signature = createHmac('sha256', Buffer.alloc(32, 1)).update(signed).digest('base64');
    expect(headers.authorization).toBe(`SharedKey acc:${signature}`);
  });

  test("after az login the subscription is the CLI's, and a customer key is sent", async () => {
    fs.chmodSync(file('az', '#!/bin/sh\necho "of-$2"\n'), 0o755);
    const { headers } = await requestFor(
      azure({ resource_group_name: 'g', customer_provided_key: KEY }, { env: { PATH: home } }),
    );
    expect(requests[0]).toMatchObject({
      url: expect.stringContaining('/subscriptions/of-show/resourceGroups/g/'),
      headers: { authorization: 'Bearer of-get-access-token' },
    });
    expect(headers['x-ms-encryption-key']).toBe(KEY);
  });
});
