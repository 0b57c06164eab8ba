// Answers a `/terragucci` comment, and hands it the features that it may call.
import * as core from '@actions/core';
import { siteOf } from '../../ci/site.js';
import { answerComment } from '../../features/comments/answer.js';
import { type Features, Forwarded } from '../../features/comments/command-context.js';
import { apply } from '../../features/rollout/apply.js';
import { admit, applyProposal } from '../../features/rollout/before-merge.js';
import { status } from '../../features/status/status.js';
import type { PullRequest } from '../../forge/forge.js';
import { UsageError, UserError } from '../../lib/errors.js';
import { headOf, tipOf } from '../../lib/git/history.js';
import type { Report } from '../../report/schema.js';
import type { ApplyOptions, Context } from '../../workflow/context.js';
import { startRun } from '../../workflow/dispatch.js';
import { applyingBranch, currentBranch, defaultBranchOf } from '../../workflow/repository/branches.js';
import { refuseUncommitted } from '../../workflow/repository/commit-position.js';
import { escapeForLog } from '../logger.js';
import { saveNoCaches } from './caches.js';
import { booleanInput, directoryInput } from './inputs.js';
import type { Job } from './job.js';
import { setUp } from './toolchain.js';

/** With `leavesResume`, resuming the run's own branch is left to the jobs that read the output `resume`. */
export async function runComment(job: Job, { leavesResume }: { leavesResume: boolean }): Promise<Report | null> {
  const { event, forge } = job;
  if (event.kind !== 'comment') {
    if (event.name === 'issue_comment') throw new UsageError('The event issue_comment came without its comment.');
    core.info(`Nothing to do: the event ${event.name} is no comment.`);
    return null;
  }
  let opened: Promise<Context> | undefined;
  const open = () => (opened ??= job.open());
  const leftToResume: string[] = [];
  const warn = (text: string) => {
    core.warning(escapeForLog(text));
  };
  const ownBranch = async () => event.branch ?? defaultBranchOf(await open());
  /** Starts a run on the other branch and throws. Without the input `branch-runs` it returns, and this run does the work. */
  const forward = async (branch: string) => {
    if (event.branch !== undefined) {
      throw new UserError(`This run is on ${event.branch}, and the comment is about ${branch}. Write it again.`);
    }
    if (booleanInput('branch-runs')) {
      await startRun(await open(), branch, { kind: 'comment', thread: event.thread, id: event.id });
      throw new Forwarded(branch);
    }
    if (siteOf(process.env).kind !== 'github') return;
    warn(`The code of ${branch} runs with the OIDC subject of the default branch. To end that, run terragucci init.`);
  };
  const features: Features = {
    status,
    async applyOpen(pull, { createdAt, author }) {
      if (pull.baseBranch !== (await ownBranch())) await forward(pull.baseBranch);
      return applyOpenPullRequest(job, pull, createdAt, author);
    },
    async resume(branch, request) {
      if (branch !== (await ownBranch())) return forward(branch).then(() => resumeOnBranch(job, branch, request));
      if (leavesResume) return (leftToResume.push(branch), null);
      await setUp();
      return apply(await job.open(), request);
    },
  };
  const directory = directoryInput();
  const outcome = await answerComment(event, { forge, open, directory, features, warn });
  if (outcome.kind === 'idle') return (core.info(`Nothing to do: ${outcome.reason}.`), null);

  const { text, report, fault, unposted } = outcome;
  core.info(escapeForLog(text));
  if (leftToResume.length > 0) core.setOutput('resume', 'true');
  if (fault !== null) core.setFailed(escapeForLog(fault));
  // A red job would keep the later ones from applying, or pass an apply off as failed.
  if (unposted !== null) (leftToResume.length > 0 || report ? core.warning : core.setFailed)(escapeForLog(unposted));
  return report;
}

async function applyOpenPullRequest(job: Job, pull: PullRequest, commentedAt: number, by: string): Promise<Report> {
  const context = await job.open();
  const admitted = await admit(context, pull, commentedAt);
  saveNoCaches();
  return withCheckedOut(context, pull.head, async () =>
    applyProposal(await job.open({ branch: pull.baseBranch, unmerged: true }), admitted, by),
  );
}

/** For a workflow without the input `branch-runs`. */
async function resumeOnBranch(job: Job, branch: string, request: ApplyOptions): Promise<Report> {
  const context = await job.open();
  const tip = await tipOf(context.workspace.git, await applyingBranch({ ...context, branch }));
  if (tip === null) throw new UserError(`The branch ${branch} no longer exists.`);
  return withCheckedOut(context, tip, async () => apply(await job.open({ branch }), request));
}

/**
 * A comment's run starts on its own branch. This checks out the commit that the comment is about, and goes back after
 * `work`. It does so in place, to keep what the job's earlier steps put into the checkout.
 */
async function withCheckedOut<T>(context: Context, commit: string, work: () => Promise<T>): Promise<T> {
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
