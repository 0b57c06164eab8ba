import type { CheckGenerated } from '../../features/check/check.js';
import type { Selection } from '../../workflow/context.js';
import { harmless } from '../logger.js';
import type { Cli } from './kit.js';
import { withBase } from './rollout.js';

const checkGenerated: CheckGenerated = async (workspace, found) =>
  (await import('../../features/generate/check.js')).checkGenerated(workspace, found);

export function addCheckCommands(cli: Cli): void {
  withBase(cli.command('check', 'check the format of the files and the inputs of the reached units')).action(
    ({ base, all }: Selection) =>
      cli.telling(async (context) => {
        const { check, describeFault, summarizeFindings } = await import('../../features/check/check.js');
        const warn = (warning: Parameters<typeof describeFault>[0]) => {
          process.stdout.write(`${harmless(describeFault({ ...warning, message: `Warning: ${warning.message}` }))}\n`);
        };
        const findings = await check({ ...context, warn, checkGenerated }, { base, all }, (found) => {
          for (const finding of found) process.stdout.write(`${harmless(describeFault(finding))}\n`);
        });
        cli.exitCode = findings.length > 0 ? 1 : 0;
        return summarizeFindings(findings);
      }),
  );
  cli.command('fmt', 'format the Terragrunt files and the modules').action(() =>
    cli.telling(async ({ workspace }) => {
      const { format, summarizeFormatting } = await import('../../features/fmt/fmt.js');
      return summarizeFormatting(await format(workspace));
    }),
  );
}
