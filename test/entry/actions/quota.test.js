// What a whole push spends of the quota, and what a run does when none is left. The figures are in docs/reference/limits.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { startGitHub } from '../../support/github.js';
import { isOutdated, noteOf, openMany } from '../../support/notes.js';
import { Repo } from '../../support/repo.js';
import { runAction, startJob } from '../../support/runner.js';

const A = 'live/a';
const readerOf = (name) =>
  `data "terraform_remote_state" "earlier" {\n  backend = "local"\n  config  = { path = "../${name}/${name}.tfstate" }\n}\n`;
const plainRoot = (name, reads) => ({
  [`live/${name}/main.tf`]: `terraform {\n  backend "local" { path = "${name}.tfstate" }\n}\nresource "terraform_data" "box" {}\n${reads ? readerOf(reads) : ''}`,
});

/** A merged pull request that has a note, and 100 open ones whose notes show a unit which it changes. */
async function busyRepository(config, more = {}) {
  const repo = new Repo({ 'root.hcl': null, 'modules/box/main.tf': null, 'terragucci.yml': config }).withOrigin();
  const github = await startGitHub(repo);
  const pull = github.pushTo(github.openPullRequest(plainRoot('a')), { ...plainRoot('b'), ...more });
  const note = github.comment(pull, 'github-actions[bot]', noteOf([A]));
  const open = openMany(github, 100, noteOf([A], { full: true }));
  return { github, note, open, push: github.merge(pull, 'rebase') };
}

async function single(github, event) {
  expect((await runAction(github, event, 'root', { cache: false })).code).toBe(0);
}

/** The steps of the chained workflow, which share a checkout here. Its last job takes all waves after the third. */
async function chained(github, event) {
  const job = startJob(github, event);
  const step = async (...args) => {
    const { code, outputs } = await job.step(...args);
    expect(code).toBe(0);
    return outputs;
  };
  for (const wave of [1, 2, 3]) {
    const { digest, plans } = await step('plan-wave', { wave });
    if ((await step('gate', { digest, plans })).approved !== 'true') break;
    await step('apply-wave', { digest, plans });
  }
  await step('root', { command: 'apply', cache: false });
  await job.end();
}

test.each([
  ['the single action', 'applies', single, 9, {}],
  ['the single action', 'is held', single, 10, {}],
  ['every job of the chained workflow', 'applies', chained, 18, { ...plainRoot('c', 'b'), ...plainRoot('d', 'c') }],
  ['the chained workflow', 'is held', chained, 12, {}],
])('a push through %s that %s and outdates 100 notes spends under 20', async (_, outcome, workflow, figure, more) => {
  const gate = outcome === 'applies' ? 'gate: never\n' : '';
  const { github, note, open, push } = await busyRepository(`${gate}waves:\n  canary: [${A}]\n`, more);
  const { total } = await github.quota.during(() => workflow(github, push));
  expect(open.filter(isOutdated)).toHaveLength(100);
  expect(github.statuses(push.sha)['terragucci/rollout'].state).toBe(gate ? 'success' : 'pending');
  expect(note.body).toContain(gate ? 'live/b' : '/terragucci approve');
  expect({ total, requests: github.calls.length }).toEqual({ total: figure, requests: figure });
});

test('a run waits for the reset, a cancel ends the wait, and a later run tells the forge of the apply', async () => {
  const { github, note, open, push } = await busyRepository('gate: never\n');
  const ledger = () => {
    const files = github.origin.git('ls-tree', '-r', '--name-only', 'terragucci/ledger').split('\n');
    const read = (file) => JSON.parse(github.origin.git('show', `terragucci/ledger:${file}`));
    const history = files.filter((file) => file.includes('/history/')).map(read);
    return { ...read(files.find((file) => file.endsWith('state.json'))), history };
  };
  // The one point that is left finds the merged pull request. The next request comes after the apply.
  github.quota.exhaust('graphql', { left: 1, seconds: 3000 });
  github.quota.exhaust('core', { seconds: 3000 });
  const job = startJob(github, push);
  const { child, output, done } = job.start('root', { cache: false });
  while (child.exitCode === null && !output.stdout.includes('Waiting 5')) await sleep(50);
  expect(output.stdout).toMatch(/rate limit of the GraphQL API. Waiting 5[01] minutes/);
  expect(ledger()).toMatchObject({ lease: { run: { id: job.run.id } }, history: [{ applied: [A, 'live/b'] }] });

  child.kill('SIGINT');
  const { code, summary } = await done;
  await job.end();
  expect(code).toBe(1);
  expect(summary).toEqual(expect.stringContaining('the run was cancelled'));
  expect(ledger()).toMatchObject({ lease: null, untold: [{}], outdating: [{}], unsentStatuses: [{}] });

  // A plan that began after the push is not outdated by it.
  const [replanned] = open.splice(0, 1);
  replanned.note.body = noteOf([A], { run: github.startRun().id });
  github.quota.advance(3001);
  github.quota.exhaust('graphql', { seconds: 0 });
  await single(github, push);
  expect(open.every(isOutdated)).toBe(true);
  expect(isOutdated(replanned)).toBe(false);
  expect(note.body.includes('live/b')).toBe(true);
  expect(github.statuses(push.sha)['terragucci/rollout'].state).toBe('success');
  expect(ledger()).toMatchObject({ lease: null, untold: [], outdating: [], unsentStatuses: [], history: [{}] });
});
