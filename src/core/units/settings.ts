import picomatch from 'picomatch';
import type { Config } from '../../config/schema.js';
import type { Claim } from './claim.js';
import { matcher } from './glob.js';
import { accessOf, sharedVariables } from './identity.js';
import { resolvePattern } from './pattern.js';
import { projectOf } from './projects.js';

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
