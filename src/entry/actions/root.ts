import { info, setOutput } from '@actions/core';
import { UsageError } from '../../errors.js';
import { apply } from '../../pipeline/apply.js';
import { detect } from '../../pipeline/detect.js';
import { preview } from '../../pipeline/preview.js';
import { planPullRequest } from '../../pipeline/pull-request.js';
import { status } from '../../pipeline/status.js';
import type { Report } from '../../report/schema.js';
import { runCheck } from './check.js';
import { runFmt } from './fmt.js';
import { optionalInput, selectionInputs } from './inputs.js';
import { type Job, runJob, show } from './job.js';
import { setReachOutputs } from './outputs.js';
import { rolloutRequest, selectionFor } from './request.js';
import { setUp } from './toolchain.js';

const COMMANDS: Record<string, (job: Job) => Promise<Report | null>> = {
  async plan(job) {
    const { event } = job;
    const context = await equipped(job);
    if (event.kind === 'proposal') return planPullRequest(context, event.proposal, selectionInputs());
    return preview(context, await selectionFor(context, event));
  },
  async check(job) {
    await runCheck(await equipped(job), job.event);
    return null;
  },
  async fmt(job) {
    await runFmt(await equipped(job), job.event);
    return null;
  },
  async apply(job) {
    const request = await rolloutRequest(job);
    return request && apply(await equipped(job), request);
  },
  async detect(job) {
    const context = await equipped(job);
    return detect(context.workspace, await selectionFor(context, job.event));
  },
  status: async (job) => status(await job.open()),
};

export function main(): Promise<void> {
  return runJob(async (job) => {
    const given = optionalInput('command');
    const name = given ?? commandFor(job);
    if (name !== null && !Object.hasOwn(COMMANDS, name)) {
      throw new UsageError(`The input command must be one of ${Object.keys(COMMANDS).join(', ')}.`);
    }
    const report = name === null ? null : await COMMANDS[name]?.(job);
    setReachOutputs(report ?? { roots: [], waves: [] });
    setOutput('digest', report?.waves.find((wave) => wave.status === 'held')?.digest ?? '');
    if (report) await show(report);
    // After the plan, so that the note comes first and a finding cannot cost it.
    if (given === undefined && name === 'plan' && report?.errors.length === 0)
      await runCheck(await job.open(), job.event);
  });
}

function commandFor({ event }: Job): string | null {
  if (event.kind === 'proposal' && event.closed) return (info('Nothing to do: the pull request is closed.'), null);
  if (event.kind === 'proposal') return 'plan';
  if (event.kind !== 'other' || event.name === 'workflow_dispatch') return 'apply';
  throw new UsageError(`The event ${event.name} does not tell what to do. Set the input command.`);
}

async function equipped(job: Job) {
  await setUp();
  return job.open();
}
