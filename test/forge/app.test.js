import { setTimeout as sleep } from 'node:timers/promises';
import { appOf, appSignInCheck, openAccess } from '../../src/entry/connect.js';
import { checkApp } from '../../src/features/doctor/forge.js';
import { readKey, signInAsApp } from '../../src/forge/github/app.js';
import { gitHub } from '../../src/forge/github/github.js';
import { Lease } from '../../src/ledger/lease.js';
import { Ledger } from '../../src/ledger/ledger.js';
import { Git } from '../../src/lib/git/git.js';
import { findNote, markOutdated, noteBody, rolloutMarker } from '../../src/workflow/publish/notes.js';
import { ANSWERING, startGitHub } from '../support/github.js';
import { installApp, newKeys } from '../support/github/app.js';
import { Repo } from '../support/repo.js';

const ALL = { contents: 'write', pull_requests: 'write', issues: 'write', statuses: 'write' };

async function started(permissions, options) {
  const repo = new Repo().withOrigin();
  const github = await startGitHub(repo, options);
  const app = installApp(github, permissions);
  const { serverUrl, apiUrl, repository } = github;
  const env = { ...repo.env, GITHUB_SERVER_URL: serverUrl, GITHUB_API_URL: apiUrl, GITHUB_REPOSITORY: repository };
  const open = (variables, token = github.token(ANSWERING)) =>
    openAccess({ ...env, ...variables }, token, appOf({ ...app.variables, ...variables }));
  const gitOf = ({ gitLogin }) => {
    repo.git('remote', 'set-url', 'origin', `${serverUrl}/${repository}`);
    return Git.open(repo.dir, repo.env, gitLogin);
  };
  const settings = { id: app.clientId, privateKey: app.privateKey, names: {}, apiUrl, repository, backoffMs: 1 };
  return { github, app, env, open, gitOf, settings };
}

test('a key is read however it was pasted', () => {
  const { privateKey, publicKey } = newKeys();
  const [pkcs1, pkcs8] = ['pkcs1', 'pkcs8'].map((type) => privateKey.export({ format: 'pem', type }));
  for (const pem of [pkcs1, pkcs8]) {
    const ends = ['\n', '\r\n', '\\n', '\\r\\n', '\\\\n', ' ', '', '\n    '];
    const pasted = [...ends.map((end) => pem.replaceAll('\n', end)), `\uFEFF${pem}`, JSON.stringify(pem), btoa(pem)];
    for (const text of pasted) expect(readKey(text, 'the key')).toBe(pkcs8);
  }
  const locked = privateKey.export({ format: 'pem', type: 'pkcs8', cipher: 'aes-256-cbc', passphrase: 'secret' });
  const cut = [pkcs1.split('\n')[0], pkcs1.slice(0, 200) + pkcs1.slice(400)];
  for (const text of [locked, publicKey.export({ format: 'pem', type: 'spki' }), ...cut, 'key.pem']) {
    expect(() => readKey(text, 'the key')).toThrow('the key is not the private key of a GitHub App');
  }
});

test('each fault of the set-up is named, and no token is issued', async () => {
  const { app, open } = await started();
  const other = newKeys().privateKey.export({ format: 'pem', type: 'pkcs8' });
  await expect(open({ TERRAGUCCI_APP_ID: '' })).rejects.toThrow('is given without TERRAGUCCI_APP_ID');
  await expect(open({ TERRAGUCCI_APP_PRIVATE_KEY: '' })).rejects.toThrow(/PRIVATE_KEY is empty.*environment/);
  await expect(open({ TERRAGUCCI_APP_ID: other })).rejects.toThrow(/^TERRAGUCCI_APP_ID must be[^-]*$/);
  await expect(open({ TERRAGUCCI_APP_PRIVATE_KEY: other })).rejects.toThrow('belong to the same App');
  await expect(open({ TERRAGUCCI_APP_ID: '1' })).rejects.toThrow('belong to the same App');
  await expect(open({ GITEA_ACTIONS: 'true' })).rejects.toThrow('Forgejo and Gitea have no Apps');
  await expect(open({}, '')).rejects.toThrow('deployer lacks `issues: write`, `statuses: write` on acme/infra');
  app.permissions.contents = 'read';
  await expect(open()).rejects.toThrow('deployer lacks `contents: write` on acme/infra');
  app.isSuspended = true;
  await expect(open()).rejects.toThrow('is suspended');
  app.isInstalled = false;
  await expect(open()).rejects.toThrow('it is not installed on acme/infra');
  expect(app.issued).toEqual([]);
});

test('doctor signs in as the App, and leaves no token behind', async () => {
  const { app, env } = await started();
  const check = (variables) =>
    checkApp({ spec: { app: { id: app.id } } }, appSignInCheck(env, 'token', appOf(variables)));
  expect(await check({})).toMatchObject([{ name: 'app', status: 'skipped' }]);
  expect(await check(app.variables)).toMatchObject([{ status: 'ok' }]);
  expect(app.issued.map(({ isRevoked }) => isRevoked)).toEqual([true]);
  app.isInstalled = false;
  expect(await check(app.variables)).toMatchObject([{ status: 'failed', message: expect.stringMatching(/not inst/) }]);
});

test('a token has only the permissions in use, is renewed ahead of time, and is revoked', async () => {
  const permissions = { ...ALL, administration: 'write', workflows: 'write' };
  const { github, app, settings } = await started(permissions, { enterprise: true });
  // It is due for renewal at once.
  app.lifetime = -1;
  const token = await signInAsApp(settings);
  const [first] = app.issued;
  expect(first.granted).toEqual({ contents: 'write', pull_requests: 'write', workflows: 'write' });
  app.lifetime = 60;
  github.failNext({ match: /access_tokens/ });
  expect(await Promise.all([token.current(), token.current()])).toEqual([app.issued[1].token, app.issued[1].token]);
  expect(await token.replace(first.token)).toBe(app.issued[1].token);
  await token.revoke();
  expect(app.issued.map(({ hasEnded }) => hasEnded())).toEqual([true, true]);
});

test('calls that meet an expired token renew it once, and are repeated', async () => {
  const { github, app, settings } = await started(ALL);
  const token = await signInAsApp({ ...settings, isAlone: true });
  const { forge } = gitHub({ ...settings, token }, token);
  const issue = github.openIssue();
  app.advance(61);
  await Promise.all([forge.addComment(issue.number, 'Applied.'), forge.canWrite('writer')]);
  expect(github.comments(issue)).toMatchObject([{ author: app.login, body: 'Applied.' }]);
  expect(app.issued).toHaveLength(2);
  app.advance(61);
  app.isInstalled = false;
  await expect(forge.canWrite('writer')).rejects.toThrow('it is not installed');
  expect(github.calls.filter((call) => call.endsWith('/access_tokens')).length).toBeLessThanOrEqual(5);
});

test('the lease is renewed after the token has expired, and git says why where no new token can be had', async () => {
  const { github, app, open, gitOf } = await started();
  const git = await gitOf(await open());
  const ledger = new Ledger({ git, prefix: '.' }, 'main');
  await ledger.read();
  const timing = { renew: 300, expire: 60_000, poll: 100 };
  const lease = await Lease.take(ledger, { run: null, say() {}, signal: new AbortController().signal, timing });
  const renewals = () => github.origin.log('terragucci/ledger').length;
  app.advance(61);
  // One renewal may have been under way.
  for (const before = renewals(); renewals() < before + 2;) await sleep(100);
  expect(lease.isLost).toBe(false);
  expect(app.issued.length).toBe(2);
  await lease.release();

  app.advance(61);
  app.isSuspended = true;
  await expect(ledger.read()).rejects.toThrow(/token has expired.*suspended/);
  expect(await git.run(['rev-parse', '--abbrev-ref', 'HEAD'])).toBe('main');
});

test("the App merges and opens pull requests, and the job's token comments", async () => {
  const { github, app, open } = await started();
  const { forge } = await open();
  github.forbidsPulls = true;
  github.branch('fix');
  github.push({ 'a.txt': 'a' }, 'fix');
  const number = await forge.openPullRequest('fix', 'main', { title: 'Fix', body: 'Text' });
  await forge.addComment(number, 'Hello');
  await forge.merge(number, github.origin.tip('fix'));
  expect(github.threads.get(number).author).toEqual(app.login);
  expect(github.merges[0].by).toEqual(app.login);
  expect(github.comments(number)[0].author).toBe('github-actions[bot]');
});

test.each([true, false])('notes that the App wrote stay ours (GraphQL: %s)', async (hasGraphql) => {
  const { github, app, open } = await started();
  github.hasGraphql = hasGraphql;
  const { forge } = await open();
  const pull = github.openPullRequest({ 'a.txt': 'a' });
  const write = (author, run) =>
    github.comment(
      pull,
      author,
      noteBody({ ...rolloutMarker(null, '.', { waves: [] }), run: [run, 1] }, () => 'Plan'),
    );
  const found = () => findNote(forge, pull.number, '.');
  write('other[bot]', 9);
  write(app.slug, 9);
  const earlier = write(app.login, 1);
  await markOutdated(forge, await found(), 'The base moved.');
  expect(await found()).toMatchObject({ id: earlier.id, tampered: false, marker: { outdated: 'The base moved.' } });

  const later = write('github-actions[bot]', 2);
  expect(await found()).toMatchObject({ id: later.id, tampered: false });
  github.deleteComment(later);
  const second = write(app.login, 3);
  expect(await found()).toMatchObject({ id: second.id });
  if (!hasGraphql) return;
  github.deleteComment(second);
  github.editComment(earlier, earlier.body, { by: 'writer' });
  expect(await found()).toMatchObject({ id: earlier.id, tampered: true });
});
