import { escapeRunnerCommands } from '../report/terminal.js';
import { visible } from '../report/text.js';
import type { Logger } from '../workflow/context.js';

/** Text that neither a terminal nor a runner takes for a command. */
export function escapeForLog(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => escapeRunnerCommands(visible(line.replaceAll('\t', '  '))))
    .join('\n');
}

/** A line for each root that ends. On a terminal the last line also names those that are running. */
export function streamLogger(stream: NodeJS.WriteStream): Logger {
  const running = new Map<string, string>();
  const print = (text: string) => {
    if (!stream.isTTY) return void stream.write(text);
    const [step] = running.values();
    const status = step === undefined ? '' : escapeForLog(`  ${step} ${[...running.keys()].join(', ')}`);
    stream.write(`\r\x1b[K${text}${status.slice(0, (stream.columns || 80) - 1)}`);
  };
  return {
    say: (text) => {
      print(`${escapeForLog(text)}\n`);
    },
    progress: (path, step) => {
      const isRunning = step === 'planning' || step === 'applying';
      if (isRunning) running.set(path, step);
      else running.delete(path);
      print(isRunning ? '' : `${escapeForLog(`  ${step} ${path}`)}\n`);
    },
    log: (path, text, kind) => {
      if (kind !== 'applied')
        print(`\n${escapeForLog(`The log of ${path}:\n${text.trimEnd().replace(/^/gm, '  ')}`)}\n\n`);
    },
  };
}
