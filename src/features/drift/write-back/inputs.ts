// Writes values into the `inputs` of a unit's file, and changes no other byte of it.
import { alignLists } from '../../../core/diff/attributes.js';
import type { Collection, Entry, Spot } from '../../../hcl/outline.js';
import type { HclParser } from '../../../hcl/parser.js';
import { respellHeredoc, spell } from '../../../hcl/spell.js';
import { canonical, isCollection, isObject, type Json } from '../../../lib/json.js';
import { indentAt, spliced, withEntry, withoutEntry } from './entries.js';
import { alike, likeness, type Path, withPart } from './values.js';

export interface Write {
  /** The variable's name, then the keys inside it. */
  input: Path;
  /** Undefined takes a key out of a map. */
  value: Json | undefined;
  /** What the resource had. A list that the file has in another order is a set. */
  was?: Json | undefined;
  /** The variable's default, which the write starts from where the file sets nothing. */
  fallback?: Json | undefined;
}

/** The text of a unit's file. */
export class Inputs {
  private readonly outline: Map<string, Spot> | null;
  private readonly dialect: { json: boolean; eol: string };

  constructor(
    private readonly parser: HclParser,
    readonly text: string,
  ) {
    this.outline = parser.outline(text);
    this.dialect = { json: this.outline?.has('') ?? false, eol: /\r?\n/.exec(text)?.[0] ?? '\n' };
  }

  /** Whether `inputs` has an entry of that name in so many words. */
  spells(variable: string): boolean {
    return this.spotAt([variable]) !== undefined;
  }

  /** Whether the value, and all on the way to it, is a literal or is not there yet. */
  accepts({ input }: Write): boolean {
    if (this.outline === null || (this.whole !== undefined && this.holders.length === 0)) return false;
    let spot = this.spotAt(input.slice(0, 1));
    for (const key of input.slice(1)) {
      if (spot === undefined || isNull(spot)) return true;
      if (spot.kind !== 'object' && spot.kind !== 'tuple') return false;
      spot = entryOf(spot, key)?.value;
    }
    return spot === undefined || valueOf(spot) !== undefined;
  }

  /** Each of them must be one that `accepts` takes. */
  with(writes: readonly Write[]): Inputs {
    // What the file does not set yet is written in one piece, so that it is lined up.
    const fresh = new Map<string, Json | undefined>();
    const rest = writes.filter(({ input: [name, ...keys], value, fallback }) => {
      const variable = String(name);
      const spot = this.spotAt([variable]);
      if (spot !== undefined && !isNull(spot)) return true;
      fresh.set(variable, withPart(fresh.has(variable) ? fresh.get(variable) : fallback, keys, value));
      return false;
    });
    const added = [...fresh].map(([name, value]) => [name, value ?? null] as const);
    if (this.whole === undefined) return added.length > 0 ? this.withWhole(Object.fromEntries(added)) : this;
    const edited = rest.reduce<Inputs>((file, { input, value, was }) => file.put(input, value, was), this);
    return added.reduce((file, [name, value]) => file.put([name], value), edited);
  }

  private get whole(): Spot | undefined {
    const top = this.outline?.get('');
    return top?.kind === 'object' ? entryOf(top, 'inputs')?.value : this.outline?.get('inputs');
  }

  /** The objects that make up `inputs`. A later one overrides an earlier one. */
  private get holders(): Collection[] {
    const within = (spot: Spot | undefined): Collection[] =>
      spot?.kind === 'object' ? [spot] : spot?.kind === 'merge' ? spot.args.flatMap(within) : [];
    return within(this.whole);
  }

  private parentOf(input: Path): Spot | undefined {
    if (input.length > 1) return this.spotAt(input.slice(0, -1));
    return this.holders.findLast((holder) => entryOf(holder, input[0] ?? '')) ?? this.holders.at(-1);
  }

  private spotAt(input: Path): Spot | undefined {
    const parent = this.parentOf(input);
    return isOpen(parent) ? entryOf(parent, input.at(-1) ?? '')?.value : undefined;
  }

  private next(text: string): Inputs {
    return text === this.text ? this : new Inputs(this.parser, text);
  }

  private withWhole(inputs: Json): Inputs {
    const { text, dialect } = this;
    const top = this.outline?.get('');
    if (isOpen(top)) return this.next(withEntry(text, top, 'inputs', inputs, dialect));
    const gap = text.trim() === '' || /\n\r?\n$/.test(text) ? 0 : text.endsWith('\n') ? 1 : 2;
    const spelt = spell(inputs, { ...dialect, indent: '' });
    return this.next(`${text}${dialect.eol.repeat(gap)}inputs = ${spelt}${dialect.eol}`);
  }

  private put(input: Path, value: Json | undefined, was?: Json): Inputs {
    const { text, dialect } = this;
    const [parent, key = ''] = [this.parentOf(input), input.at(-1)];
    if (!isOpen(parent)) {
      return value === undefined || input.length === 1
        ? this
        : this.put(input.slice(0, -1), withPart({}, [key], value));
    }
    const entry = entryOf(parent, key);
    if (!entry) return value === undefined ? this : this.next(withEntry(text, parent, key, value, dialect));
    if (value === undefined && input.length > 1) return this.next(withoutEntry(text, parent, entry, dialect));

    const spot = entry.value;
    if (spot.kind === 'tuple' && Array.isArray(value)) return this.putItems(input, spot, value, was);
    if (spot.kind === 'object' && isObject(value)) {
      const keys = new Set([...spot.entries.flatMap((each) => each.key ?? []), ...Object.keys(value)]);
      const parts = new Map(Object.entries(value));
      return [...keys].reduce<Inputs>((file, each) => file.put([...input, each], parts.get(each)), this);
    }
    const [old, typed] = [text.slice(spot.start, spot.end), inTypeOf(spot, value ?? null)];
    const style = { ...dialect, indent: isTall(text, parent) ? indentAt(text, entry.start) : null };
    const isHeredoc = old.startsWith('<<');
    if (spot.kind === 'literal' && spot.value === typed && !isHeredoc) return this;
    const heredoc = isHeredoc && typeof typed === 'string' ? respellHeredoc(old, typed, style) : null;
    return this.next(spliced(text, spot, heredoc ?? spell(typed, style)));
  }

  private putItems(input: Path, list: Collection, live: Json[], was: Json | undefined): Inputs {
    const written = list.entries.map(({ value }) => valueOf(value) ?? null);
    const [old, sorted] = [written.map(likeness), (items: Json[]) => items.map(likeness).sort().join()];
    const isSet = Array.isArray(was) && !alike(was, written) && sorted(was) === sorted(written);
    const rank = (item: Json) => (old.includes(likeness(item)) ? old.indexOf(likeness(item)) : old.length);
    const items = isSet ? live.toSorted((one, other) => rank(one) - rank(other)) : live;
    let removed = 0;
    return alignLists(old, items.map(likeness)).reduce<Inputs>((file, [before, after]) => {
      if (after === null) return file.put([...input, (before ?? 0) - removed++], undefined);
      if (before !== null) return file.put([...input, after], items[after]);
      removed--;
      const [now, item] = [file.spotAt(input), inTypeOf(list.entries[0]?.value, items[after] ?? null)];
      return isOpen(now) ? file.next(withEntry(file.text, now, after, item, file.dialect)) : file;
    }, this);
  }
}

const isOpen = (spot: Spot | undefined): spot is Collection => spot?.kind === 'object' || spot?.kind === 'tuple';
const isNull = (spot: Spot) => spot.kind === 'literal' && spot.value === null;
const isTall = (text: string, { opened }: Collection) => /^[ \t]*\r?\n/.test(text.slice(opened));

function entryOf({ kind, entries }: Collection, key: string | number): Entry | undefined {
  return kind === 'tuple' ? entries[Number(key)] : entries.findLast((entry) => entry.key === String(key));
}

/** Undefined where any part of it is an expression. */
function valueOf(spot: Spot): Json | undefined {
  if (spot.kind === 'literal') return spot.value;
  if (!isOpen(spot)) return undefined;
  const parts: [string, Json][] = [];
  for (const { key, value } of spot.entries) {
    const part = valueOf(value);
    if (part === undefined || (key === null && spot.kind === 'object')) return undefined;
    parts.push([key ?? '', part]);
  }
  return spot.kind === 'tuple' ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/** "60" where the file has "30", and 60 where it has 30. */
function inTypeOf(spot: Spot | undefined, value: Json): Json {
  if (spot?.kind !== 'literal' || value === null || isCollection(value)) return value;
  const text = typeof value === 'string' ? value : canonical(value);
  if (typeof spot.value === 'string') return text;
  if (typeof spot.value === 'boolean' && ['true', 'false'].includes(text)) return text === 'true';
  return typeof spot.value === 'number' && /^-?\d/.test(text) && String(Number(text)) === text ? Number(text) : value;
}
