// Finding secrets in text, in each of the spellings in which tools and modules repeat them.
export type Span = [start: number, end: number];

const PREFIX = 4;
const FILTER = 0xfffff;
/** From this length on a string is found anywhere, inside a word too. */
const DISTINCT = 6;
/** What stands between `=`, `:` or `->` and the end of the value, or between quotes. */
const SMALL_VALUE =
  /(?<=(?:=|: |":|->) {0,4})[^\s"',;&)\]}]{1,5}(?=[,;&)\]}]| ->| *$)|(?<=["'])[^\n"'\\]{1,5}(?=\\*["'])/gm;
// eslint-disable-next-line no-control-regex -- a colour code ends in a letter, but is no part of the next word
const ESCAPE_BEFORE = /(?:\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2}|\x1b\[[\d;]*m)$/i;
/** How a tool wraps a long message: at a space, inside a frame. */
const WRAP = / ?\r?\n[ \t│]*/g;
/** How `base64` and PEM fold their lines. */
const FOLD = /\r?\n(?<=[\w+/-]{60}\r?\n)[ \t│]*/g;

/** Whether a string is too common to be searched for in running text. */
export function isTiny(text: string): boolean {
  return text.length < PREFIX || text === 'true' || text === 'false';
}

/**
 * Finds any of many strings in one pass over a text. The shorter a string, the more clearly it must be delimited, or a
 * secret `1` would be redacted all over every log.
 */
export class StringSearch {
  readonly #strings = new Set<string>();
  /** Most prefixes have one length, and a list for each would double the memory. */
  readonly #lengthsByPrefix = new Map<number, number | number[]>();
  /** A filter that rules out most positions faster than the map does. */
  readonly #maybePrefix = new Uint8Array(FILTER + 1);
  #anyTiny = false;
  #anySpace = false;

  add(text: string): void {
    this.#strings.add(text);
    this.#anySpace ||= text.includes(' ');
    if (isTiny(text)) {
      this.#anyTiny = true;
      return;
    }
    const prefix = prefixAt(text, 0);
    this.#maybePrefix[prefix & FILTER] = 1;
    const lengths = this.#lengthsByPrefix.get(prefix);
    if (lengths === undefined || lengths === text.length) this.#lengthsByPrefix.set(prefix, text.length);
    else if (typeof lengths === 'number') this.#lengthsByPrefix.set(prefix, [lengths, text.length]);
    else if (!lengths.includes(text.length)) lengths.push(text.length);
  }

  /** The spans where any string occurs. They are unsorted and may overlap. */
  find(text: string): Span[] {
    if (this.#strings.has(text)) return [[0, text.length]];
    let spans = this.#scan(text);
    if (this.#anyTiny) spans = spans.concat(this.#tiny(text));
    if (!text.includes('\n')) return spans;
    if (this.#anySpace) spans = spans.concat(this.#across(text, WRAP, ' '));
    return text.search(FOLD) < 0 ? spans : spans.concat(this.#across(text, FOLD, ''));
  }

  #scan(text: string): Span[] {
    const spans: Span[] = [];
    if (this.#lengthsByPrefix.size === 0) return spans;
    for (let start = 0; start + PREFIX <= text.length; start++) {
      const prefix = prefixAt(text, start);
      const lengths = this.#maybePrefix[prefix & FILTER] === 1 && this.#lengthsByPrefix.get(prefix);
      if (!lengths) continue;
      for (const length of typeof lengths === 'number' ? [lengths] : lengths) {
        const end = start + length;
        if (end > text.length) continue;
        const found = text.slice(start, end);
        if (!this.#strings.has(found) || isTiny(found)) continue;
        if (length >= DISTINCT || standsApart(text, start, end)) spans.push([start, end]);
      }
    }
    return spans;
  }

  #tiny(text: string): Span[] {
    return [...text.matchAll(SMALL_VALUE)]
      .filter(([value]) => this.#strings.has(value))
      .map(({ 0: value, index }) => [index, index + value.length]);
  }

  /** Finds the strings that a line break has split. */
  #across(text: string, breaks: RegExp, joint: ' ' | ''): Span[] {
    const origins = new Uint32Array(text.length);
    let length = 0;
    let from = 0;
    const copyUpTo = (end: number) => {
      while (from <= end) origins[length++] = from++;
    };
    const unwrapped = text.replace(breaks, (wrap: string, index: number) => {
      copyUpTo(index + joint.length - 1);
      from = index + wrap.length;
      return joint;
    });
    copyUpTo(text.length - 1);
    return this.#scan(unwrapped).map(([start, end]) => [origins[start] ?? 0, (origins[end - 1] ?? text.length) + 1]);
  }
}

function prefixAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + PREFIX; index++) hash = (hash * 131 + text.charCodeAt(index)) & 0xfffffff;
  return hash;
}

function standsApart(text: string, start: number, end: number): boolean {
  const joinedAt = (index: number) => index > 0 && /^(?:\d\d|\p{L}\p{L})$/u.test(text.slice(index - 1, index + 1));
  return !joinedAt(end) && (!joinedAt(start) || ESCAPE_BEFORE.test(text.slice(Math.max(0, start - 16), start)));
}

/** Sorts the spans and joins those that overlap or touch. */
export function mergeSpans(spans: Span[]): Span[] {
  if (spans.length < 2) return spans;
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** A line of a secret that is shorter than this, such as `}`, says nothing about it. */
const SHORTEST_LINE = 4;
/** A piece of base64 that is shorter than this turns up by chance. */
const SHORTEST_BASE64 = 7;

export function spellingsOf(secret: string): Set<string> {
  // Most secrets are one word that nothing escapes.
  if (/^[\w.~+/=-]+$/.test(secret)) return new Set([secret, ...encoded(secret), ...insideBase64(secret)]);
  const trimmed = secret.trim();
  const lines = trimmed
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_LINE && /[\p{L}\p{N}]/u.test(line));
  const spellings = new Set<string>();
  const add = (forms: string[]) => {
    for (const form of forms) if (form !== '') spellings.add(form);
  };
  const texts = new Set([secret, trimmed, ...lines]);
  for (const text of texts) add(escaped(text));
  for (const text of new Set([secret, trimmed])) add(encoded(text));
  // Base64 text may hold the secret indented, as YAML does, or escaped, as `base64encode(jsonencode(...))` does.
  const json = inJson(trimmed);
  for (const text of texts.add(json).add(forGo(json))) add(insideBase64(text));
  return spellings;
}

const encoded = (text: string) => [...percentEncoded(text), ...inBothAlphabets(Buffer.from(text).toString('base64'))];
const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
const inUnicode = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** Go, and so `jsonencode`, escapes what is special in HTML. */
const forGo = (json: string) => json.replace(/[<>&\u2028\u2029]/g, inUnicode);

function escaped(text: string): string[] {
  if (!/[^ -~]|["'\\<>&{]/.test(text)) return [text];
  const json = inJson(text);
  const once = [
    json,
    forGo(json),
    // Python escapes all that is not ASCII.
    json.replace(/[\u007f-\uffff]/g, inUnicode),
    // HCL doubles the sign that would start a template.
    json.replace(/[$%](?=\{)/g, '$&$&'),
  ];
  // Escaping twice covers a JSON document in a quoted string. The last two forms are YAML's and the shell's single
  // quotes.
  return [text, ...once, ...once.map(inJson), text.replaceAll("'", "''"), text.replaceAll("'", "'\\''")];
}

function percentEncoded(text: string): string[] {
  if (/^[\w.~-]*$/.test(text)) return [];
  // The round trip replaces half a surrogate pair, on which the encoders throw.
  const whole = Buffer.from(text).toString();
  const component = encodeURIComponent(whole);
  const strict = component.replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return [...new Set([encodeURI(whole), component, strict, strict.replaceAll('%20', '+')])].flatMap((form) => [
    form,
    form.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase()),
  ]);
}

/**
 * The secret as part of longer base64, such as user data. It can start at any of three offsets, and its first and last
 * digits depend on its neighbours, so they are dropped.
 */
function insideBase64(text: string): string[] {
  const bytes = Buffer.from(`\0\0${text}`);
  const forms = [];
  for (const offset of [0, 1, 2]) {
    const form = bytes
      .toString('base64', 2 - offset)
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length - 2) * 4) / 3));
    if (form.length >= SHORTEST_BASE64) forms.push(...inBothAlphabets(form));
  }
  return forms;
}

const inBothAlphabets = (base64: string) =>
  /[+/]/.test(base64) ? [base64, base64.replaceAll('+', '-').replaceAll('/', '_')] : [base64];
