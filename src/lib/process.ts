import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import os from 'node:os';
import { buffer } from 'node:stream/consumers';
import { UserError } from './errors.js';

export type Env = Readonly<Record<string, string | undefined>>;

export interface ProcessResult<Output = string> {
  /** Null where a signal ended the process. */
  code: number | null;
  stdout: Output;
  stderr: string;
}

export interface ProcessOptions {
  cwd: string;
  env: Env;
  input?: string;
  /** Ends the process. Only for work that changes no state. */
  signal?: AbortSignal;
}

/** Runs a program to its end, without a shell, and keeps its output to itself. */
export async function capture(
  program: string,
  args: readonly string[],
  launch: ProcessOptions,
): Promise<ProcessResult> {
  const finished = await captureBytes(program, args, launch);
  return { ...finished, stdout: finished.stdout.toString() };
}

export async function captureBytes(
  program: string,
  args: readonly string[],
  launch: ProcessOptions,
): Promise<ProcessResult<Buffer>> {
  const child = spawn(program, args, { cwd: launch.cwd, env: launch.env, signal: launch.signal });
  // A program may end without reading its input; its exit code tells how it went.
  child.stdin.on('error', () => undefined).end(launch.input);
  const ended = new Promise<number | null>((resolve, reject) => {
    child.on('close', resolve).on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') reject(new UserError(`${program} was not found on PATH. Install it and run again.`));
      else reject(launch.signal?.aborted ? (launch.signal.reason as Error) : error);
    });
  });
  const [code, stdout, stderr] = await Promise.all([ended, buffer(child.stdout), buffer(child.stderr)]);
  return { code, stdout, stderr: stderr.toString() };
}

/** Another user's process counts too. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Alive and not a zombie. In a container without an init process, nothing clears away an orphan that has ended. */
export function isRunning(pid: number): boolean {
  return isAlive(pid) && statusOf(String(pid))?.state !== 'Z';
}

export function isGroupRunning(group: number): boolean {
  if (!(group > 1) || !isAlive(-group)) return false;
  if (process.platform !== 'linux') return true;
  const all = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? (statusOf(name) ?? []) : []));
  return all.some((each) => each.group === group && each.state !== 'Z');
}

/** Tells a process from a later one with the same id. Undefined outside Linux. */
export function startTimeOf(pid: number): string | undefined {
  return statusOf(String(pid))?.startTime;
}

/** Only Linux tells. */
function statusOf(pid: string): { state: string; group: number; startTime?: string } | undefined {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The program's name comes before, in parentheses, and may hold spaces.
    const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
    return { state: fields[0] ?? '', group: Number(fields[2]), startTime: fields[19] };
  } catch {
    return undefined;
  }
}

/** Names the set of processes that this one can see. Runners made from one image share a host name. */
export function machineId(): string {
  const kernel =
    process.platform === 'linux'
      ? [readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'), readlinkSync('/proc/self/ns/pid')]
      : [process.env.RUNNER_NAME, Object.values(os.networkInterfaces()).flatMap((all) => all?.map(({ mac }) => mac))];
  return createHash('sha256')
    .update(JSON.stringify([os.hostname(), kernel]))
    .digest('hex')
    .slice(0, 16);
}
