import path from 'node:path';
import { Refusal } from '../../errors.js';
import { cutWaves } from '../../estate/waves.js';
import { probe } from '../../tools/install/probe.js';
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

const MARKS = ['root.hcl', 'terragrunt.hcl', 'terragrunt.hcl.json', 'terragrunt.stack.hcl'];

export async function layoutOf(workspace: Workspace): Promise<Layout> {
  const { dir, env, signal, config } = workspace;
  await refuseOtherRepository(workspace);
  const guessed = (await probe('terragrunt', { cwd: dir, env, signal })).kind === 'missing';
  const units = guessed ? await staticUnits(workspace) : (await survey(workspace)).units;
  const paths = (excluded: boolean) =>
    [...units.values()].filter((unit) => (unit.excluded !== null) === excluded).map((unit) => unit.path);
  return { waves: cutWaves(units, paths(false), config.waves.canary), excluded: paths(true).sort(), guessed };
}

async function refuseOtherRepository({ git, prefix, dir, env }: Workspace): Promise<void> {
  const marks = [...MARKS, path.basename(env.TG_CONFIG ?? '')];
  const files = await git.list(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', prefix]);
  if (files.some((file) => marks.includes(path.basename(file)))) return;
  throw new Refusal(
    `${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or terragrunt.stack.hcl. ` +
      'Run init where the units are, or name that folder with --working-dir.',
  );
}
