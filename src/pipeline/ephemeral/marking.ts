// How units get the copy's variable: as entries of `env`, so that all that keeps identities apart holds for it too.
import { EPHEMERAL_VARIABLE } from '../../config/ephemeral.js';
import type { Config } from '../../config/schema.js';
import { globOf } from '../../estate/exact-glob.js';
import { grantOf } from '../../estate/identity.js';
import type { Units } from '../../estate/unit.js';
import { STACK_DIRECTORY } from '../../tools/survey/names.js';

export interface Marks {
  units: readonly string[];
  /** The directories of the stacks that are generated with the variable. */
  stacks: readonly string[];
}

/** A stack's values go to all its units, so with the variable they could lead a real upstream to a copy's state. */
export function marksOf(all: Units, units: readonly string[]): Marks {
  const copied = new Set(units);
  const stacksOf = (isCopied: boolean) =>
    new Set(
      [...all.values()].flatMap(({ path, stack }) => (stack && copied.has(path) === isCopied ? stack.directory : [])),
    );
  const partial = stacksOf(false);
  return { units, stacks: [...stacksOf(true)].filter((directory) => !partial.has(directory)) };
}

export function marked(config: Config, name: string, { units, stacks }: Marks): Config {
  // The slash keeps the key apart from the name of a variable.
  const entry = (path: string, ...aliases: string[]) =>
    [`${globOf(path)}/`, { ...grantOf(config, path, ...aliases).variables, [EPHEMERAL_VARIABLE]: name }] as const;
  const own = Object.fromEntries([
    ...units.map((unit) => entry(unit)),
    ...stacks.map((directory) => entry(directory, `${directory}/${STACK_DIRECTORY}/\0`)),
  ]);
  // The first glob that matches counts.
  return { ...config, env: { ...own, ...config.env, ...own } };
}
