// What an event asks of the actions.
import { info } from '@actions/core';
import { Refusal } from '../../errors.js';
import { commandIn } from '../../gate/comment.js';
import type { Apply } from '../../pipeline/apply.js';
import type { Context, Selection } from '../../pipeline/context.js';
import { baseOf } from '../../pipeline/pull-request.js';
import type { Event } from './event.js';
import { selectionInputs } from './inputs.js';
import type { Job } from './job.js';

/** The rollout that the event asks for. Null, with the reason in the log, where it asks for none. */
export async function rolloutRequest({ event, forge }: Job): Promise<Apply | null> {
  const selection = selectionInputs();
  const idle = (reason: string) => (info(`Nothing to do: ${reason}.`), null);
  switch (event.kind) {
    case 'proposal':
      throw new Refusal(`Nothing applies on the event ${event.name}. A change applies after its merge.`);
    case 'push':
      if (event.defaultBranch !== undefined && event.ref !== `refs/heads/${event.defaultBranch}`) {
        return idle('only a push to the default branch applies');
      }
      return { ...selection, before: event.before, byHand: false };
    case 'comment':
      if (commandIn(event.body) === null) return idle('the comment is no /terragucci command');
      if (event.bot || !(await forge.canWrite(event.author)))
        return idle('the comment is not from a person with write access');
      // A comment only wakes what is open. The gate reads the approvals for itself.
      return { resumes: true, byHand: false };
    case 'other':
      return { ...selection, resumes: true, byHand: event.name === 'workflow_dispatch' };
  }
}

/** The inputs `base` and `all`, else the change that the event is about. */
export async function selectionFor(context: Context, event: Event): Promise<Selection> {
  const selection = selectionInputs();
  if (selection.all || selection.base !== undefined) return selection;
  if (event.kind === 'proposal') return { base: await baseOf(context, event.proposal) };
  if (event.kind !== 'push' || event.ref !== `refs/heads/${event.defaultBranch ?? ''}`) return selection;
  return event.before === null ? { all: true } : { base: event.before };
}
