import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '../../errors.js';
import type { Units } from '../../estate/unit.js';
import { cutWaves } from '../../estate/waves.js';
import { probe } from '../../tools/install/probe.js';
import { STACK_DIRECTORY, STACK_FILE } from '../../tools/survey/names.js';
import { staticUnits } from '../../tools/survey/static.js';
import { survey } from '../../tools/survey/survey.js';
import type { Workspace } from '../../tools/workspace.js';

export interface Layout {
  /** The layers of all units that are not excluded. */
  waves: string[][];
  excluded: string[];
  /** Whether Terragrunt was missing, so that only the files were read. */
  guessed: boolean;
}

const MARKS = ['root.hcl', 'terragrunt.hcl', 'terragrunt.hcl.json', STACK_FILE];

export async function layoutOf(workspace: Workspace): Promise<Layout> {
  const { git, prefix, dir, env, signal, config } = workspace;
  const files = await git.list(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', prefix]);
  const marks = [...MARKS, path.basename(env.TG_CONFIG ?? '')];
  if (!files.some((file) => marks.includes(path.basename(file)))) {
    throw new Refusal(
      `${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or ${STACK_FILE}. ` +
        'Run init where the units are, or name that folder with --working-dir.',
    );
  }
  const guessed = (await probe('terragrunt', { cwd: dir, env, signal })).kind === 'missing';
  const units = guessed ? await staticUnits(workspace) : await surveyTidily(workspace, files);
  const paths = (excluded: boolean) =>
    [...units.values()].filter((unit) => (unit.excluded !== null) === excluded).map((unit) => unit.path);
  return { waves: cutWaves(units, paths(false), config.waves.canary), excluded: paths(true).sort(), guessed };
}

/** A survey generates the stacks, which git may not ignore yet. Those that were not there before are removed. */
async function surveyTidily(workspace: Workspace, files: string[]): Promise<Units> {
  const absent = files
    .filter((file) => path.basename(file) === STACK_FILE)
    .map((file) => path.join(workspace.git.root, path.dirname(file), STACK_DIRECTORY))
    .filter((folder) => !existsSync(folder));
  try {
    return (await survey(workspace)).units;
  } finally {
    await Promise.all(absent.map((folder) => rm(folder, { recursive: true, force: true })));
  }
}
