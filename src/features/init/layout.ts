import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { CDKTF_OUTPUT, STACK_DIRECTORY, STACK_FILE } from '../../core/units/file-names.js';
import { cutWaves } from '../../core/units/waves.js';
import type { ReadinessIssue } from '../../discovery/readiness/issues.js';
import { readinessOf } from '../../discovery/readiness/readiness.js';
import { UserError } from '../../lib/errors.js';
import { withScan } from '../../workflow/repository/scan.js';
import { paragraphsOf } from './first-run.js';

export interface Layout {
  /** The layers of all units that are not excluded. */
  waves: string[][];
  excluded: string[];
  /** Whether Terragrunt was missing, so that only the files were read. */
  guessed: boolean;
  /** The folders that a run leaves in the checkout, for git to ignore. */
  folders: string[];
  /** The directories of the cdktf apps. */
  apps: string[];
  notes: ReadinessIssue[];
}

const MARKS = ['root.hcl', 'terragrunt.hcl', 'terragrunt.hcl.json', STACK_FILE];

/** Where the units cannot be listed, the refusal also tells all else that the files show, so that one round mends it. */
export function layoutOf(workspace: Workspace): Promise<Layout> {
  return discoveredLayout(workspace).catch(async (error: unknown) => {
    if (!(error instanceof UserError) || workspace.signal.aborted) throw error;
    const notes = await readinessOf(workspace, null).catch(() => []);
    throw new UserError([error.message, ...paragraphsOf(notes)].join('\n\n'));
  });
}

function discoveredLayout(workspace: Workspace): Promise<Layout> {
  const { dir, env, config } = workspace;
  return withScan(workspace, async ({ units, files, guessed, problems, synthesize }) => {
    const marks = [...MARKS, path.basename(env.TG_CONFIG ?? '')];
    if (units.size === 0 && !files.some((file) => marks.includes(path.basename(file)))) {
      throw new UserError(
        `${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or ${STACK_FILE}, and no root module either. ` +
          'Run init where the units are, or name that folder with --working-dir.',
      );
    }
    await synthesize();
    const plain = [...units.values()].flatMap((unit) => unit.plain ?? []);
    const apps = [...new Set(plain.filter(({ wrapper }) => wrapper !== null).map(({ directory }) => directory))];
    const folders = [
      ...(plain.length === 0 || plain.length < units.size ? ['.terragrunt-cache', STACK_DIRECTORY] : []),
      ...(plain.length > 0 ? ['.terraform'] : []),
      ...(apps.length > 0 ? [CDKTF_OUTPUT] : []),
    ].map((name) => `${name}/`);
    const paths = (excluded: boolean) =>
      [...units.values()].filter((unit) => (unit.excluded !== null) === excluded).map((unit) => unit.path);
    return {
      waves: cutWaves(units, paths(false), config.waves.canary),
      excluded: paths(true).sort(),
      guessed,
      folders,
      apps,
      notes: await readinessOf(workspace, { units, problems }),
    };
  });
}
