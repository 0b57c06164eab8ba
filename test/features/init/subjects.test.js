// init prints the OIDC subjects that this repository really gets.
import { role } from '../../support/aws.js';
import { APPLYING, PLANNING, startGitHub } from '../../support/github.js';
import { layers } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { run, withoutTerragrunt } from './run.js';

const CONFIG = `oidc: { aws: { plan: "${role('plan')}", apply: "${role('apply')}" } }\n`;
const DOUBT = 'To learn which it is';

let github, repo, own;
beforeAll(async () => {
  github = await startGitHub(new Repo({ 'README.md': '' }).withOrigin());
  repo = withoutTerragrunt({ ...layers(), 'terragucci.yml': CONFIG });
  own = repo.env;
});

async function advice({ env = {}, token, origin, forge } = {}) {
  repo.env = { ...own, ...env };
  // So that init need not ask that origin for its default branch.
  repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main');
  repo.git('config', 'protocol.allow', 'never');
  repo.git('config', 'remote.origin.url', origin ?? '/nowhere');
  const text = await run(repo, { dryRun: true, token, forge });
  const [plan, apply] = [...text.matchAll(/^ *(\{"Version".*)$/gm)].map(([, json]) => JSON.parse(json).Statement[0]);
  const subjects = (statement) =>
    Object.entries({ ...statement?.Condition.StringEquals, ...statement?.Condition.StringLike }).flatMap(
      ([key, value]) => (key.endsWith(':sub') ? value : []),
    );
  return {
    text,
    plan: subjects(plan),
    apply: subjects(apply),
    provider: apply?.Principal.Federated.split('oidc-provider/')[1],
  };
}

function asked(oidc, permissions = APPLYING, from = { env: { GITHUB_REPOSITORY: github.repository } }) {
  github.oidc = oidc;
  return advice({ ...from, env: { GITHUB_API_URL: github.apiUrl, ...from.env }, token: github.token(permissions) });
}

test('a repository with ids in its subjects gets them, for the merge queue too', async () => {
  const { text, plan, apply } = await asked({ ids: true });
  expect(apply).toEqual(['repo:acme@7/infra@1:ref:refs/heads/main']);
  expect(plan).toEqual([
    'repo:acme@7/infra@1:pull_request',
    'repo:acme@7/infra@1:ref:refs/heads/gh-readonly-queue/*',
    'repo:acme@7/infra@1:ref:refs/heads/main',
  ]);
  expect(text).not.toContain(DOUBT);
});

test.each([
  'git@github.com:acme/infra.git',
  'https://me:hunter2@github.com/acme/infra',
  'ssh://git@ssh.github.com:443/acme/infra.git',
])('an older repository is found by the remote %s, and keeps its names', async (origin) => {
  const { text, apply, provider } = await asked({}, APPLYING, { origin });
  expect({ apply, provider }).toEqual({
    apply: ['repo:acme/infra:ref:refs/heads/main'],
    provider: 'token.actions.githubusercontent.com',
  });
  expect(text).not.toMatch(/To learn which|hunter2/);
});

test("a custom template is followed, the repository's or the organization's", async () => {
  const template = ['repository_owner_id', 'repo', 'context', 'job_workflow_ref'];
  expect((await asked({ ids: true, template })).apply).toEqual([
    'repository_owner_id:7:repo:acme@7/infra@1:ref:refs/heads/main:job_workflow_ref:*',
  ]);
  const inherited = { organizationTemplate: ['repository_id', 'context'] };
  const admin = { ...APPLYING, 'organization-administration': 'read' };
  expect((await asked(inherited, admin)).apply).toEqual(['repository_id:1:ref:refs/heads/main']);
  expect((await asked(inherited)).text).toMatch(/Could not read the organization's OIDC template.*To learn which/);
});

test.each([
  [['repository_owner', 'context'], 'does not name the repository'],
  [['repo'], 'does not tell a pull request from a branch'],
])('the template %j gets no policy', async (template, why) => {
  const { text, plan, apply } = await asked({ template });
  expect({ plan, apply }).toEqual({ plan: [], apply: [] });
  expect(text).toContain(why);
});

test('a look-up that fails names its cause and both forms, and does not fail init', async () => {
  expect((await asked({ ids: true }, PLANNING)).text).toMatch(
    /actions: read.*repo:acme\/infra, or with repo:acme@7\/infra@1 /,
  );
  github.faults.push({ match: /^GET/, times: 1, status: 'hang-up' });
  expect((await asked({})).text).toMatch(/Could not read the repository.*repo:acme@OWNER_ID\/infra@REPO_ID/);
});

test('a spent quota is not waited for', async () => {
  github.faults.push({
    match: /^GET/,
    times: 1,
    status: 429,
    message: 'API rate limit exceeded',
    headers: { 'retry-after': '3000' },
  });
  expect((await asked({})).text).toMatch(/rate limit.*To learn which/);
});

test('on Forgejo it names both of its forms', async () => {
  const { text, provider } = await advice({ origin: 'git@code.example.com:acme/infra.git', forge: 'forgejo' });
  expect({ provider, text }).toEqual({
    provider: 'code.example.com/api/actions',
    text: expect.stringContaining('repo:acme-OWNER_ID/infra-REPO_ID'),
  });
});

test('without a token it gives both forms, and no wildcard stands in a name', async () => {
  const { text, plan } = await advice({ origin: 'git@github.com:acme/infra.git' });
  expect(text).toMatch(
    /repo:acme\/infra, or with repo:acme@OWNER_ID\/infra@REPO_ID .*gh api repos\/acme\/infra\/actions\/oidc/,
  );
  expect(plan.map((subject) => subject.split(':')[1])).toEqual(Array(3).fill('acme/infra'));
});

test.each([
  ['octo.ghe.com', 'token.actions.octo.ghe.com', true],
  ['git.example.com', 'git.example.com/_services/token', false],
])('a remote on %s has its own issuer, and is not looked up on another server', async (host, issuer, mayHaveIds) => {
  github.calls.length = 0;
  const { text, provider } = await asked({}, APPLYING, { origin: `git@${host}:acme/infra.git` });
  expect(provider).toEqual(issuer);
  expect(text.includes('@OWNER_ID')).toEqual(mayHaveIds);
  expect(github.calls).toEqual([]);
  expect(text).toContain('set GITHUB_SERVER_URL');
});
