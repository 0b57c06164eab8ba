// The other tests prove only as much as these rigs are like GitHub.
import { createRequire } from 'node:module';
import { operation } from '../support/github/openapi.js';
import { startGitHub } from '../support/github.js';
import { Repo } from '../support/repo.js';
import { startJob } from '../support/runner.js';

const MODULES = createRequire(import.meta.url)
  .resolve('ajv/package.json')
  .replace('/ajv/package.json', '');
const PRELUDE = `
  import fs from 'node:fs';
  import { execSync } from 'node:child_process';
  import * as core from '${MODULES}/@actions/core/lib/core.js';
  import artifact from '${MODULES}/@actions/artifact/lib/artifact.js';`;
const script = (job, code) => job.node(['--input-type=module', '--eval', PRELUDE + code]).done;

let github;
beforeAll(async () => {
  github = await startGitHub(new Repo().withOrigin());
});

test("a request or reply that strays from GitHub's description is caught", async () => {
  await fetch(`${github.apiUrl}/repos/acme/infra/statuses/${github.repo.first}?colour=red`, {
    method: 'POST',
    headers: { authorization: `token ${github.token()}` },
    body: JSON.stringify({ state: 'held' }),
  });
  expect(github.violations.splice(0)).toEqual([
    expect.stringContaining('parameters'),
    expect.stringContaining('body/state'),
  ]);
  expect(operation('GET /repos/{owner}/{repo}/pulls').replyFaults(200, [{ number: 1 }])).toHaveLength(1);
});

test("a job has a shallow checkout, and git takes the token's permissions", async () => {
  const pull = github.openPullRequest({ a: '1' });
  const event = github.events.pullRequest(pull);
  const code = ({ token }) => `
    const works = (command) => { try { return !!execSync('GIT_TERMINAL_PROMPT=0 git ' + command, { stdio: 'pipe' }) } catch { return false } };
    const auth = '-c "http.extraheader=Authorization: basic ${btoa(`x-access-token:${token}`)}" ';
    core.setOutput('log', execSync('git log --format=%H').toString());
    core.setOutput('may', [works('ls-remote'), works(auth + 'fetch --unshallow'), works(auth + 'push origin HEAD:refs/heads/new')]);
    core.error('two\\nlines', { file: 'a,b' });`;
  const [planning, applying] = [startJob(github, event), startJob(github, github.events.push())];
  expect(await script(planning, code(planning))).toMatchObject({
    outputs: { log: `${event.sha}\n`, may: '[false,true,false]' },
    commands: [{ name: 'error', properties: { file: 'a,b' }, message: 'two\nlines' }],
  });
  await script(applying, code(applying));
  expect(github.origin.tip('new')).toBe(github.repo.first);
});

test('an artifact reaches another job and another run, until it expires', async () => {
  const first = startJob(github, github.events.push());
  const sent = await script(
    first,
    `fs.writeFileSync('plans', 'sealed'); await artifact.uploadArtifact('wave', ['plans'], '.');`,
  );
  expect(sent).toMatchObject({ code: 0 });

  const fetchIn = (job, findBy) =>
    script(
      job,
      `const options = ${JSON.stringify({ findBy })};
      const { artifacts } = await artifact.listArtifacts(options);
      const { id, digest } = (await artifact.getArtifact(artifacts[0].name, options)).artifact;
      const { digestMismatch } = await artifact.downloadArtifact(id, { ...options, expectedHash: digest });
      core.setOutput('got', [fs.readFileSync('plans', 'utf8'), digestMismatch]);`,
    );
  const later = startJob(github, github.events.dispatch());
  const findBy = { token: later.token, workflowRunId: first.run.id, repositoryOwner: 'acme', repositoryName: 'infra' };
  const got = { outputs: { got: '["sealed",false]' } };
  expect(await fetchIn(startJob(github, github.events.push(), { run: first.run }))).toMatchObject(got);
  expect(await fetchIn(later, findBy)).toMatchObject(got);
  github.artifacts.expireAll();
  expect(await fetchIn(later, findBy)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Artifact has expired'),
  });
});
