// Google's and Azure's storage as a server on loopback, to which every request is turned, whatever its host.
import { jest } from '@jest/globals';
import { probeBackend } from '../../src/tools/state/probe.js';
import { serve } from '../support/oidc.js';
import { scratch } from '../support/repo.js';

const azureError = (code) => `<?xml version="1.0"?><Error><Code>${code}</Code></Error>`;
const GCS = { bucket: 'states', access_token: 'token' };
const AZURE = { storage_account_name: 'acme', container_name: 'states', key: 'app' };
const USER = JSON.stringify({ type: 'authorized_user', client_id: 'a', client_secret: 'b', refresh_token: 'c' });

let reply, methods, turned;
beforeAll(async () => {
  const address = await serve((request, response) => {
    methods.push(request.method);
    response.writeHead(reply[0]).end(reply[1]);
  });
  const send = fetch;
  turned = jest.spyOn(globalThis, 'fetch').mockImplementation((_, init) => send(address, init));
});
afterAll(() => turned.mockRestore());

function probe(type, settings, answer) {
  [reply, methods] = [answer, []];
  const home = scratch();
  const backend = { type, settings, workspace: 'default', directory: home, env: { HOME: home } };
  return probeBackend(backend, new AbortController().signal);
}

test.each([
  ['gcs', [200, '{}'], 'answered'],
  ['gcs', [404, 'No such object: states/default.tfstate'], 'answered'],
  ['gcs', [404, 'The specified bucket does not exist.'], 'failed'],
  ['gcs', [403, ''], 'denied'],
  ['azurerm', [200, '{}'], 'answered'],
  ['azurerm', [404, azureError('BlobNotFound')], 'answered'],
  ['azurerm', [404, azureError('ContainerNotFound')], 'failed'],
  ['azurerm', [403, azureError('AuthenticationFailed')], 'denied'],
])('one read of %s that gets %j has %s', async (type, answer, kind) => {
  const settings = type === 'gcs' ? GCS : { ...AZURE, sas_token: 'sig=signature' };
  expect([(await probe(type, settings, answer)).kind, methods]).toEqual([kind, ['GET']]);
});

test.each([
  ['gcs', { bucket: 'states', credentials: USER }],
  ['azurerm', { ...AZURE, client_secret: 'expired', use_azuread_auth: true }],
])('a log-in to %s that has expired is not taken for a missing backend', async (type, settings) => {
  expect((await probe(type, settings, [400, '{"error":"invalid_grant"}'])).kind).toBe('denied');
});

test.each([
  ['gcs', { bucket: 'states' }],
  ['gcs', { bucket: 'states', credentials: '{"type":"impersonated_service_account"}' }],
  ['gcs', { bucket: 'states', credentials: 'a-key-in-base64' }],
  ['azurerm', AZURE],
  ['azurerm', { ...AZURE, sas_token: 'sig=signature', environment: 'stack' }],
  ['http', { address: 'https://states.test', password: 'secret', skip_cert_verification: true }],
])('%s with %j is not asked, and does not fail', async (type, settings) => {
  const answer = await probe(type, settings, [500, '']);
  expect([answer.kind, methods]).toEqual([expect.stringMatching(/^(?:no-credentials|unsupported)$/), []]);
  expect(JSON.stringify(answer)).not.toContain('a-key-in-base64');
});
