import { startGitHub } from '../../support/github.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { runAction } from '../../support/runner.js';

const KEY = { 'plan-key': '0123456789abcdef0123456789abcdef' };

// Each apply waits until the other has begun, so they pass only side by side.
const meeting = (own, other) => `before_hook "meet" {
  commands = ["apply"]
  execute  = ["sh", "-c", "touch $STATES.${own}; for i in $(seq 900); do test -e $STATES.${other} && exit; sleep 0.1; done; exit 1"]
}`;

test('shares apply their own units side by side on one approval, and the next wave waits for all of them', async () => {
  const repo = new Repo({ 'terragucci.yml': 'waves: { jobs: 3 }\n' }).withOrigin();
  const github = await startGitHub(repo);
  const pull = github.openPullRequest({
    'live/a/terragrunt.hcl': unit('"a"', { terraform: meeting('a', 'b') }),
    'live/b/terragrunt.hcl': unit('"b"', { terraform: meeting('b', 'a') }),
    'live/c/terragrunt.hcl': unit('uuid()'),
    'live/d/terragrunt.hcl': unit('"d"'),
    'live/top/terragrunt.hcl': unit('dependency.a.outputs.value', { reads: ['a'] }),
  });
  const push = github.merge(pull);
  const run = github.startRun(push);
  const job = (name, inputs) => runAction(github, push, name, { ...KEY, ...inputs }, { run });
  const applied = () => ['a', 'b', 'c', 'd', 'top'].filter((name) => repo.kept(`live/${name}`) !== undefined);

  const { digest, shares } = (await job('plan-wave', { wave: 1 })).outputs;
  expect(JSON.parse(shares)).toEqual(['1/3', '2/3', '3/3']);
  const share = (part) => job('apply-wave', { digest, share: part });
  expect((await share('3/3')).errors).toEqual([expect.stringContaining('is not approved')]);
  expect(applied()).toEqual([]);

  github.comment(pull, 'writer', `/terragucci approve ${digest}`);
  const two = await Promise.all([share('1/3'), share('2/3')]);
  expect(two.map(({ errors }) => errors)).toEqual([[], []]);
  expect(applied()).toEqual(['a', 'b', 'd']);
  expect((await job('plan-wave', { wave: 2 })).outputs.digest).toBe('');

  expect((await share('3/3')).errors).toEqual([]);
  expect(applied()).toEqual(['a', 'b', 'c', 'd']);
  expect(github.statuses(push.sha)['terragucci/rollout'].description).toMatch(/^4 units applied/);
  const state = JSON.parse(github.origin.git('show', 'terragucci/ledger:main/root/state.json'));
  expect(state.lease).toBeNull();
  expect(state.rollouts[0].waves.map(({ progress }) => progress.status)).toEqual(['applied', 'pending']);
  // The last share's approval was spent by the first.
  const { versions } = JSON.parse((await repo.start('state', 'versions', 'live/c', '--json').done).stdout);
  expect(versions).toMatchObject([{ commit: push.sha, approved_by: ['writer'] }]);
});
