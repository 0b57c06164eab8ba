// What terragucci.yml says about one unit: the settings of its plan, the files that it reads, its project and its
// steps.
import picomatch from 'picomatch';
import { type Project, rootNameOf } from '../../config/projects.js';
import type { Config, Step } from '../../config/schema.js';
import { sharedVariables } from '../../config/workspace.js';
import type { Claim } from './claim.js';
import { matcher } from './glob.js';
import { accessOf } from './identity.js';
import { resolvePattern } from './pattern.js';

/** The settings that can alter the unit's plan, except the tools' versions. */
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

/** The names of the unit's plan settings that differ between two configurations. */
export function changedSettings(before: Config, after: Config, unit: string): string[] {
  const [old, now] = [planSettings(before, unit), planSettings(after, unit)];
  return Object.keys({ ...old, ...now }).filter((key) => old[key] !== now[key]);
}

/** What `terragrunt.reads` says a unit reads. Every matching entry counts, as skipping one could miss a change. */
export function declaredReads(config: Config, prefix: string): (unit: string) => Claim[] {
  const entries = Object.entries(config.terragrunt.reads).map(([units, paths]) => ({
    matches: matcher([units]),
    claims: paths.flatMap((each) => globClaims(prefix, each)),
  }));
  return (unit) => entries.flatMap(({ matches, claims }) => (matches(unit) ? claims : []));
}

/** The claims for a user's path or glob and all below it. `start` is the repository's directory where it begins. */
export function globClaims(start: string, each: string): Claim[] {
  const claim = (from: string, glob?: string): Claim => {
    return { path: resolvePattern(`/${start}`, from).slice(1), extent: 'tree', glob, verb: 'reads' };
  };
  const [, up = '', rest = each] = /^((?:\.\.?\/)*)(.*?)\/*$/s.exec(each) ?? [];
  const { base, glob, isGlob } = picomatch.scan(rest);
  return [claim(each), ...(isGlob ? [claim(up + base, glob), claim(up + base, `${glob}/**/*`)] : [])];
}

export function projectOf({ projects }: Config, root: string): Project | undefined {
  return projects.find((entry) => rootNameOf(entry) === root);
}

/** The roots that an item of `depends_on` names: by path or glob, or else by a `name` that only one entry has. */
export function rootsNamed(word: string, roots: readonly string[], { projects }: Config, from: Project): string[] {
  const matches = matcher([word]);
  const own = rootNameOf(from);
  const byPath = roots.filter((root) => root === word || (root !== own && matches(root)));
  if (byPath.length > 0) return byPath;
  const named = projects.filter(({ name }) => name === word);
  const sibling = named.filter((entry) => entry.path === from.path);
  return (named.length === 1 ? named : sibling).map(rootNameOf).filter((root) => roots.includes(root));
}

export type StepTiming = `${'before' | 'after'} ${'init' | 'plan' | 'apply' | 'drift'}`;

export interface DueStep extends Step {
  /** Such as `Step 2 (after plan)`. It leaves out the command, which may hold a secret. */
  name: string;
  matches: (unit: string) => boolean;
}

/** The steps to run, in order. The steps around init come first before every plan, and before reading a saved plan. */
export function stepsAt(steps: readonly Step[], timing: StepTiming): DueStep[] {
  const opens = ['before init', 'before plan', 'before drift'].includes(timing);
  const timings = [...new Set(opens ? ['before init', 'after init', timing] : [timing])];
  return timings.flatMap((when) =>
    steps.flatMap((step, index) =>
      timingOf(step) === when ? { ...step, name: `Step ${index + 1} (${when})`, matches: matcherOf(step) } : [],
    ),
  );
}

/** The steps that run for a unit in a plan or an apply. Like hooks, they are part of what an approval covers. */
export function bindingSteps(steps: readonly Step[], unit: string): string[][] {
  return steps
    .filter((step) => !timingOf(step).endsWith('drift') && matcherOf(step)(unit))
    .map((step) => [timingOf(step), step.run, step.on_failure]);
}

const timingOf = ({ before, after }: Step) => (before === undefined ? `after ${after ?? ''}` : `before ${before}`);
const matcherOf = ({ roots }: Step) => (roots === undefined ? () => true : matcher(roots));
