// A pull request's copy runs with identities of its own, and never with one that applies other units.
import { stringify } from 'yaml';
import { COPYING_ROOT, noted } from '../support/copies.js';
import { unit } from '../support/hcl.js';
import { oidcProvider } from '../support/oidc.js';
import { Repo } from '../support/repo.js';

const PROVIDER = 'projects/1/locations/global/workloadIdentityPools/ci/providers/github';
const pair = (name) => ({ plan: `${name}-plan`, apply: `${name}-apply` });
const azure = (name) => ({ ...pair(name), tenant: 't' });
const gcp = (name) => ({ ...pair(name), provider: PROVIDER });
const config = (credentials, terragrunt = {}) =>
  stringify({
    gate: 'never',
    oidc: { aws: pair('prod'), azure: azure('prod'), gcp: gcp('prod') },
    terragrunt,
    ephemeral: { roots: ['live/preview'], credentials },
  });
const SAY = `echo $AWS_ROLE_ARN $ARM_CLIENT_ID $(grep -o '[a-z]*-apply' $GOOGLE_APPLICATION_CREDENTIALS) >> $HOME/applies`;
const WHO = `before_hook "who" {\n commands = ["apply", "destroy"]\n execute = ["sh", "-c", "${SAY}"]\n}`;

let repo;
beforeAll(async () => {
  repo = new Repo({
    'root.hcl': COPYING_ROOT,
    'terragucci.yml': config({ 'live/preview': pair('copy') }),
    'live/prod/terragrunt.hcl': unit('"prod"'),
    'live/preview/terragrunt.hcl': unit('"preview"', { terraform: WHO }),
  });
  Object.assign(repo.env, (await oidcProvider()).env);
});
const ephemeral = (command) => repo.cli('ephemeral', command, '--pr', '7');

test("a copy that would need production's identity in any cloud is refused", async () => {
  const { code, text } = await ephemeral('up');
  expect({ code, applies: noted(repo) }).toEqual({ code: 1, applies: [] });
  expect(text).toMatch(/Azure identity prod-apply .*ephemeral\.credentials[^]*Google Cloud identity prod-apply /);
  expect(text).not.toContain('AWS');
});

test('a copy is applied and destroyed with its own identities', async () => {
  repo.commit({ 'terragucci.yml': config({ 'live/**': { ...pair('copy'), azure: azure('copy'), gcp: gcp('copy') } }) });
  for (const command of ['up', 'down']) {
    const { code, text } = await ephemeral(command);
    expect(code === 0 || text).toBe(true);
    expect(noted(repo)).toEqual(['copy-apply copy-apply copy-apply']);
  }
});

test('an AWS role that applies only the copied units and their copies still works, with a warning', async () => {
  const own = { 'live/**': { azure: azure('copy'), gcp: gcp('copy') } };
  repo.commit({ 'terragucci.yml': config(own, { credentials: { 'live/preview': pair('preview') } }) });
  const { code, text } = await ephemeral('up');
  expect({ code, applies: noted(repo) }).toEqual({ code: 0, applies: ['preview-apply copy-apply copy-apply'] });
  expect(text).toContain('under ephemeral.credentials');
});
