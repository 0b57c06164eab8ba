// What an event asks of the actions.
import { info } from '@actions/core';
import { Refusal } from '../../errors.js';
import type { Apply } from '../../pipeline/apply.js';
import { defaultBranchOf, isApplying } from '../../pipeline/branches.js';
import { wakeOf } from '../../pipeline/commands/wake.js';
import type { Context, Selection } from '../../pipeline/context.js';
import { baseOf } from '../../pipeline/pull-request.js';
import { harmless } from '../voice.js';
import type { Event } from './event.js';
import { selectionInputs } from './inputs.js';
import type { Job } from './job.js';

/** The rollout that the event asks for. Null, with the reason in the log, where it asks for none. */
export async function rolloutRequest(job: Job): Promise<Apply | null> {
  const { event, forge } = job;
  const selection = selectionInputs();
  const idle = (reason: string) => (info(harmless(`Nothing to do: ${reason}.`)), null);
  const elsewhere = 'only the default branch and those in its apply.branches apply';
  switch (event.kind) {
    case 'proposal':
      throw new Refusal(`Nothing applies on the event ${event.name}. A change applies after its merge.`);
    case 'push':
      if (event.deleted) return idle('the push deleted its branch');
      if (!(await applies(job))) return idle(elsewhere);
      return { ...selection, before: event.before, byHand: false };
    case 'comment': {
      const branch = event.branch ?? event.defaultBranch ?? (await defaultBranchOf(await job.open()));
      const wake = await wakeOf(forge, event, branch);
      return 'idle' in wake ? idle(wake.idle) : wake;
    }
    case 'other': {
      const { name, startedFor } = event;
      if (startedFor === 'drift') return idle('the run was started to check for drift');
      const isDispatched = name === 'workflow_dispatch';
      if (isDispatched && !(await applies(job))) return idle(elsewhere);
      const byHand = isDispatched && startedFor === undefined;
      return { ...selection, resumes: true, byHand, startedFor };
    }
  }
}

async function applies({ event: { branch, defaultBranch }, open }: Job): Promise<boolean> {
  return branch !== undefined && (branch === defaultBranch || isApplying(await open(), branch));
}

/** The inputs `base`, `all` and `unit`, else the change that the event is about. */
export async function selectionFor(context: Context, event: Event): Promise<Selection> {
  const selection = selectionInputs();
  if (selection.all || selection.base !== undefined || selection.units?.length) return selection;
  if (event.kind === 'proposal') return { base: await baseOf(context, event.proposal) };
  if (event.kind !== 'push' || event.branch === undefined || !(await isApplying(context, event.branch))) {
    return selection;
  }
  return event.before === null ? { all: true } : { base: event.before };
}
