// The errors that the binary and Terragrunt print, made short.
import { stripVTControlCharacters } from 'node:util';

const MAX_ERRORS = 3;
const MAX_LINES = 14;

const STALE =
  /^Error: (?:Saved plan is stale|Saved plan does not match the given state|Inconsistent dependency lock file)/;

/** Headings that the tools word themselves, so that they hold no value. */
const FIXED_HEADING =
  /^Error: (?:(?:Invalid|Unsupported|Missing required|Duplicate|Unknown|Reference to undeclared) (?:argument|attribute|block type|function argument|index|input variable|local value|module|reference|resource|value for (?:input )?variable|variable|count argument|for_each argument)|No value for required variable|Error in function call|Error acquiring the state lock|Resource (?:pre|post)condition failed|Instance cannot be destroyed|Saved plan is stale|(?:local|remote)-exec provisioner error|Failed to (?:download module|query available provider packages|install provider)|Backend initialization required|Invalid character(?: encoding)?|Unterminated template string|Invalid multi-line string|Variables not allowed)$/;
const LOCATION = /^ *on \S+ line \d+/;

/** Without colours and frames, and without the quoted lines of a `terraform` block, which hold the backend's credentials. */
export function cleanOutput(text: string): string {
  // A secret from a UTF-16 file has a NUL beside each letter. Redaction would miss it, and a terminal would show it.
  return (
    stripVTControlCharacters(text.replaceAll('\0', ''))
      .replace(/^[╷╵]\n|^│ ?/gm, '')
      // A var file's line is all values, and may be for a variable that only another unit declares sensitive.
      .replace(/^( *on .*\.tfvars(?:\.json)? line \d+.*:\n)(?: *\d+:.*\n)+/gm, '$1')
      .replace(/^( *on .* line \d+, in terraform:\n)(?: *\d+:.*\n)+/gm, '$1')
  );
}

/** Each error once, from its `Error:` line on. Text without such a line is one error. */
export function errorsIn(text: string): string[] {
  const parts = text.split(/^(?=(?:Error|Warning): )/m).map((part) => part.trim().replace(/\n\s*\n/g, '\n'));
  const errors = parts.filter((part) => part.startsWith('Error: '));
  return [...new Set(errors.length > 0 ? errors : parts.filter(Boolean))];
}

/** Only the first error counts, because a retry after any failed apply finds the plan stale too. */
export function isStale(errors: string): boolean {
  return STALE.test(errorsIn(cleanOutput(errors))[0] ?? '');
}

/** `text` has to be redacted already: a secret that is cut in two is no longer found. */
export function shortened(text: string): string {
  const errors = errorsIn(text);
  const shown = errors.slice(0, MAX_ERRORS).map((error) => {
    const lines = error.split('\n');
    // The end of a command's output says why it failed.
    const half = MAX_LINES / 2;
    return (lines.length > MAX_LINES + 1 ? [...lines.slice(0, half), '...', ...lines.slice(-half)] : lines).join('\n');
  });
  const more = errors.length - shown.length;
  return [...shown, ...(more > 0 ? [`And ${more} more in the log.`] : [])].join('\n\n');
}

/** Only those lines that cannot hold a value. */
export function withoutValues(text: string): string {
  return text
    .split('\n')
    .flatMap((line) => (FIXED_HEADING.test(line) ? line : (LOCATION.exec(line)?.[0] ?? [])))
    .join('\n');
}
