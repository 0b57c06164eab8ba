// The worker's side.
import { WorkerFolder } from './folder.js';

/** Tells a process that it is the worker, and names its folder. */
export const FOLDER_VARIABLE = 'TERRAGUCCI_WORKER';

const POLL_MS = 50;
const MASK = /^::add-mask::(.*)\r?\n$/;

/** `load` gives the action's main function, which must listen for SIGINT before it first waits. */
export async function runAsWorker(directory: string, load: () => Promise<() => Promise<void>>): Promise<void> {
  const folder = new WorkerFolder(directory);
  // A hook must not inherit it.
  Reflect.deleteProperty(process.env, FOLDER_VARIABLE);
  folder.take('worker');
  process.on('exit', (code) => {
    folder.recordExit(code);
  });
  keepMasksOffDisk();

  const main = await load();
  const isCancelled = () => !process.connected || !folder.exists || folder.cancelledAt !== undefined;
  if (isCancelled()) {
    process.stderr.write('The run was cancelled before it began.\n');
    process.exitCode = 1;
    return;
  }
  const timer = setInterval(() => {
    if (!isCancelled()) return;
    clearInterval(timer);
    folder.cancel();
    process.emit('SIGINT');
  }, POLL_MS).unref();
  await main();
}

/**
 * The log is a file, which a unit's code could read. So the command that has the runner mask a token goes straight to
 * the step, and the file never gets that token. It stays masked also where the step is gone and cannot tell the runner.
 */
function keepMasksOffDisk(): void {
  const secrets = new Set<string>();
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream) as (chunk: unknown, ...rest: unknown[]) => boolean;
    stream.write = (chunk: unknown, ...rest: unknown[]) => {
      if (typeof chunk !== 'string') return write(chunk, ...rest);
      const escaped = MASK.exec(chunk)?.[1];
      if (escaped === undefined) {
        const longestFirst = [...secrets].sort((one, other) => other.length - one.length);
        return write(
          longestFirst.reduce((text, secret) => text.replaceAll(secret, '***'), chunk),
          ...rest,
        );
      }
      for (const line of escaped.split(/%0[AD]/)) if (line.trim()) secrets.add(line.trim().replaceAll('%25', '%'));
      process.send?.(chunk, () => undefined);
      return write('', ...rest);
    };
  }
}
