import { UsageError } from '../../errors.js';
import { Ledger } from '../../ledger/ledger.js';
import type { Report } from '../../report/schema.js';
import { headOf } from '../../tools/git/history.js';
import { applyingBranch } from '../branches.js';
import type { Context } from '../context.js';
import { wake } from '../dispatch.js';
import { isRemapped } from '../handover.js';
import { freeClosedLocks } from '../locks/locks.js';
import { askOnIssues, forgetDeletedIssues } from '../notes/rollout.js';
import { keepRequest } from './first-run.js';
import { type Opening, record, selects } from './record.js';
import { reorder } from './reorder.js';
import type { Rolling } from './rolling.js';
import { Shift } from './shift.js';
import { refuseUncommitted, type Standing, standingOf } from './standing.js';
import { noStartOn } from './unrecorded.js';

export interface Start extends Opening {
  /** The run only resumes, so an empty ledger is nothing to do and no mistake. */
  resumes?: boolean;
  /** An earlier step of the workflow run has opened the rollout. */
  continues?: boolean;
  /** That step has also set the commit status to pending. */
  isShownPending?: boolean;
  /** The name under which the shares of one wave hold the lease together. They record nothing new. */
  group?: string;
}

/** `isNews` tells whether the run brought a commit or units of its own. */
type Work = (rolling: Rolling, isNews: boolean) => Promise<void>;

/** Takes the lease, records what is new on the branch, does the work, and tells the forge how the rollouts stand. */
export function underLease(context: Context, start: Start, work: Work): Promise<Report> {
  const { workspace } = context;
  return Shift.run(context, async (shift) => {
    const { journal } = shift;
    const head = (journal.commit = await headOf(workspace.git));
    const branch = await applyingBranch(context);
    const ledger = new Ledger(workspace, branch);
    const handOverIfFirst = async () => {
      if (!(await keepRequest(context, ledger, { ...start, head, isBehind: true }))) return;
      journal.warnings.push(
        `The first run to record started from a later commit, so the ledger keeps this run's changes as owed. ${await wake(context, branch, 'resume', branch)}`,
      );
    };
    const stand = async (): Promise<Standing | null> => {
      const standing = await standingOf(workspace.git, branch, head, ledger.state.seen);
      shift.shown = standing === 'behind' ? undefined : ledger;
      if (standing !== 'behind') return standing;
      journal.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
      await handOverIfFirst();
      if (start.units?.length) journal.warnings.push('To apply the units that it names, ask on the newest commit.');
      return null;
    };

    await refuseUncommitted(workspace.git);
    const { seen, rollouts, proposals, untold, outdating, unsentStatuses, started, backlog } = await ledger.read();
    const selected = selects(context, start, ledger.state);
    // Where only pull requests have applied so far, the branch starts from where the first of them did.
    const before = start.before === undefined ? proposals[0]?.base : start.before;
    let standing = await stand();
    if (standing === null) return;
    // The first step of a push has done it, and each further one would cost a request.
    const isLaterStep = start.continues === true || (standing === 'same' && start.before !== undefined);
    const freeLocks = () => journal.attempt(async () => isLaterStep || freeClosedLocks(context, ledger));
    if (standing === 'first' && !selected && before === undefined && backlog.length === 0) {
      await freeLocks();
      if (!start.resumes) throw new UsageError('The ledger is empty, so the first apply needs --base REF or --all.');
      journal.warnings.push(noStartOn(branch));
      return;
    }
    if (start.group === undefined) await keepRequest(context, ledger, { ...start, before, head, isBehind: false });
    // Only now, since the forge can keep a run waiting until it is cancelled.
    await freeLocks();
    const unsent = context.forge ? [untold, outdating, unsentStatuses] : [];
    const open = [rollouts, proposals, started, ledger.state.backlog, ledger.state.stacks, ...unsent];
    const isIdle = open.every(({ length }) => length === 0);
    if (standing === 'same' && !selected && isIdle && !(await isRemapped(context, branch, ledger.state))) return;

    const lease = await shift.takeLease(ledger, start.group);
    if (ledger.state.seen !== seen) standing = await stand();
    if (standing === null) return;

    if (start.group === undefined) await shift.catchUp(ledger);
    const isNews = standing !== 'same' || selected || (start.group === undefined && ledger.state.backlog.length > 0);
    if (start.group !== undefined && isNews) throw new UsageError('A share must run on the commit that was planned.');
    shift.isNews = isNews;
    shift.isShownPending = start.isShownPending === true && !isNews;
    const rolling = await shift.roll({ ledger, head, branch, lease });
    if (start.group !== undefined) return work(rolling, false);

    await forgetDeletedIssues(rolling);
    await record(rolling, standing, start);
    await reorder(rolling);
    await journal.attempt(() => work(rolling, isNews));
    await askOnIssues(rolling);
  });
}
