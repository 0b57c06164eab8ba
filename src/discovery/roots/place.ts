// Two commits that agree on all that a state address is made of need no init to tell that it has not moved.
import { createHash } from 'node:crypto';
import { attributesIn, type Block, childrenOf, type Expression } from '../../hcl/syntax.js';
import type { Value } from '../../hcl/value.js';

/** See `Plain.place`. `flags` are the settings given beside the block, and `rest` is whatever else has a say. */
export function placeOf(block: Block | undefined, flags: [string, Value][], rest: unknown): string | null {
  if (block && !attributesIn(block).every(({ value }) => isSpelledOut(value))) return null;
  if (flags.some(([, value]) => typeof value === 'object')) return null;
  const text = JSON.stringify([block && withoutLines(block), flags, rest]);
  return createHash('sha256').update(text).digest('hex');
}

function isSpelledOut(expression: Expression): boolean {
  return expression.kind !== 'variable' && expression.kind !== 'call' && childrenOf(expression).every(isSpelledOut);
}

function withoutLines({ type, labels, attributes, blocks }: Block): unknown {
  return [type, labels, attributes.map(({ name, value }) => [name, value]), blocks.map(withoutLines)];
}
