import { startGitHub } from '../support/github.js';
import { Repo } from '../support/repo.js';
import { startStep } from './start.js';

/** The API calls and ledger writes of a change to that many roots: its plan, its hold, and its approved apply. */
async function trafficOf(count) {
  const files = Array.from({ length: count }, (_, index) => [
    `live/r${index}/main.tf`,
    `terraform {\n  backend "local" { path = "r${index}.tfstate" }\n}\nresource "terraform_data" "box" {}\n`,
  ]);
  const github = await startGitHub(new Repo({ 'root.hcl': null, 'modules/box/main.tf': null }).withOrigin());
  const pull = github.openPullRequest(Object.fromEntries(files));
  const run = (event, inputs) => startStep(github, { event, inputs }).done;
  await run(github.events.pullRequest(pull), { command: 'plan' });
  const { outputs } = await run(github.merge(pull));
  const approval = github.comment(pull, 'admin', `/terragucci approve ${outputs.digest}`);
  const { stdout } = await run(github.events.comment(approval));
  expect(stdout.match(/^::group::live\/r\d+ applied$/gm)).toHaveLength(count);
  const calls = github.calls.map((call) => call.replace(/\b[0-9a-f]{40}\b/, 'COMMIT')).sort();
  return { calls, writes: github.origin.git('rev-list', '--count', 'terragucci/ledger') };
}

test('API calls and ledger writes do not grow with the number of units', async () => {
  expect(await trafficOf(3)).toEqual(await trafficOf(1));
});
