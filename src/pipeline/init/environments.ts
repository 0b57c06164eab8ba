// Which environment a job has. That also decides the subject of its OIDC token.
import { ENVIRONMENT, type Shape } from './shape.js';

/**
 * The jobs that run on an applying branch and sign in to a cloud. `reviewed` applies a wave that an environment's
 * reviewer let through, and `apply` stands for all others that apply.
 */
export type BranchJob = 'apply' | 'reviewed' | 'drift' | 'sweep';

/** Null where the job has none. No two branches share one, as each would get the other's subject. */
export function environmentOf(shape: Shape, job: BranchJob, branch: string): string | null {
  if (job !== 'reviewed') return null;
  return branch === shape.branch ? ENVIRONMENT : `${ENVIRONMENT}/${branch}`;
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
