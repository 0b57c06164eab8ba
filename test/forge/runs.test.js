import { MissingPermission } from '../../src/lib/errors.js';
import { startForge } from '../support/forge.js';
import { APPLYING } from '../support/github.js';

let github, forge, ci, as, commit;
beforeEach(async () => {
  ({ github, forge, ci, as } = await startForge());
  commit = github.repo.first;
});

const states = (checks) => checks.map(({ name, state }) => `${name}: ${state}`).sort();

describe('checks', () => {
  test('have the newest status of each context, and statuses have them all', async () => {
    github.setStatus(commit, 'scan', 'error');
    github.setStatus(commit, 'CI', 'failure');
    for (let count = 0; count < 100; count++) github.setStatus(commit, 'ci', 'pending');
    const { createdAt } = github.setStatus(commit, 'ci', 'success', { description: 'Done' });
    const all = await forge.statuses(commit);
    expect(all).toHaveLength(103);
    expect(all[0]).toEqual({ name: 'ci', state: 'success', description: 'Done', at: Date.parse(createdAt) });
    expect(states(await forge.checks(commit))).toEqual(['ci: success', 'scan: failure']);
  });

  test('pass where they succeeded, were skipped or are neutral', async () => {
    const kinds = {
      success: ['success', 'neutral', 'skipped'],
      failure: ['failure', 'cancelled', 'timed_out', 'action_required'],
      pending: ['queued', 'in_progress'],
    };
    for (let count = 0; count < 100; count++) github.check(commit, `job ${count}`);
    for (const name of Object.values(kinds).flat()) github.check(commit, name, name);
    const checks = await forge.checks(commit);
    expect(checks).toHaveLength(109);
    for (const [state, names] of Object.entries(kinds)) {
      for (const name of names) expect(checks).toContainEqual(expect.objectContaining({ name, state }));
    }
    await expect(as(APPLYING).checks(commit)).rejects.toThrow('the token lacks `checks: read`');
  });

  test("are outdated by a later run of their workflow, and not by another workflow's job of that name", async () => {
    const [first, second, other] = [1, 1, 2].map((workflow) => github.startRun(github.events.push(), { workflow }));
    github.check(commit, 'lint', 'cancelled', { run: first });
    github.check(commit, 'lint', 'failure', { run: second });
    github.check(commit, 'lint', 'success', { run: second });
    github.check(commit, 'test', 'failure', { run: second });
    github.check(commit, 'test', 'success', { run: other });
    expect(states(await forge.checks(commit))).toEqual(['lint: success', 'test: failure', 'test: success']);
  });
});

test("a pull request's run is the newest of this workflow for its own head", async () => {
  const pull = github.openPullRequest({ a: '1' });
  const own = github.startRun();
  const find = async () => ci.planRun(await forge.pullRequest(1), own.id);
  github.startRun(github.events.pullRequest(pull));
  github.pushTo(pull, { b: '1' });
  expect(await find()).toBeNull();

  const event = github.events.pullRequest(pull);
  const [, newest, , twin, forked] = [1, 1, 2, 1, 1].map((workflow) => github.startRun(event, { workflow }));
  twin.head.head_branch = 'twin';
  forked.fork = true;
  github.startRun(github.events.push({ branch: pull.branch }));
  expect(await find()).toEqual({
    id: newest.id,
    finished: false,
    unapproved: false,
    url: expect.stringContaining(`/runs/${newest.id}`),
  });
  newest.status = 'completed';
  expect(await find()).toMatchObject({ finished: true });
});

test.each([true, false])('a run whose start gets no reply is started once (carried out: %s)', async (carriedOut) => {
  const run = Object.assign(github.startRun(github.events.dispatch(), { workflow: 7 }), { status: 'completed' });
  github.failNext({ match: /rerun$/, carriedOut });
  github.failNext({ match: /dispatches$/, carriedOut });
  await ci.rerun(run.id);
  await ci.dispatch('main', run.id);
  expect(github).toMatchObject({ reruns: [run.id], dispatches: [{ branch: 'main', workflow: 7 }] });
});

test('a run that cannot be started is not blamed on a permission', async () => {
  const [going, old] = [github.startRun(), Object.assign(github.startRun(), { status: 'completed', old: true })];
  for (const [call, cause] of [
    [() => ci.rerun(going.id), 'already running'],
    [() => ci.rerun(old.id), 'over a month ago'],
    [() => ci.dispatch('gone', going.id), 'No ref found'],
  ]) {
    const error = await call().catch((thrown) => thrown);
    expect(error.message).toContain(cause);
    expect(error).not.toBeInstanceOf(MissingPermission);
  }
});

test("a run's deployment reviews are those that were answered", async () => {
  const run = github.startRun();
  github.reviewDeployment(run, 'writer', { state: 'pending' });
  github.reviewDeployment(run, 'rules[bot]', { state: 'rejected', environment: 'staging' });
  github.reviewDeployment(run, 'admin');
  expect(await ci.deploymentReviews(run.id)).toEqual([
    { author: 'admin', bot: false, approved: true, environments: ['production'] },
    { author: 'rules[bot]', bot: true, approved: false, environments: ['staging'] },
  ]);
});
