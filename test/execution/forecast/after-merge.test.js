import { startGitHub } from '../../support/github.js';
import { outputOf, plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { runAction } from '../../support/runner.js';

test('after the merge a plan is compared with its forecast, in which an unknown value fits any', async () => {
  const zoned = 'variable "zone" {}\nresource "terraform_data" "zoned" { input = var.zone }\n';
  const repo = repoOfRoots({ 'terragucci.yml': 'gate: never\n' }).withOrigin();
  const github = await startGitHub(repo);
  const pull = github.openPullRequest({
    'live/net/main.tf': plainRoot('"net"'),
    'live/db/main.tf': plainRoot(outputOf('net', 'id'), { reads: ['net'], extra: zoned }),
  });
  await runAction(github, github.events.pullRequest(pull), 'plan-wave', {}, { env: { TF_VAR_zone: 'north' } });
  const run = await runAction(github, github.merge(pull), 'root', { cache: false }, { env: { TF_VAR_zone: 'south' } });
  const differences = run.stdout.split('\n').filter((line) => line.includes('north'));
  expect(differences).toEqual([expect.stringMatching(/live\/db.*terraform_data\.zoned.*"north".*"south"/)]);
  expect(run.stdout).not.toMatch(/live\/db.*terraform_data\.box/);
}, 120_000);
