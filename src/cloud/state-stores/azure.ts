// Azure Blob Storage through its REST API, signed in as the azurerm backend is.
import { createHmac } from 'node:crypto';
import type { Backend } from '../../core/units/backend.js';
import { UserError } from '../../lib/errors.js';
import { capture } from '../../lib/process.js';
import { AZURE_AUDIENCE } from '../credentials/logins.js';
import { withClaimsOnRefusal } from '../credentials/tokens.js';
import {
  fetchOk,
  fetchField,
  type RequestOptions,
  readFileOf,
  encodedPath,
  formPost,
  settingsOf,
  sha256Of,
  type Store,
} from './store.js';

/** Each Azure cloud's hosts. */
const CLOUDS = new Map<string, [storage: string, login: string, resourceManager: string]>([
  ['public', ['core.windows.net', 'login.microsoftonline.com', 'management.azure.com']],
  ['usgovernment', ['core.usgovcloudapi.net', 'login.microsoftonline.us', 'management.usgovcloudapi.net']],
  ['china', ['core.chinacloudapi.cn', 'login.chinacloudapi.cn', 'management.chinacloudapi.cn']],
]);

const isTrue = (flag: string) => /^(true|t|1)$/i.test(flag);

export const azure: Store = {
  versionHeader: 'x-ms-version-id',

  async get(backend, options, version) {
    const get = settingsOf(backend);
    const cloud = CLOUDS.get(get('environment', 'ARM_ENVIRONMENT') || 'public');
    if (cloud === undefined || get('metadata_host', 'ARM_METADATA_HOSTNAME', 'ARM_METADATA_HOST')) {
      throw new UserError("terragucci knows Azure's public, usgovernment and china clouds only.");
    }
    const [storage, login, manager] = cloud;
    const account = get('storage_account_name');
    const blob = get('key') + (backend.workspace === 'default' ? '' : `env:${backend.workspace}`);
    const url = new URL(`https://${account}.blob.${storage}/${encodedPath(`${get('container_name')}/${blob}`)}`);
    const [accessKey, sas] = [get('access_key', 'ARM_ACCESS_KEY'), get('sas_token', 'ARM_SAS_TOKEN')];
    if (accessKey === '') url.search = sas;
    if (version !== undefined) url.searchParams.set('versionid', version);
    // The signature needs these headers in alphabetical order.
    const headers = {
      'x-ms-date': new Date().toUTCString(),
      ...customerKeyHeaders(backend),
      'x-ms-version': '2023-11-03',
    };
    const send = (authorization: string) => fetchOk(options, url, { headers: { ...headers, authorization } });
    const bearer = async (host: string) => `Bearer ${await accessToken(backend, options, login, `https://${host}/`)}`;

    if (accessKey === '' && sas !== '') return fetchOk(options, url, { headers });
    if (accessKey === '' && isTrue(get('use_azuread_auth', 'ARM_USE_AZUREAD'))) {
      return send(await bearer('storage.azure.com'));
    }
    const listAccessKey = async () => {
      const subscription = get('subscription_id', 'ARM_SUBSCRIPTION_ID') || (await az(backend, options, 'id', 'show'));
      const group = `${subscription}/resourceGroups/${get('resource_group_name')}`;
      const keys = `https://${manager}/subscriptions/${group}/providers/Microsoft.Storage/storageAccounts/${account}/listKeys?api-version=2023-01-01`;
      const request = { method: 'POST', headers: { authorization: await bearer(manager) } };
      return fetchField(options, keys, request, 'keys', '0', 'value');
    };
    const lines = [
      // The eleven standard headers that a signature covers are all absent.
      `GET${'\n'.repeat(11)}`,
      ...Object.entries(headers).map(([name, value]) => `${name}:${value}`),
      `/${account}${url.pathname}`,
      ...(version === undefined ? [] : [`versionid:${version}`]),
    ];
    const key = Buffer.from(accessKey || (await listAccessKey()), 'base64');
    return send(`SharedKey ${account}:${createHmac('sha256', key).update(lines.join('\n')).digest('base64')}`);
  },
};

async function accessToken(
  backend: Backend,
  options: RequestOptions,
  login: string,
  resource: string,
): Promise<string> {
  const get = settingsOf(backend);
  const settingOrFile = (key: string) =>
    get(key, `ARM_${key.toUpperCase()}`) ||
    readFileOf(backend, get(`${key}_file_path`, `ARM_${key.toUpperCase()}_FILE_PATH`));
  const exchange = (credential: Record<string, string>) => {
    const url = `https://${login}/${get('tenant_id', 'ARM_TENANT_ID')}/oauth2/v2.0/token`;
    const fields = {
      grant_type: 'client_credentials',
      client_id: settingOrFile('client_id'),
      scope: `${resource}.default`,
    };
    return fetchField(options, url, formPost({ ...fields, ...credential }), 'access_token');
  };
  if (settingOrFile('client_secret')) return exchange({ client_secret: settingOrFile('client_secret') });
  if (isTrue(get('use_oidc', 'ARM_USE_OIDC'))) {
    const token = settingOrFile('oidc_token') || (await requestOidcToken(backend, options));
    const type = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';
    return withClaimsOnRefusal(token, exchange({ client_assertion_type: type, client_assertion: token }));
  }
  return az(backend, options, 'accessToken', 'get-access-token', '--resource', resource);
}

/** Runs `az account` with the unit's variables, and returns one field of its output. */
async function az(backend: Backend, options: RequestOptions, field: string, ...command: string[]): Promise<string> {
  const args = ['account', ...command, '--query', field, '--output', 'tsv'];
  const { code, stdout } = await capture('az', args, { cwd: '/', env: backend.env, signal: options.signal });
  if (code !== 0)
    throw new UserError('terragucci signs in to Azure with a key, a SAS token, a secret, OIDC or az login.');
  return stdout.trim();
}

function customerKeyHeaders(backend: Backend): Record<string, string> {
  const key = settingsOf(backend)('customer_provided_key', 'ARM_CUSTOMER_PROVIDED_KEY');
  if (key === '') return {};
  return {
    'x-ms-encryption-algorithm': 'AES256',
    'x-ms-encryption-key': key,
    'x-ms-encryption-key-sha256': sha256Of(key),
  };
}

function requestOidcToken(backend: Backend, options: RequestOptions): Promise<string> {
  const get = settingsOf(backend);
  const url = new URL(get('oidc_request_url', 'ARM_OIDC_REQUEST_URL', 'ACTIONS_ID_TOKEN_REQUEST_URL'));
  url.searchParams.set('audience', AZURE_AUDIENCE);
  const token = get('oidc_request_token', 'ARM_OIDC_REQUEST_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN');
  return fetchField(options, url, { headers: { authorization: `Bearer ${token}` } }, 'value');
}
