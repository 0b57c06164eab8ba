// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.
import type { Purpose } from '../ci/ci.js';
import { messageOf, UsageError, UserError } from '../lib/errors.js';
import { tipOf } from '../lib/git/history.js';
import { ciIn, type Context } from './context.js';

/** Starts the workflow that this run belongs to, as `branch` has it. */
export async function startRun(context: Context, branch: string, purpose: Purpose): Promise<void> {
  const { run, workspace } = context;
  const ci = ciIn(context);
  if (run === null) throw new UsageError('Only a workflow run can start another one.');
  const tip = await tipOf(workspace.git, branch, { history: false });
  if (tip === null)
    throw new UserError(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);

  await ci.startRun({ branch, ownRun: run.id, purpose, readFile: (file) => workspace.git.file(tip, file) });
}

/**
 * Like `startRun`, but a failure is only logged. Use `push` after terragucci's own merge. Returns a sentence that says
 * how it went, in which the branch is called `name`.
 */
export async function tryStartRun(context: Context, branch: string, kind: 'push' | 'resume', name = 'its base branch') {
  if (kind === 'push' && context.forge?.mergeStartsRun) return `The merge starts a run on ${name}.`;
  try {
    if (context.run === null) return `The next run on ${name} takes it up.`;
    await startRun(context, branch, { kind });
    return `A run on ${name} is started.`;
  } catch (error) {
    context.logger.say(`No run could be started on ${branch}: ${messageOf(error)}`);
    return `No run could be started on ${name}. The next one takes it up.`;
  }
}
