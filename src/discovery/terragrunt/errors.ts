// Reads Terragrunt's errors. `find` passes over every error, and mentions them only in the text of its debug log.
// An error may quote any value of a configuration, so only places and names are taken from it.
import path from 'node:path';
import { UserError } from '../../lib/errors.js';

export interface SuppressedErrors {
  diagnostics: Diagnostic[];
  /** By directory, the errors that name no line. */
  errors: Map<string, string>;
  /** The units that it dropped from the list to break a cycle. */
  cyclic: Set<string>;
}

/** Wider than the known messages, so that a message which a later release rewords is still noticed. */
const MENTIONS_ERROR = /^(?:suppress|(?:\w+ ){0,2}pars(?:e|ing) errors?\b|cycle:)/i;

const UNKNOWN_FORM = 'Terragrunt reports an error in a form that terragucci does not know';

/** `units` are the directories that `find` listed. An error that cannot be tied to a unit stops the run. */
export function suppressedIn(messages: readonly string[], units: readonly string[]): SuppressedErrors {
  const suppressed: SuppressedErrors = { diagnostics: [], errors: new Map(), cyclic: new Set() };
  const { diagnostics, errors, cyclic } = suppressed;
  for (const text of new Set(messages.filter((each) => MENTIONS_ERROR.test(each)))) {
    const diagnostic = diagnosticIn(/^suppressed parsing errors (\/.*)/is.exec(text)?.[1] ?? '');
    const inCycle = /^cycle: .*? at path: (\/.*)/i.exec(text)?.[1];
    const [, form, place, error = ''] = /^suppress(ed|ing) parse error for (\/.+?): (.*)/is.exec(text) ?? [];
    if (diagnostic) diagnostics.push(diagnostic);
    else if (inCycle !== undefined) cyclic.add(inCycle);
    else if (place !== undefined) errors.set(form === 'ing' ? path.dirname(place) : place, gistOf(error));
    else errors.set(unitNamedIn(text, units), UNKNOWN_FORM);
  }
  return suppressed;
}

function unitNamedIn(text: string, units: readonly string[]): string {
  const named = units.filter((dir) => [`${dir}/terragrunt.`, `${dir}:`].some((each) => text.includes(each)));
  if (named.length === 1 && named[0] !== undefined) return named[0];
  // The text may hold any value of the configuration, so it is not shown.
  throw new UserError(
    `${UNKNOWN_FORM}, so what a change reaches cannot be told. ` +
      'Run `terragrunt find --dependencies --log-level debug` to see the error, and fix it.',
  );
}

/** An HCL diagnostic, as Terragrunt prints it: `FILE:LINE,COLUMNS: Summary; Detail`. */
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
