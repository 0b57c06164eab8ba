import type { Cli } from './kit.js';

export function addImportCommand(cli: Cli): void {
  const parent = cli.command('import', "take over another tool's settings");
  cli
    .command('terragrunt-scale', 'add the roles and the binary of Gruntwork Pipelines to terragucci.yml', parent)
    .option('--dry-run', 'show what would be written')
    .action((options: { dryRun?: boolean }) =>
      cli.telling(async ({ workspace }) =>
        (await import('../../features/import/import.js')).importScale(workspace, options),
      ),
    );
}
