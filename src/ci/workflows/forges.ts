import { existsSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../lib/errors.js';
import { flat } from './lines.js';
import type { Shape } from './settings.js';

/** A server reads the first of these forges' folders that the repository has. */
export const FORGES = ['forgejo', 'gitea', 'github'] as const;
export type ForgeName = (typeof FORGES)[number];

export const folderOf = (forge: ForgeName) => `.${forge}/workflows`;

/** The flag `--forge`, else the forge that init has written a workflow for. */
export function forgeNamed(given: string | undefined, root: string): ForgeName {
  if (given === undefined) {
    return FORGES.find((forge) => existsSync(path.join(root, folderOf(forge), 'terragucci.yml'))) ?? 'github';
  }
  const forge = FORGES.find((name) => name === given.toLowerCase());
  if (!forge) throw new UsageError(`--forge takes github, forgejo or gitea, not ${JSON.stringify(given)}.`);
  return forge;
}

/** The folders whose workflows stop running once the forge's own folder is there. */
export function shadowed(forge: ForgeName, root: string): string[] {
  const later = FORGES.slice(FORGES.indexOf(forge) + 1).map(folderOf);
  return later.filter((folder) => existsSync(path.join(root, folder)));
}

export function refuseUnworkable({ forge, environment, shares, oidc }: Shape): void {
  if (forge === 'github') return;
  const faults = flat([
    environment && '`approval: environment`, as it has no environments. Use comment, pr-review or sealed',
    shares && '`waves.jobs` above 1, as saved plans cannot pass between its jobs. Remove the key',
    oidc &&
      forge === 'gitea' &&
      '`oidc` and `terragrunt.credentials`, as it gives a job no OIDC token. Remove them, and log in with secrets',
  ]);
  if (faults.length > 0) {
    throw new UsageError(faults.map((fault) => `terragucci.yml: --forge ${forge} cannot have ${fault}.`).join('\n'));
  }
}
