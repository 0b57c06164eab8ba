// Terragrunt's report has no cause for a unit that it cannot evaluate, and its own error does not say whose it is.
import { plain, withoutValues } from '../binary/diagnostics.js';
import type { Shim } from '../binary/shim.js';
import type { Job } from '../driver/job.js';
import type { Ran } from '../driver/run-all.js';

/** Splitting further than this costs more processes than the answer is worth. */
export const MOST_RERUNS = 40;

/** No hook and no binary has run for such a unit, so it is safe to start it again. */
export function isUnexplained({ trace, reported, transcript, path: unit }: Ran & { kind: 'ran' }): boolean {
  if (trace.started || transcript.hookOutput(unit).text !== '') return false;
  if (reported === undefined) return transcript.lastError() !== '';
  if (reported.Result !== 'failed' || reported.Cause !== undefined) return false;
  // Where a dependency cannot be read, the unit's own lines only say that `dependency` is unknown.
  const own = transcript.of(unit);
  return !own.includes('Error: ') || own.includes('no variable named "dependency"');
}

/** The error of an upstream that keeps the unit from being evaluated, where the shim has seen one. */
export function upstreamError(job: Job, shim: Shim, unit: string): string | undefined {
  const { units } = job.context.discovery;
  for (const { upstream, attributes } of units.get(unit)?.dependencies ?? []) {
    if (upstream === null || attributes.includes('skip_outputs') || !shim.trace(upstream).asked) continue;
    const outputs = job.outputsOf(upstream)?.trim();
    if (outputs === '{}' && !attributes.includes('mock_outputs')) {
      return `${unit} depends on ${upstream}, which has no outputs. Apply that first, or name it under \`dependencies\` if only the order matters.`;
    }
    if (outputs !== undefined) continue;
    const errors = plain(shim.trace(upstream).errors());
    return `Error: The outputs of ${upstream} could not be read.\n${units.get(upstream)?.decrypts ? withoutValues(errors) : errors}`;
  }
  return undefined;
}

/** The suspects one by one and the others together, or two halves where that tells nothing. */
export function split(paths: string[], isSuspect: (unit: string) => boolean): string[][] {
  const suspects = paths.filter(isSuspect);
  const half = Math.ceil(paths.length / 2);
  const parts =
    suspects.length > 0 && suspects.length <= MOST_RERUNS / 2
      ? [paths.filter((unit) => !suspects.includes(unit)), ...suspects.map((unit) => [unit])]
      : [paths.slice(0, half), paths.slice(half)];
  return parts.filter((part) => part.length > 0);
}
