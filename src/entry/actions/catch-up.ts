import * as core from '@actions/core';
import { type BranchOutcome, catchUp, startDriftChecks } from '../../features/catch-up/catch-up.js';
import { UsageError } from '../../lib/errors.js';
import { harmless } from '../logger.js';
import type { Job } from './job.js';

export async function runCatchUp(job: Job): Promise<null> {
  const context = await job.open();
  if (context.run === null) throw new UsageError('The command catch-up is for a workflow run.');
  return tell(await catchUp(context, context.run.id));
}

export async function runDriftBranches(job: Job): Promise<null> {
  return tell(await startDriftChecks(await job.open()));
}

function tell(outcomes: BranchOutcome[]): null {
  const say = { info: core.info, warning: core.warning, error: core.setFailed };
  for (const { level, text } of outcomes) say[level](harmless(text));
  return null;
}
