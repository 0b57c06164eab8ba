// Whether the units can be listed and evaluated, and whether the globs of terragucci.yml match them.
import path from 'node:path';
import { messageOf, UsageError } from '../../errors.js';
import type { Units } from '../../estate/unit.js';
import type { Check } from '../../report/doctor.js';
import { plural } from '../../report/text.js';
import { copyOf } from '../../tools/git/copy.js';
import { filesAt } from '../../tools/globs/likely-units.js';
import { checkTerragrunt } from '../../tools/install/check.js';
import type { Note } from '../../tools/readiness/notes.js';
import { readinessOf } from '../../tools/readiness/readiness.js';
import { STACK_FILE } from '../../tools/survey/names.js';
import { staticUnits } from '../../tools/survey/static.js';
import { Tree } from '../../tools/survey/tree.js';
import type { Workspace } from '../../tools/workspace.js';
import { checkedSurvey, refuseWrongGlobs, unmatchedGlobs, withPlace } from '../globs.js';
import { lineOf } from '../init/first-run.js';
import { attempt, named } from './check.js';
import type { Workflow } from './workflow/files.js';

export interface Listing {
  checks: Check[];
  /** Where the units are, generated ones too. */
  workspace: Workspace;
  /** Null where they could not be listed. */
  units: Units | null;
}

/** A call that fails for want of a log-in or a key. */
const NO_LOGIN = /\b(?:get_aws_\w+|sops_decrypt_file)\(\) fails/;

export async function checkUnits(original: Workspace, workflows: readonly Workflow[]): Promise<Listing> {
  const check = named('units');
  const hasStacks = (await filesAt(original, null)).some((file) => path.basename(file) === STACK_FILE);
  const canAsk =
    !(await Tree.open(original)).hasTerragrunt() ||
    (await checkTerragrunt(original).then(
      () => true,
      () => false,
    ));
  if (hasStacks && (!canAsk || (await original.git.commit('HEAD')) === null)) {
    const message = 'Stacks are generated in a copy of the last commit, by Terragrunt. Provide both, and run again.';
    return { checks: [check.skipped(message)], workspace: original, units: null };
  }
  // Generating a stack writes into the checkout.
  const workspace = hasStacks ? await copyOf(original) : original;
  const notesOf = (notes: Note[]) => notes.flatMap((note) => checksOf(note, workflows));

  try {
    const surveyed = canAsk ? await checkedSurvey(workspace) : null;
    const units = surveyed?.units ?? (await staticUnits(workspace));
    if (surveyed === null) await refuseWrongGlobs(workspace, [...units.keys()]);
    const problems = surveyed?.problems().units ?? new Map<string, string>();
    const count = [...units.values()].filter(({ excluded }) => excluded === null).length;
    const how = canAsk ? '' : ' Without Terragrunt they were only read from the files.';
    const found =
      count > 0
        ? check.ok(`Found ${plural(count, 'unit')}.${how}`)
        : check.failed(
            'There is nothing to run. Add a unit that is not excluded, or name its folder with --working-dir.',
          );
    const globs = await attempt('globs', async ({ warning }) => {
      const unmatched = await unmatchedGlobs(workspace, { units, failedStacks: () => [] });
      return unmatched.map((each) => warning(`${withPlace(each)} Correct it or remove it.`));
    });
    return {
      checks: [found, ...notesOf(await readinessOf(workspace, { units, problems })), ...globs],
      workspace,
      units,
    };
  } catch (error) {
    workspace.signal.throwIfAborted();
    const message = messageOf(error);
    const first =
      error instanceof UsageError
        ? named('config').failed(message)
        : (excused(message, workflows) ?? check.failed(message));
    return { checks: [first, ...notesOf(await readinessOf(workspace, null).catch(() => []))], workspace, units: null };
  }
}

function checksOf(note: Note, workflows: readonly Workflow[]): Check[] {
  const check = named('units');
  const message = lineOf(note).trim();
  if (note.kind === 'stop') return [excused(message, workflows) ?? check.failed(message)];
  if (note.kind === 'omitted') return [check.warning(message)];
  if (isSetByWorkflow(message, workflows)) return [];
  // A step of the user's or the runner itself may provide any of these, and neither can be told from the workflow.
  const isVariable = VARIABLE.test(message);
  return [isVariable ? check.warning(message) : check.skipped(`${message} Make sure that the workflow provides it.`)];
}

const VARIABLE = /environment variable (\w+)/i;

function isSetByWorkflow(message: string, workflows: readonly Workflow[]): boolean {
  const name = VARIABLE.exec(message)?.[1];
  return (
    name !== undefined && workflows.some(({ text }) => new RegExp(`^[^#\\n]*\\b${name}["']?\\s*[:=]`, 'm').test(text))
  );
}

/** A fault that comes of what a job has and this machine lacks. */
function excused(message: string, workflows: readonly Workflow[]): Check | undefined {
  const { skipped } = named('units');
  if (NO_LOGIN.test(message))
    return skipped(`${message} It needs a log-in or a key. Sign in as the plan job does, and run again.`);
  if (!isSetByWorkflow(message, workflows)) return undefined;
  const name = VARIABLE.exec(message)?.[1] ?? '';
  return skipped(`The workflow sets ${name}, which is not set here. Set it to check the units that read it.`);
}
