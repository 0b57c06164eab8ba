import path from 'node:path';

/** A unit's path as it may be typed, such as `./live/a/` or `live/a/terragrunt.hcl`. */
export function unitPath(typed: string): string {
  return path.posix.normalize(typed.replace(/(^|\/)terragrunt\.hcl(?:\.json)?$/, '$1')).replace(/(.)\/$/, '$1');
}
