import { interruptionOf } from '../../ledger/entry.js';
import { Lease } from '../../ledger/lease.js';
import type { Edit, Ledger } from '../../ledger/ledger.js';
import type { Rollout } from '../../ledger/state.js';
import type { Report } from '../../report/schema.js';
import { Checkouts } from '../checkouts.js';
import { type Context, leaseTermsOf } from '../context.js';
import { Journal } from '../journal.js';
import { StatusOutbox } from '../notes/outbox.js';
import { outdateNotes } from '../notes/outdate.js';
import { publishRollouts } from '../notes/rollout.js';
import { tellUntold } from '../notes/untold.js';
import { CheckoutGuard } from './checkout-guard.js';
import type { Reading, Rolling } from './rolling.js';

/** One run's time at the ledger. However its work ends, the forge is told and the lease is released. */
export class Shift {
  readonly journal: Journal;
  /** The ledger whose open rollouts the report shows. */
  shown: Ledger | undefined;
  /** Whether the run brought a commit or units of its own. */
  isNews = false;
  isShownPending = false;
  private readonly touched = new Map<string, Rollout>();
  /** The rollouts that the forge has been told of. */
  private readonly told = new Set<string>();
  /** The pushes for which the notes of open pull requests have been marked. */
  private outdated: string[] = [];
  private readonly statuses: StatusOutbox;
  /** The ledger whose messages to the forge are this run's to send. */
  private caughtUp: Ledger | undefined;
  private lease: Lease | undefined;
  private isMerged = true;

  private constructor(private readonly context: Context) {
    this.journal = new Journal('apply', context);
    this.statuses = new StatusOutbox(context);
  }

  static async run(context: Context, work: (shift: Shift) => Promise<void>): Promise<Report> {
    const shift = new Shift(context);
    try {
      await shift.journal.attempt(() => work(shift));
      // Still under the lease, so that an older run cannot write over a newer one's note.
      const report = await shift.publish();
      // Last, so that other pull requests cannot use up the quota that the run's own note needs.
      if (shift.caughtUp && !shift.lease?.isLost)
        shift.outdated = await outdateNotes(context, shift.caughtUp, shift.warn);
      return shift.journal.withMessages(report);
    } finally {
      const forget: Edit = (state) => {
        state.untold = state.untold.filter(({ rollout }) => !shift.told.has(rollout.id));
        state.outdating = state.outdating.filter(({ commit }) => !shift.outdated.includes(commit));
        // The run that took the lease over may have set newer statuses.
        if (!shift.lease?.isLost) shift.statuses.record(state);
      };
      await shift.lease?.release(forget).catch(() => {
        context.voice.say('The lease could not be released. The next run takes it over.');
      });
    }
  }

  async takeLease(ledger: Ledger, group?: string): Promise<Lease> {
    this.lease = await Lease.take(ledger, { ...leaseTermsOf(this.context), group });
    this.journal.warnings.push(...this.lease.interrupted.map(interruptionOf));
    return this.lease;
  }

  /** Under the lease, and before this run's own notes, which are newer. */
  async catchUp(ledger: Ledger): Promise<void> {
    this.caughtUp = ledger;
    await this.statuses.resend(ledger.state, this.warn);
    for (const id of await tellUntold(this.context, ledger, this.statuses, this.warn)) this.told.add(id);
  }

  private readonly warn = (text: string) => void this.journal.warnings.push(text);

  /** Surveys the checkout, which runs the repository's code. */
  async roll(start: Omit<Reading, 'context'> & Pick<Rolling, 'branch' | 'lease'>): Promise<Rolling> {
    const { context, journal, touched } = this;
    this.isMerged = start.proposal === undefined;
    const guard = await CheckoutGuard.open(context.workspace.git, start.head, { isWorkflow: context.run !== null });
    const checkouts = await Checkouts.open(context.workspace, journal.secrets, context.voice.progress);
    await guard.acceptSurvey(checkouts.head.survey);
    journal.graph = checkouts.head.survey.units;
    return { ...start, context, checkouts, guard, journal, touched };
  }

  private async publish(): Promise<Report> {
    const { context, journal, statuses, touched, isNews, isShownPending, isMerged } = this;
    const open = new Map(this.shown?.state.rollouts.map((rollout) => [rollout.id, rollout]));
    const report = journal.report([...new Map([...open, ...touched]).values()]);
    // What it knows is out of date, and would replace the note and the status of the run that took over.
    if (this.lease?.isLost) return report;
    const publishing = {
      context,
      journal,
      statuses,
      touched: [...touched.values()],
      open: [...open.values()],
      isNews,
      isShownPending,
      isMerged,
    };
    const published = journal.withMessages(
      (await journal.attempt(() => publishRollouts(publishing, report))) ?? report,
    );
    if (published.errors.length === report.errors.length) for (const id of touched.keys()) this.told.add(id);
    return published;
  }
}
