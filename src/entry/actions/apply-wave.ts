import { getInput, info } from '@actions/core';
import { UsageError } from '../../errors.js';
import { applyWave } from '../../pipeline/apply-wave.js';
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
    const request = await rolloutRequest(job);
    if (request === null) return;
    if (digest === undefined)
      throw new UsageError("The input digest is empty: pass on plan-wave's output of that name.");
    const context = await job.open();
    // A run that is repeated, or that resumes, may find the status of a failure or a hold.
    const isShownPending =
      (request.before !== undefined || request.startedFor === 'push') && context.run?.attempt === 1;
    await show(await applyWave(context, { digest, handle: plans, share: shareInput(), isShownPending }));
  });
}
