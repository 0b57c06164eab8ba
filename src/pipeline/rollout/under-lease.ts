import { UsageError } from '../../errors.js';
import { Ledger } from '../../ledger/ledger.js';
import type { Report } from '../../report/schema.js';
import { headOf } from '../../tools/git/history.js';
import { applyingBranch } from '../branches.js';
import type { Context } from '../context.js';
import { freeClosedLocks } from '../locks/locks.js';
import { outdateNotes } from '../notes/outdate.js';
import { askOnIssues, forgetDeletedIssues } from '../notes/rollout.js';
import { type Opening, record, selects } from './record.js';
import type { Rolling } from './rolling.js';
import { Shift } from './shift.js';
import { refuseUncommitted, type Standing, standingOf } from './standing.js';

export interface Start extends Opening {
  /** The run only resumes, so an empty ledger is nothing to do and no mistake. */
  resumes?: boolean;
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
    const stand = async (): Promise<Standing | null> => {
      const standing = await standingOf(workspace.git, branch, head, ledger.state.seen);
      shift.shown = standing === 'behind' ? undefined : ledger;
      if (standing !== 'behind') return standing;
      journal.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
      if (start.units?.length) journal.warnings.push('To apply the units that it names, ask on the newest commit.');
      return null;
    };

    await refuseUncommitted(workspace.git);
    const { seen, rollouts, proposals, untold, started } = await ledger.read();
    const selected = selects(context, start, ledger.state);
    // Where only pull requests have applied so far, the branch starts from where the first of them did.
    const before = start.before === undefined ? proposals[0]?.base : start.before;
    let standing = await stand();
    if (standing === null) return;
    await journal.attempt(() => freeClosedLocks(context, ledger));
    if (standing === 'first' && !selected && before === undefined) {
      if (start.resumes) return;
      throw new UsageError('The ledger is empty, so the first apply needs --base REF or --all.');
    }
    const isIdle = rollouts.length + proposals.length + started.length + (context.forge ? untold.length : 0) === 0;
    if (standing === 'same' && !selected && isIdle) return;

    const lease = await shift.takeLease(ledger, start.group);
    if (ledger.state.seen === null && !selected && before) {
      // At once: should this push be refused, the next one must not start from its own first commit.
      await lease.update(`Start from ${before.slice(0, 7)}`, (state) => (state.seen = before));
    }
    if (ledger.state.seen !== seen) standing = await stand();
    if (standing === null) return;

    if (start.group === undefined) await shift.catchUp(ledger);
    const isNews = standing !== 'same' || selected;
    if (start.group !== undefined && isNews) throw new UsageError('A share must run on the commit that was planned.');
    shift.isNews = isNews;
    const rolling = await shift.roll({ ledger, head, branch, lease });
    if (start.group !== undefined) return work(rolling, false);

    await forgetDeletedIssues(rolling);
    const reached = await record(rolling, standing, start);
    await journal.attempt(() => work(rolling, isNews));
    await askOnIssues(rolling);
    await outdateNotes(rolling, reached);
  });
}
