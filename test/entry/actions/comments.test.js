import { LOCKING, startGitHub } from '../../support/github.js';
import { BOX, layers, unit } from '../../support/hcl.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';
import { runAction } from '../../support/runner.js';

async function started(repo) {
  const github = await startGitHub(repo.withOrigin());
  const root = (event, inputs, options) => runAction(github, event, 'root', { cache: false, ...inputs }, options);
  const comment = (thread, body) => github.events.comment(github.comment(thread, 'writer', body));
  return { repo, github, root, comment, answer: (thread) => github.comments(thread).at(-1).body };
}

test("a module's edit locks its users and their direct dependents, until its pull request is closed", async () => {
  const { github, root, comment, answer } = await started(
    new Repo({
      ...layers(),
      'terragucci.yml': 'locks: plan\nterragrunt: { dependents: follow }\n',
      'modules/net/main.tf': BOX,
      'live/vpc/terragrunt.hcl': unit('"vpc"', { module: 'net' }),
      'live/dns/terragrunt.hcl': unit('"dns"'),
    }),
  );
  const locks = () => JSON.parse(github.origin.git('show', 'terragucci/ledger:main/root/state.json')).locks;
  const status = (pull) => github.statuses(pull.head)['terragucci/locks'];
  const first = github.openPullRequest({ 'modules/net/more.tf': '# More.\n' });
  await root(github.events.pullRequest(first), {}, { permissions: LOCKING });
  expect(locks()).toEqual([{ pullRequest: 1, by: 'writer', units: ['live/db', 'live/vpc'] }]);

  const second = github.openPullRequest({ 'live/vpc/more.tf': '# More.\n', 'live/dns/more.tf': '# More.\n' });
  await runAction(github, github.events.pullRequest(second), 'plan-wave');
  const refused = await root(
    github.events.pullRequest(second),
    { command: 'lock' },
    { permissions: LOCKING, ref: 'main' },
  );
  expect(refused.code).toBe(0);
  expect(refused.warnings).toEqual([expect.stringContaining('by #1')]);
  expect(locks().length).toBe(1);
  expect(status(second)).toMatchObject({ state: 'failure', description: expect.stringContaining('#1') });

  await root(github.events.pullRequest(github.close(first), 'closed'));
  expect(locks()).toEqual([]);
  const locked = await root(comment(second, '/terragucci lock'));
  expect(answer(second)).toEqual(expect.stringContaining('Locked 3 units'));
  expect(status(second).state).toBe('success');
  for (const { stdout } of [refused, locked]) expect(stdout).not.toContain('the one on PATH fits');
});

test("an approval on a mapped branch's issue resumes that branch, and no other branch applies", async () => {
  const { repo, github, root, comment, answer } = await started(
    repoOfRoots({
      'terragucci.yml': 'apply: { branches: { staging: ["live/vpc"] } }\n',
    }),
  );
  for (const name of ['staging', 'topic']) github.branch(name);
  const files = { 'live/vpc/main.tf': plainRoot('"vpc"') };
  for (const event of [github.push(files, 'topic'), github.events.dispatch({}, 'topic')]) {
    expect(await root(event)).toMatchObject({ code: 0, stdout: expect.stringContaining('Nothing to do') });
  }
  const { digest } = (await root(github.push(files, 'staging'))).outputs;
  const [issue] = github.issues;
  const { outputs } = await root(comment(issue, `/terragucci approve ${digest}`), { command: 'comment' });
  expect(outputs.resume).toBe('false');
  expect(repo.kept('live/vpc')).toBe('vpc');
  expect(answer(issue)).toMatch(/The approval counts[^]*applied: `live\/vpc`/);
});
