// Where the `unit` and `stack` blocks of a stack file are generated.
import path from 'node:path';
import { STACK_DIRECTORY } from '../../core/units/file-names.js';
import { resolvePattern } from '../../core/units/pattern.js';
import { type Block, blocksOf } from '../../hcl/syntax.js';
import { choice, fields, lazyFields, textsOf, truthOf, UNKNOWN, type Value } from '../../hcl/value.js';
import type { Layer } from './layer.js';

/** Absolute patterns, for a block of the stack in `dir`. */
export function destinationsOf(layer: Layer, block: Block, dir: string): string[] {
  const beside = truthOf(layer.get(block, 'no_dot_terragrunt_stack') ?? false);
  const homes = [...(beside === true ? [] : [path.join(dir, STACK_DIRECTORY)]), ...(beside === false ? [] : [dir])];
  const paths = textsOf(layer.get(block, 'path') ?? null);
  return homes.flatMap((home) => paths.map((each) => resolvePattern('/', `${home}/${each}`)));
}

/** The variable `unit` or `stack` of a stack file, as in `unit.vpc.path`. */
export function componentPaths(layers: readonly Layer[], type: string, dir: string): Value {
  const entries = layers.flatMap((layer) =>
    blocksOf(layer.hcl, type).map((block): [string, () => Value] => [
      block.labels[0] ?? '',
      () => {
        const destinations = destinationsOf(layer, block, dir);
        return fields([['path', destinations.length > 0 ? choice(destinations) : UNKNOWN]], true);
      },
    ]),
  );
  return lazyFields(entries, true);
}
