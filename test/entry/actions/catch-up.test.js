// The scheduled job that starts runs, and the runs of mapped branches. The tests of each `describe` are one story.
import fs from 'node:fs';
import { jest } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { readEvent } from '../../../src/ci/event.js';
import { specOf } from '../../../src/ci/workflows/spec.js';
import { renderWorkflow } from '../../../src/ci/workflows/workflow.js';
import { configSchema } from '../../../src/config/schema.js';
import { useActions } from '../../../src/entry/actions/runner.js';
import { runComment } from '../../../src/entry/jobs/comment.js';
import { rolloutRequest } from '../../../src/entry/jobs/request.js';
import { catchUp, startDriftChecks } from '../../../src/features/catch-up/catch-up.js';
import { apply } from '../../../src/features/rollout/apply.js';
import { status } from '../../../src/features/status/status.js';
import { gitHub } from '../../../src/forge/github/github.js';
import { Ledger } from '../../../src/ledger/ledger.js';
import { tryStartRun } from '../../../src/workflow/dispatch.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { ANSWERING, startGitHub } from '../../support/github.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { runAction } from '../../support/runner.js';

useActions();

const WORKFLOW = '.github/workflows/terragucci.yml';
const [APP, STAGE] = ['live/app/main.tf', 'live/stage/main.tf'];
const FORM = { forge: 'github', single: true, planOnly: false, waves: 1, branch: 'main', directory: '.' };

const workflowFor = (settings) => renderWorkflow(specOf(FORM, configSchema.parse(settings)));

async function started(settings) {
  const workflow = workflowFor(settings);
  const repo = repoOfRoots({ 'terragucci.yml': stringify(settings), [WORKFLOW]: workflow }).withOrigin();
  const github = await startGitHub(repo);
  const root = (event, inputs, options) => runAction(github, event, 'root', { cache: false, ...inputs }, options);
  const { permissions } = parse(workflow).jobs['catch-up'];
  const dropQueued = () => {
    for (const run of github.runs.values()) if (run.status === 'queued') run.status = 'completed';
  };
  /** The result of `work`, with the runs that it has started as `dispatches`. */
  const watched = async (work) => {
    const before = github.dispatches.length;
    const result = await work();
    return { ...result, dispatches: github.dispatches.slice(before).map(({ branch, inputs }) => ({ branch, inputs })) };
  };

  /** Gives `work` a job and its context. It is for steps that need no tools, since a process costs over a second. */
  async function inProcess(given, granted, work) {
    const run = github.startRun(given);
    const { forge, ci } = gitHub({
      token: github.token(granted),
      repository: github.repository,
      apiUrl: github.apiUrl,
    });
    const env = { GITHUB_EVENT_NAME: given.name, GITHUB_REF: given.ref, GITHUB_EVENT_PATH: `${repo.home}/event.json` };
    fs.writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify(given.payload));
    const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
    const log = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
    process.env['INPUT_BRANCH-RUNS'] = 'true';
    try {
      const event = await readEvent(env, forge);
      const place = { run: { ...run, url: github.serverUrl }, defaultBranch: 'main', branch: event.branch };
      const context = { workspace, forge, ci, logger: { say() {} }, ...place };
      const open = () => Promise.resolve(context);
      return await work({ event, forge, ci, open, opened: open }, context);
    } finally {
      log.mockRestore();
      delete process.env['INPUT_BRANCH-RUNS'];
      process.exitCode = undefined;
      run.status = 'completed';
      await closeWorkspace(workspace);
    }
  }
  const scheduled = (work) => inProcess(github.events.schedule(), permissions, (_, context) => work(context));
  const told = (work) =>
    watched(async () => {
      const outcomes = await scheduled(work);
      const said = (wanted) => outcomes.filter(({ level }) => level === wanted).map(({ text }) => text);
      return { infos: said('info'), warnings: said('warning'), errors: said('error') };
    });
  const hear = (event) => inProcess(event, ANSWERING, (job) => runComment(job, { leavesResume: true }));
  const editLedger = (branch, edit) => scheduled(({ workspace }) => new Ledger(workspace, branch).update('Edit', edit));
  /** The event of the run that was started last, which is no longer queued. */
  const startedLast = () => {
    dropQueued();
    const { inputs, branch } = github.dispatches.at(-1);
    return github.events.dispatch(inputs, branch);
  };
  return {
    ...{ repo, github, root, workflow, dropQueued, inProcess, scheduled, hear, editLedger, startedLast },
    /** Leaves the ledger as the run of a push that reaches no unit does. */
    record: (branch) => editLedger(branch, (state) => (state.seen = github.origin.tip(branch))),
    tick: () => told((context) => catchUp(context, context.run.id)),
    startChecks: () => told(startDriftChecks),
    job: (command) => watched(() => root(github.events.schedule(), { command }, { permissions })),
    say: (thread, words) =>
      watched(() => hear(github.events.comment(github.comment(thread, 'writer', `/terragucci ${words}`)))),
    follow: () => root(startedLast(), { 'branch-runs': true }, { permissions: ANSWERING }),
  };
}

const purpose = (branch, text) => [{ branch, inputs: { 'started-for': text } }];

describe('on the default branch', () => {
  let repo, github, root, tick, job, dropQueued, scheduled, record, editLedger, startedLast, first;
  const ledger = () => github.origin.tip('terragucci/ledger');
  /** Plays the first step of the run that was started last. The run goes on until the test ends it. */
  async function planWave() {
    const event = startedLast();
    const run = github.startRun(event);
    return { run, digest: (await runAction(github, event, 'plan-wave', {}, { run })).outputs.digest };
  }
  beforeAll(async () => {
    const story = await started({ approval: 'environment' });
    ({ repo, github, root, tick, job, dropQueued, scheduled, record, editLedger, startedLast } = story);
  });

  test('an empty ledger starts nothing, and fails the job with the remedy', async () => {
    const { code, errors, dispatches } = await job('catch-up');
    expect(code).toBe(1);
    expect(dispatches).toEqual([]);
    expect(errors).toEqual([expect.stringMatching(/no record of main.*Push a commit to main/)]);
    const { warnings } = await scheduled((context) => apply(context, { resumes: true, byHand: true }));
    expect(warnings).toEqual(errors);
  });

  test('with nothing to do it calls no API and writes nothing', async () => {
    await record('main');
    const [calls, before] = [github.calls.length, ledger()];
    expect(await tick()).toMatchObject({ errors: [], warnings: [], dispatches: [] });
    expect(github.calls.length).toEqual(calls);
    expect(ledger()).toEqual(before);
  });

  test('the check for drift and the status tell of a merge that started no run, and apply nothing', async () => {
    const pull = github.openPullRequest({ [APP]: plainRoot('"app"') });
    github.merge(pull, 'squash', { by: 'github-actions[bot]' });
    const warning = expect.stringContaining('their changes are not applied');
    expect(await root(github.events.schedule())).toMatchObject({ code: 0, summary: warning });
    expect((await scheduled(status)).warnings).toEqual([warning]);
    expect(repo.kept('live/app')).toBeUndefined();
    expect(github.dispatches).toEqual([]);
  });

  test('that merge gets one run, although another run waits for a reviewer, and the gate holds it', async () => {
    github.startRun(github.events.push()).status = 'waiting';
    Object.assign(github.startRun(github.events.push()), { status: 'queued', updatedAt: '2020-01-01T00:00:00Z' });
    expect((await tick()).dispatches).toEqual(purpose('main', 'push'));
    expect(await tick()).toMatchObject({ errors: [], dispatches: [], infos: [expect.stringContaining('under way')] });
    first = await planWave();
    expect(first.digest).toEqual(expect.stringMatching(/^[0-9a-f]{64}$/));
    expect(repo.kept('live/app')).toBeUndefined();
  });

  test("a merge by the GitHub App gets no second run, and one by the job's token gets its first", async () => {
    const afterMerge = (mergeStartsRun) =>
      scheduled((context) => tryStartRun({ ...context, forge: { ...context.forge, mergeStartsRun } }, 'main', 'push'));
    const before = github.dispatches.length;
    expect(await afterMerge(true)).toEqual(expect.stringContaining('starts a'));
    expect(github.dispatches.length).toEqual(before);
    expect(await afterMerge(false)).toEqual(expect.stringContaining('started'));
    expect(github.dispatches.length).toEqual(before + 1);
    dropQueued();
  });

  test('the reviewers are asked again once the run that held the wave has ended, unless they rejected it', async () => {
    const quiet = { errors: [], warnings: [], dispatches: [] };
    first.run.status = 'waiting';
    expect(await tick()).toMatchObject(quiet);
    // It was cancelled, and someone has run it again.
    first.run.attempt = 2;
    expect(await tick()).toMatchObject(quiet);

    first.run.status = 'completed';
    expect((await tick()).dispatches).toEqual(purpose('main', 'resume'));
    const { run, digest } = await planWave();
    expect(digest).toBe(first.digest);

    github.reviewDeployment(run, 'admin', { state: 'rejected' });
    run.status = 'completed';
    expect(await tick()).toMatchObject(quiet);
  });

  test('a wave that failed is tried once more, and then only named', async () => {
    const failed = { status: 'failed', run: null, roots: ['live/app'] };
    await editLedger('main', ({ rollouts: [{ waves }] }) => (waves[0].progress = failed));
    expect((await tick()).dispatches).toEqual(purpose('main', 'resume'));
    dropQueued();
    const warnings = [expect.stringContaining('has failed')];
    expect(await tick()).toMatchObject({ errors: [], dispatches: [], warnings });
  });
});

describe('on a mapped branch', () => {
  let repo, github, root, tick, startChecks, say, hear, follow, inProcess, record, startedLast, workflow, pull, digest;
  beforeAll(async () => {
    const settings = { when: 'pull-request', requires: ['undiverged'], branches: { staging: ['live/stage'] } };
    ({ repo, github, root, tick, startChecks, say, hear, follow, inProcess, record, startedLast, workflow } =
      await started({ apply: settings }));
    await record('main');
  });

  test('a branch that is missing is named', async () => {
    const warnings = [expect.stringContaining('staging of apply.branches does not exist')];
    expect(await tick()).toMatchObject({ errors: [], dispatches: [], warnings });
  });

  test('its unrecorded merge gets a run on that branch', async () => {
    github.branch('staging');
    await record('staging');
    pull = github.openPullRequest({ [STAGE]: plainRoot('"one"') }, { base: 'staging' });
    github.merge(pull);
    expect((await tick()).dispatches).toEqual(purpose('staging', 'push'));
    ({ digest } = (await follow()).outputs);
    expect(github.comments(pull).at(-1).body).toContain(`/terragucci approve ${digest}`);
  });

  test("a held wave is left alone, also after a reader's approval", async () => {
    github.comment(pull, 'reader', `/terragucci approve ${digest}`);
    const before = github.origin.tip('terragucci/ledger');
    expect(await tick()).toMatchObject({ errors: [], warnings: [], dispatches: [] });
    expect(github.origin.tip('terragucci/ledger')).toBe(before);
  });

  test('an approval whose run was lost gets two runs, and then the job fails instead', async () => {
    github.comment(pull, 'writer', `/terragucci approve ${digest}`);
    for (const dispatches of [purpose('staging', 'resume'), purpose('staging', 'resume')]) {
      expect(await tick()).toMatchObject({ errors: [], dispatches });
      expect(await inProcess(startedLast(), ANSWERING, rolloutRequest)).toMatchObject({ resumes: true, byHand: false });
    }
    expect(await tick()).toMatchObject({ dispatches: [], errors: [expect.stringContaining('no more runs')] });
  });

  test("a comment's run applies nothing of it, and the run on the branch answers and applies", async () => {
    const { dispatches } = await say(pull, `approve ${digest}`);
    const comment = github.comments(pull).at(-1);
    expect(comment.author).toBe('writer');
    expect(repo.kept('live/stage')).toBeUndefined();
    expect(dispatches).toEqual(purpose('staging', `comment ${comment.id} on ${pull.number}`));
    // The wave jobs of a chained workflow check the comment for themselves.
    expect(await inProcess(startedLast(), ANSWERING, rolloutRequest)).toMatchObject({ resumes: true });

    await follow();
    expect(github.comments(pull).at(-1).body).toContain('The approval counts');
    expect(repo.kept('live/stage')).toBe('one');
  });

  test('an open pull request into it is planned for its apply only there, on a comment that still counts', async () => {
    const open = github.openPullRequest({ [STAGE]: plainRoot('"two"') }, { base: 'staging' });
    await root(github.events.pullRequest(open), { command: 'plan' });
    const answer = () => github.comments(open).at(-1).body;
    await say(open, 'apply');
    github.editComment(github.comments(open).at(-1), '/terragucci apply ');
    await hear(startedLast());
    expect(answer()).toContain('The comment was edited');

    const [{ inputs }] = (await say(open, 'apply')).dispatches;
    expect(answer()).toBe('/terragucci apply');
    await hear(github.events.dispatch(inputs, 'main'));
    expect(answer()).toContain('This run is on main, and the comment is about staging');
    await follow();
    expect(answer()).toMatch(/Wave 1.*`live\/stage`[^]*terragucci approve/);
  });

  test('its check for drift is started there, in a run that applies nothing', async () => {
    github.push({ 'live/stage/note.tf': '# Unrecorded.\n' }, 'staging');
    expect((await startChecks()).dispatches).toEqual(purpose('staging', 'drift'));
    expect(await inProcess(startedLast(), ANSWERING, rolloutRequest)).toBeNull();
  });

  test('a workflow from before the branch was mapped is not started for a check or a comment that it would skip', async () => {
    github.push({ [WORKFLOW]: workflowFor({}) }, 'staging');
    const errors = [expect.stringContaining('is not written for that branch')];
    expect(await startChecks()).toMatchObject({ dispatches: [], errors });
    expect((await say(pull, 'apply')).dispatches).toEqual([]);
    expect([github.comments(pull).at(-1).body]).toEqual(errors);
    expect((await tick()).dispatches).toEqual(purpose('staging', 'push'));
    startedLast();
  });

  test('with an older workflow it gets a plain manual run, and never one in place of a check or a comment', async () => {
    const older = parse(workflow);
    delete older.on.workflow_dispatch.inputs['started-for'];
    github.push({ [WORKFLOW]: stringify(older) }, 'staging');
    const errors = [expect.stringContaining('of staging lacks the input started-for')];
    expect(await startChecks()).toMatchObject({ dispatches: [], errors });
    expect((await say(pull, 'apply')).dispatches).toEqual([]);
    expect([github.comments(pull).at(-1).body]).toEqual(errors);
    expect((await tick()).dispatches).toEqual([{ branch: 'staging', inputs: {} }]);
  });

  test('without the workflow the job fails, and says so', async () => {
    startedLast();
    github.push({ [WORKFLOW]: null }, 'staging');
    expect(await tick()).toMatchObject({ errors: [expect.stringContaining('staging has no workflow')] });
  });

  test('whoever starts a run by hand gains nothing from its purpose', async () => {
    const dispatch = (text, branch) => github.events.dispatch({ 'started-for': text }, branch);
    const request = (event) => inProcess(event, ANSWERING, rolloutRequest);
    await expect(request(dispatch('yes please'))).rejects.toThrow('is set by terragucci. Leave it empty.');
    await expect(request({ ...dispatch('drift'), ref: 'refs/tags/old' })).rejects.toThrow('this run is on a tag');
    await expect(request(dispatch(`comment 999999 on ${pull.number}`))).rejects.toThrow('has no comment 999999');

    const on = (author) => `comment ${github.comment(pull, author, '/terragucci apply').id} on ${pull.number}`;
    github.branch('feature');
    const idle = [dispatch('push', 'feature'), dispatch(on('writer'), 'feature'), dispatch(on('reader'), 'staging')];
    for (const event of idle) expect(await request(event)).toBeNull();
  });
});
