import type { InitOptions } from '../../features/init/init.js';
import { tokenOf } from '../host.js';
import type { Cli } from './kit.js';

export function addInitCommand(cli: Cli): void {
  cli
    .command('init', 'write the workflow for this repository')
    .option('--dry-run', 'show what would be written')
    .option('--forge <name>', 'github, forgejo or gitea')
    .option('--single', 'one job with the root action, in place of a job a wave')
    .option('--plan-only', 'plan pull requests and apply nothing')
    .option('--actions-from <owner/repo@ref>', 'take the actions from this repository')
    .action((options: InitOptions) =>
      cli.telling(
        async ({ workspace }) => {
          const { init } = await import('../../features/init/init.js');
          return (await init(workspace, { ...options, token: tokenOf(process.env) })).text;
        },
        { isNew: true },
      ),
    );
}
