import { z } from 'zod';

/** A fault that a tool tied to a place. The path is as the tool gave it. */
export interface Diagnostic {
  path: string;
  line: number;
  summary: string;
  detail: string;
}

const entrySchema = z.object({ level: z.string(), msg: z.string().default('') });
type LogEntry = z.output<typeof entrySchema>;

/** The flags for the log that `logOf` reads. */
export const LOG_FLAGS = ['--log-format=json', '--log-level=warn', '--no-color', '--no-tips'];

/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */
export function logEntries(stderr: string): LogEntry[] {
  return stderr.split('\n').flatMap((line) => {
    try {
      return entrySchema.parse(JSON.parse(line));
    } catch {
      return [];
    }
  });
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
