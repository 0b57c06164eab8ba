// Reads what Terragrunt prints and reports: its JSON log, its run report, and the diagnostics in its errors.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { orUndefined } from '../../lib/errors.js';
import { append } from '../../lib/group.js';

const lineSchema = z.object({ level: z.string(), msg: z.string().default(''), 'working-dir': z.string().optional() });
type LogEntry = z.output<typeof lineSchema>;

/** What one Terragrunt process printed under `--log-format json`, sorted by unit. */
export class Transcript {
  readonly #lines = new Map<string, LogEntry[]>();
  readonly #hooked = new Set<string>();
  readonly #loose: string[] = [];
  #last = '';

  constructor(text: string, directory: string) {
    for (const raw of text.split('\n')) {
      // The prompt, and a hook's last line, end without a newline.
      const start = raw.indexOf('{"time":');
      const line = start < 0 ? undefined : parseLine(raw.slice(start));
      const loose = (line ? raw.slice(0, start) : raw).replace(/^(?:WARNING: )?Are you sure .*?\(y\/n\) /, '');
      if (loose.trim() !== '') this.#loose.push(loose);
      if (line === undefined || isNoise(line)) continue;
      const where = line['working-dir'];
      if (where === undefined && line.level === 'error') this.#last = line.msg;
      const unit = path.relative(directory, path.resolve(directory, where ?? '.')) || '.';
      if (line.msg.startsWith('Executing hook')) this.#hooked.add(unit);
      if (where !== undefined) append(this.#lines, unit, line);
    }
  }

  /** Terragrunt's own warnings and errors about the unit, without its echo of the binary's output. */
  of(unit: string): string {
    const own = (this.#lines.get(unit) ?? []).filter(({ level }) => level === 'warn' || level === 'error');
    return own.map(({ msg }) => msg).join('\n');
  }

  /** The error that the process ended with. A process that crashed, or refused its flags, says so in plain text. */
  lastError(): string {
    return this.#last || (this.#lines.size === 0 ? this.#loose.join('\n') : '');
  }

  /** The first prompt other than the confirmation of an apply. */
  question(): string | undefined {
    return this.#loose
      .find((line) => line.includes('(y/n)'))
      ?.split('(y/n)')[0]
      ?.trim();
  }

  /** What hooks printed, where the unit ran one. Terragrunt does not say whose a line is. */
  hookOutput(unit: string): { text: string; shared: boolean } {
    return { text: this.#hooked.has(unit) ? this.#loose.join('\n') : '', shared: this.#hooked.size > 1 };
  }
}

const parseLine = (text: string) => orUndefined(() => lineSchema.parse(JSON.parse(text)));

/**
 * After an error Terragrunt interrupts the commands that it has started, such as git. If one has just ended, it logs
 * that as a further error, which would hide the real one.
 */
const isNoise = ({ msg }: LogEntry) => /^Failed to forward\w* signal .*: os: process already finished$/.test(msg);

const reportSchema = z.array(
  z.object({ Name: z.string(), Result: z.string(), Reason: z.string().optional(), Cause: z.string().optional() }),
);

export type ReportEntry = z.output<typeof reportSchema>[number];

/** Finds a unit's entry in what `--report-file` wrote. A Terragrunt that was killed wrote none, or half of one. */
export function readRunReport(file: string, directory: string): (unit: string) => ReportEntry | undefined {
  const entries = orUndefined(() => reportSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')))) ?? [];
  const byName = new Map<string, ReportEntry | undefined>();
  // A unit in the working directory goes by that directory's name, which a unit below it may have too.
  for (const entry of entries) byName.set(entry.Name, byName.has(entry.Name) ? undefined : entry);
  return (unit) => byName.get(unit === '.' ? path.basename(directory) : unit);
}

/** An error at a line of a file. The path is as the tool gave it. */
export interface Diagnostic {
  path: string;
  line: number;
  summary: string;
  detail: string;
}

/** The flags for the log that `logEntries` reads. */
export const LOG_FLAGS = ['--log-format=json', '--log-level=warn', '--no-color', '--no-tips'];

/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */
export function logEntries(stderr: string): LogEntry[] {
  return stderr
    .split('\n')
    .flatMap((line) => parseLine(line) ?? [])
    .filter((entry) => !isNoise(entry));
}

/** The error that Terragrunt ended with. Unlike the entries before it, it quotes no source line. */
export function lastError(stderr: string): string {
  const message = logEntries(stderr).findLast(({ level }) => level === 'error')?.msg ?? stderr;
  return message.replace(/^(\d+ )?errors? occurred:\s*/gm, '').trim();
}

/** Reads `/a/terragrunt.hcl:2,6-3,1: Invalid expression; Expected ...`. */
export function terragruntDiagnostics(message: string): Diagnostic[] {
  return diagnosticsIn(message, /^[\s*]*(?<path>.+?):(?<line>\d+),[\d,-]+: (?<summary>[^;\n]+); (?<detail>.*)/gm);
}

/** Reads the binary's `Error: Invalid expression`, `on main.tf line 2:`, the source, and a paragraph. */
export function binaryDiagnostics(stderr: string): Diagnostic[] {
  return diagnosticsIn(
    stderr,
    /^Error: (?<summary>.+)\n\n {2}on (?<path>.+?) line (?<line>\d+)[:,].*\n(?:[^\n]+\n)*\n(?<detail>(?:.+\n)*)/gm,
  );
}

function diagnosticsIn(text: string, pattern: RegExp): Diagnostic[] {
  return [...text.matchAll(pattern)].map(({ groups: { path = '', line, summary = '', detail = '' } = {} }) => ({
    path,
    line: Number(line),
    summary,
    detail: detail.replace(/\s+/g, ' ').trim(),
  }));
}
