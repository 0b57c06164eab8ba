import { SCHEDULE } from './expressions.js';
import { block, type Lines, scalar } from './lines.js';
import type { Shape } from './shape.js';
import { place } from './steps.js';

/** GitHub runs a schedule on the default branch alone, so the job checks out each mapped branch itself. */
export function driftJobs(shape: Shape): Lines[] {
  const { planOnly, branch, mapped, driftShares: count } = shape;
  if (planOnly) return [];
  const shares = Array.from({ length: count }, (_, index) => `${index + 1}/${count}`);
  const branches = [branch, ...mapped].map((name) => `- ${scalar(name)}`);
  const matrix = [mapped.length > 0 && block('branch:', branches), count > 1 && `share: [${shares.join(', ')}]`];
  return [
    block(
      'drift:',
      `if: ${SCHEDULE}`,
      matrix.some(Boolean) && block('strategy:', 'fail-fast: false', block('matrix:', matrix)),
      place(shape),
      block('permissions:', 'contents: write', 'issues: write', 'pull-requests: write', 'id-token: *id-token'),
      block(
        'env:',
        'TERRAGUCCI_JOB: drift',
        mapped.length > 0 && 'TERRAGUCCI_BRANCH: ${{ matrix.branch }}',
        count > 1 && 'TERRAGUCCI_SHARE: ${{ matrix.share }}',
      ),
      'steps: *steps',
    ),
  ];
}
