import type { Node } from 'web-tree-sitter';
import { expressionOf, loopOf, partsOf } from './expression.js';
import { type Expression, literal } from './syntax.js';

/** How the text between a template's tags is read. */
type Decode = (start: number, end: number) => string;

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** A string, quoted or heredoc. Its text is cut from the source, because the grammar's own nodes drop edge spaces. */
export function templateOf(node: Node, source: string): Expression {
  if (node.type !== 'heredoc_template') {
    return spanOf(node.children, node.startIndex + 1, node.endIndex - 1, source, (start, end) =>
      unescaped(source.slice(start, end)),
    );
  }
  const start = source.indexOf('\n', node.startIndex) + 1;
  const end = source.lastIndexOf('\n', node.endIndex - 1) + 1;
  const lines = source[node.startIndex + 2] === '-' ? source.slice(start, end).split('\n') : [''];
  const indent = lines
    .filter((line) => line.trim() !== '')
    .reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  return spanOf(node.children, start, end, source, (from, to) => {
    const flush = (line: string, index: number) =>
      indent !== Infinity && (index > 0 || from === start) ? line.slice(indent) : line;
    return untagged(source.slice(from, to).split('\n').map(flush).join('\n'));
  });
}

function spanOf(nodes: Node[], start: number, end: number, source: string, decode: Decode): Expression {
  const parts: Expression[] = [];
  const addText = (from: number, to: number) => {
    let text = decode(from, to);
    if (source.startsWith('~}', from - 2)) text = text.trimStart();
    if (source.startsWith('{~', to + 1)) text = text.trimEnd();
    if (text !== '') parts.push(literal(text));
  };
  let at = start;
  for (const node of nodes) {
    if (node.type !== 'template_interpolation' && node.type !== 'template_directive') continue;
    // A tag's node may begin at the white space before it.
    addText(at, tagStart(node, source));
    const inner = partsOf(node);
    const [directive] = inner;
    if (node.type === 'template_directive' && directive) parts.push(directiveOf(directive, source, decode));
    else parts.push(expressionOf(inner.find(isExpression), source));
    at = node.endIndex;
  }
  addText(at, end);
  // `"${x}"` is x itself, whatever its type.
  return parts.length > 1 ? { kind: 'template', parts } : (parts[0] ?? literal(''));
}

function directiveOf(node: Node, source: string, decode: Decode): Expression {
  const children = node.children;
  const tags = children.filter((child) => TAGS.has(child.type));
  const section = (index: number): Expression => {
    const [open, close] = tags.slice(index);
    if (!open || !close) return literal('');
    const inside = children.filter((child) => child.startIndex >= open.endIndex && child.endIndex <= close.startIndex);
    return { kind: 'template', parts: [spanOf(inside, open.endIndex, tagStart(close, source), source, decode)] };
  };
  if (node.type === 'template_for') {
    const loop = { ...loopOf(tags[0], source), value: section(0) };
    return { kind: 'call', name: 'join', args: [literal(''), loop], spread: false };
  }
  const condition = expressionOf(tags[0]?.children.find(isExpression), source);
  return { kind: 'conditional', condition, yes: section(0), no: section(1) };
}

const TAGS = new Set([
  'template_for_start',
  'template_for_end',
  'template_if_intro',
  'template_else_intro',
  'template_if_end',
]);

function tagStart(node: Node, source: string): number {
  return source.indexOf('{', node.startIndex) - 1;
}

function isExpression(node: Node): boolean {
  return node.type === 'expression';
}

function untagged(text: string): string {
  return text.replaceAll('$${', '${').replaceAll('%%{', '%{');
}

function unescaped(text: string): string {
  return untagged(text).replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
