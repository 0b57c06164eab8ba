// Values and expressions as HCL, laid out as the formatter would.
import { spell, spellKey } from '../../../hcl/spell.js';
import { isObject, type Json } from '../../../lib/json.js';

/** HCL as it is to be written. */
export class Code {
  constructor(readonly text: string) {}
}

export type Node = Json | Code | Node[] | { [key: string]: Node };

const columnsOf = (text: string) => [...new Intl.Segmenter().segment(text)].length;

const ONE_LINE = { json: false, eol: '\n', indent: null };

/** As the formatter has it: it lines up the signs of neighbouring entries that take one line each. */
export function written(node: Node, indent: string): string {
  if (node instanceof Code) return node.text;
  const deeper = `${indent}  `;
  if (Array.isArray(node) && node.some(isObject)) {
    return `[\n${node.map((item) => `${deeper}${written(item, deeper)},\n`).join('')}${indent}]`;
  }
  if (!isObject(node) || Object.keys(node).length === 0) return spell(node as Json, ONE_LINE);
  const lines = Object.entries(node).map(([key, each]) => ({
    key: spellKey(key, ONE_LINE),
    text: written(each, deeper),
  }));
  const widthAt = (index: number, step: number): number => {
    const line = lines[index];
    return line && !line.text.includes('\n') ? Math.max(columnsOf(line.key), widthAt(index + step, step)) : 0;
  };
  const entries = lines.map(({ key, text }, index) => {
    const gap = Math.max(0, Math.max(widthAt(index, -1), widthAt(index, 1)) - columnsOf(key));
    return `${deeper}${key}${' '.repeat(gap)} = ${text}\n`;
  });
  return `{\n${entries.join('')}${indent}}`;
}
