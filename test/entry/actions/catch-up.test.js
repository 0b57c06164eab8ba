// The scheduled job that starts runs, and the runs of mapped branches. The tests of each `describe` are one story.
import { parse, stringify } from 'yaml';
import { shapeOf } from '../../../src/ci/workflows/shape.js';
import { renderWorkflow } from '../../../src/ci/workflows/workflow.js';
import { configSchema } from '../../../src/config/schema.js';
import { catchUp } from '../../../src/features/catch-up/catch-up.js';
import { gitHub } from '../../../src/forge/github.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/workspace.js';
import { ANSWERING, startGitHub } from '../../support/github.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { runAction } from '../../support/runner.js';

const WORKFLOW = '.github/workflows/terragucci.yml';
const [APP, STAGE] = ['live/app/terragrunt.hcl', 'live/stage/terragrunt.hcl'];
const FORM = { forge: 'github', single: true, planOnly: false, waves: 1, branch: 'main', directory: '.' };

async function started(settings, files = {}) {
  const workflow = renderWorkflow(shapeOf(FORM, configSchema.parse(settings)));
  const all = { 'terragucci.yml': stringify(settings), [WORKFLOW]: workflow, ...files };
  const repo = new Repo(all).withOrigin();
  const github = await startGitHub(repo);
  const root = (event, inputs, options) => runAction(github, event, 'root', { cache: false, ...inputs }, options);
  const { permissions } = parse(workflow).jobs['catch-up'];
  /** The result of `work`, with the runs that it has started as `dispatches`. */
  const watched = async (work) => {
    const before = github.dispatches.length;
    const result = await work();
    return { ...result, dispatches: github.dispatches.slice(before).map(({ branch, inputs }) => [branch, inputs]) };
  };
  const dropQueued = () => {
    for (const run of github.runs.values()) if (run.status === 'queued') run.status = 'completed';
  };
  /** The job's work without its process, which costs a second. */
  async function inProcess() {
    const run = github.startRun(github.events.schedule());
    const forge = gitHub({ token: github.token(permissions), repository: github.repository, apiUrl: github.apiUrl });
    const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
    const context = { workspace, forge, run, logger: {}, defaultBranch: 'main' };
    const outcomes = await catchUp(context, run.id).finally(() => closeWorkspace(workspace));
    const said = (wanted) => outcomes.filter(({ level }) => level === wanted).map(({ text }) => text);
    return { infos: said('info'), warnings: said('warning'), errors: said('error') };
  }
  return {
    repo,
    github,
    root,
    workflow,
    dropQueued,
    tick: () => watched(inProcess),
    job: (command) => watched(() => root(github.events.schedule(), { command }, { permissions })),
    say: (thread, words) =>
      watched(() => {
        const event = github.events.comment(github.comment(thread, 'writer', `/terragucci ${words}`));
        return root(event, { 'branch-runs': true });
      }),
    /** Plays the run that was started last. */
    follow(inputs) {
      dropQueued();
      const last = github.dispatches.at(-1);
      const event = github.events.dispatch(last.inputs, last.branch);
      return root(event, { 'branch-runs': true, ...inputs }, { permissions: ANSWERING });
    },
  };
}

const purpose = (branch, text) => [[branch, { 'started-for': text }]];

describe('on the default branch', () => {
  let repo, github, root, tick, job, follow, dropQueued, pull, digest;
  const ledger = () => github.origin.tip('terragucci/ledger');
  beforeAll(async () => {
    ({ repo, github, root, tick, job, follow, dropQueued } = await started({ gate: { 'live/bad': 'never' } }));
  });

  test('an empty ledger starts nothing, and fails the job with the remedy', async () => {
    const { code, errors, dispatches } = await job('catch-up');
    expect([code, dispatches]).toEqual([1, []]);
    expect(errors).toEqual([expect.stringMatching(/no record of main.*Push a commit to main/)]);
    expect((await root(github.events.dispatch())).stdout).toContain('no record of main');
  });

  test('with nothing to do it calls no API and writes nothing', async () => {
    await root(github.push({ 'README.md': 'Hello\n' }));
    const [calls, before] = [github.calls.length, ledger()];
    expect(await tick()).toMatchObject({ errors: [], warnings: [], dispatches: [] });
    expect([github.calls.length, ledger()]).toEqual([calls, before]);
  });

  test('the check for drift and the status tell of a merge that started no run, and apply nothing', async () => {
    pull = github.openPullRequest({ [APP]: unit('"app"') });
    github.merge(pull, 'squash', { by: 'github-actions[bot]' });
    for (const inputs of [{}, { command: 'status' }]) {
      const { code, summary } = await root(github.events.schedule(), inputs);
      expect([code, summary]).toEqual([0, expect.stringContaining('their changes are not applied')]);
    }
    expect([repo.kept('live/app'), github.dispatches]).toEqual([undefined, []]);
  });

  test('that merge gets one run, although another run waits for a reviewer, and the gate holds it', async () => {
    github.startRun(github.events.push()).status = 'waiting';
    Object.assign(github.startRun(github.events.push()), { status: 'queued', updatedAt: '2020-01-01T00:00:00Z' });
    expect((await tick()).dispatches).toEqual(purpose('main', 'push'));
    expect(await tick()).toMatchObject({ errors: [], dispatches: [], infos: [expect.stringContaining('under way')] });
    ({ digest } = (await follow()).outputs);
    expect(github.comments(pull).at(-1).body).toContain(`/terragucci approve ${digest}`);
    expect(repo.kept('live/app')).toBeUndefined();
  });

  test("a held wave is left alone, also after a reader's approval", async () => {
    github.comment(pull, 'reader', `/terragucci approve ${digest}`);
    const before = ledger();
    expect(await tick()).toMatchObject({ errors: [], warnings: [], dispatches: [] });
    expect(ledger()).toBe(before);
  });

  test('an approval whose run was lost gets two runs, and then the job fails instead', async () => {
    github.comment(pull, 'writer', `/terragucci approve ${digest}`);
    for (const dispatches of [purpose('main', 'resume'), purpose('main', 'resume')]) {
      expect(await tick()).toMatchObject({ errors: [], dispatches });
      dropQueued();
    }
    expect(await tick()).toMatchObject({ dispatches: [], errors: [expect.stringContaining('no more runs')] });
    await follow();
    expect(repo.kept('live/app')).toBe('app');
  });

  test('a wave that failed is tried once more, and then only named', async () => {
    const bad = { 'live/bad/terragrunt.hcl': '', 'live/bad/main.tf': 'output "x" {\n  value = file("missing")\n}\n' };
    expect((await root(github.push(bad))).code).toBe(1);
    expect((await tick()).dispatches).toEqual(purpose('main', 'resume'));
    dropQueued();
    expect(await tick()).toMatchObject({
      errors: [],
      dispatches: [],
      warnings: [expect.stringContaining('has failed')],
    });
  });
});

describe('on a mapped branch', () => {
  let repo, github, root, tick, job, say, follow, workflow, pull, digest;
  beforeAll(async () => {
    const apply = { when: 'pull-request', requires: ['undiverged'], branches: { staging: ['live/stage'] } };
    ({ repo, github, root, tick, job, say, follow, workflow } = await started({ apply }));
    await root(github.push({ 'README.md': 'Hello\n' }));
  });

  test('a branch that is missing is named', async () => {
    const warnings = [expect.stringContaining('staging of apply.branches does not exist')];
    expect(await tick()).toMatchObject({ errors: [], dispatches: [], warnings });
  });

  test('its unrecorded merge gets a run on that branch', async () => {
    await root(github.branch('staging'));
    pull = github.openPullRequest({ [STAGE]: unit('"one"') }, { base: 'staging' });
    github.merge(pull);
    expect((await tick()).dispatches).toEqual(purpose('staging', 'push'));
    ({ digest } = (await follow()).outputs);
  });

  test("a comment's run applies nothing of it, and the run on the branch answers and applies", async () => {
    const { code, dispatches } = await say(pull, `approve ${digest}`);
    const comment = github.comments(pull).at(-1);
    expect([code, repo.kept('live/stage')]).toEqual([0, undefined]);
    expect(dispatches).toEqual(purpose('staging', `comment ${comment.id} on ${pull.number}`));

    expect((await follow({ command: 'comment' })).outputs.resume).toBe('true');
    expect(github.comments(pull).at(-1).body).toContain('The approval counts');
    await follow({ command: 'apply' });
    expect(repo.kept('live/stage')).toBe('one');
  });

  test('an open pull request into it is planned for its apply only there, on a comment that still counts', async () => {
    const open = github.openPullRequest({ [STAGE]: unit('"two"') }, { base: 'staging' });
    await root(github.events.pullRequest(open), { command: 'plan' });
    const answer = () => github.comments(open).at(-1).body;
    await say(open, 'apply');
    github.editComment(github.comments(open).at(-1), '/terragucci apply ');
    await follow();
    expect(answer()).toContain('The comment was edited');

    const [[, inputs]] = (await say(open, 'apply')).dispatches;
    expect(answer()).toBe('/terragucci apply');
    await root(github.events.dispatch(inputs, 'main'), { 'branch-runs': true }, { permissions: ANSWERING });
    expect(answer()).toContain('This run is on main, and the comment is about staging');
    await follow();
    expect(answer()).toMatch(/Wave 1.*`live\/stage`[^]*terragucci approve/);
  });

  test('its check for drift runs there, and applies nothing', async () => {
    github.push({ 'live/stage/note.tf': '# Unrecorded.\n' }, 'staging');
    expect((await job('drift-branches')).dispatches).toEqual(purpose('staging', 'drift'));
    expect((await follow({ command: 'apply' })).stdout).toContain('Nothing to do');
    expect(await follow()).toMatchObject({ code: 0, outputs: { drifted: '[]' } });
  });

  test('with an older workflow it gets a plain manual run, and never one in place of a check or a comment', async () => {
    const older = parse(workflow);
    delete older.on.workflow_dispatch.inputs['started-for'];
    github.push({ [WORKFLOW]: stringify(older) }, 'staging');
    const errors = [expect.stringContaining('of staging lacks the input started-for')];
    expect(await job('drift-branches')).toMatchObject({ code: 1, dispatches: [], errors });
    expect(await say(pull, 'apply')).toMatchObject({ code: 1, dispatches: [], errors });
    expect((await tick()).dispatches).toEqual([['staging', {}]]);
  });

  test('without the workflow the job fails, and says so', async () => {
    for (const run of github.runs.values()) run.status = 'completed';
    github.push({ [WORKFLOW]: null }, 'staging');
    expect(await tick()).toMatchObject({ errors: [expect.stringContaining('staging has no workflow')] });
  });

  test('a purpose that terragucci did not write is refused', async () => {
    const { errors } = await root(github.events.dispatch({ 'started-for': 'yes please' }));
    expect(errors).toEqual(['The input started-for is set by terragucci. Leave it empty.']);
  });
});
