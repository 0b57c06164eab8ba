import type { Config } from '../config/schema.js';
import type { Claim } from './claim.js';
import { matcher } from './glob.js';
import { resolvePattern } from './pattern.js';
import picomatch from 'picomatch';

/** The settings that can alter a plan. */
export function planSettings(config: Config): Record<string, string | null> {
  const variables = Object.entries(config.env).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    binary: config.binary ?? null,
    version: config.version ?? null,
    'terragrunt.version': config.terragrunt.version ?? null,
    ...Object.fromEntries(variables.map(([name, value]) => [`env.${name}`, value])),
  };
}

/** The keys of those that differ. */
export function changedSettings(before: Config, after: Config): string[] {
  const [old, now] = [planSettings(before), planSettings(after)];
  return Object.keys({ ...old, ...now }).filter((key) => old[key] !== now[key]);
}

/** What `terragrunt.reads` says a unit reads. Every entry that matches counts: one passed over would be a plan missed. */
export function declaredReads(config: Config, prefix: string): (unit: string) => Claim[] {
  const entries = Object.entries(config.terragrunt.reads).map(([units, paths]) => ({
    matches: matcher([units]),
    claims: paths.flatMap((each): Claim[] => {
      const claim = (from: string, glob?: string): Claim => {
        return { path: resolvePattern(`/${prefix}`, from).slice(1), extent: 'tree', glob, verb: 'reads' };
      };
      const [, up = '', rest = each] = /^((?:\.\.?\/)*)(.*?)\/*$/s.exec(each) ?? [];
      const { base, glob, isGlob } = picomatch.scan(rest);
      return [claim(each), ...(isGlob ? [claim(up + base, glob), claim(up + base, `${glob}/**/*`)] : [])];
    }),
  }));
  return (unit) => entries.flatMap(({ matches, claims }) => (matches(unit) ? claims : []));
}
