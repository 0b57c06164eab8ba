import { InvalidArgumentError } from 'commander';
import type { DriftOptions } from '../../features/drift/drift.js';
import { parseShare } from '../share.js';
import type { Cli } from './kit.js';

export function addEstateCommands(cli: Cli): void {
  const drift = cli
    .command('drift', 'check every unit for changes made outside the code; no state changes')
    .option('--fix', "write live values back into the units' inputs, in the working tree")
    .option('--share <k/n>', 'check only the kth of n parts of the units', (text) => {
      const share = parseShare(text);
      if (share === null) throw new InvalidArgumentError('Give it as 2/3, for the second of three.');
      return share;
    });
  cli.reporting('drift', drift, async (context) =>
    (await import('../../features/drift/drift.js')).drift(context, drift.opts<DriftOptions>()),
  );
  cli
    .command('estate', 'write the estate page: the graph, and what is applied, held, locked and drifted')
    .requiredOption('--out <dir>', 'the directory for index.html')
    .action((options: { out: string }) =>
      cli.telling(async (context) =>
        (await import('../../features/estate-page/estate.js')).writeEstate(context, options),
      ),
    );
}
