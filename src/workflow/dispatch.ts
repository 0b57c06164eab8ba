// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.
import { type Purpose, STARTED_FOR } from '../ci/ci.js';
import { formatPurpose } from '../ci/event.js';
import { parseWorkflow } from '../ci/workflows/parse.js';
import { matcher } from '../core/units/glob.js';
import { messageOf, UsageError, UserError } from '../lib/errors.js';
import { tipOf } from '../lib/git/history.js';
import { decode } from '../lib/text.js';
import { ciIn, type Context } from './context.js';

/** Starts the workflow that this run belongs to, as `branch` has it. */
export async function startRun(context: Context, branch: string, purpose: Purpose): Promise<void> {
  const { run, workspace } = context;
  const ci = ciIn(context);
  if (run === null) throw new UsageError('Only a workflow run can start another one.');
  const tip = await tipOf(workspace.git, branch, { history: false });
  if (tip === null)
    throw new UserError(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);

  const file = await ci.workflowFile(run.id);
  const triggers = await triggersAt(context, tip, file);
  const hasInput = triggers !== null && STARTED_FOR in (triggers.workflow_dispatch?.inputs ?? {});
  const lacksFile = `${branch} has no workflow ${file} that can be started. Bring the file to that branch.`;
  if (purpose.kind === 'drift' || purpose.kind === 'comment') {
    if (triggers === null) throw new UserError(lacksFile);
    const refusal = (fault: string) =>
      new UserError(
        `The workflow ${file} of ${branch} ${fault}. Run terragucci init, and bring the file to that branch.`,
      );
    // Without the input it is a manual run, which applies. Forgejo and Gitea would drop an unknown input and start one.
    if (!hasInput) throw refusal(`lacks the input ${STARTED_FOR}`);
    // What init wrote before the branch was mapped has the input, and would skip the jobs that do this work.
    const pushed = triggers.push?.branches ?? ['**'];
    if (!matcher(pushed)(branch)) throw refusal('is not written for that branch, which its on.push leaves out');
  }
  const inputs = hasInput ? { [STARTED_FOR]: formatPurpose(purpose) } : undefined;
  await ci.dispatch(branch, run.id, inputs).catch((error: unknown) => {
    throw triggers === null ? new UserError(`${messageOf(error)} ${lacksFile}`) : error;
  });
}

/**
 * Like `startRun`, but a failure is only logged. Use `push` after terragucci's own merge. Returns a sentence that says
 * how it went, in which the branch is called `name`.
 */
export async function tryStartRun(context: Context, branch: string, kind: 'push' | 'resume', name = 'its base branch') {
  if (kind === 'push' && context.forge?.mergesAsApp) return `The merge starts a run on ${name}.`;
  try {
    if (context.run === null) return `The next run on ${name} takes it up.`;
    await startRun(context, branch, { kind });
    return `A run on ${name} is started.`;
  } catch (error) {
    context.logger.say(`No run could be started on ${branch}: ${messageOf(error)}`);
    return `No run could be started on ${name}. The next one takes it up.`;
  }
}

/** Null where the commit has no such workflow, or none that can be started by hand. */
async function triggersAt(context: Context, commit: string, file: string) {
  for (const folder of ciIn(context).workflowFolders) {
    const content = await context.workspace.git.file(commit, `${folder}/${file}`);
    if (content === null) continue;
    try {
      const { on } = parseWorkflow(file, decode(content, file));
      return on.workflow_dispatch ? on : null;
    } catch {
      return null;
    }
  }
  return null;
}

/**
 * What to do after a push with a job's own token. GitHub holds the pull request's runs for a person's approval. Forgejo,
 * Gitea and older releases of GitHub Enterprise Server start none.
 */
export const START_CHECKS =
  'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' +
  'If there are none, close and reopen it.';
