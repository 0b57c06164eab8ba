// The attributes that a change alters, each with its value before and after as one redacted line. Secrets are removed
// first, because they would no longer be found once a value is escaped or shortened.
import { createHash } from 'node:crypto';
import {
  canonical,
  childOf,
  embeddedJson,
  isCollection,
  isEqual,
  isObject,
  type Json,
  keysOf,
} from '../../lib/json.js';
import { type AttributeChange, SENSITIVE, UNKNOWN } from '../plan/change.js';
import { hasMark, markedPaths, type Side, sideAt } from '../plan/marks.js';
import { afterOf, beforeOf, type Change } from '../plan/plan.js';
import type { Secrets } from '../secrets/secrets.js';

/** A string longer than this is compared by its lines, or as the JSON that it holds. */
const LONG_TEXT = 100;

interface Attribute {
  name: string;
  /** The rest of each path that forces a replacement and passes through here. An empty path ends here or above. */
  forcing: Json[][];
}

type Lines = [before: string | null, after: string | null];

/** The text before and after. Without `values` it only says whether a value is unknown, which gives nothing away. */
export function showValues(before: Side, after: Side, secrets: Secrets, values: boolean): Lines {
  return values ? linesOf(before, after, secrets) : [null, after.unknown === true ? UNKNOWN : null];
}

export function attributesOf(change: Change, secrets: Secrets, values: boolean): AttributeChange[] {
  const attributes: AttributeChange[] = [];

  function record({ name, forcing }: Attribute, [before, after]: Lines): void {
    attributes.push({ name, before, after, forces_replacement: forcing.length > 0 });
  }

  function compare(attribute: Attribute, before: Side, after: Side): void {
    if (isSame(before, after)) return;
    const opaque = after.unknown === true || isSecret(before, secrets) || isSecret(after, secrets);
    const count = attributes.length;
    if (!opaque) compareParts(attribute, before, after);
    if (attributes.length === count) record(attribute, showValues(before, after, secrets, values));
  }

  function compareParts(attribute: Attribute, before: Side, after: Side): void {
    const present = [before, after].filter((side) => !isAbsent(side)).map(({ value }) => value);
    if (present.every(isObject)) {
      for (const key of differingKeys(before, after)) {
        const text = keyText(key, secrets);
        const step = /^["(]/.test(text) ? `[${text}]` : `.${text}`;
        compare(below(attribute, key, step), sideAt(before, key), sideAt(after, key));
      }
    } else if (present.every(Array.isArray)) {
      const items = (side: Side) => keysOfSide(side).map((index) => identity(sideAt(side, index)));
      for (const [old, next] of alignLists(items(before), items(after))) {
        const index = next ?? old ?? 0;
        const item = (side: Side, at: number | null) => (at === null ? { value: undefined } : sideAt(side, at));
        compare(below(attribute, index, `[${index}]`), item(before, old), item(after, next));
      }
    } else if (values && present.every((value) => typeof value === 'string')) {
      if (present.some((text) => text.length > LONG_TEXT)) compareTexts(attribute, before.value, after.value);
    }
  }

  function compareTexts(attribute: Attribute, before: Json | undefined, after: Json | undefined): void {
    const [old, next] = [before, after].map((text) => (typeof text === 'string' ? text : undefined));
    const [was, is] = [documentOf(old), documentOf(next)];
    if (was && is) compare(attribute, was, is);
    else if (old?.includes('\n') && next?.includes('\n')) compareLines(attribute, old, next);
  }

  function documentOf(text: string | undefined): Side | null {
    if (text === undefined) return { value: undefined };
    const value = embeddedJson(text);
    if (value === undefined) return null;
    // If redaction breaks the JSON, a secret spans several of its values, and would not be found in any single value.
    const redacted = secrets.redact(text);
    return redacted === text || embeddedJson(redacted) !== undefined ? { value } : null;
  }

  function compareLines(attribute: Attribute, before: string, after: string): void {
    const [old, next] = [secrets.redact(before).split('\n'), secrets.redact(after).split('\n')];
    const line = (lines: string[], index: number | null) => (index === null ? null : quoted(lines[index] ?? ''));
    for (const [left, right] of alignLists(old, next)) {
      const name = `${attribute.name} (line ${(right ?? left ?? 0) + 1})`;
      record({ ...attribute, name }, excerpts(line(old, left), line(next, right)));
    }
    // Two secrets look alike once redacted, so no line shows that one took the other's place.
    if (secrets.within(before).join() !== secrets.within(after).join()) record(attribute, [SENSITIVE, SENSITIVE]);
  }

  // Top-level names come from the provider's schema, so they are not redacted even if a secret is spelt the same.
  const [before, after] = [beforeOf(change), afterOf(change)];
  const top = { name: '', forcing: change.replace_paths ?? [] };
  for (const key of differingKeys(before, after)) {
    compare(below(top, key, key), sideAt(before, key), sideAt(after, key));
  }
  return attributes;
}

function below({ name, forcing }: Attribute, key: string | number, step: string): Attribute {
  return {
    name: name + step,
    forcing: forcing.filter((path) => path.length === 0 || path[0] === key).map((path) => path.slice(1)),
  };
}

function differingKeys(before: Side, after: Side): string[] {
  const isUntouched = untouchedIn(before, after);
  const differs = (key: string | number) => !isUntouched(key) && !isSame(sideAt(before, key), sideAt(after, key));
  const own = keysOf(after.value);
  const others = keysOf(before.value)
    .concat(keysOf(after.unknown))
    .filter((key) => childOf(after.value, key) === undefined);
  return [...new Set(own.concat(others).filter(differs).map(String))].sort();
}

/** A fast test that skips most keys: those with the identical value on both sides and no mark. */
function untouchedIn(before: Side, after: Side): (key: string | number) => boolean {
  const [old, next] = [before.value, after.value];
  const marks = [before.sensitive, after.sensitive, after.unknown];
  if (!isObject(old) || !isObject(next) || marks.includes(true)) return () => false;
  const marked = marks.filter(isCollection);
  return (key) => old[key] === next[key] && !marked.some((each) => key in each);
}

function isSame(before: Side, after: Side): boolean {
  if (isAbsent(before) || isAbsent(after)) return isAbsent(before) && isAbsent(after);
  if (hasMark(after.unknown)) return false;
  if (!isEqual(before.value, after.value)) return false;
  // A value that only becomes sensitive is an update too.
  return before.sensitive === after.sensitive || isEqual(markedPaths(before.sensitive), markedPaths(after.sensitive));
}

/** A text that is equal for equal items of a list. */
function identity({ value = null, sensitive, unknown }: Side): string {
  const marks = hasMark(sensitive) || hasMark(unknown) ? canonical([sensitive, unknown].map(markedPaths)) : '';
  return canonical(value) + marks;
}

const LONGEST_LINE = 240;
export const ELLIPSIS = '…';
const CONTEXT = 40;

/** A key whose value is unknown appears only in the `unknown` marks. */
function keysOfSide({ value, unknown }: Side): (string | number)[] {
  return Array.isArray(value) ? keysOf(value) : [...new Set([...keysOf(value), ...keysOf(unknown)])].sort();
}

function isAbsent({ value, unknown }: Side): boolean {
  return unknown !== true && (value === undefined || value === null);
}

function isSecret({ value, sensitive }: Side, secrets: Secrets): boolean {
  return sensitive === true || (value !== undefined && secrets.has(value));
}

/** Both sides as lines, null where absent. A secret on one side hides both. Long lines are cut to where they differ. */
function linesOf(before: Side, after: Side, secrets: Secrets): [string | null, string | null] {
  const old = isAbsent(before) ? null : inline(before, after, secrets);
  const next = isAbsent(after) ? null : inline(after, before, secrets);
  return excerpts(old, next);
}

function inline(side: Side, other: Side, secrets: Secrets): string {
  const { value = null } = side;
  if (side.unknown === true) return UNKNOWN;
  if (value === null) return 'null';
  if (isSecret(side, secrets) || isSecret(other, secrets)) return SENSITIVE;
  if (typeof value === 'string') return quoted(secrets.redact(value));
  if (!isCollection(value)) return secrets.redact(canonical(value));
  const items = keysOfSide(side).map((key) => {
    const item = inline(sideAt(side, key), sideAt(other, key), secrets);
    return typeof key === 'number' ? item : `${keyText(key, secrets)} = ${item}`;
  });
  if (Array.isArray(value)) return `[${items.join(', ')}]`;
  return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}

function quoted(redacted: string): string {
  return redacted === SENSITIVE ? SENSITIVE : JSON.stringify(redacted);
}

/** A redacted key, in quotes only where HCL needs them. */
export function keyText(key: string, secrets: Secrets): string {
  const redacted = secrets.redact(key);
  return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(redacted) ? redacted : quoted(redacted);
}

function excerpts(before: string | null, after: string | null): [string | null, string | null] {
  let same = 0;
  if (before !== null && after !== null && before !== after) while (before[same] === after[same]) same++;
  const start = same < LONGEST_LINE - CONTEXT ? 0 : same - CONTEXT;
  return [before === null ? null : excerpt(before, start), after === null ? null : excerpt(after, start)];
}

function excerpt(line: string, start: number): string {
  if (line.length <= LONGEST_LINE) return line;
  const end = start + LONGEST_LINE;
  const part = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  // The checksum tells apart two values that differ only in the part that is cut. It is made from the redacted line.
  const rest = line.includes(UNKNOWN)
    ? `partly ${UNKNOWN}`
    : `(${line.length} characters, checksum ${createHash('sha256').update(line).digest('hex').slice(0, 8)})`;
  return `${start > 0 ? ELLIPSIS : ''}${part}${end < line.length ? ELLIPSIS : ''} ${rest}`;
}

/** The index of an item before and after. Null on one side where it was added or removed. */
type IndexPair = [before: number | null, after: number | null];

/** How far ahead the two lists are searched for the place where they agree again. */
const LOOKAHEAD = 200;

/**
 * Pairs up the items that differ, so that one inserted item does not show as a change to all that follow it. A minimal
 * diff would pair some items differently, and a plan would then no longer match its stored preview.
 */
export function alignLists(before: readonly string[], after: readonly string[]): IndexPair[] {
  const pairs: IndexPair[] = [];
  let [left, right] = [0, 0];
  while (left < before.length || right < after.length) {
    if (before[left] === after[right]) {
      [left, right] = [left + 1, right + 1];
      continue;
    }
    const [removed, added] = gap(before.slice(left, left + LOOKAHEAD), after.slice(right, right + LOOKAHEAD));
    for (let step = 0; step < Math.max(removed, added); step++) {
      pairs.push([step < removed ? left + step : null, step < added ? right + step : null]);
    }
    [left, right] = [left + removed, right + added];
  }
  return pairs;
}

/** How many items of each list come before the nearest item that both lists have. */
function gap(before: readonly string[], after: readonly string[]): [number, number] {
  let best: [number, number] = [before.length, after.length];
  for (const [removed, item] of before.entries()) {
    if (removed >= best[0] + best[1]) break;
    const added = after.indexOf(item);
    if (added >= 0 && removed + added < best[0] + best[1]) best = [removed, added];
  }
  return best;
}
