// The step's side: it starts the worker, and passes on its log, its files and its exit code.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { onCancelSignal } from '../../cancel.js';
import { LogReader, STREAMS, WorkerFolder } from './folder.js';
import { FOLDER_VARIABLE } from './worker.js';

const POLL_MS = 50;

/** The worker gets files of its own. Those of the step may be removed when it ends, and act gives them to the next step. */
const COMMAND_FILES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];

/** Runs this program again as the worker. `temp` is the job's temporary directory. */
export async function runInWorker(temp: string): Promise<void> {
  const folder = WorkerFolder.create(temp, process.env);
  folder.take('reader');
  onCancelSignal(() => {
    folder.cancel();
  });
  const files = commandFiles(folder);
  const logs = STREAMS.map((name) => fs.openSync(folder.file(name), 'a', 0o600));
  // It has a session of its own and none of the step's pipes, so nothing that ends the step reaches it.
  const worker = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    detached: true,
    env: { ...process.env, ...files.env, [FOLDER_VARIABLE]: folder.directory },
    stdio: ['ignore', ...logs, 'ipc'],
  });
  worker.on('message', (mask: string) => process.stdout.write(mask));
  const ended = new AbortController();
  worker.on('close', () => {
    ended.abort();
  });

  const log = new LogReader(folder);
  for (let isLast = false; !isLast;) {
    isLast = await sleep(POLL_MS, false, { signal: ended.signal }).catch(() => true);
    // In a container this process outlives its step. It leaves the rest to the post step.
    if (folder.pidOf('reader') !== process.pid) process.exit(1);
    files.copy();
    await log.show({ isLast }).catch(() => process.exit(1));
  }
  process.exitCode = worker.exitCode ?? 1;
  // A worker that was killed or has crashed may have left the binary running.
  if (worker.exitCode === 0) folder.remove();
  else await (await import('./wait.js')).waitFor(folder, log);
}

function commandFiles(folder: WorkerFolder) {
  const files = COMMAND_FILES.flatMap((name) => {
    const [own, target] = [folder.file(name), process.env[name]];
    if (!target) return [];
    fs.writeFileSync(own, fs.existsSync(target) ? fs.readFileSync(target) : '', { mode: 0o600 });
    return { name, own, target, copied: stampOf(own) };
  });
  return {
    env: Object.fromEntries(files.map(({ name, own }) => [name, own])),
    /** As they change, so that the runner has the outputs and the PATH also of a step that it kills. */
    copy() {
      for (const file of files) {
        const stamp = stampOf(file.own);
        if (stamp !== file.copied && fs.existsSync(file.target))
          fs.writeFileSync(file.target, folder.read(file.name) ?? '');
        file.copied = stamp;
      }
    },
  };
}

function stampOf(file: string): string {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}
