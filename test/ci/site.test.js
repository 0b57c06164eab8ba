import { ciJobOf } from '../../src/ci/job.js';
import { hasArtifacts, siteOf } from '../../src/ci/site.js';
import { connect, gitCredentials, tokenOf } from '../../src/entry/connect.js';

const HOST = 'https://git.example.com';

test.each([
  [{}, 'github', 'https://github.com', 'https://api.github.com', true],
  [{ GITHUB_SERVER_URL: 'https://a.ghe.com' }, 'github', 'https://a.ghe.com', 'https://api.a.ghe.com', true],
  [{ GITHUB_API_URL: `${HOST}/api/v3` }, 'github', HOST, `${HOST}/api/v3`, false],
  [{ GITHUB_SERVER_URL: HOST }, 'github', HOST, `${HOST}/api/v3`, false],
  [{ GITHUB_API_URL: `${HOST}/sub/api/v1/` }, 'gitea', `${HOST}/sub`, `${HOST}/sub/api/v1`, false],
  [
    { GITEA_ACTIONS: 'true', GITHUB_SERVER_URL: `${HOST}/`, GITHUB_API_URL: '' },
    'gitea',
    HOST,
    `${HOST}/api/v1`,
    false,
  ],
  [{ FORGEJO_SERVER_URL: HOST }, 'gitea', HOST, `${HOST}/api/v1`, false],
])('%j is %s at %s', (env, kind, serverUrl, apiUrl, artifacts) => {
  expect(siteOf(env)).toMatchObject({ kind, serverUrl, apiUrl });
  expect(hasArtifacts(siteOf(env))).toBe(artifacts);
});

test('on Forgejo the token, git and the link to the run go by its own variables', async () => {
  const env = { FORGEJO_SERVER_URL: `${HOST}/`, FORGEJO_REPOSITORY: 'acme/infra', FORGEJO_TOKEN: 'a', GH_TOKEN: 'b' };
  expect(tokenOf(env)).toBe('a');
  expect(tokenOf({ ...env, FORGEJO_TOKEN: '' })).toBeUndefined();
  expect(tokenOf({ FORGEJO_TOKEN: 'a' })).toBeUndefined();
  expect((await connect(env, 'a')).ci.workflowFolders).toContain('.forgejo/workflows');
  expect(gitCredentials(env, 'a').GIT_CONFIG_KEY_1).toBe(`http.${HOST}/.extraheader`);
  expect(ciJobOf({ ...env, GITHUB_RUN_ID: '907', GITHUB_RUN_NUMBER: '12', GITHUB_RUN_ATTEMPT: '' }).run).toEqual({
    id: 907,
    attempt: 1,
    url: `${HOST}/acme/infra/actions/runs/12`,
  });
});
