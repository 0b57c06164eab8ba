import { siteOf } from '../../ci/site.js';
import * as core from '@actions/core';
import { answerComment } from '../../features/comments/answer.js';
import { type Features, Forwarded } from '../../features/comments/command-context.js';
import { apply } from '../../features/rollout/apply.js';
import { status } from '../../features/status/status.js';
import { UsageError, UserError } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';
import { startRun } from '../../workflow/dispatch.js';
import { defaultBranchOf } from '../../workflow/repository/branches.js';
import { harmless } from '../logger.js';
import { applyOpenPullRequest, resumeOnBranch } from './elsewhere.js';
import { booleanInput, directoryInput } from './inputs.js';
import type { Job } from './job.js';
import { setUp } from './toolchain.js';

/** With `handsOn`, resuming the run's own branch is left to the jobs that read the output `resume`. */
export async function runComment(job: Job, { handsOn }: { handsOn: boolean }): Promise<Report | null> {
  const { event, forge } = job;
  if (event.kind !== 'comment') {
    if (event.name === 'issue_comment') throw new UsageError('The event issue_comment came without its comment.');
    core.info(`Nothing to do: the event ${event.name} is no comment.`);
    return null;
  }
  let opened: Promise<Context> | undefined;
  const open = () => (opened ??= job.open());
  const handedOn: string[] = [];
  const warn = (text: string) => {
    core.warning(harmless(text));
  };
  const ownBranch = async () => event.branch ?? defaultBranchOf(await open());
  /** Returns only where the workflow has this run execute the code of the other branch. */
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
      if (handsOn) return (handedOn.push(branch), null);
      await setUp();
      return apply(await job.open(), request);
    },
  };
  const directory = directoryInput();
  const outcome = await answerComment(event, { forge, open, directory, features, warn });
  if (outcome.kind === 'idle') return (core.info(`Nothing to do: ${outcome.reason}.`), null);

  const { text, report, fault, unposted } = outcome;
  core.info(harmless(text));
  if (handedOn.length > 0) core.setOutput('resume', 'true');
  if (fault !== null) core.setFailed(harmless(fault));
  // A red job would keep the later ones from applying, or pass an apply off as failed.
  if (unposted !== null) (handedOn.length > 0 || report ? core.warning : core.setFailed)(harmless(unposted));
  return report;
}
