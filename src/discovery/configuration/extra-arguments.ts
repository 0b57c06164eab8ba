// What the parser can tell of a unit's `extra_arguments`, so that Terragrunt is asked only where they may matter.
import { isExact } from '../../core/units/pattern.js';
import type { ExtraArguments } from '../../core/units/unit.js';
import { type Block, blocksOf } from '../../hcl/syntax.js';
import { exactText, is, optionsOf, stringsIn, type Value } from '../../hcl/value.js';
import type { Configuration } from './configuration.js';
import type { Layer } from './layer.js';

const DECIDES_PLAN = /^--?(?:var|replace|target|exclude|destroy|refresh-only|invoke)/;

/** Undefined where the unit has no such block. */
export function extraArgumentsOf(config: Configuration): ExtraArguments | undefined {
  const found = config
    .merged()
    .flatMap((layer) =>
      blocksOf(layer.hcl, 'terraform').flatMap((each) =>
        blocksOf(each, 'extra_arguments').map((block) => ({ layer, block })),
      ),
    );
  if (found.length === 0) return undefined;
  const lists = found
    .filter(({ layer, block }) => mayDecidePlan(layer, block))
    .flatMap(({ layer, block }) => optionsOf(layer.get(block, 'commands') ?? []).map(wordsOf));
  const isBeyondPlan = (command: string) =>
    lists.some((list) => !list.includes('plan') && (list.includes(command) || list.includes(null)));
  return {
    names: [...new Set(found.flatMap(({ block }) => block.labels))],
    beyondPlan: (['apply', 'destroy'] as const).filter(isBeyondPlan),
  };
}

function mayDecidePlan(layer: Layer, block: Block): boolean {
  const options = (name: string) => optionsOf(layer.get(block, name) ?? null).filter((each) => each !== null);
  const mayHaveVariable = (env: Value) =>
    !is(env, 'fields') || env.open || [...env.entries.keys()].some((name) => /^TF_(?:VAR_|CLI_ARGS)/.test(name));
  const mayDecide = (list: Value) =>
    !Array.isArray(list) ||
    list.some((word) => stringsIn(word).length === 0) ||
    stringsIn(list).some((word) => DECIDES_PLAN.test(word) || !isExact(word.split('=')[0] ?? ''));
  return (
    options('required_var_files').length + options('optional_var_files').length > 0 ||
    options('env_vars').some(mayHaveVariable) ||
    options('arguments').some(mayDecide)
  );
}

/** Null stands for a word, or for words, that cannot be told. */
function wordsOf(list: Value): (string | null)[] {
  return Array.isArray(list) ? list.map(exactText) : [null];
}
