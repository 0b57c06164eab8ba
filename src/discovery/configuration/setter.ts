import type { Setter } from '../../core/units/survey.js';
import { is, optionsOf, type Value, valueAt } from '../../hcl/value.js';
import type { RootModule } from '../modules/root-module.js';
import type { Configuration } from './configuration.js';
import type { Layer } from './layer.js';

/** What sets a variable, or the part of it that the further keys of `input` lead to. */
export function setterOf(config: Configuration, module: RootModule, input: readonly (string | number)[]): Setter {
  const { tree } = config.findings;
  const variable = input.slice(0, 1);
  const source = module.overrideOf(String(input[0]));
  if (source !== undefined) return { kind: 'override', source };

  const sets = (layer: Layer, keys: typeof input) => holds(layer.get(layer.hcl, 'inputs') ?? null, keys);
  const automatic = config.autoinclude?.layer;
  if (automatic && sets(automatic, variable)) return { kind: 'included', file: tree.name(automatic.file) };
  const isOwn = sets(config.own, variable);
  const included = config.includes.findLast(({ layer, strategy }) =>
    isOwn
      ? strategy === 'deep' && sets(layer, input) && !sets(config.own, input)
      : strategy !== 'no_merge' && sets(layer, variable),
  );
  if (included) return { kind: 'included', file: tree.name(included.layer.file) };
  if (!isOwn) return { kind: 'none' };
  const others = [...config.includes.map(({ layer }) => layer), ...[...config.read].map(({ own }) => own)];
  const from = others.findLast((layer) => sets(layer, variable) || holds(layer.exposed(), ['locals', ...variable]));
  return { kind: 'own', from: from ? tree.name(from.file) : null };
}

function holds(value: Value, [key, ...rest]: readonly (string | number)[]): boolean {
  if (key === undefined) return true;
  const has = (option: Value) => is(option, 'fields') && option.entries.has(String(key));
  return optionsOf(value).some((option) => has(option) && holds(valueAt(option, key), rest));
}
