import { harmless } from '../logger.js';
import { addExportCommand } from './export.js';
import type { Cli } from './kit.js';
import { failingWith, type Flags, withContext } from './run.js';

export function addStateCommands(cli: Cli): void {
  const state = cli.command('state', "list the versions of a unit's state, or export one");
  const versions = cli
    .command('versions', "list the versions of a unit's state, with commit and approver", state)
    .argument('<unit>', 'the path of the unit')
    .option('--json', 'print the list alone, as JSON');
  versions.action(async (unit: string) => {
    const flags = versions.optsWithGlobals<Flags>();
    const { versionsOf } = await import('../../features/state/versions.js');
    const { renderListing } = await import('../../features/state/versions.js');
    const listing = await withContext(flags, (context) => versionsOf(context, unit)).catch(
      failingWith(flags, (error) => ({ schema: 1, unit, versions: [], warnings: [], errors: [error] })),
    );
    for (const warning of listing.warnings) process.stderr.write(`${harmless(`Warning: ${warning}`)}\n`);
    process.stdout.write(`${flags.json ? JSON.stringify(listing, null, 2) : harmless(renderListing(listing))}\n`);
  });
  addExportCommand(cli, state);
}
