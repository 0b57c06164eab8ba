import type { Proposal } from '../../ci/ci.js';
import * as core from '@actions/core';
import { LedgerRestricted } from '../../ledger/file.js';
import { messageOf, someOf, UsageError } from '../../lib/errors.js';
import type { Context } from '../../workflow/context.js';
import { settleClosed } from '../../workflow/pull-requests/closed.js';
import { lockAfterPlan } from '../../workflow/pull-requests/locks.js';
import { harmless } from '../logger.js';
import type { Job } from './job.js';

/** A refusal has its own status. A red job beside it would outlast a later `/terragucci lock`. */
export async function runLock(job: Job): Promise<null> {
  const { kind, message } = await lockAfterPlan(await job.open(), proposalOf(job, 'lock'));
  (kind === 'refused' ? core.warning : core.info)(harmless(message));
  return null;
}

/** The same in the step that planned, whose token is often one that only reads. */
export async function tryLock(context: Context, proposal: Proposal): Promise<void> {
  try {
    const { kind, message } = await lockAfterPlan(context, proposal);
    if (kind !== 'idle') (kind === 'refused' ? core.warning : core.info)(harmless(message));
  } catch (error) {
    core.notice(harmless(`The locks are left to a job with command: lock. ${messageOf(error)}`));
  }
}

export async function runClose(job: Job): Promise<null> {
  const { number, fromFork } = proposalOf(job, 'close');
  // A fork has never locked or applied anything, and its token only reads.
  try {
    const freed = number === null || fromFork ? [] : await settleClosed(await job.open(), number);
    core.info(freed.length > 0 ? harmless(`Unlocked ${someOf(freed)}.`) : 'There is no lock to free.');
  } catch (error) {
    if (!(error instanceof LedgerRestricted)) throw error;
    core.info(
      'A rule keeps this job from writing the ledger, so the next applying run frees the locks. ' +
        "Until then they stop nobody, as a closed pull request's locks do not count.",
    );
  }
  return null;
}

function proposalOf({ event }: Job, command: string): Proposal {
  if (event.kind === 'proposal') return event.proposal;
  throw new UsageError(`The command ${command} is for the event pull_request, and this is ${event.name}.`);
}
