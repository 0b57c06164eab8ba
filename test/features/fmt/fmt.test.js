import fs from 'node:fs';
import { startGitHub } from '../../support/github.js';
import { Repo } from '../../support/repo.js';
import { runAction, startJob } from '../../support/runner.js';

const WRITING = { permissions: { contents: 'write' } };
const LOOSE_TF = { 'modules/m/main.tf': 'locals {\na=1\n}\n' };
const LOOSE = { 'live/a, b/env.hcl': 'a = 1\nb=2\n', ...LOOSE_TF };

function tidy() {
  const repo = new Repo();
  repo.commit({ 'root.hcl': null, 'modules/box': null, 'README.md': 'Infra\n' });
  return repo;
}

const hosted = () => startGitHub(tidy().withOrigin());

describe('fmt', () => {
  test("pushes one commit on the branch's head, with the formatted files and nothing else", async () => {
    const github = await hosted();
    const pull = github.openPullRequest(LOOSE);
    const before = pull.head;
    github.push({ 'later.hcl': 'a=1\n' });
    const job = startJob(github, github.events.pullRequest(pull), WRITING);
    fs.writeFileSync(`${job.dir}/credentials.tfvars`, 'key="secret"\n');
    fs.appendFileSync(`${job.dir}/modules/m/main.tf`, '# from an earlier step\n');
    expect(await job.step('fmt')).toMatchObject({ code: 0, notices: [expect.stringMatching(/^Pushed/)] });

    const { origin } = github;
    expect(origin.git('rev-parse', `${pull.branch}^@`)).toBe(before);
    expect(origin.git('diff', '--name-only', before, pull.branch).split('\n')).toEqual(Object.keys(LOOSE));
    expect(origin.git('show', `${pull.branch}:modules/m/main.tf`)).toBe('locals {\n  a = 1\n}');

    const again = await runAction(github, github.events.pullRequest(pull), 'fmt', {}, WRITING);
    expect(again.notices).toEqual([expect.stringContaining('come from the base branch')]);
    expect(origin.git('rev-parse', `${pull.branch}^`)).toBe(before);
  });

  const after = (change) => (github) => {
    const pull = github.openPullRequest(LOOSE_TF);
    const job = startJob(github, github.events.pullRequest(pull), WRITING);
    change(github, pull);
    return job;
  };
  const on =
    (eventOf, options = WRITING) =>
    (github) =>
      startJob(github, eventOf(github), options);
  const fromDefault = (github) => {
    github.origin.git('branch', 'release', 'main');
    return github.events.pullRequest(github.openPullRequest(LOOSE_TF, { base: 'release', branch: 'main' }));
  };

  test.each([
    ['a fork', on((it) => it.events.pullRequest(it.openPullRequest(LOOSE_TF, { fork: true }))), 0, /in a fork/],
    ['the default branch', on(fromDefault), 0, /main is the default branch/],
    ['a push', on((it) => it.push(LOOSE_TF)), 0, /not for a pull request/],
    ['a branch that went on', after((it, pull) => it.pushTo(pull, { x: 'x' })), 0, /has moved or is gone/],
    [
      'a branch that was set back',
      after((it, pull) => it.origin.git('branch', '-f', pull.branch, 'main')),
      0,
      /has moved/,
    ],
    ['a deleted branch', after((it, pull) => it.origin.git('branch', '-D', pull.branch)), 0, /is gone/],
    [
      'a token that only reads',
      on((it) => it.events.pullRequest(it.openPullRequest(LOOSE_TF)), {}),
      1,
      /contents: write/,
    ],
  ])('pushes nothing for %s', async (_, jobOf, code, reason) => {
    const github = await hosted();
    const job = jobOf(github);
    const refs = github.origin.git('show-ref');
    expect(await job.step('fmt')).toMatchObject({ code, text: expect.stringMatching(reason) });
    expect(github.origin.git('show-ref')).toBe(refs);
  });
});
