import { getInput, info } from '@actions/core';
import { applyWave } from '../../features/rollout/apply-wave.js';
import { UsageError } from '../../lib/errors.js';
import { digestInput, shareInput } from './inputs.js';
import { runJob, show } from './job.js';
import { rolloutRequest } from './request.js';

export function main(): Promise<void> {
  return runJob(async (job) => {
    const [digest, plans] = [digestInput(), getInput('plans')];
    if (digest === undefined && plans === '') {
      info('There is nothing to apply.');
      return;
    }
    if ((await rolloutRequest(job)) === null) return;
    if (digest === undefined)
      throw new UsageError("The input digest is empty: pass on plan-wave's output of that name.");
    await show(await applyWave(await job.open(), { digest, handle: plans, share: shareInput() }));
  });
}
