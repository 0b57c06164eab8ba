// Adds an entry to an object or a list, or takes one out, in the layout of its neighbours.
import type { Collection, Entry, Span } from '../../../hcl/outline.js';
import { spell, spellKey, type Style } from '../../../hcl/spell.js';
import type { Json } from '../../../lib/json.js';

type Dialect = Omit<Style, 'indent'>;

export function spliced(text: string, { start, end }: Span, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

const insertedAt = (text: string, at: number, insert: string) => spliced(text, { start: at, end: at }, insert);
const lineBefore = (text: string, at: number) => text.slice(text.lastIndexOf('\n', at - 1) + 1, at);
const endsLine = (text: string, at: number) => /^[ \t]*\r?\n/.test(text.slice(at));
const startsLine = (text: string, at: number) => lineBefore(text, at).trim() === '';
const blanksAfter = (text: string, at: number) => text.slice(at).search(/[^ \t]|$/);

export function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(lineBefore(text, at))?.[0] ?? '';
}

/** `key` is a name in an object, and the new item's index in a list. */
export function withEntry(text: string, into: Collection, key: string | number, value: Json, dialect: Dialect): string {
  const { entries, kind } = into;
  const index = kind === 'tuple' ? Number(key) : entries.length;
  const [previous, next] = [entries[index - 1], entries[index]];
  const neighbour = previous ?? next;
  const gap = previous?.after ?? into.opened;
  const entry = (indent: string | null) => {
    const style = { ...dialect, indent };
    const spelt = spell(value, style);
    if (kind === 'tuple') return spelt;
    const name = spellKey(String(key), style);
    if (dialect.json || (previous && text[previous.sign] === ':')) return `${name}: ${spelt}`;
    const isAligned = previous && indent !== null && !(spelt + text.slice(previous.start, previous.end)).includes('\n');
    return `${name.padEnd(isAligned ? previous.sign - previous.start - 1 : 0)} = ${spelt}`;
  };

  if (endsLine(text, gap)) {
    const indent =
      neighbour && startsLine(text, neighbour.start)
        ? indentAt(text, neighbour.start)
        : `${indentAt(text, into.start)}  `;
    const needsCommas = kind === 'tuple' || dialect.json;
    const hasComma = next !== undefined || (previous ? previous.comma !== null : needsCommas && !dialect.json);
    const line = `${dialect.eol}${indent}${entry(indent)}${hasComma ? ',' : ''}`;
    const longer = insertedAt(text, gap + blanksAfter(text, gap), line);
    if (!needsCommas || previous?.comma !== null) return longer;
    // Nothing may follow a heredoc's last word.
    return insertedAt(longer, previous.end, text.startsWith('<<', previous.start) ? `${dialect.eol}${indent},` : ',');
  }
  if (previous) return insertedAt(text, previous.end, `, ${entry(null)}`);
  if (next) return insertedAt(text, next.start, `${entry(null)}, `);
  if (kind === 'tuple') return insertedAt(text, gap, entry(null));
  return insertedAt(text, gap, ` ${entry(null)}${blanksAfter(text, gap) > 0 ? '' : ' '}`);
}

/** A comment beside the entry stays. */
export function withoutEntry(text: string, from: Collection, entry: Entry, { json }: Dialect): string {
  const previous = from.entries[from.entries.indexOf(entry) - 1];
  const isLast = entry === from.entries.at(-1);
  const { comma } = entry;
  const isJoined = comma !== null && comma === entry.end + blanksAfter(text, entry.end);
  let { start } = entry;
  let end = isJoined ? comma + 1 : entry.end;
  const ownsLine = startsLine(text, start);
  if (ownsLine && endsLine(text, end)) {
    [start, end] = [start - lineBefore(text, start).length, text.indexOf('\n', end) + 1];
  } else if (ownsLine || (!isLast && !endsLine(text, end))) end += blanksAfter(text, end);
  else start = text.slice(0, start).trimEnd().length;

  const cuts = [{ start, end }];
  if (comma !== null && !isJoined) cuts.unshift({ start: comma, end: comma + 1 });
  const dangling = isLast && comma === null && (json || !ownsLine) ? (previous?.comma ?? null) : null;
  if (dangling !== null) cuts.push({ start: dangling, end: dangling + 1 });
  return cuts.reduce((shorter, cut) => spliced(shorter, cut, ''), text);
}
