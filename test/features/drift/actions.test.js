import { live } from '../../execution/driver/drive.js';
import { deployFiles, FILE_MODULES, fileUnit, removeFile } from '../../support/files.js';
import { APPLYING, startGitHub } from '../../support/github.js';
import { Repo } from '../../support/repo.js';
import { runAction, startJob } from '../../support/runner.js';

let repo, github;
const issues = () => github.issues.map(({ state }) => state);

beforeAll(async () => {
  const files = { ...FILE_MODULES, 'terragucci.yml': 'gate: never\n', ...live({ a: fileUnit('a'), b: fileUnit('b') }) };
  repo = deployFiles(new Repo(files)).withOrigin();
  github = await startGitHub(repo);
  removeFile(repo, 'b');
});

test('on a schedule the root action opens the issue, also where it may not write the ledger', async () => {
  const permissions = { ...APPLYING, contents: 'read' };
  const { code, outputs, summary } = await runAction(github, github.events.schedule(), 'root', {}, { permissions });
  expect({ code, outputs }).toMatchObject({ code: 0, outputs: { drifted: '["live/b"]', issue: '1' } });
  expect(issues()).toEqual(['open']);
  expect(github.issues[0].body).toContain('local_file.this[0] was deleted');
  expect(summary).toMatch(/1 unit drifted[^]*could not be written[^]*live\/b/);
});

test('a manual run undoes the drift of a unit, and the issue closes when every share has found none', async () => {
  const undone = await runAction(github, github.events.dispatch(), 'root', { unit: 'live/b' });
  expect(undone).toMatchObject({ errors: [], outputs: { units: '["live/b"]' } });
  const job = startJob(github, github.events.schedule());
  expect((await job.step('drift', { share: '2/2' })).outputs.drifted).toBe('[]');
  expect(issues()).toEqual(['open']);
  expect((await job.step('root', { command: 'drift', share: '1/2' })).errors).toEqual([]);
  expect(issues()).toEqual(['closed']);
});
