import { setOutput } from '@actions/core';
import { loadConfig } from '../../config/load.js';
import { UsageError } from '../../errors.js';
import { apply } from '../../pipeline/apply.js';
import type { Context, Selection } from '../../pipeline/context.js';
import { detect } from '../../pipeline/detect.js';
import { preview } from '../../pipeline/preview.js';
import { status } from '../../pipeline/status.js';
import type { Report } from '../../report/schema.js';
import { isOfTheBinary } from '../../tools/format/reformat.js';
import { changedSince } from '../../tools/git/changes.js';
import type { Git } from '../../tools/git/git.js';
import { mergeBaseWith, tipOf } from '../../tools/git/history.js';
import { runCatchUp, runDriftBranches } from './catch-up.js';
import { runCheck } from './check.js';
import { runComment } from './comment.js';
import { runDrift } from './drift.js';
import { runEphemeral, runSweep } from './ephemeral.js';
import { runFmt } from './fmt.js';
import { planProposal, runPostFork } from './forks.js';
import { directoryInput, optionalInput } from './inputs.js';
import { type Job, runJob, show } from './job.js';
import { runClose, runLock, tryLock } from './locks.js';
import { setReachOutputs } from './outputs.js';
import { rolloutRequest, selectionFor } from './request.js';
import { setUp, setUpSparingly } from './toolchain.js';

// One that takes the lease or a state lock must also be named in worker/needed.ts.
const COMMANDS: Record<string, (job: Job) => Promise<Report | null>> = {
  async plan(job) {
    const { event } = job;
    const context = await spared(job);
    if (event.kind === 'proposal') return planProposal(context, event.proposal);
    return preview(context, await selectionFor(context, event));
  },
  async check(job) {
    const { event } = job;
    const context = await spared(job);
    const binary = event.kind !== 'proposal' || (await needsBinary(context, await selectionFor(context, event)));
    if (binary) await context.equip();
    await runCheck(await job.open(), event, { binary });
    return null;
  },
  async fmt(job) {
    await runFmt(await equipped(job), job.event);
    return null;
  },
  apply: runApply,
  async detect(job) {
    const context = await spared(job);
    return detect(context, await selectionFor(context, job.event));
  },
  drift: async (job) => runDrift(await equipped(job)),
  'drift-branches': runDriftBranches,
  'catch-up': runCatchUp,
  doctor: async () => (await import('./doctor.js')).runDoctor(),
  status: async (job) => status(await job.open()),
  comment: (job) => runComment(job, { handsOn: true }),
  lock: runLock,
  close: runClose,
  'post-fork': runPostFork,
  ephemeral: (job) => runEphemeral(job.event, () => equipped(job)),
  sweep: async (job) => runSweep(await equipped(job)),
};

export function main(): Promise<void> {
  const given = optionalInput('command');
  const work = async (job: Job) => {
    setOutput('resume', 'false');
    if (given === undefined) return byEvent(job).then(() => copiesByEvent(job));
    const command = Object.hasOwn(COMMANDS, given) ? COMMANDS[given] : undefined;
    if (!command) throw new UsageError(`The input command must be one of ${Object.keys(COMMANDS).join(', ')}.`);
    return conclude(await command(job));
  };
  // doctor signs in as the App in one of its checks, so that a fault there does not cost the others.
  return runJob(work, { usesApp: given !== 'doctor' });
}

/** A mapped branch gets a run of its own in place of the schedule's. */
const isDaily = (event: Job['event']) =>
  event.kind === 'other' && (event.name === 'schedule' || event.startedFor === 'drift');

async function byEvent(job: Job): Promise<void> {
  const { event } = job;
  if (event.kind === 'comment') return conclude(await runComment(job, { handsOn: false }));
  if (isDaily(event)) return conclude(await runDrift(await equipped(job)));
  if (event.kind === 'push' || event.name === 'workflow_dispatch') return conclude(await runApply(job));
  if (event.kind === 'other') {
    throw new UsageError(`The event ${event.name} does not tell what to do. Set the input command.`);
  }
  if (event.closed) return conclude(await runClose(job));

  const context = await spared(job);
  // The plan, the locks and the check all go by one commit of the base.
  const baseCommit = event.proposal.baseCommit ?? (await tipOf(context.workspace.git, event.proposal.baseBranch));
  const proposal = { ...event.proposal, ...(baseCommit !== null && { baseCommit }) };
  const report = await planProposal(context, proposal);
  await conclude(report);
  if (report.errors.length > 0) return;
  // After the plan, so that the note comes first and neither a lock nor a finding can cost it.
  await tryLock(context, proposal);
  const binary = report.roots.length > 0 || (await touchesCode(context.workspace.git, baseCommit));
  if (binary) await context.equip();
  await runCheck(await job.open(), { ...event, proposal }, { binary });
}

/** Last, so that a copy which is slow or fails costs neither the note nor the check for drift. */
async function copiesByEvent(job: Job): Promise<void> {
  const { event } = job;
  // A workflow that init wrote has jobs of their own for copies, and its job that plans cannot write the ledger.
  if (process.env.TERRAGUCCI_JOB || !(event.name === 'pull_request' || isDaily(event))) return;
  if ((await loadConfig(directoryInput())).ephemeral === undefined) return;
  const isEquipped = event.kind !== 'proposal' || !event.closed;
  const report = await runEphemeral(event, () => (isEquipped ? job.open() : equipped(job)));
  if (report === null) return;
  setHeldOutput(report);
  await show(report);
}

async function runApply(job: Job): Promise<Report | null> {
  const request = await rolloutRequest(job);
  return request && apply(await equipped(job), request);
}

async function conclude(report: Report | null): Promise<void> {
  setReachOutputs(report ?? { roots: [], waves: [] });
  setHeldOutput(report);
  if (report) await show(report);
}

function setHeldOutput(report: Report | null): void {
  setOutput('digest', report?.waves.find((wave) => wave.status === 'held')?.digest ?? '');
}

/** Whether the change has a file that the binary formats. */
async function touchesCode(git: Git, base: string | null): Promise<boolean> {
  return base === null || (await changedSince(git, await mergeBaseWith(git, base))).some(isOfTheBinary);
}

/** Whether a check of the change has any use for the binary. */
async function needsBinary(context: Context, selection: Selection): Promise<boolean> {
  if (await touchesCode(context.workspace.git, selection.base ?? null)) return true;
  const { roots, errors } = await detect(context, selection);
  return roots.length + errors.length > 0;
}

async function spared(job: Job) {
  const equip = await setUpSparingly();
  return { ...(await job.open()), equip };
}

async function equipped(job: Job) {
  await setUp();
  return job.open();
}
