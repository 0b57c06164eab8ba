// The attributes that a change alters, by nested path.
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
import { alignLists } from './align.js';
import { type AttributeChange, SENSITIVE, UNKNOWN } from './change.js';
import { excerpts, isAbsent, isSecret, keysOfSide, keyText, linesOf, quoted, type Side, sideAt } from './line.js';
import { hasMark, markedPaths } from './marks.js';
import type { Change } from './plan.js';
import type { Secrets } from './secrets.js';

/** A string longer than this is compared by its lines, or as the JSON that it holds. */
const LONG_TEXT = 100;

interface Place {
  name: string;
  /** What is left of the paths that force a replacement and lead through here. An empty one ends here or above. */
  forcing: Json[][];
}

type Lines = [before: string | null, after: string | null];

export function sidesOf(change: Change): [Side, Side] {
  return [
    { value: change.before, sensitive: change.before_sensitive },
    { value: change.after, sensitive: change.after_sensitive, unknown: change.after_unknown },
  ];
}

/** What is shown of both sides. That a value is unknown gives nothing away, so it is always shown. */
export function showValues(before: Side, after: Side, secrets: Secrets, values: boolean): Lines {
  return values ? linesOf(before, after, secrets) : [null, after.unknown === true ? UNKNOWN : null];
}

export function attributesOf(change: Change, secrets: Secrets, values: boolean): AttributeChange[] {
  const attributes: AttributeChange[] = [];

  function record({ name, forcing }: Place, [before, after]: Lines): void {
    attributes.push({ name, before, after, forces_replacement: forcing.length > 0 });
  }

  function compare(place: Place, before: Side, after: Side): void {
    if (isSame(before, after)) return;
    const opaque = after.unknown === true || isSecret(before, secrets) || isSecret(after, secrets);
    const count = attributes.length;
    if (!opaque) compareParts(place, before, after);
    if (attributes.length === count) record(place, showValues(before, after, secrets, values));
  }

  function compareParts(place: Place, before: Side, after: Side): void {
    const present = [before, after].filter((side) => !isAbsent(side)).map(({ value }) => value);
    if (present.every(isObject)) {
      for (const key of differingKeys(before, after)) {
        const text = keyText(key, secrets);
        const step = /^["(]/.test(text) ? `[${text}]` : `.${text}`;
        compare(below(place, key, step), sideAt(before, key), sideAt(after, key));
      }
    } else if (present.every(Array.isArray)) {
      const items = (side: Side) => keysOfSide(side).map((index) => identity(sideAt(side, index)));
      for (const [old, next] of alignLists(items(before), items(after))) {
        const index = next ?? old ?? 0;
        const item = (side: Side, at: number | null) => (at === null ? { value: undefined } : sideAt(side, at));
        compare(below(place, index, `[${index}]`), item(before, old), item(after, next));
      }
    } else if (values && present.every((value) => typeof value === 'string')) {
      if (present.some((text) => text.length > LONG_TEXT)) compareTexts(place, before.value, after.value);
    }
  }

  function compareTexts(place: Place, before: Json | undefined, after: Json | undefined): void {
    const [old, next] = [before, after].map((text) => (typeof text === 'string' ? text : undefined));
    const [was, is] = [documentOf(old), documentOf(next)];
    if (was && is) compare(place, was, is);
    else if (old?.includes('\n') && next?.includes('\n')) compareLines(place, old, next);
  }

  function documentOf(text: string | undefined): Side | null {
    if (text === undefined) return { value: undefined };
    const value = embeddedJson(text);
    if (value === undefined) return null;
    // JSON that redaction breaks has a secret across its parts, where no single part would match it.
    const redacted = secrets.redact(text);
    return redacted === text || embeddedJson(redacted) !== undefined ? { value } : null;
  }

  function compareLines(place: Place, before: string, after: string): void {
    const [old, next] = [secrets.redact(before).split('\n'), secrets.redact(after).split('\n')];
    const line = (lines: string[], index: number | null) => (index === null ? null : quoted(lines[index] ?? ''));
    for (const [left, right] of alignLists(old, next)) {
      const name = `${place.name} (line ${(right ?? left ?? 0) + 1})`;
      record({ ...place, name }, excerpts(line(old, left), line(next, right)));
    }
    // Two secrets look alike once redacted, so no line shows that one took the other's place.
    if (secrets.within(before).join() !== secrets.within(after).join()) record(place, [SENSITIVE, SENSITIVE]);
  }

  // The names at the top come from the provider's schema, so they are no secret even where one is spelt the same.
  const [before, after] = sidesOf(change);
  const top = { name: '', forcing: change.replace_paths ?? [] };
  for (const key of differingKeys(before, after)) {
    compare(below(top, key, key), sideAt(before, key), sideAt(after, key));
  }
  return attributes;
}

function below({ name, forcing }: Place, key: string | number, step: string): Place {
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

/** Quick to ask, and true of most keys: the very same value on both sides, and no mark. */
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

/** Equal for two items of a list that are the same. */
function identity({ value = null, sensitive, unknown }: Side): string {
  const marks = hasMark(sensitive) || hasMark(unknown) ? canonical([sensitive, unknown].map(markedPaths)) : '';
  return canonical(value) + marks;
}
