// What a pipeline of the default branch does for a merge request, whose own pipeline may write nothing but its note.
// None of the merge request's code runs here. The webhook only names it, and all else is read from the API.
import { forkPlanJob } from '../../ci/gitlab/fork-pipelines.js';
import { JOB_PREFIX } from '../../ci/gitlab/names.js';
import { GITLAB_TOKENS, siteOf } from '../../ci/site.js';
import { pushFormatted } from '../../features/fmt/fmt.js';
import { postForkJob } from '../../features/forks/post.js';
import type { PullRequest } from '../../forge/forge.js';
import { gitLabApi } from '../../lib/api/gitlab.js';
import { messageOf, someOf, UserError } from '../../lib/errors.js';
import { tipOf } from '../../lib/git/history.js';
import { threadName } from '../../lib/threads.js';
import { type Context, forgeIn } from '../../workflow/context.js';
import { checksOnceEnded, lockOncePerPlan } from '../../workflow/pull-requests/after-plan.js';
import { settleClosed } from '../../workflow/pull-requests/closed.js';
import { applyingBranches } from '../../workflow/repository/branches.js';
import { configAt } from '../../workflow/repository/rules.js';
import type { Job } from '../jobs/job.js';
import { runner } from '../jobs/runner.js';
import { setUp } from '../jobs/toolchain.js';
import { escapeForLog } from '../logger.js';

const say = (text: string) => {
  runner.info(escapeForLog(text));
};

export async function followUp(job: Job, number: number): Promise<void> {
  const pull = await job.forge.pullRequestOf(number);
  if (pull === null || (pull.fromFork && pull.state !== 'open')) return;
  const context = await job.opened();
  if (pull.fromFork) return postFork(context, pull);
  if (pull.state !== 'open') {
    const freed = await settleClosed(context, number);
    if (freed.length > 0) say(`Unlocked ${someOf(freed)}.`);
    return;
  }
  const { workspace } = context;
  if ((await configAt(workspace, await tipOf(workspace.git, pull.baseBranch)))?.locks === 'plan') {
    say((await lockOncePerPlan(context, pull)).message);
  }
  await pushFormatting(job, pull);
}

/** The end of a fork's pipeline starts nothing in this project, so the schedule looks at each open merge request. */
export async function postForks(job: Job): Promise<void> {
  const context = await job.opened();
  for (const branch of await applyingBranches(context)) {
    for (const pull of (await job.forge.openPullRequests(branch)).filter(({ fromFork }) => fromFork)) {
      // Anyone can open one, and none may stop the others or fail the schedule.
      await postFork(context, pull).catch((error: unknown) => {
        runner.warning(escapeForLog(messageOf(error)));
      });
    }
  }
}

async function postFork(context: Context, pull: PullRequest): Promise<void> {
  const { prefix, signal } = context.workspace;
  const { apiUrl, repository = '' } = siteOf(process.env);
  const api = gitLabApi({ apiUrl, repository, signal, token: process.env[GITLAB_TOKENS.notes] ?? '' });
  const planned = await forkPlanJob(api, pull, prefix);
  if (planned === null) say(`The fork of ${threadName(pull.number)} shows no finished plan of its head.`);
  else say(await postForkJob(forgeIn(context), pull, planned, prefix));
}

const isCheck = (name: string) => name.startsWith(`${JOB_PREFIX}:check`);

/** The push starts a pipeline whose jobs have the rights of the pusher, so the ledger's account never makes it. */
async function pushFormatting(job: Job, pull: PullRequest): Promise<void> {
  if (!process.env[GITLAB_TOKENS.developer]) return;
  const checks = await checksOnceEnded(await job.opened(), pull, isCheck);
  if (!checks.some(({ name, state }) => state === 'failure' && isCheck(name))) return;
  const obstacle = await job.forge.whyNoPullRequest?.();
  if (obstacle) throw new UserError(obstacle);
  await setUp();
  const { workspace, defaultBranch } = await job.open();
  try {
    const head = { branch: pull.headBranch, commit: pull.head, fork: false, defaultBranch };
    const pushed = await pushFormatted(workspace, head);
    say(pushed.kind === 'pushed' ? `Pushed the formatted files to ${pull.headBranch}.` : 'No formatting was pushed.');
  } catch (error) {
    // A fault in a merge request is for its own pipeline to report.
    if (!(error instanceof UserError)) throw error;
    runner.warning(escapeForLog(error.message));
  }
}
