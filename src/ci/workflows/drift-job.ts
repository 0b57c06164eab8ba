import { DAILY, FOR_DRIFT, SCHEDULE } from './conditions.js';
import { appEnvironment } from './github-app.js';
import { block, type Lines } from './lines.js';
import type { Shape } from './settings.js';
import { place } from './steps.js';

/** GitHub runs a schedule on the default branch alone, so `catch-up` starts the daily jobs on each mapped branch. */
export function ifDaily({ mapped }: Shape): Lines {
  const daily = `${SCHEDULE} && ${DAILY}`;
  return mapped.length > 0 ? block('if: >-', `(${daily}) ||`, FOR_DRIFT) : [`if: ${daily}`];
}

export function driftJobs(shape: Shape): Lines[] {
  const { planOnly, driftShares: count } = shape;
  if (planOnly) return [];
  const shares = Array.from({ length: count }, (_, index) => `${index + 1}/${count}`);
  return [
    block(
      'drift:',
      ifDaily(shape),
      count > 1 && block('strategy:', 'fail-fast: false', block('matrix:', `share: [${shares.join(', ')}]`)),
      appEnvironment(shape),
      place(shape),
      block('permissions:', 'contents: write', 'issues: write', 'pull-requests: write', 'id-token: *id-token'),
      block('env:', 'TERRAGUCCI_JOB: drift', count > 1 && 'TERRAGUCCI_SHARE: ${{ matrix.share }}'),
      'steps: *steps',
    ),
  ];
}
