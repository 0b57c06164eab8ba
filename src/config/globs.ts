// The syntax of the user's globs, and their limits. A folder's name may have characters that are special to picomatch.
import path from 'node:path';
import { LIMITS, withCommas } from '../lib/limits.js';

interface ParsedGlob {
  /** Whether it begins with `!`. The other fields describe the rest. */
  negated: boolean;
  /** In NFC, with forward slashes, and with no `./` or slash at either end. */
  text: string;
  /** `text`, escaped for picomatch. */
  pattern: string;
}

/** Nobody escapes a letter, so this backslash is a separator of Windows. */
const WINDOWS_SEPARATOR = /(?<!\\)\\(?:[\p{L}\p{N}]|\*\*)/u;
/** Parentheses without alternatives, as in `shop (old)`. picomatch would drop them. */
const PLAIN_PARENTHESES = /(?<![\\!@+*?])\(([^()|*?/\\]*)\)(?![?+])/g;

export function parseGlob(typed: string): ParsedGlob {
  const negated = /^!(?!\()/.test(typed);
  const rest = typed.normalize().slice(negated ? 1 : 0);
  const text = tidyPath(WINDOWS_SEPARATOR.test(rest) ? rest.replaceAll('\\', '/') : rest);
  return { negated, text, pattern: text.replace(PLAIN_PARENTHESES, '\\($1\\)') };
}

export const tidyPath = (text: string) => path.posix.join('.', text.normalize(), '.').replace(/\/$/, '');

/** The folder of `FOLDER/**`, or null for any other glob. */
export const folderOf = (text: string) => (text.endsWith('/**') ? text.slice(0, -3) : null);

/** The glob that matches everything under the folders that `typed` matches. */
export function withAllBelow(typed: string): string {
  const { negated, text } = parseGlob(typed);
  const start = negated ? '!' : text.startsWith('!') && !typed.startsWith('!') ? './' : '';
  return start + (text === '.' ? '**' : `${text}/**`);
}

/** The glob that matches this path and no other. */
export const exactGlob = (path: string) => path.replace(/[\\*?[\]{}()!+@|"]/g, '\\$&');

/** The worst case: how many wildcards can end in several places, and how many combinations the alternatives have. */
interface MatchCost {
  wildcards: number;
  combinations: number;
}

interface Group {
  start: number;
  opening: string;
  earlier: MatchCost;
  current: MatchCost;
}

const TOKEN = /\\.|\[[^\]/]*\]|[?*+@!]?\(|\)[?+]?|\*+|./gs;
/** A single character class, or plain words. */
const FLAT = /^(?:\[[^\]/]*\]|[^*?+[\]{}()\\]*)$/;

/** Why matching could take very long, or null. picomatch's expression tries every way in which a path could fit. */
export function globLimitProblem(glob: string): string | null {
  if (glob.length > LIMITS.globCharacters) {
    return `the glob is longer than the limit of ${withCommas(LIMITS.globCharacters)} characters. Split it into several`;
  }
  const { wildcards, combinations } = costOf(glob);
  if (wildcards === Infinity) {
    return 'the glob is past the limit on repetition: +(...) and *(...) take one [class], or words of which none begins another';
  }
  if (wildcards > LIMITS.globWildcards) {
    return `the glob has more wildcards than the limit of ${LIMITS.globWildcards}. A * that ends a name does not count`;
  }
  return combinations > LIMITS.globCombinations
    ? `the glob's alternatives have more combinations than the limit of ${withCommas(LIMITS.globCombinations)}`
    : null;
}

function costOf(glob: string): MatchCost {
  const groupAt = (start: number, opening: string): Group => ({
    start,
    opening,
    earlier: { wildcards: 0, combinations: 0 },
    current: { wildcards: 0, combinations: 1 },
  });
  const outer: Group[] = [];
  let group = groupAt(0, '');
  const close = (end: number, closing: string) => {
    const { start, opening } = group;
    const inner = sumOf(group);
    const signs = opening + closing;
    if (/[*+]/.test(signs) && !isRepeatable(glob.slice(start, end))) inner.wildcards = Infinity;
    group = outer.pop() ?? group;
    group.current.wildcards += inner.wildcards + (/[*+!]/.test(signs) ? 1 : 0);
    group.current.combinations *= inner.combinations + (signs.includes('?') ? 1 : 0);
  };
  for (const { 0: token, index } of glob.matchAll(TOKEN)) {
    const end = index + token.length;
    const isBraced = group.opening === '{';
    if (/^(?:\{|[?*+@!]?\()$/.test(token)) {
      outer.push(group);
      group = groupAt(end, token);
    } else if (outer.length > 0 && token.startsWith(isBraced ? '}' : ')')) {
      close(index, token + (glob[end] === '+' ? '+' : ''));
    } else if (token === '|' || (token === ',' && isBraced)) {
      Object.assign(group, { earlier: sumOf(group), current: { wildcards: 0, combinations: 1 } });
    } else if (/^(?:\*\*|\+)/.test(token) || (token === '*' && (glob[end] ?? '/') !== '/')) {
      group.current.wildcards += 1;
    }
  }
  while (outer.length > 0) close(glob.length, '');
  return sumOf(group);
}

function sumOf({ earlier, current }: Group): MatchCost {
  return {
    wildcards: Math.max(earlier.wildcards, current.wildcards),
    combinations: earlier.combinations + current.combinations,
  };
}

/** Whether repeating this content is cheap to match, because a text can be split into repeats in only one way. */
function isRepeatable(content: string): boolean {
  const words = content.split(/[|,]/).sort();
  return FLAT.test(content) && words.every((word, index) => !words[index + 1]?.startsWith(word));
}
