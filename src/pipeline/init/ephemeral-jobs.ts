import { ifDaily } from './drift-job.js';
import { COPY_REF, OWN, PULL } from './expressions.js';
import { block, ifAll, type Lines } from './lines.js';
import type { Shape } from './shape.js';
import { place } from './steps.js';

/** They have no concurrency group, which could drop a destroy. Runs for one copy take turns by themselves. */
export function ephemeralJobs(shape: Shape): Lines[] {
  if (!shape.ephemeral) return [];
  const job = (name: string, condition: Lines, ...variables: Lines) =>
    block(
      `${name}:`,
      condition,
      place(shape),
      block(
        'permissions:',
        'actions: read',
        'contents: write',
        'pull-requests: write',
        'statuses: write',
        'id-token: *id-token',
      ),
      block('env:', 'TERRAGUCCI_JOB: ephemeral', variables),
      'steps: *steps',
    );
  return [job('ephemeral', ifAll(PULL, OWN), `TERRAGUCCI_BRANCH: ${COPY_REF}`), job('sweep', ifDaily(shape))];
}
