// The locks that a pull request's note names. Nothing here runs the repository's code.
import type { Proposal } from '../../features/preview/pull-request.js';
import { MissingPermission, type PullRequest } from '../../forge/forge.js';
import { Ledger } from '../../ledger/ledger.js';
import { appliedBy } from '../../ledger/pull-requests.js';
import type { State } from '../../ledger/state.js';
import { messageOf, someOf, UserError } from '../../lib/errors.js';
import { tipOf } from '../../lib/git/history.js';
import { plural } from '../../report/text.js';
import { isApplying } from '../branches.js';
import type { Context } from '../context.js';
import { setStatus, statusName } from '../notes/statuses.js';
import { refuseUnplanned } from '../open-pull-request.js';
import { configAt } from '../rules.js';
import { Locked, takeLocks } from './locks.js';

/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */
export async function lockNoted(context: Context, pull: PullRequest, units: string[], by: string) {
  const keep = (state: State) => appliedBy(state, pull.number);
  const ledger = new Ledger(context.workspace, pull.baseBranch);
  try {
    await takeLocks(context, ledger, { pullRequest: pull.number, by, units, keep });
    return null;
  } catch (error) {
    if (error instanceof Locked) return error;
    throw error;
  }
}

export type Locking = { kind: 'idle' | 'locked' | 'refused'; message: string };

/** Under `locks: plan`, as the base has it: a pull request neither opts out of the locks nor in. */
export async function lockAfterPlan(context: Context, proposal: Proposal): Promise<Locking> {
  const { forge, workspace } = context;
  const { number, head, baseBranch, baseCommit, fromFork } = proposal;
  const idle = (reason: string): Locking => ({ kind: 'idle', message: `No lock is taken. ${reason}` });
  if (forge === null || number === null || fromFork) return idle('Only a pull request of this repository takes any.');
  const base = baseCommit ?? (await tipOf(workspace.git, baseBranch));
  if ((await configAt(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
  if (!(await isApplying(context, baseBranch))) return idle(`The base branch ${baseBranch} applies nothing.`);

  const pull = await forge.pullRequest(number);
  if (pull.state !== 'open') return idle(`The pull request is ${pull.state}.`);
  if (pull.head !== head || pull.baseBranch !== baseBranch)
    return idle('The pull request has moved on since this run.');
  let units: string[] | null;
  try {
    units = (await refuseUnplanned(context, pull, Infinity)).marker.locks;
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof MissingPermission) throw error;
    return idle(error.message);
  }
  if (units === null) throw new UserError('The note does not say which units to lock. Run the plan again.');

  const refusal = await lockNoted(context, pull, units, pull.author);
  const message = refusal?.message ?? `Took the locks of ${plural(units.length, 'unit')}.`;
  // A description is cut at 140 characters, so the holders come first.
  const holders = refusal?.holders.map(({ pullRequest }) => `#${pullRequest}`) ?? [];
  const held = refusal?.holders.flatMap((holder) => holder.units) ?? [];
  const description = refusal ? `Locked by ${someOf(holders)}: ${someOf(held)}` : message;
  await setStatus(context, head, 'locks', { state: refusal ? 'failure' : 'success', description }).catch(
    (error: unknown) => {
      throw new UserError(`${message} ${messageOf(error)}`);
    },
  );
  return { kind: refusal ? 'refused' : 'locked', message };
}

/** Once a comment has got the locks that the plan could not. It only tells, so it never fails. */
export async function withdrawRefusal(context: Context, head: string): Promise<void> {
  try {
    const status = (await context.forge?.statuses(head))?.find(
      ({ name }) => name === statusName(context.workspace.prefix, 'locks'),
    );
    if (status?.state !== 'failure') return;
    await setStatus(context, head, 'locks', { state: 'success', description: 'Took the locks.' });
  } catch (error) {
    context.logger.say(`The status of the locks was not brought up to date: ${messageOf(error)}`);
  }
}
