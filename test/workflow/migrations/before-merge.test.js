import { applyProposal } from '../../../src/features/rollout/before-merge.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { startForge } from '../../support/forge.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { migration, stateOf } from './estate.js';

test('an open pull request with a migration does not apply, and is free to merge', async () => {
  const repo = new Repo({ 'live/old/terragrunt.hcl': unit('""'), 'terragucci.yml': 'gate: never\n' }).withOrigin();
  const { github, forge, ci } = await startForge(repo);
  const moved = { 'live/old': null, 'live/new/terragrunt.hcl': unit('""') };
  const { number, head } = github.openPullRequest({
    ...moved,
    ...migration('m', { from: 'live/old', to: 'live/new' }),
  });
  repo.git('fetch', '--quiet', 'origin', head);
  repo.git('checkout', '--quiet', head);
  const workspace = await openWorkspace({ directory: repo.dir, env: repo.env, signal: new AbortController().signal });
  const context = { workspace, forge, ci, run: null, store: null, logger: { say: () => undefined } };
  const admitted = { pull: await forge.pullRequest(number), tip: repo.first, mergeBase: repo.first };
  await expect(applyProposal(context, admitted, 'writer')).rejects.toThrow('happens only after a merge');
  await closeWorkspace(workspace);
  expect(stateOf(repo, 'live/new')).toBeNull();
  expect(github.statuses(head)['terragucci/rollout'].state).toBe('success');
});
