// A comment's run checks out the branch that it is on. These take it to the commit that the comment is about, and back.
import { apply } from '../../features/rollout/apply.js';
import { admit, applyProposal } from '../../features/rollout/before-merge.js';
import type { PullRequest } from '../../forge/forge.js';
import { UserError } from '../../lib/errors.js';
import { headOf, tipOf } from '../../lib/git/history.js';
import type { Report } from '../../report/schema.js';
import type { ApplyOptions } from '../../workflow/apply-options.js';
import type { Context } from '../../workflow/context.js';
import { applyingBranch, currentBranch } from '../../workflow/repository/branches.js';
import { refuseUncommitted } from '../../workflow/repository/commit-position.js';
import { saveNoCaches } from './caches.js';
import type { Job } from './job.js';
import { setUp } from './toolchain.js';

export async function applyOpenPullRequest(
  job: Job,
  pull: PullRequest,
  commentedAt: number,
  by: string,
): Promise<Report> {
  const context = await job.open();
  const admitted = await admit(context, pull, commentedAt);
  saveNoCaches();
  return visiting(context, pull.head, async () =>
    applyProposal(await job.open({ branch: pull.baseBranch, unmerged: true }), admitted, by),
  );
}

/** For a workflow without the input `branch-runs`. */
export async function resumeOnBranch(job: Job, branch: string, request: ApplyOptions): Promise<Report> {
  const context = await job.open();
  const tip = await tipOf(context.workspace.git, await applyingBranch({ ...context, branch }));
  if (tip === null) throw new UserError(`The branch ${branch} no longer exists.`);
  return visiting(context, tip, async () => apply(await job.open({ branch }), request));
}

/** In place, so that what the job's earlier steps put into the checkout is there. */
async function visiting<T>(context: Context, commit: string, work: () => Promise<T>): Promise<T> {
  const { git } = context.workspace;
  await refuseUncommitted(git);
  const before = (await currentBranch(context)) || (await headOf(git));
  const checkOut = (what: string) =>
    git.run(['-c', 'core.hooksPath=/dev/null', 'checkout', '--quiet', '--force', what, '--']);
  await checkOut(commit);
  try {
    await setUp();
    return await work();
  } finally {
    await checkOut(before);
  }
}
