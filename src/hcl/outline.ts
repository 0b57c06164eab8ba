// Where the values of a file stand in its text, for editing it.
import type { Node } from 'web-tree-sitter';
import { expressionOf, itemOf, partsOf } from './expression.js';

export interface Span {
  start: number;
  end: number;
}

export interface Entry extends Span {
  /** Null in a list, and where it is computed. */
  key: string | null;
  /** Where its `=` or `:` is. */
  sign: number;
  value: ValueSpan;
  comma: number | null;
  /** Past its comma and the comments on its last line. */
  after: number;
}

export interface Collection extends Span {
  kind: 'object' | 'tuple';
  entries: Entry[];
  /** Past its opening bracket and the comments on that line. */
  opened: number;
}

export type ValueSpan =
  | Collection
  | (Span & { kind: 'literal'; value: string | number | boolean | null })
  | (Span & { kind: 'merge'; args: ValueSpan[] })
  | (Span & { kind: 'expression' });

const WRAPPERS = new Set(['expression', 'collection_value']);

/** The top-level attributes of a file. `offsets` maps each offset in `source` to the offset in the file. */
export function outlineOf(root: Node, source: string, offsets: readonly number[]): Map<string, ValueSpan> {
  const offsetInFile = (offset: number) => offsets[offset] ?? offset;
  // A node may take in white space at either end.
  const spanOf = ({ startIndex, text }: Node): Span => ({
    start: offsetInFile(startIndex + text.length - text.trimStart().length),
    end: offsetInFile(startIndex + text.trimEnd().length),
  });

  function valueSpanOf(outer: Node): ValueSpan {
    const span = spanOf(outer);
    const expression = expressionOf(outer, source);
    if (expression.kind === 'literal') return { ...span, ...expression };
    if (expression.kind === 'operation' && expression.operator === '-') {
      const [only, other] = expression.operands;
      if (!other && only?.kind === 'literal') return { ...span, kind: 'literal', value: -Number(only.value) };
    }
    const node = unwrapped(outer);
    if (node.type === 'object' || node.type === 'tuple') return collectionOf(node, node.type);
    if (node.type !== 'function_call' || expression.kind !== 'call' || expression.name !== 'merge') {
      return { ...span, kind: 'expression' };
    }
    const args = partsOf(node).flatMap((part) => (part.type === 'function_arguments' ? part.children : []));
    return { ...span, kind: 'merge', args: args.filter(({ type }) => type === 'expression').map(valueSpanOf) };
  }

  function collectionOf(node: Node, kind: Collection['kind']): Collection {
    const span = spanOf(node);
    const collection: Collection = { ...span, kind, entries: [], opened: span.start + 1 };
    let row = node.startPosition.row;
    for (const child of node.children) {
      const last = collection.entries.at(-1);
      if (child.type === 'object_elem' || child.type === 'expression') collection.entries.push(entryOf(child));
      else if (child.type === ',' && last) [last.comma, last.after] = [spanOf(child).start, spanOf(child).end];
      else if (child.type !== 'comment' || child.startPosition.row !== row) continue;
      else if (last) last.after = offsetInFile(child.endIndex);
      else collection.opened = offsetInFile(child.endIndex);
      row = child.endPosition.row;
    }
    return collection;
  }

  function entryOf(node: Node): Entry {
    const span = spanOf(node);
    const [, sign = node, value = node] = node.type === 'object_elem' ? partsOf(node) : [];
    const name = value === node ? undefined : itemOf(node, source).key;
    const key = name?.kind === 'literal' ? String(name.value) : null;
    return { ...span, key, sign: spanOf(sign).start, value: valueSpanOf(value), comma: null, after: span.end };
  }

  // JSON is one object, whose entries are the attributes.
  const whole = root.children.find(({ type }) => type === 'object');
  if (whole) return new Map([['', collectionOf(whole, 'object')]]);
  const attributes = root.children.flatMap((child) => (child.type === 'body' ? child.children : []));
  return new Map(
    attributes.flatMap((node) => {
      const [name, , value] = node.type === 'attribute' ? partsOf(node) : [];
      return name && value ? [[name.text, valueSpanOf(value)]] : [];
    }),
  );
}

function unwrapped(node: Node): Node {
  const [only, other] = partsOf(node).filter((part) => part.isNamed);
  return WRAPPERS.has(node.type) && only && !other ? unwrapped(only) : node;
}
