import { type Command, InvalidArgumentError } from 'commander';
import { EPHEMERAL_VARIABLE } from '../../config/ephemeral.js';
import { UsageError } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';
import type { Cli } from './kit.js';
import { requireForgeInWorkflow } from './run.js';

export function addEphemeralCommands(cli: Cli): void {
  const parent = cli.command('ephemeral', "make and destroy pull requests' own copies of units");
  const bare = cli.program.command('sweep', { hidden: true });
  // Whoever looks at a copy by hand has it set. These commands set it themselves.
  for (const each of [parent, bare])
    each.hook('preAction', () => void Reflect.deleteProperty(process.env, EPHEMERAL_VARIABLE));
  const forOne = (name: string, description: string, work: (context: Context, pr: number) => Promise<Report>) => {
    const command = cli.command(name, description, parent);
    command.requiredOption('--pr <number>', 'the pull request', parseNumber);
    cli.reporting('ephemeral', command, (context) => work(context, command.opts<{ pr: number }>().pr));
  };
  const sweeping = (command: Command) =>
    cli.reporting('ephemeral', command, async (context) => {
      requireForgeInWorkflow(context);
      return (await import('../../features/ephemeral/down.js')).sweep(context);
    });

  forOne('up', 'bring the copy to the code that is checked out, behind the gate', async (context, pullRequest) => {
    if (context.forge === null && process.env.GITHUB_ACTIONS === 'true') {
      throw new UsageError('In a workflow, set GITHUB_TOKEN, so that a fork can be told from a branch.');
    }
    return (await import('../../features/ephemeral/up.js')).up(context, { pullRequest });
  });
  forOne('down', 'destroy the copy, dependents first', async (context, pullRequest) => {
    requireForgeInWorkflow(context);
    return (await import('../../features/ephemeral/down.js')).down(context, { pullRequest });
  });
  sweeping(cli.command('sweep', 'destroy the copies that have expired, and those of closed pull requests', parent));
  sweeping(bare);
}

function parseNumber(text: string): number {
  if (/^[1-9]\d{0,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give the number of a pull request, such as 7.');
}
