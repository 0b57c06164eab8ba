// Inside the program an issue's thread is its number plus a billion. People must only meet the number that GitLab shows.
import { runDrift } from '../../../src/entry/jobs/drift.js';
import { useRunner } from '../../../src/entry/jobs/runner.js';
import { gitLab } from '../../../src/forge/gitlab/gitlab.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { fileRoot, seedDrifted } from '../../support/drifted.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { startProject } from './project.js';

const THREAD = /\b1,?000,?000,?00\d\b/;

test("the ledger's commits and the jobs' logs name an issue by its own number", async () => {
  const files = { 'terragucci.yml': 'binary: tofu\napproval: comment\n', 'live/app/main.tf': plainRoot('"one"') };
  const { gitlab, onMain } = await startProject(repoOfRoots(files));
  const held = await onMain('web', 'apply', { variables: { TERRAGUCCI_ALL: 'true' } });
  gitlab.issues[0].deleted = true;
  const resumed = await onMain('web', 'resume');
  expect(resumed.text).toContain('#2');

  const commits = gitlab.origin.git('log', '--format=%B', 'terragucci/ledger');
  expect(commits).toMatch(/Forget the deleted issue 1$/m);
  expect([commits, held.text, resumed.text, gitlab.issues[1].body].join('\n')).not.toMatch(THREAD);
});

test('a drift check names its issue by its own number, in its log, its artifacts and its output', async () => {
  const files = { 'terragucci.yml': 'binary: tofu\n', 'live/app/main.tf': fileRoot };
  const { repo, gitlab, onMain } = await startProject(repoOfRoots(files));
  seedDrifted(repo, 'live/app');
  const { text, job } = await onMain('schedule', 'drift');
  expect(text).toContain('#1');
  expect([text, ...Object.values(job.artifacts)].join('\n')).not.toMatch(THREAD);

  // GitLab's runner keeps no outputs, so another stands in for it.
  const outputs = {};
  useRunner({ input: () => '', setOutput: (name, value) => (outputs[name] = value) });
  const { forge } = gitLab({ token: gitlab.token('note-bot'), apiUrl: gitlab.apiUrl, repository: gitlab.project });
  const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
  const logger = { say() {}, log() {} };
  const context = { workspace, logger, forge, ci: null, run: null, store: null, defaultBranch: 'main', branch: 'main' };
  await runDrift(context).finally(() => closeWorkspace(workspace));
  expect(outputs.issue).toBe(1);
});
