import fs from 'node:fs';
import { planPullRequest } from '../../../src/features/preview/pull-request.js';
import { admit } from '../../../src/features/rollout/before-merge.js';
import { noteBody } from '../../../src/workflow/publish/notes.js';
import { mergeHead, refuseIfMoved } from '../../../src/workflow/pull-requests/open.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { startBackend } from '../../faults/backend.js';
import { startForge } from '../../support/forge.js';
import { unit } from '../../support/hcl.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { runAction, startJob } from '../../support/runner.js';
import { boxState, seed } from '../../support/states.js';

const [APP, NEW] = ['live/app/terragrunt.hcl', 'live/new/terragrunt.hcl'];
const BOT = 'github-actions[bot]';
const rules = (more = '', gate = 'never') => `gate: ${gate}\napply:\n  when: pull-request\n  ${more}\n`;

/** What a plan job leaves on the pull request. */
function planned(github, pull, state = 'success') {
  for (const old of github.comments(pull).filter(({ author }) => author === BOT)) github.deleteComment(old);
  const marker = {
    format: 1,
    directory: '.',
    phase: 'plan',
    head: pull.head,
    run: [1, 1],
    base: pull.base,
    previews: [],
    outdated: null,
  };
  github.comment(
    pull,
    BOT,
    noteBody(marker, () => 'Plans.'),
  );
  github.setStatus(pull.head, 'terragucci/plan', state);
  return pull;
}

/** The same, and an approving review. */
function ready(github, pull, state) {
  pull.review = github.review(planned(github, pull, state), 'admin', 'approved');
  return pull;
}

function talk(github) {
  return async (pull, words) => {
    const comment = github.comment(pull, 'writer', `/terragucci ${words}`);
    const run = await runAction(github, github.events.comment(comment), 'root', { cache: false });
    return { ...run, answer: github.comments(pull).at(-1).body };
  };
}

describe('before any of its code runs, an open pull request is refused', () => {
  let [github, forge, context] = [];
  beforeAll(async () => {
    const repo = new Repo({
      'terragucci.yml': `${rules()}policy: { path: policy }\n`,
      'policy/main.rego': 'package main\n',
    });
    ({ github, forge } = await startForge(repo.withOrigin()));
    const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
    context = { workspace, forge };
  });
  afterAll(() => closeWorkspace(context.workspace));

  const asked = async (pull, after = () => undefined) => {
    const { createdAt } = github.comment(pull, 'writer', '/terragucci apply');
    after();
    return admit(context, await forge.pullRequest(pull.number), Date.parse(createdAt));
  };
  const opened = (files = {}, options) =>
    ready(github, github.openPullRequest({ [APP]: unit('"a"'), ...files }, options));

  test.each([
    ['.github/workflows/other.yml', 'on: push\n', /edits the workflow.*other\.yml/],
    ['.github/actions/login/action.yml', 'name: x\n', /edits the workflow/],
    ['terragucci.yml', `${rules('requires: []')}policy: { path: policy }\n`, /edits the workflow or the rules.*apply/],
    ['policy/main.rego', null, /edits the workflow or the rules.*policy/],
    [
      '.terragucci/allowed_signers',
      'someone@example.com ssh-ed25519 AAAA\n',
      /edits the workflow or the rules.*allowed_signers/,
    ],
  ])('for a change of %s', async (file, content, reason) => {
    await expect(asked(opened({ [file]: content }))).rejects.toThrow(reason);
  });

  test.each([
    ['a failed plan', (pull) => ready(github, pull, 'failure'), /plan of \w+ failed/],
    ['a plan under way', (pull) => ready(github, pull, 'pending'), /no finished plan/],
    ['a push after the plan', (pull) => github.pushTo(pull, { x: 'x' }), /head moved/],
    ['a dismissed review', (pull) => github.dismiss(pull.review), /approved: no person/],
    ['requested changes', (pull) => github.review(pull, 'admin', 'changes-requested'), /requested by admin/],
    ['conflicts', (pull) => (pull.mergeable = false), /mergeable: it has conflicts/],
    ['a draft', (pull) => (pull.draft = true), /mergeable: it is a draft/],
    ['a failed check', (pull) => github.check(pull.head, 'lint', 'failure'), /checks: lint \(failure\)/],
    ['a base that moved', () => github.push({ 'README.md': 'More.' }), /undiverged/],
  ])('for %s', async (_, spoil, reason) => {
    const pull = opened();
    spoil(pull);
    await expect(asked(pull)).rejects.toThrow(reason);
  });

  describe('until it is approved again,', () => {
    async function needsAnotherReview(pull, reason) {
      expect(pull.review.commit).toBe(pull.head);
      await expect(asked(planned(github, pull))).rejects.toThrow(reason);
      github.review(pull, 'admin');
      await expect(asked(pull)).resolves.toMatchObject({ pull: { head: pull.head } });
    }
    const AFTER_PUSH = /approved: .*admin.*last push/;

    test('where GitHub has moved the approval to the commit of "Update branch"', async () => {
      const pull = opened();
      github.push({ 'README.md': 'Newer.' });
      await needsAnotherReview(github.updateBranch(pull), AFTER_PUSH);
    });

    test('where the head was planned before the review, forced away for it, and pushed again', async () => {
      const pull = github.openPullRequest({ [APP]: unit('"a"') });
      const reviewed = pull.head;
      github.push({ 'README.md': 'Newest.' });
      const { head } = planned(github, github.updateBranch(pull));
      pull.review = github.review(github.forcePush(pull, reviewed), 'admin');
      await needsAnotherReview(github.forcePush(pull, head), AFTER_PUSH);
    });

    test.each(['base_ref_changed', 'automatic_base_change_succeeded'])(
      'where the review did not show what its former base had (%s)',
      async (event) => {
        github.branch(event);
        github.push({ [NEW]: unit('"unseen"') }, event);
        const pull = github.changeBase(opened({}, { base: event }), 'main', event);
        await needsAnotherReview(pull, /approved: .*admin.*base branch/);
      },
    );
  });

  test('and before each wave, where its review was dismissed while the run waited', async () => {
    const pull = opened();
    const { refuseUnapproved, tip } = await asked(pull);
    expect(tip).toBe(github.origin.tip('main'));
    await refuseUnapproved();
    github.dismiss(pull.review);
    await expect(refuseUnapproved()).rejects.toThrow(/no longer met. approved: no person/);
  });

  test('but not for a review that came before the plan had ended', async () => {
    const pull = github.openPullRequest({ [APP]: unit('"a"') });
    github.review(pull, 'admin');
    await expect(asked(planned(github, pull))).resolves.toMatchObject({ pull: { head: pull.head } });
  });

  test('for a push after the comment, although that is planned and reviewed too', async () => {
    const pull = opened();
    await expect(asked(pull, () => ready(github, github.pushTo(pull, { x: 'y' })))).rejects.toThrow(
      /after this comment/,
    );
  });

  test('where it was planned against another base, and between waves where it has changed since', async () => {
    github.branch('former');
    const pull = opened({}, { base: 'former' });
    pull.base = 'main';
    await expect(asked(pull)).rejects.toThrow(/another base branch, former/);

    const goesOn = (branch, head) => refuseIfMoved({ ...context, branch }, pull.number, head);
    await goesOn('main', pull.head);
    await expect(goesOn('former', pull.head)).rejects.toThrow(/is main now/);
    await expect(goesOn('main', github.origin.tip('main'))).rejects.toThrow(/moved/);
    github.close(pull);
    await expect(goesOn('main', pull.head)).rejects.toThrow(/closed now/);
  });

  test('at its merge where it was closed or has another head, but not where a person has merged it meanwhile', async () => {
    const [closed, pushed, merged] = ['a', 'b', 'c'].map((name) => github.openPullRequest({ [`${name}.md`]: name }));
    const applied = new Map();
    for (const pull of [closed, pushed, merged]) applied.set(pull, await forge.pullRequest(pull.number));
    github.close(closed);
    github.merge(github.pushTo(pushed, { 'more.md': 'More.' }));
    github.merge(merged);
    await expect(mergeHead(context, applied.get(closed))).rejects.toThrow(/is closed now/);
    await expect(mergeHead(context, applied.get(pushed))).rejects.toThrow(/is merged now/);
    await expect(mergeHead(context, applied.get(merged))).resolves.toBeUndefined();
    expect(github.merges).toEqual([]);
  });

  test('as a fork, for another base, and where only its own file allows it', async () => {
    await expect(asked(opened({}, { fork: true }))).rejects.toThrow(/fork/);
    github.branch('side');
    await expect(asked(opened({}, { base: 'side' }))).rejects.toThrow(/side applies nothing/);
    github.push({ 'terragucci.yml': 'gate: never\n' });
    await expect(asked(opened({ 'terragucci.yml': rules() }))).rejects.toThrow(/after its merge, since main/);
  });
});

test('one that reaches no unit gets the status of a rollout from its plan', async () => {
  const repo = repoOfRoots({ 'terragucci.yml': rules(), 'live/app/main.tf': plainRoot('"a"') }).withOrigin();
  const { github, forge, ci } = await startForge(repo);
  const { number, head, branch } = github.openPullRequest({ 'README.md': 'More.' });
  repo.git('pull', '--quiet', '--ff-only', 'origin', branch);
  const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
  const context = { workspace, forge, ci, run: null, logger: { say: () => undefined, progress: () => undefined } };
  await planPullRequest(context, { number, head, baseBranch: 'main', fromFork: false }, {});
  await closeWorkspace(workspace);
  expect(github.statuses(head)['terragucci/rollout'].state).toBe('success');
});

test('it applies from its head behind the gate, keeps others out, and is merged', async () => {
  const repo = new Repo({ 'terragucci.yml': rules('merge: auto\n  merge_method: squash', 'always') }).withOrigin();
  const { github } = await startForge(repo);
  const say = talk(github);
  const ran = `${repo.home}/ran`;
  const [pull, rival] = ['one', 'two'].map((value) =>
    github.openPullRequest({ [APP]: unit(`"${value}"`, { extra: `locals {\n ran = run_cmd("touch", "${ran}")\n}` }) }),
  );
  github.dismiss(ready(github, pull).review);
  expect((await say(pull, 'apply')).answer).toEqual(expect.stringContaining('approved'));
  expect(fs.existsSync(ran)).toBe(false);

  github.mergeMethods = ['merge'];
  expect((await say(ready(github, pull), 'apply')).answer).toMatch(
    /merge_method.* is squash, which the repository forbids/,
  );
  expect(fs.existsSync(ran)).toBe(false);
  github.mergeMethods.push('squash');

  const held = await say(pull, 'apply');
  expect(held.code).toBe(0);
  expect(github.statuses(pull.head)['terragucci/rollout'].state).toBe('pending');
  expect(repo.git('-C', held.job.dir, 'rev-parse', 'HEAD')).toBe(github.origin.tip('main'));
  expect(await say(ready(github, rival), 'apply')).toMatchObject({
    code: 0,
    answer: expect.stringMatching(/Refused[^]*#1 has locked `live\/app`/),
  });
  expect(repo.kept('live/app')).toBeUndefined();
  expect(github.merges).toEqual([]);

  const done = await say(pull, `approve ${held.outputs.digest}`);
  expect(done.errors).toEqual([]);
  expect(repo.kept('live/app')).toBe('one');
  expect(github.merges).toMatchObject([{ number: pull.number, method: 'squash' }]);
  expect(github.dispatches).toMatchObject([{ branch: 'main' }]);
  const after = await runAction(github, github.events.dispatch(), 'root', { cache: false });
  const state = JSON.parse(github.origin.git('show', 'terragucci/ledger:main/root/state.json'));
  expect(after.code).toBe(0);
  expect(state).toMatchObject({ seen: pull.mergeCommit, rollouts: [], proposals: [], locks: [] });
  const { versions } = JSON.parse((await repo.start('state', 'versions', 'live/app', '--json').done).stdout);
  expect(versions).toMatchObject([{ commit: pull.head, pull_request: pull.number }]);
});

test('the checkout of its head, and the way back, run no git hook', async () => {
  const repo = repoOfRoots({ 'terragucci.yml': rules() }).withOrigin();
  const { github } = await startForge(repo);
  const pull = ready(github, github.openPullRequest({ 'README.md': 'More.' }));
  const job = startJob(github, github.events.comment(github.comment(pull, 'writer', '/terragucci apply')));
  const git = (...args) => repo.git('-C', job.dir, ...args);
  const ran = `${repo.home}/ran`;
  fs.mkdirSync(`${job.home}/hooks`);
  fs.writeFileSync(`${job.home}/hooks/post-checkout`, `#!/bin/sh\ntouch "${ran}"\n`, { mode: 0o755 });
  git('config', 'core.hooksPath', `${job.home}/hooks`);

  expect(await job.step('root', { cache: false })).toMatchObject({ code: 0, errors: [] });
  await job.end();
  expect(git('rev-parse', 'HEAD@{1}')).toBe(pull.head);
  expect(fs.existsSync(ran)).toBe(false);

  // An ordinary checkout does run the hook.
  git('checkout', '--quiet', pull.head);
  expect(fs.existsSync(ran)).toBe(true);
});

test('what a later push takes back is applied too, and what is left at the close is owed by the base', async () => {
  const app = 'live/app/main.tf';
  const repo = repoOfRoots({ 'terragucci.yml': rules(), [app]: plainRoot('"old"') }).withOrigin();
  seed(repo, 'live/app', boxState('old'));
  const { github } = await startForge(repo);
  const say = talk(github);
  const kept = () => repo.keptIn('live', 'app', 'new');
  const pull = github.openPullRequest({ [app]: plainRoot('"mine"'), 'live/new/main.tf': plainRoot('"new"') });
  await say(ready(github, pull), 'apply');
  expect(kept()).toEqual({ app: 'mine', new: 'new' });
  expect(pull.state).toBe('open');
  await say(ready(github, github.pushTo(pull, { 'live/new': null })), 'apply');
  expect(kept()).toEqual({ app: 'mine', new: undefined });

  const other = await runAction(github, github.push({ 'live/app/more.tf': '# More.\n' }), 'root', { cache: false });
  expect(other.summary).toEqual(expect.stringContaining('may undo its changes'));
  expect(kept()).toEqual({ app: 'mine', new: undefined });

  github.close(pull);
  const closed = await runAction(github, github.events.pullRequest(pull, 'closed'), 'root', { cache: false });
  expect(closed.errors).toEqual([]);
  expect(github.dispatches.length).toBe(1);
  expect(kept()).toEqual({ app: 'mine', new: undefined });
  const { report } = await repo.cli('status', '--json');
  expect(report.locks).toEqual([]);
  expect(report.roots.flatMap(({ reasons }) => reasons)).toEqual(
    expect.arrayContaining(['#1 applied it before a merge']),
  );
  const next = await say(ready(github, github.openPullRequest({ [app]: plainRoot('"next"') })), 'apply');
  expect(next.code).toBe(0);
  expect(next.answer).toEqual(expect.stringMatching(/Refused. main still owes/));
  expect(kept()).toEqual({ app: 'mine', new: undefined });
  const woken = await runAction(github, github.events.dispatch(), 'root', { cache: false });
  expect(woken.errors).toEqual([]);
  expect(kept()).toEqual({ app: 'old', new: undefined });
});

test('the state lock that its dead run left is freed when it applies again, and its base leaves that lock alone', async () => {
  const backend = await startBackend(() => true);
  const address = `"${backend.url}/db"`;
  const main = `terraform {\n backend "http" {\n address = ${address}\n lock_address = ${address}\n unlock_address = ${address}\n }\n}\n`;
  const repo = repoOfRoots({ 'terragucci.yml': rules('requires: [approved]') }).withOrigin();
  repo.env.TF_CLI_ARGS_plan = '-lock-timeout=0s';
  const { github } = await startForge(repo);
  const pull = ready(github, github.openPullRequest({ 'live/db/main.tf': `${main}output "a" { value = 1 }\n` }));
  try {
    backend.locks.set('db', JSON.stringify({ ID: 'left', Operation: 'OperationTypeApply' }));
    expect((await talk(github)(pull, 'apply')).code).toBe(1);
    const dead = Object.assign(github.startRun(), { status: 'completed' });
    const ledger = repo.clone('--branch', 'terragucci/ledger');
    const state = JSON.parse(ledger.git('show', 'HEAD:main/root/state.json'));
    state.stateLocks = [{ unit: 'live/db', id: 'left', run: { id: dead.id, attempt: 1 } }];
    ledger.commit({ 'main/root/state.json': JSON.stringify(state) });
    ledger.git('push', '--quiet');

    await runAction(github, github.push({ 'README.md': 'Hello' }), 'root', { cache: false });
    expect((await talk(github)(ready(github, pull), 'apply')).text).toContain('Its lock is freed');
    expect(backend.states.has('db')).toBe(true);
  } finally {
    backend.server.close();
  }
});
