// Writes values as HCL. A value may come from anyone who can change a resource, so none of its text may become code.
import { canonical, isCollection, isObject, type Json, keysOf } from '../lib/json.js';

export interface Style {
  json: boolean;
  eol: string;
  /** The indentation of the line that the value starts on. Null where the value has to fit on one line. */
  indent: string | null;
}

const NAME = /^[A-Za-z_][\w-]*$/;
const KEYWORDS = ['for', 'if', 'in', 'null', 'true', 'false'];
const SHORT: Partial<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' };
/** What ends a line, or would not show in a review. */
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u200B\uFEFF]/u;
/** A `$` or `%` right before `${` or `%{`. Doubling cannot escape it, so it is written as a Unicode escape. */
const BEFORE_TAG = /[$%](?=[$%]+\{)/;
const ESCAPED = new RegExp(`["\\\\]|${UNSEEN.source}|${BEFORE_TAG.source}`, 'gu');

const untagged = (text: string) => text.replace(/([$%])\{/g, '$1$1{');

export function quoted(text: string): string {
  const escape = (sign: string) => SHORT[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${untagged(text.replace(ESCAPED, escape))}"`;
}

export function keyToHcl(key: string, { json }: Style): string {
  return !json && NAME.test(key) && !KEYWORDS.includes(key) ? key : quoted(key);
}

export function toHcl(value: Json, style: Style): string {
  if (typeof value === 'string') return quoted(value);
  if (!isCollection(value)) return canonical(value);
  if (Array.isArray(value)) return `[${value.map((item) => toHcl(item, { ...style, indent: null })).join(', ')}]`;
  const { json, eol, indent } = style;
  const inner = { ...style, indent: indent === null ? null : `${indent}  ` };
  const entries = Object.entries(value).map(([key, each]) => ({ key: keyToHcl(key, style), value: each }));
  if (entries.length === 0) return '{}';
  // `fmt` aligns the equals signs of neighbouring entries that take one line each.
  const isTall = (index: number) => [entries[index]?.value].some((each) => isObject(each) && keysOf(each).length > 0);
  const widthAt = (index: number, step: number): number =>
    index in entries && !isTall(index) ? Math.max(entries[index]?.key.length ?? 0, widthAt(index + step, step)) : 0;
  const lines = entries.map(({ key, value: each }, index) => {
    const width = indent === null ? 0 : Math.max(widthAt(index, -1), widthAt(index, 1));
    return `${json ? `${key}:` : `${key.padEnd(width)} =`} ${toHcl(each, inner)}`;
  });
  if (indent === null) return `{ ${lines.join(', ')} }`;
  return `{${lines.map((line) => `${eol}${indent}  ${line}`).join(json ? ',' : '')}${eol}${indent}}`;
}

/** The heredoc `old` with another text, or null where a heredoc cannot hold that text exactly. */
export function rewriteHeredoc(old: string, text: string, { eol }: Style): string | null {
  const [head = '', ...body] = old.split(eol);
  const marker = body.pop() ?? '';
  const lines = text.split(eol);
  if (lines.pop() !== '' || lines.length === 0 || BEFORE_TAG.test(text)) return null;
  if (lines.some((line) => line.trim() === marker.trim() || UNSEEN.test(line.replaceAll('\t', '')))) return null;
  const margin = (all: string[]) =>
    all.flatMap((line) => /^\s*(?=\S)/.exec(line) ?? []).sort((one, other) => one.length - other.length)[0] ?? '';
  const isFlush = head.startsWith('<<-');
  if (isFlush && margin(lines) !== '') return null;
  const indent = isFlush ? margin(body) : '';
  return [head, ...lines.map((line) => (line.trim() === '' ? line : indent + untagged(line))), marker].join(eol);
}
