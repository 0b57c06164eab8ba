// Azure Blob Storage through its REST API, signed in as the azurerm backend is.
import { createHmac } from 'node:crypto';
import type { Backend } from '../../core/units/backend.js';
import { UserError } from '../../lib/errors.js';
import { capture } from '../../lib/process.js';
import { namingToken } from '../credentials/claims.js';
import { ask, askFor, type Caller, contentOf, encodedPath, form, settingsOf, sha256Of, type Store } from './store.js';

/** The hosts of storage, of signing in and of the resource manager. */
const CLOUDS = new Map<string, [string, string, string]>([
  ['public', ['core.windows.net', 'login.microsoftonline.com', 'management.azure.com']],
  ['usgovernment', ['core.usgovcloudapi.net', 'login.microsoftonline.us', 'management.usgovcloudapi.net']],
  ['china', ['core.chinacloudapi.cn', 'login.chinacloudapi.cn', 'management.chinacloudapi.cn']],
]);

const isOn = (flag: string) => /^(true|t|1)$/i.test(flag);

export const azure: Store = {
  versionHeader: 'x-ms-version-id',

  async get(backend, caller, version) {
    const get = settingsOf(backend);
    const cloud = CLOUDS.get(get('environment', 'ARM_ENVIRONMENT') || 'public');
    if (cloud === undefined || get('metadata_host', 'ARM_METADATA_HOSTNAME', 'ARM_METADATA_HOST')) {
      throw new UserError("terragucci knows Azure's public, usgovernment and china clouds only.");
    }
    const [storage, login, manager] = cloud;
    const account = get('storage_account_name');
    const blob = get('key') + (backend.workspace === 'default' ? '' : `env:${backend.workspace}`);
    const url = new URL(`https://${account}.blob.${storage}/${encodedPath(`${get('container_name')}/${blob}`)}`);
    const [given, sas] = [get('access_key', 'ARM_ACCESS_KEY'), get('sas_token', 'ARM_SAS_TOKEN')];
    if (given === '') url.search = sas;
    if (version !== undefined) url.searchParams.set('versionid', version);
    // In the order of the alphabet, as the signature takes them.
    const headers = { 'x-ms-date': new Date().toUTCString(), ...keyOf(backend), 'x-ms-version': '2023-11-03' };
    const send = (authorization: string) => ask(caller, url, { headers: { ...headers, authorization } });
    const bearer = async (host: string) => `Bearer ${await tokenOf(backend, caller, login, `https://${host}/`)}`;

    if (given === '' && sas !== '') return ask(caller, url, { headers });
    if (given === '' && isOn(get('use_azuread_auth', 'ARM_USE_AZUREAD'))) {
      return send(await bearer('storage.azure.com'));
    }
    const listed = async () => {
      const subscription = get('subscription_id', 'ARM_SUBSCRIPTION_ID') || (await az(backend, caller, 'id', 'show'));
      const group = `${subscription}/resourceGroups/${get('resource_group_name')}`;
      const keys = `https://${manager}/subscriptions/${group}/providers/Microsoft.Storage/storageAccounts/${account}/listKeys?api-version=2023-01-01`;
      const request = { method: 'POST', headers: { authorization: await bearer(manager) } };
      return askFor(caller, keys, request, 'keys', '0', 'value');
    };
    const lines = [
      // The eleven standard headers that a signature covers are all absent.
      `GET${'\n'.repeat(11)}`,
      ...Object.entries(headers).map(([name, value]) => `${name}:${value}`),
      `/${account}${url.pathname}`,
      ...(version === undefined ? [] : [`versionid:${version}`]),
    ];
    const key = Buffer.from(given || (await listed()), 'base64');
    return send(`SharedKey ${account}:${createHmac('sha256', key).update(lines.join('\n')).digest('base64')}`);
  },
};

async function tokenOf(backend: Backend, caller: Caller, login: string, resource: string): Promise<string> {
  const get = settingsOf(backend);
  const own = (key: string) =>
    get(key, `ARM_${key.toUpperCase()}`) ||
    contentOf(backend, get(`${key}_file_path`, `ARM_${key.toUpperCase()}_FILE_PATH`));
  const exchange = (proof: Record<string, string>) => {
    const url = `https://${login}/${get('tenant_id', 'ARM_TENANT_ID')}/oauth2/v2.0/token`;
    const fields = { grant_type: 'client_credentials', client_id: own('client_id'), scope: `${resource}.default` };
    return askFor(caller, url, form({ ...fields, ...proof }), 'access_token');
  };
  if (own('client_secret')) return exchange({ client_secret: own('client_secret') });
  if (isOn(get('use_oidc', 'ARM_USE_OIDC'))) {
    const token = own('oidc_token') || (await jobToken(backend, caller));
    const type = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';
    return namingToken(token, exchange({ client_assertion_type: type, client_assertion: token }));
  }
  return az(backend, caller, 'accessToken', 'get-access-token', '--resource', resource);
}

/** One field of what `az account` answers. */
async function az(backend: Backend, caller: Caller, field: string, ...command: string[]): Promise<string> {
  const args = ['account', ...command, '--query', field, '--output', 'tsv'];
  const { code, stdout } = await capture('az', args, { cwd: '/', env: backend.env, signal: caller.signal });
  if (code !== 0)
    throw new UserError('terragucci signs in to Azure with a key, a SAS token, a secret, OIDC or az login.');
  return stdout.trim();
}

function keyOf(backend: Backend): Record<string, string> {
  const key = settingsOf(backend)('customer_provided_key', 'ARM_CUSTOMER_PROVIDED_KEY');
  if (key === '') return {};
  return {
    'x-ms-encryption-algorithm': 'AES256',
    'x-ms-encryption-key': key,
    'x-ms-encryption-key-sha256': sha256Of(key),
  };
}

function jobToken(backend: Backend, caller: Caller): Promise<string> {
  const get = settingsOf(backend);
  const url = new URL(get('oidc_request_url', 'ARM_OIDC_REQUEST_URL', 'ACTIONS_ID_TOKEN_REQUEST_URL'));
  url.searchParams.set('audience', 'api://AzureADTokenExchange');
  const token = get('oidc_request_token', 'ARM_OIDC_REQUEST_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN');
  return askFor(caller, url, { headers: { authorization: `Bearer ${token}` } }, 'value');
}
