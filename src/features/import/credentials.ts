// From the environments and the units' own files to the entries of `terragrunt.credentials`.
import path from 'node:path';
import { exactGlob } from '../../config/globs.js';
import { matcher } from '../../core/units/glob.js';
import { someOf } from '../../lib/errors.js';
import type { Environment, Roles } from './gruntwork.js';

export interface Entry {
  glob: string;
  roles: Roles;
  /** Whether it is a unit's own, which goes before all others. */
  own: boolean;
}

export interface Mapping {
  entries: Entry[];
  /** The paths that match no unit. */
  unmatched: string[];
  remarks: string[];
}

/** `prefix` leads from the folder of `.gruntwork` to the working directory. In `own`, null is a unit with no role. */
export function mapRoles(
  environments: readonly Environment[],
  own: ReadonlyMap<string, Roles | null>,
  units: readonly string[],
  prefix: string,
): Mapping {
  const entries = [...own].flatMap(([unit, roles]): Entry[] =>
    roles ? [{ glob: exactGlob(unit), roles, own: true }] : [],
  );
  const mapping: Mapping = { entries, unmatched: [], remarks: [] };
  const owners = new Map<string, Environment>();
  for (const environment of environments) {
    const { place, paths, roles } = environment;
    for (const filter of paths) {
      const glob = globFor(filter, prefix);
      const matched = glob === null ? [] : units.filter(matcher([glob]));
      if (matched.length === 0) mapping.unmatched.push(`${filter} (${place})`);
      if (glob !== null && roles) entries.push({ glob, roles, own: false });

      const shared = matched.filter((unit) => (owners.get(unit) ?? environment) !== environment);
      if (shared.length > 0) {
        mapping.remarks.push(`${place}: an earlier environment has ${someOf(shared)} too. The first entry counts.`);
      }
      for (const unit of matched) owners.set(unit, owners.get(unit) ?? environment);
      const bare = roles ? matched.filter((unit) => own.get(unit) === null) : [];
      if (bare.length > 0) {
        mapping.remarks.push(`${someOf(bare)}: its own authentication gives no key, so it gets the roles of ${glob}.`);
      }
    }
  }
  return mapping;
}

/** In Pipelines a closing `*` takes in all that lies below. Null for a path outside the working directory. */
function globFor(filter: string, prefix: string): string | null {
  const whole = path.posix.normalize(filter).replace(/(.)\/$/, '$1');
  const parts = whole
    .replace(/(^|\/)\*$/, '$1**')
    .replace(/([^/*])\*$/, '$1*/**')
    .split('/');
  for (const folder of prefix === '' ? [] : prefix.split('/')) {
    const [part] = parts;
    if (part === '**') break;
    if (part === undefined || !matcher([part])(folder)) return null;
    parts.shift();
  }
  // `a/**` matches `a`, but `a*/**` does not match `ab`.
  return parts.join('/').replace(/([^/*]\*)\/\*\*$/, '$1{,/**}') || '.';
}
