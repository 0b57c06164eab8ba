import { UsageError } from '../../errors.js';
import { Lease } from '../../ledger/lease.js';
import { Ledger } from '../../ledger/ledger.js';
import type { Rollout } from '../../ledger/state.js';
import type { Report } from '../../report/schema.js';
import { headOf } from '../../tools/git/history.js';
import { Checkouts } from '../checkouts.js';
import type { Context } from '../context.js';
import { Journal } from '../journal.js';
import { outdateNotes } from '../notes/outdate.js';
import { askOnIssues, forgetDeletedIssues, publishRollouts } from '../notes/rollout.js';
import { type Opening, record, selects } from './record.js';
import type { Rolling } from './rolling.js';
import { applyingBranch, refuseUncommitted, type Standing, standingOf } from './standing.js';

export interface Start extends Opening {
  /** The run only resumes, so an empty ledger is nothing to do and no mistake. */
  resumes?: boolean;
}

/** `isNews` tells whether the run brought a commit or units of its own. */
type Work = (rolling: Rolling, isNews: boolean) => Promise<void>;

/** Takes the lease, records what is new, does the work, and tells the forge how the rollouts stand. */
export async function underLease(context: Context, start: Start, work: Work): Promise<Report> {
  const journal = new Journal('apply', context);
  const touched = new Map<string, Rollout>();
  const held: { ledger?: Ledger; lease?: Lease; isNews?: boolean } = {};
  const { workspace, forge, voice, run } = context;

  try {
    await journal.attempt(async () => {
      const head = (journal.commit = await headOf(workspace.git));
      const branch = await applyingBranch(context);
      const ledger = new Ledger(workspace, branch);
      const stand = async (): Promise<Standing | null> => {
        const standing = await standingOf(workspace.git, branch, head, ledger.state.seen);
        held.ledger = standing === 'behind' ? undefined : ledger;
        if (standing !== 'behind') return standing;
        journal.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
        return null;
      };

      await refuseUncommitted(workspace.git);
      const { seen, rollouts } = await ledger.read();
      const selected = selects(context, start, ledger.state);
      let standing = await stand();
      if (standing === 'first' && !selected && start.before === undefined) {
        if (start.resumes) return;
        throw new UsageError('The ledger is empty, so the first apply needs --base REF or --all.');
      }
      if (standing === null || (standing === 'same' && !selected && rollouts.length === 0)) return;

      const runFinished = async (id: number, attempt: number) => (await forge?.runFinished(id, attempt)) ?? false;
      const terms = { run: run && { id: run.id, attempt: run.attempt }, runFinished, signal: workspace.signal };
      const lease = (held.lease = await Lease.take(ledger, { ...terms, say: voice.say }));
      const { before } = start;
      if (ledger.state.seen === null && !selected && before) {
        // At once: should this push be refused, the next one must not start from its own first commit.
        await lease.update(`Start from ${before.slice(0, 7)}`, (state) => (state.seen = before));
      }
      if (ledger.state.seen !== seen) standing = await stand();
      if (standing === null) return;

      held.isNews = standing !== 'same' || selected;
      const checkouts = await Checkouts.open(workspace, journal.secrets, voice.progress);
      const rolling: Rolling = { context, ledger, head, branch, lease, checkouts, journal, touched };
      await forgetDeletedIssues(rolling);
      const reached = await record(rolling, standing, start);
      await journal.attempt(() => work(rolling, held.isNews === true));
      await askOnIssues(rolling);
      await outdateNotes(rolling, reached);
    });

    const open = new Map(held.ledger?.state.rollouts.map((rollout) => [rollout.id, rollout]));
    const report = journal.report([...new Map([...open, ...touched]).values()]);
    // Still under the lease, so that an older run cannot write over a newer one's note.
    const publishing = { context, journal, touched: [...touched.values()], isNews: held.isNews === true };
    const published = await journal.attempt(() => publishRollouts(publishing, report));
    return journal.withMessages(published ?? report);
  } finally {
    await held.lease?.release().catch(() => {
      voice.say('The lease could not be released. The next run takes it over.');
    });
  }
}
