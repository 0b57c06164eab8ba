import picomatch from 'picomatch';
import { type Project, rootNameOf } from '../../config/projects.js';
import type { Config, Step } from '../../config/schema.js';
import { sharedVariables } from '../../config/workspace.js';
import type { Claim } from './claim.js';
import { matcher } from './glob.js';
import { accessOf } from './identity.js';
import { resolvePattern } from './pattern.js';

/** The settings that can alter the unit's plan, its releases aside. */
export function planSettings(config: Config, unit: string): Record<string, string | null> {
  const { variables: own, logins } = accessOf(config, unit);
  const variables = Object.entries({ ...sharedVariables(config), ...own }).sort(([a], [b]) => (a < b ? -1 : 1));
  const clouds = Object.entries<object | undefined>(logins).filter(([, login]) => login !== undefined);
  const { binary = config.binary, ...entry } = projectOf(config, unit) ?? {};
  const declared = Object.entries<string | string[] | undefined>(entry).filter(
    ([key, value]) => key !== 'path' && key !== 'name' && value?.length,
  );
  return {
    binary: binary ?? null,
    ...Object.fromEntries(declared.map(([key, value]) => [key, JSON.stringify(value)])),
    ...Object.fromEntries(variables.map(([name, value]) => [`env.${name}`, value])),
    ...Object.fromEntries(clouds.map(([cloud, login]) => [`credentials for ${cloud}`, JSON.stringify(login)])),
  };
}

/** The keys of those that differ. */
export function changedSettings(before: Config, after: Config, unit: string): string[] {
  const [old, now] = [planSettings(before, unit), planSettings(after, unit)];
  return Object.keys({ ...old, ...now }).filter((key) => old[key] !== now[key]);
}

/** What `terragrunt.reads` says a unit reads. Every entry that matches counts: one passed over would be a plan missed. */
export function declaredReads(config: Config, prefix: string): (unit: string) => Claim[] {
  const entries = Object.entries(config.terragrunt.reads).map(([units, paths]) => ({
    matches: matcher([units]),
    claims: paths.flatMap((each) => globClaims(prefix, each)),
  }));
  return (unit) => entries.flatMap(({ matches, claims }) => (matches(unit) ? claims : []));
}

/** What a user's path or glob stands for, with all under it. It begins in `start`, a directory of the repository. */
export function globClaims(start: string, each: string): Claim[] {
  const claim = (from: string, glob?: string): Claim => {
    return { path: resolvePattern(`/${start}`, from).slice(1), extent: 'tree', glob, verb: 'reads' };
  };
  const [, up = '', rest = each] = /^((?:\.\.?\/)*)(.*?)\/*$/s.exec(each) ?? [];
  const { base, glob, isGlob } = picomatch.scan(rest);
  return [claim(each), ...(isGlob ? [claim(up + base, glob), claim(up + base, `${glob}/**/*`)] : [])];
}

// What the entries of `projects` say of a root.

export function projectOf({ projects }: Config, root: string): Project | undefined {
  return projects.find((entry) => rootNameOf(entry) === root);
}

/** The roots that a word of `depends_on` stands for: by path or glob, else by a `name` that one entry alone has. */
export function rootsNamed(word: string, roots: readonly string[], { projects }: Config, from: Project): string[] {
  const matches = matcher([word]);
  const own = rootNameOf(from);
  const byPath = roots.filter((root) => root === word || (root !== own && matches(root)));
  if (byPath.length > 0) return byPath;
  const named = projects.filter(({ name }) => name === word);
  const sibling = named.filter((entry) => entry.path === from.path);
  return (named.length === 1 ? named : sibling).map(rootNameOf).filter((root) => roots.includes(root));
}

// Which of the configured steps run when, and for which unit.

export type StepTiming = `${'before' | 'after'} ${'init' | 'plan' | 'apply' | 'drift'}`;

export interface DueStep extends Step {
  /** Such as `Step 2 (after plan)`. It has nothing of the command, which may hold a secret. */
  name: string;
  matches: (unit: string) => boolean;
}

/** In the order in which they run. The steps around init open each plan, and each reading of a saved one. */
export function stepsAt(steps: readonly Step[], moment: StepTiming): DueStep[] {
  const opens = ['before init', 'before plan', 'before drift'].includes(moment);
  const moments = [...new Set(opens ? ['before init', 'after init', moment] : [moment])];
  return moments.flatMap((when) =>
    steps.flatMap((step, index) =>
      momentOf(step) === when ? { ...step, name: `Step ${index + 1} (${when})`, matches: matcherOf(step) } : [],
    ),
  );
}

/** What the steps do on a unit's way to its apply. Like hooks, that is part of what an approval binds. */
export function bindingSteps(steps: readonly Step[], unit: string): string[][] {
  return steps
    .filter((step) => !momentOf(step).endsWith('drift') && matcherOf(step)(unit))
    .map((step) => [momentOf(step), step.run, step.on_failure]);
}

const momentOf = ({ before, after }: Step) => (before === undefined ? `after ${after ?? ''}` : `before ${before}`);
const matcherOf = ({ roots }: Step) => (roots === undefined ? () => true : matcher(roots));
