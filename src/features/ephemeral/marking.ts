// How units get the copy's variable and cloud identities: as entries of `env` and `terragrunt.credentials`, so that
// all that keeps identities apart holds for them too.
import { EPHEMERAL_VARIABLE } from '../../config/ephemeral.js';
import { exactGlob } from '../../config/globs.js';
import type { Config } from '../../config/schema.js';
import { STACK_DIRECTORY } from '../../core/units/file-names.js';
import { accessOf, loginFinder } from '../../core/units/identity.js';
import type { Units } from '../../core/units/unit.js';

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
  const places: [string, ...string[]][] = [
    ...units.map((unit): [string] => [unit]),
    ...stacks.map((directory): [string, string] => [directory, `${directory}/${STACK_DIRECTORY}/\0`]),
  ];
  const before = <Value>(entries: Record<string, Value>, valueOf: (paths: string[]) => Value) => {
    // The slash keeps the key apart from the name of a variable.
    const own = Object.fromEntries(places.map((paths) => [`${exactGlob(paths[0])}/`, valueOf(paths)]));
    // The first glob that matches counts.
    return { ...own, ...entries, ...own };
  };
  const env = before(config.env, (paths) => ({ ...accessOf(config, ...paths).variables, [EPHEMERAL_VARIABLE]: name }));
  if (config.ephemeral?.credentials === undefined) return { ...config, env };

  const ownLogins = loginFinder(config.ephemeral.credentials);
  const credentials = before(config.terragrunt.credentials, (paths) => {
    const [own, real] = [ownLogins(paths), accessOf(config, ...paths).logins];
    return { ...(own.aws ?? real.aws), azure: own.azure ?? real.azure, gcp: own.gcp ?? real.gcp };
  });
  return { ...config, env, terragrunt: { ...config.terragrunt, credentials } };
}
