// Finding a program, running it and capturing its output, and telling whether a process is still running.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { exec } from '@actions/exec';
import { orUndefined, UserError } from './errors.js';
import { sha256 } from './hash.js';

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
  /** Aborting it kills the process, so pass it only for work that changes no state. */
  signal?: AbortSignal;
  /** Set this where the output may be megabytes long without a line break. */
  longLines?: boolean;
}

/** Runs a program to its end, without a shell, and keeps its output to itself. */
export async function capture(
  program: string,
  args: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const finished = await captureBytes(program, args, options);
  return { ...finished, stdout: finished.stdout.toString() };
}

export async function captureBytes(
  program: string,
  args: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult<Buffer>> {
  // @actions/exec hides its child, so it cannot pass a signal on, and it crashes if a program ends without reading its
  // input. It also takes quadratic time over a long line.
  const isSimple = options.signal === undefined && options.input === undefined && !options.longLines;
  // @actions/exec would search this process's PATH, and not the PATH of `env`.
  const file = isSimple ? findProgram(program, { dir: options.cwd, env: options.env }) : undefined;
  if (file === undefined) return runWithSpawn(program, args, options);

  const { cwd, env } = options;
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  // The first argument is parsed as a command line, which would split a path at a space.
  const code = await exec(`"${file.replaceAll('"', '\\"')}"`, [...args], {
    cwd,
    env: Object.fromEntries(
      Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
    ),
    // Otherwise the command line and its output are logged, with any secret in them.
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
  });
  return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
}

async function runWithSpawn(
  program: string,
  args: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult<Buffer>> {
  const child = spawn(program, args, { cwd: options.cwd, env: options.env, signal: options.signal });
  // A program may end without reading its input; its exit code tells how it went.
  child.stdin.on('error', () => undefined).end(options.input);
  const ended = new Promise<number | null>((resolve, reject) => {
    child.on('close', resolve).on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') reject(new UserError(`${program} was not found on PATH. Install it and run again.`));
      else reject(options.signal?.aborted ? (options.signal.reason as Error) : error);
    });
  });
  const [code, stdout, stderr] = await Promise.all([ended, buffer(child.stdout), buffer(child.stderr)]);
  return { code, stdout, stderr: stderr.toString() };
}

/** Whether a process with this id exists, whichever user owns it. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A zombie is not running. In a container without an init process, an orphan that has ended stays a zombie. */
export function isRunning(pid: number): boolean {
  return isAlive(pid) && statusOf(String(pid))?.state !== 'Z';
}

export function isGroupRunning(group: number): boolean {
  if (!(group > 1) || !isAlive(-group)) return false;
  if (process.platform !== 'linux') return true;
  const all = fs.readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? (statusOf(name) ?? []) : []));
  return all.some((each) => each.group === group && each.state !== 'Z');
}

/** Tells a process from a later one with the same id. Undefined outside Linux. */
export function startTimeOf(pid: number): string | undefined {
  return statusOf(String(pid))?.startTime;
}

/** Undefined outside Linux, and for a process that does not exist. */
function statusOf(pid: string): { state: string; group: number; startTime?: string } | undefined {
  const text = orUndefined(() => fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  // The program's name comes before, in parentheses, and may hold spaces.
  const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ');
  return fields && { state: fields[0] ?? '', group: Number(fields[2]), startTime: fields[19] };
}

/** Identifies the set of processes that are visible from here. Runners made from one image share a host name. */
export function machineId(): string {
  const kernel =
    process.platform === 'linux'
      ? [fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'), fs.readlinkSync('/proc/self/ns/pid')]
      : [process.env.RUNNER_NAME, Object.values(os.networkInterfaces()).flatMap((all) => all?.map(({ mac }) => mac))];
  return sha256(JSON.stringify([os.hostname(), kernel])).slice(0, 16);
}

/** The file that a command of this name, or of this path, would start. */
export function findProgram(program: string, { dir, env }: { dir: string; env: Env }): string | undefined {
  return program.includes('/') ? [path.resolve(dir, program)].find(isProgram) : onPath([program], { dir, env })[0];
}

/** Every program of these names in the directories of PATH, in their order. */
export function onPath(names: readonly string[], { dir, env }: { dir: string; env: Env }): string[] {
  const directories = env.PATH?.split(path.delimiter) ?? [];
  const files = directories.flatMap((directory) => names.map((name) => path.resolve(dir, directory, name)));
  return [...new Set(files)].filter(isProgram);
}

export function isProgram(file: string): boolean {
  // Most candidates are missing, and an error is slow to make.
  if (!fs.existsSync(file)) return false;
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
