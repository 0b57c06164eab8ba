// Everything that reads HCL recurses, Terragrunt too, so the depth of a file is measured first, and without recursion.
import type { Node } from 'web-tree-sitter';

const KEYS = ['get_attr', 'index', 'splat'];
const BRACKETS = ['tuple', 'object', 'block', 'template_interpolation'];

/** How each kind of node changes the depth of those beside it. Brackets that are never closed lie side by side. */
const STEPS = new Map<string, number>([
  ...['(', '[', ...KEYS, ...BRACKETS.map((type) => `${type}_start`)].map((type) => [type, 1] as const),
  ...[')', ']', ...BRACKETS.map((type) => `${type}_end`)].map((type) => [type, -1] as const),
]);

/** A level without a bracket. */
const LEVELS = new Set(['unary_operation', 'binary_operation', 'conditional', 'template_directive']);

/** The line at which the tree goes deeper than `most` levels, or null. */
export function tooDeepAt(root: Node, most: number): number | null {
  const open: [Node, number][] = [[root, 0]];
  for (const [parent, start] of open) {
    if (start + parent.descendantCount <= most) continue;
    const cursor = parent.walk();
    try {
      let depth = start;
      for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
        const node = cursor.currentNode;
        // In a stretch that does not parse, keys that follow each other need not belong together.
        const step = parent.isError && KEYS.includes(node.type) ? 0 : STEPS.get(node.type);
        depth = Math.max(start, depth + (step ?? 0));
        if (depth > most) return node.startPosition.row + 1;
        // An index counts for the keys after it. Inside, its own bracket does.
        open.push([node, depth + Number(LEVELS.has(node.type)) - (node.type === 'index' ? (step ?? 0) : 0)]);
      }
      if (start > most) return parent.startPosition.row + 1;
    } finally {
      cursor.delete();
    }
  }
  return null;
}

export function isJsonTooDeep(json: unknown, most: number): boolean {
  let level = [json];
  for (let depth = 0; level.length > 0; depth++) {
    const nests = level.filter((value) => typeof value === 'object' && value !== null);
    if (depth === most) return nests.length > 0;
    level = nests.flatMap((nest): unknown[] => Object.values(nest));
  }
  return false;
}
