// A runner kills a cancelled step after ten seconds, and a binary may need minutes to save its state. So the step only
// follows a worker process that does the action's work, and the post step takes over where the step was cut off.
// This is the private folder through which the three talk.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type Env, isRunning, startTimeOf } from '../../../lib/process.js';

export const STREAMS = ['stdout', 'stderr'] as const;

/** How many bytes of each stream a step has shown. */
type Offsets = Record<(typeof STREAMS)[number], number>;

/** The worker, or the step that shows its log. */
type Role = 'worker' | 'reader';

interface ProcessId {
  pid: number;
  startTime?: string;
}

export class WorkerFolder {
  constructor(readonly directory: string) {}

  static create(temp: string, env: Env): WorkerFolder {
    return new WorkerFolder(fs.mkdtempSync(path.join(temp, prefixOf(env))));
  }

  /** Those of the job's steps that did not see their worker end. */
  static leftIn(temp: string, env: Env): WorkerFolder[] {
    const names = fs.existsSync(temp) ? fs.readdirSync(temp) : [];
    return names
      .filter((name) => name.startsWith(prefixOf(env)))
      .map((name) => new WorkerFolder(path.join(temp, name)));
  }

  file(name: string): string {
    return path.join(this.directory, name);
  }

  /** Undefined where there is no such file. */
  read(name: string): Buffer | undefined {
    return unlessMissing(() => fs.readFileSync(this.file(name)));
  }

  /** The worker looks for this file. So no step signals a process id, which may be a stranger's by then. */
  cancel(): void {
    if (this.cancelledAt === undefined) this.write('cancel', true);
  }

  get cancelledAt(): number | undefined {
    return fs.statSync(this.file('cancel'), { throwIfNoEntry: false })?.mtimeMs;
  }

  /** Gives the role to this process. */
  take(role: Role): void {
    this.write(role, { pid: process.pid, startTime: startTimeOf(process.pid) } satisfies ProcessId);
  }

  pidOf(role: Role): number | undefined {
    return this.processOf(role)?.pid;
  }

  isRunning(role: Role): boolean {
    const known = this.processOf(role);
    return known !== undefined && isRunning(known.pid) && startTimeOf(known.pid) === known.startTime;
  }

  /** Undefined while the worker runs, and where it was killed. */
  get exitCode(): number | undefined {
    return this.parse('exit-code') as number | undefined;
  }

  recordExit(code: number): void {
    this.write('exit-code', code);
  }

  get shown(): Offsets {
    return (this.parse('shown') as Offsets | undefined) ?? { stdout: 0, stderr: 0 };
  }

  set shown(offsets: Offsets) {
    this.write('shown', offsets);
  }

  get exists(): boolean {
    return fs.existsSync(this.directory);
  }

  remove(): void {
    fs.rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }

  private processOf(role: Role): ProcessId | undefined {
    return this.parse(role) as ProcessId | undefined;
  }

  private parse(name: string): unknown {
    const text = this.read(name)?.toString();
    return text === undefined ? undefined : JSON.parse(text);
  }

  /** A file appears whole or not at all, since its writer may be killed at any moment. */
  private write(name: string, value: unknown): void {
    const draft = this.file(`${name}.${process.pid}`);
    unlessMissing(() => {
      fs.writeFileSync(draft, JSON.stringify(value));
      fs.renameSync(draft, this.file(name));
    });
  }
}

/** In a container the step's process runs on after a cancel, and may remove the folder while the post step reads it. */
function unlessMissing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The digit is the version of the folder's format. A runner that does not empty the folder may have another job's. */
function prefixOf({ GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB }: Env): string {
  const job = JSON.stringify([GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB]);
  return `terragucci-worker-1-${createHash('sha256').update(job).digest('hex').slice(0, 12)}-`;
}

/** Copies what the worker prints to this step's own streams. */
export class LogReader {
  constructor(
    private readonly folder: WorkerFolder,
    private readonly offsets: Offsets = { stdout: 0, stderr: 0 },
  ) {
    // A write that fails rejects `show`.
    for (const name of STREAMS) process[name].on('error', () => undefined);
  }

  /** Until the end it shows whole lines only: the runner would not mask a secret that is split between two steps. */
  async show({ isLast = false } = {}): Promise<void> {
    // What goes to stderr, such as the news of the cancel, mostly comes before the report.
    for (const name of STREAMS.toReversed()) {
      const unread = unlessMissing(() => readFrom(this.folder.file(name), this.offsets[name])) ?? Buffer.alloc(0);
      const part = isLast ? unread : unread.subarray(0, unread.lastIndexOf('\n') + 1);
      if (part.length === 0) continue;
      await new Promise<void>((resolve, reject) => {
        process[name].write(part, (error) => {
          if (error) reject(error);
          else resolve();
        });
      });
      this.offsets[name] += part.length;
      this.folder.shown = this.offsets;
    }
  }
}

function readFrom(file: string, offset: number): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.alloc(Math.max(fs.fstatSync(descriptor).size - offset, 0));
    return buffer.subarray(0, fs.readSync(descriptor, buffer, { position: offset }));
  } finally {
    fs.closeSync(descriptor);
  }
}
