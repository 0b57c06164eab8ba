import { info } from '@actions/core';
import type { Event } from '../../ci/ci.js';
import { UsageError } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';
import { defaultBranchOf } from '../../workflow/repository/branches.js';
import { booleanInput } from './inputs.js';

/** Updates or destroys the copy of the event's pull request. On any other event but a comment it sweeps. */
export async function runEphemeral(event: Event, open: () => Promise<Context>): Promise<Report | null> {
  if (event.kind === 'comment') throw new UsageError("A comment's run never executes unmerged code, as a copy may.");
  if (event.kind !== 'proposal') return runSweep(await open());

  const { number: pullRequest, head, fromFork } = event.proposal;
  if (pullRequest === null || fromFork) {
    info(`Nothing to do: ${fromFork ? 'a fork' : 'a merge group'} never gets a copy.`);
    return null;
  }
  if (event.name !== 'pull_request') {
    throw new UsageError(`A copy runs unmerged code, so it is for the event pull_request, and this is ${event.name}.`);
  }
  return event.closed
    ? (await import('../../features/ephemeral/down.js')).down(await open(), { pullRequest, onClose: true })
    : (await import('../../features/ephemeral/up.js')).up(await open(), { pullRequest, pushed: head });
}

export async function runSweep(context: Context): Promise<Report> {
  const only = booleanInput('branch-runs') ? (context.branch ?? (await defaultBranchOf(context))) : undefined;
  return (await import('../../features/ephemeral/down.js')).sweep(context, only);
}
