// YAML as lines of text, which keeps the comments and anchors that a serialiser would not.
import { stringify } from 'yaml';

/** A blank line is kept; `false` leaves a part out. */
export type Lines = (string | false | Lines)[];

export const flat = (lines: Lines): string[] =>
  lines.flatMap((line) => (Array.isArray(line) ? flat(line) : line === false ? [] : line));

export const block = (head: string, ...lines: Lines) => [head, ...flat(lines).map((line) => line && `  ${line}`)];

export const scalar = (text: string) =>
  stringify(text, { version: '1.1', lineWidth: 0, blockQuote: false, singleQuote: true }).trim();

/** A pattern that matches only this name. GitHub reads the names of branches and of workflows in a filter as patterns. */
export const pattern = (name: string) => name.replace(/[!+*?[\]\\]/g, '\\$&');

/** A job's `if` that holds where all the terms do, a term a line. */
export function ifAll(...terms: Lines): Lines {
  const all = flat(terms);
  return block(
    'if: >-',
    all.map((term, index) => (index < all.length - 1 ? `${term} &&` : term)),
  );
}
