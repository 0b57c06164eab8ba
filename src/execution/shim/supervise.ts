import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Env, isGroupRunning } from '../../lib/process.js';
import { GROUP_FILE, type Shim } from './shim.js';

/**
 * The one sender of the one SIGINT; a second would end the binary before it has saved its state. It acts when its
 * input ends without the word, which is also what happens when this process is killed.
 */
const WATCHDOG = `
trap '' INT TERM HUP
read -r group || exit
read -r word
[ "$word" = over ] && exit
echo >"$1"
kill -s INT -- "-$group"`;

const POLL_MS = 100;

export interface SuperviseOptions {
  /** Unset: Terragrunt. */
  program?: string;
  cwd: string;
  env: Env;
  input: string;
  signal: AbortSignal;
  shim: Shim;
  /** Called now and then while it runs. */
  tick: () => void;
}

/** Runs the program until it and every binary have ended, also after a cancel, and returns what it printed. */
export async function supervise(args: readonly string[], supervision: SuperviseOptions): Promise<string> {
  const { program = 'terragrunt', cwd, env, input, signal, shim, tick } = supervision;
  // Each has a session of its own, out of reach of a terminal or runner that signals our whole process group.
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'watchdog', shim.cancelFile], {
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const watched = once(watchdog, 'exit');
  watchdog.stdin.on('error', () => undefined);
  const interrupt = () => watchdog.stdin.end();

  // A file, because a pipe to a process that was killed would end Terragrunt at its next line.
  const transcript = path.join(shim.directory, 'transcript');
  const output = fs.openSync(transcript, 'a');
  const timer = setInterval(tick, POLL_MS);
  try {
    if (signal.aborted) return '';
    const child = spawn(program, args, { cwd, env, detached: true, stdio: ['pipe', output, output] });
    child.stdin?.on('error', () => undefined).end(input);
    if (child.pid !== undefined) watchdog.stdin.write(`${child.pid}\n`);
    fs.writeFileSync(path.join(shim.directory, GROUP_FILE), String(child.pid));
    signal.addEventListener('abort', interrupt);
    await once(child, 'exit');
    // Terragrunt does not wait for long after a cancel, and it may have been killed itself.
    while (shim.isBusy() && isGroupRunning(child.pid ?? 0)) {
      interrupt();
      await sleep(POLL_MS);
    }
    tick();
    return fs.readFileSync(transcript, 'utf8');
  } finally {
    clearInterval(timer);
    signal.removeEventListener('abort', interrupt);
    fs.closeSync(output);
    if (!watchdog.stdin.writableEnded) watchdog.stdin.end('over\nover\n');
    await watched;
  }
}
