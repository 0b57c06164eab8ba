import fs from 'node:fs';
import { APPLYING, startGitHub } from '../../support/github.js';
import { plainRoot, readerOf, repoOfRoots } from '../../support/plain-roots.js';
import { runAction, startJob } from '../../support/runner.js';

const VPC = 'live/vpc/main.tf';
const TWO_WAVES = { [VPC]: plainRoot('"vpc"'), 'live/db/main.tf': readerOf('vpc', 'db') };
const approval = (digest) => `/terragucci approve ${digest}`;
const root = (github, event, options) => runAction(github, event, 'root', { cache: false }, options);

async function started(repo = repoOfRoots()) {
  return { repo, github: await startGitHub(repo.withOrigin()) };
}

// The tests are one story, in order.
describe('a merge of two waves', () => {
  const variables = `variable "zone" {}
variable "password" { sensitive = true }
resource "terraform_data" "login" { input = var.password }
`;
  let repo, github, pull, push, held, second;
  const note = () => github.comments(pull)[0].body;
  const answer = (thread = pull) => github.comments(thread).at(-1).body;
  const comment = (author, body, thread = pull) => github.events.comment(github.comment(thread, author, body));
  const command = (name, event) => runAction(github, event, 'root', { command: name, cache: false });

  beforeAll(async () => {
    ({ repo, github } = await started());
    pull = github.openPullRequest({ ...TWO_WAVES, [VPC]: plainRoot('var.zone', { extra: variables }) });
    Object.assign(repo.env, { TF_VAR_zone: 'north', TF_VAR_password: 'canary-one' });
    await runAction(github, github.events.pullRequest(pull), 'plan-wave');
    Object.assign(repo.env, { TF_VAR_zone: 'south', TF_VAR_password: 'canary-two' });
    push = github.merge(pull, 'rebase');
    held = await root(github, push);
  });

  test('a plan that differs from its preview says how, and no secret is kept', () => {
    for (const text of [note(), held.stdout])
      expect(text).toMatch(/preview[^]*terraform_data\.box[^]*north[^]*south[^]*terragucci approve/);
    const ledger = github.origin.git('log', '-p', 'terragucci/ledger');
    expect(note() + held.text + held.summary + ledger).not.toContain('canary');
  });

  test('only an unedited comment of a person with write access frees a wave, and the next one is held in turn', async () => {
    const { digest } = held.outputs;
    expect(held.code).toBe(0);
    expect(github.statuses(push.sha)['terragucci/rollout'].state).toBe('pending');
    for (const text of [held.summary, note()]) expect(text).toContain(approval(digest));

    const stranger = await root(github, comment('reader', approval(digest)));
    expect(stranger.code).toBe(0);
    expect(answer()).toEqual(expect.stringContaining('no write access'));
    expect(stranger.stdout).not.toContain('the one on PATH fits');
    github.comment(pull, 'other[bot]', approval(digest));
    github.editComment(github.comment(pull, 'writer', 'Hello'), approval(digest));
    github.comment(github.openIssue(), 'writer', approval(digest));
    const woken = await root(github, comment('writer', approval('0'.repeat(64))));
    expect(woken.code).toBe(0);
    expect(woken.outputs.digest).toEqual(digest);
    expect(repo.kept('live/vpc')).toBeUndefined();
    expect(answer()).toContain('No wave is held here with the digest');

    second = await root(github, comment('writer', approval(digest)));
    expect(repo.kept('live/vpc')).toBe('south');
    expect(repo.kept('live/db')).toBeUndefined();
    expect(answer()).toMatch(/The approval counts[^]*Wave 1, applied: `live\/vpc`[^]*Wave 2, held/);
    expect(note()).toContain(approval(second.outputs.digest));
    expect(github.comments(pull).filter(({ body }) => body.startsWith('<!-- terragucci '))).toHaveLength(1);
  });

  test('command: comment answers and leaves the default branch to a later job, even where its answer fails', async () => {
    const open = github.openPullRequest({ 'live/dns/main.tf': plainRoot('"dns"') });
    const early = await command('comment', comment('writer', '/terragucci apply', open));
    expect(early.code).toBe(0);
    expect(early.outputs.resume).toBe('false');
    expect(answer(open)).toEqual(expect.stringContaining('after its merge'));
    const { digest } = second.outputs;
    const resumed = await root(github, comment('writer', '/terragucci apply'));
    expect(resumed.outputs.digest).toEqual(digest);
    expect(answer()).toEqual(expect.stringContaining('approves nothing'));

    const approving = comment('writer', approval(digest));
    github.failNext({ match: /^POST .*comments$/, status: 422, message: 'Validation Failed' });
    const answered = await command('comment', approving);
    expect(answered.code).toBe(0);
    expect(answered.outputs.resume).toBe('true');
    expect(repo.kept('live/db')).toBeUndefined();
    expect(answered.warnings.length).toBe(1);
    expect(answered.stdout).toEqual(expect.stringContaining('The approval counts'));
    const before = github.comments(pull).length;
    await command('apply', approving);
    expect(repo.kept('live/db')).toBe('south>db');
    expect(github.comments(pull).length).toEqual(before);
  });
});

test('a push without a pull request asks on an issue, anew if that is deleted, which closes when the rollout ends', async () => {
  const { repo, github } = await started();
  // What the very first push brings stays owed although it is refused.
  const refused = await root(github, github.push({ [VPC]: plainRoot('"vpc"'), 'live/dns/terragrunt.hcl': 'locals {' }));
  expect(refused.code).toBe(1);
  const { outputs } = await root(github, github.push({ 'live/dns': null }));
  github.issues[0].deleted = true;
  await root(github, github.push({ 'README.md': 'More.' }));
  const [, issue] = github.issues;
  expect(github.comments(issue)[0].body).toContain(approval(outputs.digest));
  await root(github, github.events.comment(github.comment(issue, 'writer', approval(outputs.digest))));
  expect(repo.kept('live/vpc')).toBe('vpc');
  expect(issue.state).toBe('closed');
});

test('a miswired chain applies nothing', async () => {
  const { repo, github } = await started();
  const pull = github.openPullRequest(TWO_WAVES);
  const job = startJob(github, github.merge(pull));
  expect((await job.step('plan-wave', { wave: 2 })).outputs).toEqual({ digest: '', plans: '', shares: '' });
  const { digest, plans } = (await job.step('plan-wave', { wave: 1 })).outputs;
  const outputs = { digest, plans };
  // apply-wave removes the plans that it is given, so each later step gets a copy, as a second plan-wave would leave it.
  const [again, overtaken, right] = ['again', 'overtaken', 'right'].map((name) => {
    fs.cpSync(plans, `${plans}-${name}`, { recursive: true, verbatimSymlinks: true });
    return { digest, plans: `${plans}-${name}` };
  });
  const gate = await job.step('gate', outputs);
  expect(gate.code).toBe(0);
  expect(gate.outputs.approved).toBe('false');
  expect(gate.summary.includes(approval(outputs.digest))).toBe(true);
  expect((await job.step('apply-wave', outputs)).errors).toEqual([expect.stringContaining('is not approved')]);

  github.comment(pull, 'writer', approval(outputs.digest));
  expect((await job.step('apply-wave', outputs)).errors).toEqual([expect.stringContaining('not on this runner')]);
  const wrong = await job.step('apply-wave', { ...again, digest: '0'.repeat(64) });
  expect(wrong.errors).toEqual([expect.stringContaining('No wave waits')]);
  expect(repo.kept('live/vpc')).toBeUndefined();

  expect((await job.step('apply-wave', right)).code).toBe(0);
  expect(repo.kept('live/vpc')).toBe('vpc');
  const late = await job.step('apply-wave', overtaken);
  expect(late.code).toBe(0);
  expect(late.stdout).toEqual(expect.stringContaining('Another run took up the wave'));
});

test('a comment executes no unmerged code, and a token that cannot write the ledger applies nothing', async () => {
  const { repo, github } = await started(repoOfRoots({ 'terragucci.yml': 'gate: never\n' }));
  const pull = github.openPullRequest({ [VPC]: plainRoot('"vpc"') });
  const comment = github.events.comment(github.comment(pull, 'writer', '/terragucci apply'));
  const unmerged = await runAction(github, comment, 'root', { command: 'plan', cache: false }, { ref: pull.branch });
  expect(unmerged.errors).toEqual([expect.stringContaining('never executes unmerged code')]);
  const weak = await root(github, github.merge(pull), { permissions: { ...APPLYING, contents: 'read' } });
  expect(weak.errors).toEqual([expect.stringContaining('contents: write')]);
  expect(repo.kept('live/vpc')).toBeUndefined();
});

test('a note that is refused does not hide the apply', async () => {
  const { repo, github } = await started(repoOfRoots({ 'terragucci.yml': 'gate: never\n' }));
  const pull = github.openPullRequest({ [VPC]: plainRoot('"vpc"') });
  pull.locked = true;
  const push = github.merge(pull);
  const run = await root(github, push);
  expect(run.code).toBe(1);
  expect(repo.kept('live/vpc')).toBe('vpc');
  expect(github.statuses(push.sha)['terragucci/rollout'].state).toBe('success');
  expect(run.stdout).toContain('applied live/vpc');
});
