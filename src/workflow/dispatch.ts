// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.
import { z } from 'zod';
import { parseYaml } from '../config/yaml.js';
import { messageOf, UsageError, UserError } from '../lib/errors.js';
import { tipOf } from '../lib/git/history.js';
import { decode } from '../lib/text.js';
import { type Context, forgeIn } from './context.js';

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
    throw new UserError(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);

  const file = await forge.workflowFile(run.id);
  const inputs = await inputsAt(context, tip, file);
  if (inputs?.includes(STARTED_FOR)) return forge.dispatch(branch, run.id, { [STARTED_FOR]: textOf(purpose) });

  const remedy =
    inputs === null
      ? `${branch} has no workflow ${file} that can be started. Bring the file to that branch.`
      : `The workflow ${file} of ${branch} lacks the input ${STARTED_FOR}. Run terragucci init, and bring the file to that branch.`;
  // Without the input it is a manual run, which applies. Forgejo and Gitea would drop an unknown input and start one.
  if (purpose.kind === 'drift' || purpose.kind === 'comment') throw new UserError(remedy);
  await forge.dispatch(branch, run.id).catch((error: unknown) => {
    throw inputs === null ? new UserError(`${messageOf(error)} ${remedy}`) : error;
  });
}

/** The same where a failure stops nothing. Returns a sentence that says how it went, and calls the branch `name`. */
export async function wake(context: Context, branch: string, kind: 'push' | 'resume', name = 'its base branch') {
  try {
    if (context.run === null) return `The next run on ${name} takes it up.`;
    await startRun(context, branch, { kind });
    return `A run on ${name} is started.`;
  } catch (error) {
    context.logger.say(`No run could be started on ${branch}: ${messageOf(error)}`);
    return `No run could be started on ${name}. The next one takes it up.`;
  }
}

const DISPATCH = 'workflow_dispatch';
const inputsSchema = z.union([
  z.literal(DISPATCH).transform(() => []),
  z
    .array(z.string())
    .refine((events) => events.includes(DISPATCH))
    .transform(() => []),
  z
    .object({ [DISPATCH]: z.object({ inputs: z.record(z.string(), z.unknown()).nullish() }).nullable() })
    .transform((events) => Object.keys(events[DISPATCH]?.inputs ?? {})),
]);

/** The inputs of a manual run. Null where the commit has no such workflow, or none that can be started by hand. */
async function inputsAt({ workspace, forge }: Context, commit: string, file: string): Promise<string[] | null> {
  for (const top of forge?.kind === 'gitea' ? ['.forgejo', '.gitea', '.github'] : ['.github']) {
    const content = await workspace.git.file(commit, `${top}/workflows/${file}`);
    if (content === null) continue;
    try {
      return z.object({ on: inputsSchema }).parse(parseYaml(decode(content, file), file).data()).on;
    } catch {
      return null;
    }
  }
  return null;
}
