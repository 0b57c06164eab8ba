import type { Node } from 'web-tree-sitter';
import { type Expression, literal, type Loop } from './syntax.js';
import { templateOf } from './template.js';

/** Stands where the tree has no expression. Nothing defines this variable, so its value is unknown. */
const MISSING: Expression = { kind: 'variable', name: '?' };

const POSTFIX = new Set(['get_attr', 'index', 'splat']);

export function partsOf(node: Node): Node[] {
  return node.children.filter((child) => child.type !== 'comment');
}

export function expressionOf(node: Node | undefined, source: string): Expression {
  if (node === undefined) return MISSING;
  const type = node.type;
  if (type === 'variable_expr') return { kind: 'variable', name: node.text };
  if (type === 'numeric_lit') return literal(Number(node.text));
  if (type === 'bool_lit') return literal(node.text === 'true');
  if (type === 'null_lit') return literal(null);
  if (['string_lit', 'quoted_template', 'heredoc_template'].includes(type)) return templateOf(node, source);

  const parts = partsOf(node);
  const inner = () => parts.filter((part) => part.type === 'expression').map((part) => expressionOf(part, source));
  switch (type) {
    case 'tuple':
      return { kind: 'tuple', items: inner() };
    case 'object':
      return {
        kind: 'object',
        items: parts.flatMap((part) => (part.type === 'object_elem' ? itemOf(part, source) : [])),
      };
    case 'function_call': {
      const list = parts.flatMap((part) => (part.type === 'function_arguments' ? partsOf(part) : []));
      const args = list.filter((part) => part.type === 'expression').map((part) => expressionOf(part, source));
      return { kind: 'call', name: parts[0]?.text ?? '', args, spread: list.at(-1)?.type === 'ellipsis' };
    }
    case 'conditional':
      return conditionalOf(parts, source);
    case 'unary_operation':
      return { kind: 'operation', operator: parts[0]?.type ?? '', operands: [termOf(parts.slice(1), source)] };
    case 'binary_operation': {
      const at = parts.findIndex((part) => !part.isNamed && part.type !== '(' && part.type !== ')');
      const operands = [termOf(parts.slice(0, at), source), termOf(parts.slice(at + 1), source)];
      return { kind: 'operation', operator: parts[at]?.type ?? '', operands };
    }
    case 'for_tuple_expr':
    case 'for_object_expr': {
      const [first = MISSING, second] = inner();
      const filter = parts.find((part) => part.type === 'for_cond');
      return {
        ...loopOf(parts[1], source),
        key: second ? first : null,
        value: second ?? first,
        condition: filter ? expressionOf(partsOf(filter)[1], source) : null,
        grouped: parts.some((part) => part.type === 'ellipsis'),
      };
    }
    default:
      return termOf(parts, source);
  }
}

/** A loop that has the names and the collection of `intro`, and yields nothing yet. */
export function loopOf(intro: Node | undefined, source: string): Loop {
  const parts = intro?.children ?? [];
  const [first = '', second] = parts.filter((part) => part.type === 'identifier').map((part) => part.text);
  const collection = expressionOf(
    parts.find((part) => part.type === 'expression'),
    source,
  );
  const names = { keyName: second === undefined ? null : first, valueName: second ?? first };
  return { kind: 'for', ...names, collection, key: null, value: MISSING, condition: null, grouped: false };
}

/** The grammar lays a term, its parentheses and its keys side by side. */
function termOf(parts: Node[], source: string): Expression {
  const [head, ...rest] = parts.filter((part) => part.isNamed);
  const steps = rest.filter((part) => POSTFIX.has(part.type));
  return steps.reduce((target, step) => stepOf(target, step, source), expressionOf(head, source));
}

function stepOf(target: Expression, step: Node, source: string): Expression {
  const [first, second] = partsOf(step);
  if (step.type === 'get_attr') return { kind: 'index', target, key: literal(second?.text ?? '') };
  if (first === undefined) return MISSING;
  if (first.type === 'legacy_index') return { kind: 'index', target, key: literal(Number(first.text.slice(1))) };
  if (first.type === 'new_index') return { kind: 'index', target, key: expressionOf(partsOf(first)[1], source) };
  // A splat: its value is left unknown.
  const keys = first.descendantsOfType('new_index').map((index) => expressionOf(partsOf(index)[1], source));
  return { kind: 'operation', operator: '[*]', operands: [target, ...keys] };
}

export function itemOf(element: Node, source: string): { key: Expression; value: Expression } {
  const [keyNode, , valueNode] = partsOf(element);
  const key = expressionOf(keyNode, source);
  const bare = key.kind === 'variable' && source[element.startIndex] !== '(';
  return { key: bare ? literal(key.name) : key, value: expressionOf(valueNode, source) };
}

/** The grammar groups `a ? b : c ? d : e` to the left. HCL groups it to the right. */
function conditionalOf(parts: Node[], source: string): Expression {
  const chain = (nodes: Node[]): (Node | undefined)[] => {
    const [condition, , yes, , no] = nodes;
    const open = (end?: Node) => (end?.firstChild?.type === 'conditional' ? chain(partsOf(end.firstChild)) : [end]);
    return [...open(condition), yes, ...open(no)];
  };
  const links = chain(parts).map((node) => expressionOf(node, source));
  let result = links.pop() ?? MISSING;
  while (links.length > 0) {
    const [condition = MISSING, yes = MISSING] = links.splice(-2);
    result = { kind: 'conditional', condition, yes, no: result };
  }
  return result;
}
