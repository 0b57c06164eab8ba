/** One of HCL's complaints, as Terragrunt prints it: `FILE:LINE,COLUMNS: Summary; Detail`. */
export interface Diagnostic {
  file: string;
  line: number;
  summary: string;
  detail: string;
}

/** The first diagnostic in a text that starts with its file's name. */
export function diagnosticIn(text: string): Diagnostic | null {
  const [, file, line, summary, detail = ''] = /^(.+?):(\d+),\d+-[\d,]+: ([^;\n]+); (.*)/s.exec(text) ?? [];
  return file === undefined || summary === undefined ? null : { file, line: Number(line), summary, detail };
}

/** The summaries of diagnostics that are about a value and not about the syntax. */
const ABOUT_VALUES =
  /function|variable|Unsupported|Unsuitable|index|null|operand|condition|interpolation value|required argument/i;

export function mayBeSyntax({ summary }: Diagnostic): boolean {
  return !ABOUT_VALUES.test(summary);
}

export function isFailedCall({ summary }: Diagnostic): boolean {
  return ['Error in function call', 'Invalid function argument', 'Call to unknown function'].includes(summary);
}

/** A detail may quote any value, so only the names in it are kept. */
export function causeOf({ summary, detail }: Diagnostic): string {
  const variable = /Required environment variable ([\w.-]+) - not found/.exec(detail)?.[1];
  if (variable !== undefined) return `the environment variable ${variable} is not set`;
  const called = /^Call to function "([\w:]+)" failed/.exec(detail)?.[1];
  if (called !== undefined) return `${called}() fails`;
  const named = /^(?:There is no \w+|This object does not have an attribute) named "[\w:-]+"/.exec(detail)?.[0];
  return lowerFirst(named ?? summary);
}

/** The words that an error of Terragrunt's begins with, up to where it may start to quote. */
export function gistOf(error: string): string {
  const text = error.replace(/^(?:\d+ )?errors? occurred:\s*\* /, '');
  return lowerFirst(/^[\w ,.'-]*/.exec(text)?.[0].replace(/[ ,.]+$/, '') ?? '') || 'Terragrunt reports an error';
}

function lowerFirst(text: string): string {
  return text.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
}
