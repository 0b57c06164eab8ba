import path from 'node:path';
import { type Command, Option } from 'commander';
import { UsageError } from '../../lib/errors.js';
import type { Context, Selection } from '../../workflow/context.js';
import type { Cli } from './kit.js';
import { type Flags, requireForgeInWorkflow } from './run.js';

export const withBase = (command: Command) =>
  command
    .option('--base <ref>', 'compare the working tree with the merge base of this ref')
    .addOption(new Option('--all', 'make every unit direct').conflicts('base'));

function selectionOf(command: Command): Selection {
  const { base, all, unit } = command.opts<Selection & { unit?: string[] }>();
  return { base, all, units: unit };
}

/** Terragrunt's own `--all` means the units under the current folder. */
function refuseAllFromSubfolder({ workspace: { dir } }: Context, { all, workingDir }: Flags & Selection): void {
  const below = path.relative(dir, process.cwd());
  if (!all || workingDir !== undefined || below === '') return;
  throw new UsageError(
    `--all would apply every unit of ${dir}, and not only those under ${below}. ` +
      `Run it there, or pass --unit '${below}/**'.`,
  );
}

export function addRolloutCommands(cli: Cli): void {
  const choosing = (name: string, description: string) =>
    withBase(cli.command(name, description)).addOption(
      new Option('--unit <glob...>', 'make these units direct, changed or not').conflicts('all'),
    );

  const detect = choosing('detect', 'list the units that a change reaches, and their waves');
  cli.reporting('detect', detect, async (context) =>
    (await import('../../workflow/detect.js')).detect(context, selectionOf(detect)),
  );
  const plan = choosing('plan', 'plan the reached units, later waves on planned outputs; no state changes');
  cli.reporting('plan', plan.option('--note <file>', "write the pull request's note to this file"), async (context) =>
    (await import('../../features/preview/preview.js')).preview(context, selectionOf(plan)),
  );
  const apply = choosing('apply', 'roll out what is owed, wave by wave, behind the gate');
  cli.reporting('apply', apply, async (context) => {
    requireForgeInWorkflow(context);
    refuseAllFromSubfolder(context, apply.optsWithGlobals<Flags & Selection>());
    return (await import('../../features/rollout/apply.js')).apply(context, { ...selectionOf(apply), byHand: true });
  });
  cli
    .command('approve', 'approve the plans of a wave')
    .argument('<digest>', 'a digest, or 12 or more leading digits of one that is held')
    .option('--sign <key>', 'sign it with this SSH key, for `approval: sealed`')
    .action((digest: string, options: { sign?: string }) =>
      cli.telling(async (context) =>
        (await import('../../features/approve/approve.js')).approve(context, digest, options),
      ),
    );
  cli.reporting('status', cli.command('status', 'show what is owed and what is held'), async (context) =>
    (await import('../../features/status/status.js')).status(context),
  );
}
