// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.
import { messageOf, Refusal, UsageError } from '../errors.js';
import { matcher } from '../estate/glob.js';
import { decode } from '../text.js';
import { tipOf } from '../tools/git/history.js';
import { type Context, forgeIn } from './context.js';
import { parseWorkflow } from './doctor/workflow/files.js';

/** The input of `workflow_dispatch` that tells a run why terragucci started it. */
export const STARTED_FOR = 'started-for';

export type Purpose =
  /** `push` stands in for the run that a push did not start. `resume` goes on with what is owed. */
  { kind: 'push' | 'resume' | 'drift' } | { kind: 'comment'; thread: number; id: number };

const textOf = (purpose: Purpose) =>
  purpose.kind === 'comment' ? `comment ${purpose.id} on ${purpose.thread}` : purpose.kind;

/** Undefined for a run that a person started. */
export function parsePurpose(input: unknown): Purpose | undefined {
  if (input === undefined || input === null || input === '') return undefined;
  if (input === 'push' || input === 'resume' || input === 'drift') return { kind: input };
  const [, id, thread] = (typeof input === 'string' && /^comment (\d{1,15}) on (\d{1,15})$/.exec(input)) || [];
  if (id === undefined) throw new UsageError(`The input ${STARTED_FOR} is set by terragucci. Leave it empty.`);
  return { kind: 'comment', id: Number(id), thread: Number(thread) };
}

/** Starts the workflow that this run belongs to, as `branch` has it. */
export async function startRun(context: Context, branch: string, purpose: Purpose): Promise<void> {
  const { run, workspace } = context;
  const forge = forgeIn(context);
  if (run === null) throw new UsageError('Only a workflow run can start another one.');
  const tip = await tipOf(workspace.git, branch, { history: false });
  if (tip === null)
    throw new Refusal(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);

  const file = await forge.workflowFile(run.id);
  const triggers = await triggersAt(context, tip, file);
  const hasInput = triggers !== null && STARTED_FOR in (triggers.workflow_dispatch?.inputs ?? {});
  const lacksFile = `${branch} has no workflow ${file} that can be started. Bring the file to that branch.`;
  if (purpose.kind === 'drift' || purpose.kind === 'comment') {
    if (triggers === null) throw new Refusal(lacksFile);
    const refusal = (fault: string) =>
      new Refusal(
        `The workflow ${file} of ${branch} ${fault}. Run terragucci init, and bring the file to that branch.`,
      );
    // Without the input it is a manual run, which applies. Forgejo and Gitea would drop an unknown input and start one.
    if (!hasInput) throw refusal(`lacks the input ${STARTED_FOR}`);
    // What init wrote before the branch was mapped has the input, and would skip the jobs that do this work.
    const pushed = triggers.push?.branches ?? ['**'];
    if (!matcher(pushed)(branch)) throw refusal('is not written for that branch, which its on.push leaves out');
  }
  const inputs = hasInput ? { [STARTED_FOR]: textOf(purpose) } : undefined;
  await forge.dispatch(branch, run.id, inputs).catch((error: unknown) => {
    throw triggers === null ? new Refusal(`${messageOf(error)} ${lacksFile}`) : error;
  });
}

/**
 * The same where a failure stops nothing. `push` is for after our own merge. Returns a sentence that says how it went,
 * and calls the branch `name`.
 */
export async function wake(context: Context, branch: string, kind: 'push' | 'resume', name = 'its base branch') {
  if (kind === 'push' && context.forge?.mergesAsApp) return `The merge starts a run on ${name}.`;
  try {
    if (context.run === null) return `The next run on ${name} takes it up.`;
    await startRun(context, branch, { kind });
    return `A run on ${name} is started.`;
  } catch (error) {
    context.voice.say(`No run could be started on ${branch}: ${messageOf(error)}`);
    return `No run could be started on ${name}. The next one takes it up.`;
  }
}

/** Null where the commit has no such workflow, or none that can be started by hand. */
async function triggersAt({ workspace, forge }: Context, commit: string, file: string) {
  for (const top of forge?.kind === 'gitea' ? ['.forgejo', '.gitea', '.github'] : ['.github']) {
    const content = await workspace.git.file(commit, `${top}/workflows/${file}`);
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
