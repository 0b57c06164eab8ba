import type { Command } from 'commander';
import { failureReport, type Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';
import { harmless } from '../logger.js';
import { failingWith, type Flags, show, withContext } from './run.js';

/** What the commands share: the program, the two ways to answer, and the exit code. */
export class Cli {
  exitCode = 0;

  constructor(readonly program: Command) {}

  command(name: string, description: string, parent = this.program): Command {
    return parent.command(name).description(description);
  }

  /** Gives the command `--json`, and makes it print the report. Its arguments and flags are on `command`. */
  reporting(name: Report['command'], command: Command, work: (context: Context) => Promise<Report>): Command {
    return command.option('--json', 'print the report alone, as JSON').action(async () => {
      const flags = command.optsWithGlobals<Flags>();
      let directory = flags.workingDir ?? '.';
      const report = await withContext(flags, (context) => {
        directory = context.workspace.prefix;
        return work(context);
      }).catch(failingWith(flags, (error) => failureReport(name, directory, error)));
      this.exitCode = await show(report, flags);
    });
  }

  /** Prints the text that the work gives. */
  async telling(work: (context: Context) => Promise<string>, options?: { isNew: boolean }): Promise<void> {
    const text = await withContext(this.program.opts<Flags>(), work, options);
    process.stdout.write(`${harmless(text.trimEnd())}\n`);
  }
}
