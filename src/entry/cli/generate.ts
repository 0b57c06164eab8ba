import { Option } from 'commander';
import type { GenerateOptions } from '../../features/generate/generate.js';
import { plural } from '../../report/text.js';
import { harmless } from '../logger.js';
import type { Cli } from './kit.js';

export function addGenerateCommands(cli: Cli): void {
  cli
    .command('generate', 'write terragucci.hcl: the backend, providers and versions of the units that include it')
    .option('--check', 'write nothing, and fail where the file is stale or a unit does not include it')
    .addOption(new Option('--allow-move <glob...>', 'let the state address of these units change').conflicts('check'))
    .action((options: GenerateOptions & { check?: boolean }) =>
      cli.telling(async ({ workspace }) => {
        if (!options.check) return (await import('../../features/generate/generate.js')).generate(workspace, options);
        const { checkGenerated } = await import('../../features/generate/check.js');
        const { describeFault } = await import('../../features/check/check.js');
        let count = 0;
        await checkGenerated(workspace, (faults) => {
          count += faults.length;
          for (const fault of faults) process.stdout.write(`${harmless(describeFault(fault))}\n`);
        });
        cli.exitCode = count > 0 ? 1 : 0;
        return count > 0 ? `${plural(count, 'finding')}.` : 'terragucci.hcl is up to date, and every unit includes it.';
      }),
    );
}
