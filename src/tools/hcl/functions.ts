import path from 'node:path';
import { isScalar, visit } from 'yaml';
import { composeYaml } from '../../config/yaml.js';
import { ANY, isExact, NAME } from '../../estate/pattern.js';
import {
  across,
  type Bag,
  choice,
  elementOf,
  exactText,
  fields,
  fromData,
  is,
  optionsOf,
  pairsOf,
  textOf,
  UNKNOWN,
  type Value,
  valueAt,
} from './value.js';

/** Undefined where the result cannot be told. No argument is a choice or a failure. */
type Pure = (args: Value[]) => Value | undefined;

/** A function of strings that are wholly known. */
const exact =
  (compute: (...texts: string[]) => Value | undefined): Pure =>
  (args) => {
    const texts = args.map(textOf);
    return texts.every(isExact) ? compute(...texts) : undefined;
  };

const same: Pure = ([value]) => value;

/** The tools map each character to one, by itself. JavaScript makes `SS` of `ß`, and has another sigma for a word's end. */
const recased =
  (map: (sign: string) => string): Pure =>
  ([text]) =>
    textOf(text).replace(/\p{Cased}/gu, (sign) => (map(sign).length === sign.length ? map(sign) : NAME));

/** The functions that paths are commonly built with. Any other gives an unknown value, which is always safe. */
export const FUNCTIONS = new Map<string, Pure>(
  Object.entries<Pure>({
    sensitive: same,
    nonsensitive: same,
    tolist: same,
    tomap: same,
    tostring: ([value]) => (value === null ? null : textOf(value)),
    lower: recased((sign) => sign.toLowerCase()),
    upper: recased((sign) => sign.toUpperCase()),
    // `trim` would take a byte order mark too.
    trimspace: ([text]) => textOf(text).replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, ''),
    chomp: ([text]) => textOf(text).replace(/[\r\n]+$/, ''),
    trimprefix: exact((text, start) => (text.startsWith(start) ? text.slice(start.length) : text)),
    trimsuffix: exact((text, end) => (end !== '' && text.endsWith(end) ? text.slice(0, -end.length) : text)),
    startswith: exact((text, start) => text.startsWith(start)),
    endswith: exact((text, end) => text.endsWith(end)),
    strcontains: exact((text, part) => text.includes(part)),
    split: exact((separator, text) => text.split(separator)),
    replace: exact((text, part, by) => (part === '' || /^\/.*\/$/s.test(part) ? undefined : text.split(part).join(by))),
    dirname: exact((text) =>
      path.posix.normalize(text.endsWith('/') ? text : path.posix.dirname(text)).replace(/(.)\/$/, '$1'),
    ),
    basename: ([text]) => (isExact(textOf(text)) ? path.posix.basename(textOf(text)) || undefined : NAME),
    format,
    join: ([separator, list, ...more]) =>
      Array.isArray(list) && more.length === 0
        ? across(list, (items) => items.map(textOf).join(textOf(separator)))
        : undefined,
    jsondecode: exact((text) => decoded('json', text, () => JSON.parse(text))),
    yamldecode: exact((text) => decoded('yaml', text, () => yamlData(text))),
    merge,
    concat: (lists) => (lists.every(Array.isArray) ? (lists as Value[][]).flat() : bagOf(lists)),
    flatten: ([list = UNKNOWN]) => flatten(list),
    toset: ([list = UNKNOWN]) => unordered(list),
    distinct: ([list = UNKNOWN]) => bagOf([list]),
    compact: ([list = UNKNOWN]) => bagOf([list]),
    sort: ([list = UNKNOWN]) => bagOf([list]),
    setunion: (lists) => unordered(bagOf(lists)),
    reverse: ([list]) => (Array.isArray(list) ? list.toReversed() : undefined),
    slice: ([list, from, to]) =>
      Array.isArray(list) && typeof from === 'number' && typeof to === 'number' && from <= to && to <= list.length
        ? list.slice(from, to)
        : undefined,
    keys: ([map = UNKNOWN]) => pairsOf(map)?.map(([key]) => key),
    values: ([map = UNKNOWN]) => pairsOf(map)?.map(([, value]) => value) ?? bagOf([map]),
    length: ([collection = UNKNOWN]) => pairsOf(collection)?.length,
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
  }),
);

function format([template, ...args]: Value[]): Value | undefined {
  const text = exactText(template);
  if (text === null || text.includes('[')) return undefined;
  let next = 0;
  return text.replace(/%[-+# \d.]*[a-zA-Z%]/g, (verb) => {
    if (verb === '%%') return '%';
    const arg = args[next++];
    // `%d` makes `7` of `"007"`.
    const isAsItIs = verb === '%d' ? /^(?:0|-?[1-9]\d*)$/.test(textOf(arg)) : verb === '%s' || verb === '%v';
    return isAsItIs ? textOf(arg) : ANY;
  });
}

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

const documents = new Map<string, Value>();

/** Many units decode the same file. */
function decoded(format: string, text: string, decode: () => unknown): Value {
  let value = documents.get(format + text);
  if (value !== undefined) return value;
  try {
    value = fromData(decode());
  } catch {
    value = UNKNOWN;
  }
  documents.set(format + text, value);
  return value;
}

function yamlData(text: string): unknown {
  const { document } = composeYaml(text, 'yamldecode', { merge: true });
  if (document.errors.length > 0) return undefined;
  let doubtfulKey = false as boolean;
  visit(document, {
    Map(_, { items }) {
      doubtfulKey ||= new Set(items.map(({ key }) => (isScalar(key) ? key.value : key))).size < items.length;
    },
    // The tools read `no`, `010` and dates otherwise than YAML 1.2 does, so those are left unknown.
    Scalar(place, node) {
      if (node.type !== 'PLAIN' || node.value === null || typeof node.value === 'symbol') return;
      const source = node.source ?? '';
      const plain =
        typeof node.value === 'string'
          ? !/^(y|n|yes|no|on|off|\d{4}-\d+-\d+.*|[-+]?\d[\d_]*)$/i.test(source)
          : JSON.stringify(node.value) === source;
      if (plain) return;
      if (place === 'key') doubtfulKey = true;
      else node.value = ANY;
    },
  });
  return doubtfulKey ? undefined : document.toJS();
}
