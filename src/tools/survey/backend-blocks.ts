import { type Block, blocksOf } from '../hcl/syntax.js';
import { dataOf, fields, type Value } from '../hcl/value.js';
import type { Configuration } from './configuration/configuration.js';
import type { Layer } from './configuration/layer.js';

/**
 * What has a say in a unit's state address, as `terragrunt render` prints it. Undefined unless the parser knows all of
 * it. The hooks and arguments of every file are among it, overridden or not.
 */
export function backendBlocksOf(config: Configuration): unknown {
  const layers = config.layers();
  const isDoubtful = (layer: Layer) =>
    !config.isCertain(layer) ||
    layer.file.endsWith('.json') ||
    layer.hcl.errorLine !== null ||
    layer.hcl.attributes.some(({ name }) => name === 'remote_state');
  const all = (type: string) => layers.flatMap((layer) => blocksOf(layer.hcl, type).map((block) => ({ layer, block })));
  const [state, ...overriding] = all('remote_state');
  if (!state || overriding.length > 0 || !config.merged().includes(state.layer) || layers.some(isDoubtful)) return;

  const inner = (type: string, names: string[]) => {
    const found = all('terraform').flatMap(({ layer, block }) =>
      blocksOf(block, type).map((each) => fields(picked(layer, each, names))),
    );
    return [type, fields(Object.entries(found))] as const;
  };
  const own = picked(state.layer, state.block, ['backend', 'config', 'generate', 'disable_init']);
  const terraform = [
    inner('before_hook', ['commands']),
    inner('after_hook', ['commands']),
    inner('extra_arguments', ['arguments', 'env_vars']),
  ];
  return dataOf(
    fields([
      ['remote_state', fields([['disable_init', false], ...own])],
      ['terraform', fields(terraform)],
    ]),
  );
}

function picked(layer: Layer, { attributes }: Block, names: string[]): [string, Value][] {
  return attributes.filter(({ name }) => names.includes(name)).map((each) => [each.name, layer.valueOf(each)]);
}
