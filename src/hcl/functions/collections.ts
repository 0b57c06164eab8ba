import { isExact, NAME } from '../../core/units/pattern.js';
import { groupBy } from '../../lib/group.js';
import {
  type Bag,
  choice,
  elementOf,
  exactText,
  failure,
  fields,
  is,
  optionsOf,
  pairsOf,
  truthOf,
  UNKNOWN,
  type Value,
  valueAt,
} from '../value.js';
import { exactTexts, integerOf, type PureFunction } from './pure.js';
import { hasSimpleCharacters } from './texts.js';

/** A larger product is taken as a collection of any of its tuples. */
const LARGEST_PRODUCT = 256;

export const COLLECTION_FUNCTIONS: Record<string, PureFunction> = {
  merge,
  concat: (lists) => (lists.every(Array.isArray) ? (lists as Value[][]).flat() : bagOf(lists)),
  flatten: ([list = UNKNOWN]) => flatten(list),
  toset: ([list = UNKNOWN]) => unordered(list),
  distinct: ([list = UNKNOWN]) =>
    exactTexts(list)?.filter((text, at, all) => all.indexOf(text) === at) ?? bagOf([list]),
  compact: ([list = UNKNOWN]) => exactTexts(list)?.filter((text) => text !== '') ?? bagOf([list]),
  sort: ([list = UNKNOWN]) =>
    exactTexts(list)?.toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))) ?? bagOf([list]),
  setintersection: ([first = UNKNOWN, ...others]) =>
    setOf(first, (text) => others.every((other) => exactTexts(other)?.includes(text) ?? true)),
  setsubtract: ([first = UNKNOWN, other]) => setOf(first, (text) => !exactTexts(other)?.includes(text)),
  setproduct,
  zipmap,
  transpose,
  chunklist: ([list, size]) => {
    const length = integerOf(size) ?? 0;
    if (!Array.isArray(list) || length <= 0) return undefined;
    return list.flatMap((_, at) => (at % length === 0 ? [list.slice(at, at + length)] : []));
  },
  matchkeys: ([list = UNKNOWN, keys, wanted]) => {
    const [all, sought] = [exactTexts(keys), exactTexts(wanted)];
    if (!Array.isArray(list) || !all || !sought) return bagOf([list]);
    return list.filter((_, at) => sought.includes(all[at] ?? ''));
  },
  index: ([list, item = UNKNOWN]) => {
    const [all, [sought] = []] = [exactTexts(list), exactTexts([item])];
    if (!all || sought === undefined) return NAME;
    return all.includes(sought) ? all.indexOf(sought) : failure('index is given an item that the list lacks');
  },
  one: ([list = UNKNOWN]) => {
    if (!Array.isArray(list)) return choice([elementOf(list), null]);
    return list.length > 1 ? failure('one is given several elements') : (list[0] ?? null);
  },
  coalescelist: (lists) => {
    const filled = lists.filter((list) => !Array.isArray(list) || list.length > 0);
    return Array.isArray(filled[0]) ? filled[0] : choice(filled);
  },
  alltrue: ([list]) => truthAmong(list, false),
  anytrue: ([list]) => truthAmong(list, true),
  setunion: (lists) => unordered(bagOf(lists)),
  reverse: ([list]) => (Array.isArray(list) ? list.toReversed() : undefined),
  slice: ([list, from, to]) =>
    Array.isArray(list) && typeof from === 'number' && typeof to === 'number' && from <= to && to <= list.length
      ? list.slice(from, to)
      : undefined,
  keys: ([map = UNKNOWN]) => pairsOf(map)?.map(([key]) => key),
  values: ([map = UNKNOWN]) => pairsOf(map)?.map(([, value]) => value) ?? bagOf([map]),
  length: ([value = UNKNOWN]) =>
    typeof value === 'string' && hasSimpleCharacters(value) ? value.length : (pairsOf(value)?.length ?? NAME),
  element: ([list = UNKNOWN, index]) =>
    Array.isArray(list) && typeof index === 'number' ? list.at(index % list.length) : elementOf(list),
  contains: ([list, item]) => {
    const texts = Array.isArray(list) ? [item, ...list] : [undefined];
    if (!texts.every((text) => typeof text === 'string' && isExact(text))) return undefined;
    return texts.lastIndexOf(item) > 0;
  },
  lookup: ([map = UNKNOWN, key = UNKNOWN, fallback]) => {
    const found = valueAt(map, key);
    if (fallback === undefined) return found;
    if (is(found, 'failure')) return fallback;
    return is(found, 'choice') ? choice([found, fallback]) : found;
  },
  coalesce: (values) => {
    const present = values.filter((value) => value !== null && value !== '');
    return exactText(present[0]) === null ? choice(present) : present[0];
  },
};

function merge(maps: Value[]): Value {
  const entries = new Map<string, () => Value>();
  let open = false;
  for (const map of maps) {
    if (map === null) continue;
    const known = is(map, 'fields') ? map : fields([], true);
    if (known.open) {
      open = true;
      for (const [key, get] of entries) entries.set(key, () => choice([get(), UNKNOWN]));
    }
    for (const [key, get] of known.entries) entries.set(key, get);
  }
  return { kind: 'fields', entries, open };
}

function flatten(value: Value): Value {
  const items: Value[] = [];
  let certain = true;
  const queue = [value];
  for (let each = queue.shift(); each !== undefined; each = queue.shift()) {
    certain &&= !is(each, 'bag') && !is(each, 'choice') && !is(each, 'unknown');
    if (Array.isArray(each)) queue.unshift(...each);
    else if (is(each, 'bag')) queue.unshift(each.element);
    else if (is(each, 'choice')) queue.unshift(...optionsOf(each));
    else items.push(each);
  }
  return certain ? items : bagOf([items]);
}

function bagOf(collections: Value[]): Bag | Value[] {
  const filled = collections.filter((collection) => !Array.isArray(collection) || collection.length > 0);
  return filled.length === 0 ? [] : { kind: 'bag', key: UNKNOWN, element: choice(filled.map(elementOf)) };
}

/** A set: its keys are its elements. */
function unordered(list: Value): Value {
  const bag = bagOf([list]);
  return Array.isArray(bag) ? bag : { ...bag, key: bag.element };
}

/** The set of those elements that are kept, or may be. */
function setOf(list: Value, isKept: (text: string) => boolean): Value {
  const elements = Array.isArray(list) ? list : optionsOf(elementOf(list));
  return unordered(elements.filter((each) => typeof each !== 'string' || !isExact(each) || isKept(each)));
}

function setproduct(lists: Value[]): Value {
  const size = lists.reduce<number>((product, list) => product * (Array.isArray(list) ? list.length : NaN), 1);
  if (!(size <= LARGEST_PRODUCT)) return { kind: 'bag', key: UNKNOWN, element: lists.map(elementOf) };
  return (lists as Value[][]).reduce<Value[][]>(
    (tuples, list) => tuples.flatMap((tuple) => list.map((item) => [...tuple, item])),
    [[]],
  );
}

function zipmap([keys = UNKNOWN, values = UNKNOWN]: Value[]): Value {
  const names = exactTexts(keys);
  if (names === undefined) return { kind: 'bag', key: elementOf(keys), element: elementOf(values) };
  return fields(names.map((name, at) => [name, valueAt(values, at)]));
}

function transpose([map = UNKNOWN]: Value[]): Value | undefined {
  const rows = pairsOf(map)?.map(([key, list]) => exactTexts(list)?.map((text) => ({ key, text })));
  if (!rows?.every((row) => row !== undefined)) return undefined;
  return fields(
    [...groupBy(rows.flat(), ({ text }) => text)].map(([text, cells]) => [text, cells.map(({ key }) => key)]),
  );
}

/** `decisive` where any element is, and its opposite where all are known not to be. */
function truthAmong(list: Value | undefined, decisive: boolean): boolean | undefined {
  const truths = Array.isArray(list) ? list.map(truthOf) : [undefined];
  return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
}
