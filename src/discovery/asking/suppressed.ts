// `terragrunt find` passes over every error, and tells of them only in the text of its debug log.
import path from 'node:path';
import { UserError } from '../../lib/errors.js';
import { type Diagnostic, diagnosticIn, gistOf } from './diagnostic.js';

export interface Suppressed {
  diagnostics: Diagnostic[];
  /** By directory, the errors that name no line. */
  errors: Map<string, string>;
  /** The units that it dropped from the list to break a cycle. */
  cyclic: Set<string>;
}

/** Wider than the messages that are known, so that one which a later release rewords is still noticed. */
const TELLS_OF_ERROR = /^(?:suppress|(?:\w+ ){0,2}pars(?:e|ing) errors?\b|cycle:)/i;

const UNKNOWN_FORM = 'Terragrunt reports an error in a form that terragucci does not know';

/** `units` are the directories that it listed. An error that cannot be placed stops the run. */
export function suppressedIn(messages: readonly string[], units: readonly string[]): Suppressed {
  const suppressed: Suppressed = { diagnostics: [], errors: new Map(), cyclic: new Set() };
  const { diagnostics, errors, cyclic } = suppressed;
  for (const text of new Set(messages.filter((each) => TELLS_OF_ERROR.test(each)))) {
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
