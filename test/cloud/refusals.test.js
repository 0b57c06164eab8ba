// An error in which a cloud refuses the job's token says what that token claims.
import { withProcessEnv, stsClientFor } from '../../src/cloud/aws.js';
import { Tokens } from '../../src/cloud/credentials/tokens.js';
import { readObject } from '../../src/cloud/state-stores/object.js';
import { oidcProvider, serve } from '../support/oidc.js';
import { scratch } from '../support/repo.js';

const [AWS, AZURE, GOOGLE] = [
  'sts.amazonaws.com',
  'api://AzureADTokenExchange',
  'https://iam.googleapis.com/projects/1',
];
const { signal } = new AbortController();
const named = (audience) => `sub "repo:acme@7/infra@1:pull_request" and aud "${audience}"`;

let oidc, tokens;
beforeAll(async () => {
  oidc = await oidcProvider();
  tokens = new Tokens(oidc.env, scratch(), signal);
  for (const audience of [AWS, AZURE, GOOGLE]) await tokens.keep(audience);
  tokens.close();
});

function expectOnly(audience, text) {
  expect([AWS, AZURE, GOOGLE].filter((each) => text.includes(named(each)))).toEqual([audience]);
  expect(oidc.issued.flatMap((token) => token.split('.')).filter((part) => text.includes(part))).toEqual([]);
}

test.each([
  [AWS, '│ api error AccessDenied: Not authorized to\n│ perform sts:AssumeRoleWithWebIdentity'],
  [AWS, 'api error InvalidIdentityToken: Incorrect token audience'],
  [AZURE, 'clientCredentialsToken: received HTTP status 401 with response: AADSTS700213: No matching record'],
  [GOOGLE, "status code 403: Permission 'iam.serviceAccounts.getAccessToken' denied on resource"],
  [GOOGLE, 'The given credential is rejected by the\nattribute condition.'],
  [GOOGLE, 'The size of mapped attribute google.subject exceeds the 127 bytes limit.'],
])("a tool's error names the token for %s, once", (audience, error) => {
  const added = tokens.describeRefused(error);
  expectOnly(audience, added);
  expect(tokens.describeRefused(error + added)).toBe('');
});

test('a role that lacks a permission is no refused token', () => {
  expect(tokens.describeRefused('AccessDenied: User is not authorized to perform: s3:PutObject')).toBe('');
});

describe('our own sign-in', () => {
  let address;
  beforeAll(async () => {
    const body = '<ErrorResponse><Error><Code>AccessDenied</Code><Message>No</Message></Error></ErrorResponse>';
    address = await serve((_, response) => response.writeHead(403).end(body));
  });
  const failure = (work) => work.then(String, (error) => error.message);
  const read = (type, settings, env) =>
    failure(
      readObject(
        { type, settings, env, workspace: 'default', directory: tokens.directory },
        { signal, send: () => fetch(address) },
      ),
    );

  test('to AWS', async () => {
    const env = {
      AWS_ENDPOINT_URL_STS: address,
      AWS_ROLE_ARN: 'role',
      AWS_WEB_IDENTITY_TOKEN_FILE: tokens.fileOf(AWS),
    };
    const session = { env, roles: [], region: 'us-east-1', sessionName: 'test' };
    expectOnly(AWS, await failure(withProcessEnv(env, () => stsClientFor(session, signal).config.credentials())));
  });

  test('to Azure', async () => {
    const settings = {
      storage_account_name: 'a',
      container_name: 'c',
      key: 'k',
      use_azuread_auth: true,
      use_oidc: true,
    };
    expectOnly(AZURE, await read('azurerm', settings, { ARM_OIDC_TOKEN_FILE_PATH: tokens.fileOf(AZURE) }));
  });

  test('to Google Cloud', async () => {
    const account = {
      type: 'external_account',
      audience: 'pool',
      subject_token_type: 'jwt',
      token_url: 'https://sts.googleapis.com/v1/token',
      credential_source: { file: tokens.fileOf(GOOGLE) },
    };
    expectOnly(GOOGLE, await read('gcs', { bucket: 'b', credentials: JSON.stringify(account) }, {}));
  });
});
