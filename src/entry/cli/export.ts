import { type Command, Option } from 'commander';
import { UsageError } from '../../lib/errors.js';
import type { Cli } from './kit.js';
import { requireForgeInWorkflow } from './run.js';

export function addExportCommand(cli: Cli, state: Command): void {
  const command = cli
    .command('export', "write a unit's state to a file, once that is approved", state)
    .argument('<unit>', 'the path of the unit')
    .option('--version <id>', 'an object version, as `state versions` lists it (default: the current state)')
    .option('--out <file>', 'where to write it, with mode 0600')
    .addOption(new Option('--withdraw', 'take the request back, with any approval of it').conflicts('out'));
  cli.reporting('export', command, async (context) => {
    requireForgeInWorkflow(context);
    const { version, out, withdraw } = command.opts<{ version?: string; out?: string; withdraw?: boolean }>();
    const request = { unit: command.args[0] ?? '', version };
    if (withdraw) return (await import('../../features/state/export.js')).withdrawExport(context, request);
    if (out === undefined) throw new UsageError('Say where to write the state, with --out FILE.');
    const { exportState } = await import('../../features/state/export.js');
    return exportState(context, { ...request, out });
  });
}
