// The chained workflow, on the released actions. The tests of each `describe` are one story, in order.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { CATCH_UP_CRON } from '../../src/ci/workflows/conditions.js';
import { Ledger } from '../../src/ledger/ledger.js';
import { Git } from '../../src/lib/git/git.js';
import { spyOn } from '../execution/driver/drive.js';
import { beginStory } from '../support/act/story.js';
import { unit } from '../support/hcl.js';
import { outputOf, plainRoot, readerOf, repoOfRoots } from '../support/plain-roots.js';
import { Repo } from '../support/repo.js';
import { LAYERS_APPLIED, withStates } from '../support/states.js';

const KEY = 'a-plan-key-that-is-long-enough-for-the-tests';
const VPC = 'live/vpc/main.tf';
const DRAWN = 'variable "drawn" {}\n';

const REFRESH = `const plan = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const [{ address, values }] = plan.prior_state.values.root_module.resources;
plan.resource_drift = [{ address, change: { actions: ['update'], before: { ...values, input: 'old' }, after: values } }];
console.log(JSON.stringify(plan));`;

// There are three layers and two wave jobs, so the last layer falls to the final job.
describe('a change', () => {
  let repo, github, run, asked, say, states, pull, merged;
  const kept = () => repo.keptIn('live', 'vpc', 'db', 'web');

  beforeAll(async () => {
    const files = {
      'terragucci.yml': 'gate: { live/vpc: never, live/web: never }\n',
      [VPC]: plainRoot('"vpc"'),
      'live/db/main.tf': plainRoot(`"\${${outputOf('vpc')}}-\${var.drawn}"`, { reads: ['vpc'], extra: DRAWN }),
      'live/web/main.tf': readerOf('db', 'web'),
      'live/dns/main.tf': plainRoot('"never applied"'),
    };
    const estate = withStates(repoOfRoots(files), LAYERS_APPLIED);
    const story = await beginStory('chained.yml', estate, { TERRAGUCCI_PLAN_KEY: KEY }, { released: true });
    ({ repo, github, run, asked, say, states } = story);
  });

  // No two runs plan live/db alike, so only the saved plan can match an approval.
  beforeEach(() => void (repo.env.TF_VAR_drawn = randomUUID()));

  test('a badly formatted pull request gets its note, a finding and a commit with the fix', async () => {
    pull = github.openPullRequest({ [VPC]: plainRoot('    "net"') });
    const { head } = pull;
    const { text } = await run(github.events.pullRequest(pull, 'opened'), ['plan', 'fmt'], ['check']);

    expect(github.comments(pull)).toHaveLength(1);
    for (const name of ['vpc', 'db', 'web']) expect(github.comments(pull)[0].body).toContain(`live/${name}`);
    expect(states(head)).toEqual(['success']);
    expect(text).toMatch(/::error .*file=live\/vpc\/main\.tf/);
    expect(github.origin.git('rev-parse', `${pull.branch}^`)).toBe(head);
    expect(github.origin.git('show', `${pull.branch}:${VPC}`)).toContain('value = "net"');
    expect(kept()).toEqual(LAYERS_APPLIED);
  });

  test('the merge applies the free wave and is held at the second, whose plans are stored encrypted', async () => {
    merged = github.merge(pull, 'squash');
    const { text } = await run(merged, ['wave-1', 'wave-2', 'rest']);
    expect(text).toMatch(/^\[wave-1\] .*live\/vpc applied$/m);
    expect(states(merged.sha)).toEqual(['pending']);
    expect(kept()).toEqual({ ...LAYERS_APPLIED, vpc: 'net' });
    const stored = github.artifacts.stored.at(-1).content.toString('latin1');
    expect(stored).toContain('terragucci plans 1');
    expect(stored).not.toMatch(/tfplan|live\/db|net-[0-9a-f]{8}/);
  });

  test("an approval applies the stored plan in the wave's own job, and the final job ends the rollout", async () => {
    const command = asked(pull);
    const [planned] = /net-[0-9a-f-]{36}/.exec(
      github.comments(pull).findLast(({ body }) => body.includes(command)).body,
    );
    const { text } = await run(say(pull, 'writer', command), ['comment', 'wave-1', 'wave-2', 'rest']);
    expect(text).toMatch(/^\[wave-2\] .*live\/db applied$/m);
    expect(text).toMatch(/^\[rest\] .*live\/web applied$/m);
    expect(kept()).toEqual({ vpc: 'net', db: planned, web: `${planned}>web` });
    expect(states(merged.sha)).toEqual(['success']);
    expect(github.comments(pull).filter(({ body }) => body.includes('**terragucci approve**'))).toHaveLength(1);
  });

  test('a manual run for all units is held at the first wave, stores its plans once, and asks on an issue', async () => {
    const before = github.artifacts.stored.length;
    await run(github.events.dispatch({ all: 'true' }), ['wave-1', 'rest']);
    expect(github.artifacts.stored).toHaveLength(before + 1);
    expect(github.issues).toMatchObject([{ state: 'open', author: 'github-actions[bot]' }]);
  });

  test("other comments, and terragucci's own, start no job", async () => {
    await run(say(pull, 'writer', 'Thanks!'), []);
    await run(say(pull, 'deployer[bot]', '/terragucci approve 0123456789ab'), []);
  });
});

// The AWS provider would take a minute, so a script around the real binary plays the refresh: the state holds the live
// value, and the script adds to each plan that it was "old". test/features/drift/write-back/aws.test.js has a real one.
describe('drift', () => {
  const FILE = 'live/vpc/terragrunt.hcl';
  let repo, github, run;

  beforeAll(async () => {
    const files = { [FILE]: unit('"old"'), 'terragucci.yml': 'respond: { drift: pull-request }\n' };
    ({ repo, github, run } = await beginStory(
      'chained.yml',
      withStates(new Repo(files), { vpc: 'live' }),
      {},
      { released: true },
    ));
  });

  function playRefresh() {
    fs.writeFileSync(`${repo.home}/refresh.cjs`, REFRESH);
    const real = repo.run('sh', '-c', 'command -v tofu');
    spyOn(repo, 'tofu', `[ "$1" != show ] || { ${real} "$@" | ${process.execPath} ${repo.home}/refresh.cjs; exit; }`);
  }

  test('the schedule opens an issue, and a pull request that writes the live value back', async () => {
    // The ledger as the run of the last push has left it.
    const ledger = new Ledger({ git: await Git.open(repo.dir, repo.env), prefix: '.' }, 'main');
    await ledger.update('Record the push', (state) => void (state.seen = github.origin.tip('main')));
    playRefresh();
    const { text } = await run(github.events.schedule(), ['catch-up', 'drift']);
    expect(text).toContain('There is nothing to take up on main.');
    const [[issue], [pull]] = [github.issues, github.pulls];
    expect(issue.body).toMatch(/live\/vpc[^]*terraform_data\.box[^]*input = "live"/);
    expect(issue.body).toContain(`#${pull.number}`);
    expect(github.origin.git('show', `${pull.branch}:${FILE}`)).toContain('value = "live"');
  });

  test('its merge has no run, so the frequent schedule starts one', async () => {
    github.merge(github.pulls[0]);
    await run(github.events.schedule(CATCH_UP_CRON), ['catch-up']);
    expect(github.dispatches).toMatchObject([{ branch: 'main', inputs: { 'started-for': 'push' } }]);
  });
});
