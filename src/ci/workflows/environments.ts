// Which environment a job has. That also decides the subject of its OIDC token.
import { ENVIRONMENT, type Shape } from './settings.js';

/**
 * The jobs that run on an applying branch and sign in to a cloud. `reviewed` applies a wave that an environment's
 * reviewer let through, and `apply` stands for all others that apply.
 */
export type BranchJob = 'apply' | 'reviewed' | 'drift' | 'sweep';

/** It holds the key of the GitHub App. */
const APP_ENVIRONMENT = 'terragucci-app';

/** Null where the job has none. No two branches share one, as each would get the other's subject. */
export function environmentOf(shape: Shape, job: BranchJob, branch: string): string | null {
  // The sweep needs no key: a pull request's job writes the same part of the ledger without one.
  if (job === 'sweep' || (job !== 'reviewed' && shape.app === null)) return null;
  const name = job === 'reviewed' ? ENVIRONMENT : APP_ENVIRONMENT;
  return branch === shape.branch ? name : `${name}/${branch}`;
}

/** The value of a job's key `environment`, which chooses by the branch that the run is on. */
export function environmentValue(shape: Shape, job: BranchJob): string | null {
  const usual = environmentOf(shape, job, shape.branch);
  if (usual === null || shape.mapped.length === 0) return usual;
  const choices = shape.mapped.map(
    (branch) => `github.ref_name == ${quoted(branch)} && ${quoted(environmentOf(shape, job, branch) ?? '')}`,
  );
  return `\${{ ${[...choices, quoted(usual)].join(' || ')} }}`;
}

const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`;
