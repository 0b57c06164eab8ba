import path from 'node:path';
import { ANY, isExact, NAME } from '../../core/units/pattern.js';
import { across, elementOf, exactText, failure, is, textOf, UNKNOWN, type Value } from '../value.js';
import { exact, integerOf, type PureFunction } from './pure.js';
import { matchesOf, replaceMatches, valueOfMatch } from './regex.js';

/** The tools map each character to one, by itself. JavaScript makes `SS` of `ß`, and has another sigma for a word's end. */
const recased =
  (map: (sign: string) => string): PureFunction =>
  ([text]) =>
    textOf(text).replace(/\p{Cased}/gu, (sign) => (map(sign).length === sign.length ? map(sign) : NAME));

/** The tools count a letter with its accents as one character. Below U+0300 every character stands alone, but for CRLF. */
export const hasSimpleCharacters = (text: string) => /^[\n -\u02ff]*$/.test(text);

const isName = (value: Value | undefined) => !textOf(value).includes('/') && !textOf(value).includes(ANY);

/** A function that adds no slash to its first argument, so that what it makes of a file's name is a name too. */
const withoutNewSlash =
  (compute: Parameters<typeof exact>[0]): PureFunction =>
  (args) =>
    exact(compute)(args) ?? (isName(args[0]) ? NAME : undefined);

const replace = exact((text, part, by) => {
  if (/^\/.*\/$/s.test(part)) return replaceMatches(text, part.slice(1, -1), by);
  return part === '' ? undefined : text.split(part).join(by);
});

export const TEXT_FUNCTIONS: Record<string, PureFunction> = {
  tostring: ([value]) => (value === null ? null : textOf(value)),
  lower: recased((sign) => sign.toLowerCase()),
  upper: recased((sign) => sign.toUpperCase()),
  // `trim` would take a byte order mark too.
  trimspace: ([text]) => textOf(text).replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, ''),
  chomp: ([text]) => textOf(text).replace(/[\r\n]+$/, ''),
  trimprefix: withoutNewSlash((text, start) => (text.startsWith(start) ? text.slice(start.length) : text)),
  trimsuffix: withoutNewSlash((text, end) => (end !== '' && text.endsWith(end) ? text.slice(0, -end.length) : text)),
  startswith: exact((text, start) => text.startsWith(start)),
  endswith: exact((text, end) => text.endsWith(end)),
  strcontains: exact((text, part) => text.includes(part)),
  split: exact((separator, text) => text.split(separator)),
  replace: (args) => replace(args) ?? (isName(args[0]) && isName(args[2]) ? NAME : undefined),
  trim: withoutNewSlash((text, cut) => {
    const [signs, unwanted] = [Array.from(text), new Set(cut)];
    const isKept = (sign: string) => !unwanted.has(sign);
    return signs.slice(Math.max(0, signs.findIndex(isKept)), signs.findLastIndex(isKept) + 1).join('');
  }),
  title: withoutNewSlash((text) =>
    /^[ -~]*$/.test(text) ? text.replace(/\b[a-z]/g, (sign) => sign.toUpperCase()) : undefined,
  ),
  strrev: withoutNewSlash((text) => (hasSimpleCharacters(text) ? Array.from(text).reverse().join('') : undefined)),
  indent: ([spaces, text]) => {
    const width = integerOf(spaces) ?? -1;
    return width >= 0 && width <= WIDEST ? textOf(text).replaceAll('\n', `\n${' '.repeat(width)}`) : undefined;
  },
  substr,
  regex: exact((pattern, text) => {
    const matches = matchesOf(pattern, text);
    return matches && (matches[0] ? valueOfMatch(matches[0]) : failure('the pattern of regex does not match'));
  }),
  regexall: exact((pattern, text) => matchesOf(pattern, text)?.map(valueOfMatch)),
  dirname: ([value]) => {
    const text = textOf(value);
    // An unknown last part may hold further folders, and one before `..` any number of them.
    if (!isExact(text) && (path.posix.basename(text).includes(ANY) || text.includes('..'))) return undefined;
    return path.posix.normalize(text.endsWith('/') ? text : path.posix.dirname(text)).replace(/(.)\/$/, '$1');
  },
  formatdate: ([layout]) => (isName(layout) ? NAME : undefined),
  basename: ([text]) => (isExact(textOf(text)) ? path.posix.basename(textOf(text)) || undefined : NAME),
  format,
  formatlist,
  join: ([separator, ...lists]) =>
    lists.every((list) => Array.isArray(list))
      ? across(lists.flat(), (items) => items.map(textOf).join(textOf(separator)))
      : undefined,
};

const WIDEST = 100;

function substr([value, offset, length]: Value[]): Value | undefined {
  const [text, from, count] = [textOf(value), integerOf(offset), integerOf(length)];
  if (!hasSimpleCharacters(text) || from === undefined || count === undefined || from < -text.length) {
    return isName(text) ? NAME : undefined;
  }
  // With an offset from the end, the tools take a length of zero for the whole rest.
  if (from < 0 && count === 0) return undefined;
  return text.slice(from).slice(0, count < 0 ? undefined : count);
}

function format([template, ...args]: Value[]): Value | undefined {
  const text = exactText(template);
  if (text === null) return undefined;
  let next = 0;
  return text.replace(/%%|%([-+# \d.]*)(?:\[(\d+)\])?([a-zA-Z])/g, (_, flags = '', index?: string, verb?: string) => {
    if (verb === undefined) return '%';
    if (index !== undefined) next = Number(index) - 1;
    const arg = args[next++];
    if (verb !== 'd') return flags === '' && (verb === 's' || verb === 'v') ? textOf(arg) : ANY;
    // `%d` makes `7` of `"007"`.
    const number = integerOf(arg);
    if (number === undefined || flags === '') return number === undefined ? NAME : String(number);
    return /^0\d$/.test(String(flags)) && number >= 0 ? String(number).padStart(Number(flags), '0') : NAME;
  });
}

function formatlist([template = UNKNOWN, ...args]: Value[]): Value | undefined {
  if (args.some((arg) => is(arg, 'unknown'))) {
    return { kind: 'bag', key: UNKNOWN, element: format([template, ...args]) ?? UNKNOWN };
  }
  const row = (pick: (list: Value[]) => Value) =>
    across(
      args.map((arg) => (Array.isArray(arg) ? pick(arg) : is(arg, 'bag') ? arg.element : arg)),
      (each) => format([template, ...each]) ?? UNKNOWN,
    );
  if (args.some((arg) => is(arg, 'bag'))) return { kind: 'bag', key: UNKNOWN, element: row(elementOf) };
  const [length = 1, ...others] = new Set(args.filter((arg) => Array.isArray(arg)).map((list) => list.length));
  if (others.length > 0) return undefined;
  return Array.from({ length }, (_, index) => row((list) => list[index] ?? null));
}
