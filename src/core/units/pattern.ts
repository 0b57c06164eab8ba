// Patterns: paths that could only partly be evaluated. Two control characters, `ANY` and `NAME`, stand for the unknown
// parts.

/** Any text. */
export const ANY = '\0';
/** Any text without a slash. */
export const NAME = '\x01';

export function isExact(pattern: string): boolean {
  return !pattern.includes(ANY) && !pattern.includes(NAME);
}

/** The text before the first unknown part. */
export function knownStart(pattern: string): string {
  return isExact(pattern) ? pattern : pattern.split(ANY, 1).join('').split(NAME, 1).join('');
}

/** Whether a text is one that the pattern could stand for. It never backtracks, whatever the pattern. */
export function fits(pattern: string, text: string): boolean {
  if (isExact(pattern)) return pattern === text;
  let ends = [0];
  for (let at = 0; at < pattern.length && ends.length > 0; at++) {
    const symbol = pattern[at];
    if (symbol !== ANY && symbol !== NAME) {
      ends = ends.filter((end) => text[end] === symbol).map((end) => end + 1);
      continue;
    }
    const starts = new Set(ends);
    ends = [];
    for (let end = 0, open = false; end <= text.length; end++) {
      open ||= starts.has(end);
      if (open) ends.push(end);
      if (symbol === NAME && text[end] === '/') open = false;
    }
  }
  return ends.includes(text.length);
}

/** The pattern and, if it begins with an unknown folder, the pattern without that folder. */
export function formsOf(pattern: string): string[] {
  return pattern.startsWith(`${ANY}/`) ? [pattern, pattern.slice(2)] : [pattern];
}

/** Patterns, relative to `directory`, for what `pattern` could match inside it. */
export function patternsInside(directory: string, pattern: string): string[] {
  return formsOf(pattern).flatMap((form) =>
    form.split('').flatMap((symbol, at) => {
      if ((symbol !== '/' && symbol !== ANY) || !fits(form.slice(0, at + 1), `${directory}/`)) return [];
      return form.slice(symbol === ANY ? at : at + 1);
    }),
  );
}

/** `path.resolve` for patterns. A pattern that begins with an unknown part may be anywhere, so it stays as it is. */
export function resolvePattern(base: string, pattern: string): string {
  const whole = pattern.startsWith('/') || pattern.startsWith(ANY) ? pattern : `${base}/${pattern}`;
  if (!/\/\.{0,2}(\/|$)/.test(whole) && !whole.startsWith(`/${ANY}`)) return whole;
  let kept: string[] = [];
  for (const segment of whole.split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') kept.push(segment);
    else if (kept.at(-1)?.includes(ANY)) kept = [ANY];
    else kept.pop();
  }
  return (kept[0]?.startsWith(ANY) ? '' : '/') + kept.join('/');
}

/** A pattern that stands for at least what a glob matches. */
export function patternOfGlob(glob: string): string {
  return glob
    .replace(/\{.*\}/s, (choices) => (choices.includes('/') || choices.includes('**') ? ANY : NAME))
    .replace(/\*\*\/?/g, ANY)
    .replace(/\[.*\]|[*?\\]/gs, NAME);
}

/** More precise than `patternOfGlob`: it gives a pattern for each alternative of `*.{yml,yaml}`. */
export function patternsOfGlob(glob: string): string[] {
  const [, before, choices, after] = /^([^{}[\\]*)\{([^{}[\\]*)\}([^{}]*)$/s.exec(glob) ?? [];
  return (choices?.split(',').map((each) => [before, each, after].join('')) ?? [glob]).map(patternOfGlob);
}
