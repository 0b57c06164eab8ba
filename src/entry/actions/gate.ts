import { info, setOutput } from '@actions/core';
import { gate } from '../../features/rollout/gate.js';
import { digestInput } from './inputs.js';
import { runJob, show } from './job.js';

export function main(): Promise<void> {
  return runJob(async ({ event, open }) => {
    const digest = digestInput();
    const answer = digest === undefined || event.kind === 'proposal' ? null : await gate(await open(), digest);
    setOutput('approved', String(answer?.approved ?? false));
    if (answer === null) info('There is nothing to apply.');
    else if (answer.approved) info('The wave may apply.');
    else show(answer.report);
  });
}
