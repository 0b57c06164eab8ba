// A value as one line of text. Secrets go first: once escaped or cut, they would no longer be found.
import { createHash } from 'node:crypto';
import { canonical, childOf, isCollection, type Json, keysOf } from '../../lib/json.js';
import { SENSITIVE, UNKNOWN } from './change.js';
import { type Marks, marksAt } from './marks.js';
import type { Secrets } from './secrets.js';

const LONGEST_LINE = 240;
export const ELLIPSIS = '…';
const CONTEXT = 40;

/** A value before or after a change. */
export interface Side {
  value: Json | undefined;
  sensitive?: Marks;
  unknown?: Marks;
}

export function sideAt({ value, sensitive, unknown }: Side, key: string | number): Side {
  return { value: childOf(value, key), sensitive: marksAt(sensitive, key), unknown: marksAt(unknown, key) };
}

/** A key whose value is unknown is in the marks alone. */
export function keysOfSide({ value, unknown }: Side): (string | number)[] {
  return Array.isArray(value) ? keysOf(value) : [...new Set([...keysOf(value), ...keysOf(unknown)])].sort();
}

export function isAbsent({ value, unknown }: Side): boolean {
  return unknown !== true && (value === undefined || value === null);
}

export function isSecret({ value, sensitive }: Side, secrets: Secrets): boolean {
  return sensitive === true || (value !== undefined && secrets.has(value));
}

/** Both sides, null where absent. If one is secret so is the other, and long ones are cut to where they differ. */
export function linesOf(before: Side, after: Side, secrets: Secrets): [string | null, string | null] {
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

export function quoted(redacted: string): string {
  return redacted === SENSITIVE ? SENSITIVE : JSON.stringify(redacted);
}

/** Bare where HCL would write it bare. */
export function keyText(key: string, secrets: Secrets): string {
  const redacted = secrets.redact(key);
  return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(redacted) ? redacted : quoted(redacted);
}

export function excerpts(before: string | null, after: string | null): [string | null, string | null] {
  let same = 0;
  if (before !== null && after !== null && before !== after) while (before[same] === after[same]) same++;
  const start = same < LONGEST_LINE - CONTEXT ? 0 : same - CONTEXT;
  return [before === null ? null : excerpt(before, start), after === null ? null : excerpt(after, start)];
}

function excerpt(line: string, start: number): string {
  if (line.length <= LONGEST_LINE) return line;
  const end = start + LONGEST_LINE;
  const part = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  // The checksum, of the redacted line, tells two values apart that differ only in what is cut.
  const rest = line.includes(UNKNOWN)
    ? `partly ${UNKNOWN}`
    : `(${line.length} characters, checksum ${createHash('sha256').update(line).digest('hex').slice(0, 8)})`;
  return `${start > 0 ? ELLIPSIS : ''}${part}${end < line.length ? ELLIPSIS : ''} ${rest}`;
}
