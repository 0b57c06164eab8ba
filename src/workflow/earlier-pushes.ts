// A run that fails or is cancelled before it reaches an empty ledger leaves no trace. Only the history of the workflow
// files tells that earlier pushes should have been applied.
import path from 'node:path';
import { z } from 'zod';
import type { Workspace } from '../config/workspace.js';
import { parseYaml } from '../config/yaml.js';
import { matcher } from '../core/units/glob.js';
import type { State } from '../ledger/state.js';
import { deepenUntil, parentOf } from '../lib/git/history.js';
import { decode } from '../lib/text.js';
import type { Context } from './context.js';

const WORKFLOWS = ['.github', '.forgejo', '.gitea'].map((top) => `${top}/workflows`);

/** After that long, an empty ledger has been lost, or the changes were applied by other means. */
const MOST_DAYS = 30;

const stepSchema = z.object({ uses: z.string().optional(), with: z.record(z.string(), z.unknown()).nullish() });
const namesSchema = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
const workflowSchema = z.object({
  on: z.union([
    namesSchema.transform((events) => (events.includes('push') ? { push: null } : {})),
    z.object({ push: z.object({ branches: namesSchema.optional() }).nullish() }),
  ]),
  jobs: z.record(z.string(), z.object({ steps: z.array(stepSchema).default([]) })),
});

/** The bases that cover the pushes from when a workflow began to apply the branch, up to the commit `before`. */
export async function earlierPushes(context: Context, branch: string, before: string): Promise<State['backlog']> {
  const { workspace, logger } = context;
  const { git } = workspace;
  if (!(await appliesAt(workspace, branch, before))) return [];
  await deepenUntil(git, () => Promise.resolve(null), [before]);
  const edits = await git.run(['rev-list', '--first-parent', '--timestamp', before, '--', ...WORKFLOWS]);
  let first = before;
  for (const [seconds, commit = ''] of edits.split('\n').map((line) => line.split(' '))) {
    if (!(await appliesAt(workspace, branch, commit))) break;
    if (Date.now() - Number(seconds) * 1000 > MOST_DAYS * 24 * 3600_000) {
      logger.say(
        `The ledger is empty, although a workflow has applied ${branch} for more than ${MOST_DAYS} days. ` +
          'This run takes up its own push only. To apply what earlier pushes left, run with `all`.',
      );
      return [];
    }
    first = commit;
  }
  const parent = await parentOf(git, first);
  return parent === null ? [null, first] : [parent];
}

export async function appliesAt({ git, prefix }: Workspace, branch: string, commit: string): Promise<boolean> {
  const { stdout } = await git.attempt(['grep', '-l', '-z', '-i', '-e', 'terragucci', commit, '--', ...WORKFLOWS]);
  const files = stdout.split('\0').map((name) => name.slice(`${commit}:`.length));
  for (const file of files.filter((name) => /\.ya?ml$/.test(name))) {
    const content = await git.file(commit, file);
    try {
      if (content !== null && appliesOnPush(decode(content, file), branch, prefix)) return true;
    } catch {
      // A workflow that cannot be read starts no run.
    }
  }
  return false;
}

/** Whether a push to the branch has the workflow apply that working directory. One that only plans does not. */
export function appliesOnPush(workflow: string, branch: string, directory: string): boolean {
  const { on, jobs } = workflowSchema.parse(parseYaml(workflow, 'The workflow').data());
  if (on.push === undefined || (on.push?.branches && !matcher(on.push.branches)(branch))) return false;
  const isApplying = ({ uses = '', with: inputs }: z.output<typeof stepSchema>) => {
    const { command = 'apply', 'working-directory': given = '.' } = inputs ?? {};
    if (!/(terragucci|plan-wave)@/i.test(uses) || command !== 'apply' || typeof given !== 'string') return false;
    // An expression usually takes it from a matrix in the same file.
    return given.includes('${{') ? workflow.includes(directory) : path.posix.relative(given, directory) === '';
  };
  return Object.values(jobs).some(({ steps }) => steps.some(isApplying));
}
