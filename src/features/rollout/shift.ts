import { interruptionOf } from '../../ledger/entry.js';
import { Lease } from '../../ledger/lease.js';
import type { Edit, Ledger } from '../../ledger/ledger.js';
import type { Rollout } from '../../ledger/state.js';
import type { Report } from '../../report/schema.js';
import { CheckoutGuard } from '../../workflow/checkout-guard.js';
import { Checkouts } from '../../workflow/checkouts.js';
import { type Context, leaseTermsOf } from '../../workflow/context.js';
import type { GateContext } from '../../workflow/gate-context.js';
import { StatusOutbox } from '../../workflow/notes/outbox.js';
import { outdateNotes } from '../../workflow/notes/outdate.js';
import { publishRollouts } from '../../workflow/notes/rollout.js';
import { tellUntold } from '../../workflow/notes/untold.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import type { RolloutRun } from './rolling.js';

/** One run's time at the ledger. However its work ends, the forge is told and the lease is released. */
export class LockedRun {
  readonly reportBuilder: ReportBuilder;
  /** The ledger whose open rollouts the report shows. */
  shown: Ledger | undefined;
  /** Whether the run brought a commit or units of its own. */
  isNews = false;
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
    this.reportBuilder = new ReportBuilder('apply', context);
    this.statuses = new StatusOutbox(context);
  }

  static async run(context: Context, work: (shift: LockedRun) => Promise<void>): Promise<Report> {
    const shift = new LockedRun(context);
    try {
      await shift.reportBuilder.attempt(() => work(shift));
      // Still under the lease, so that an older run cannot write over a newer one's note.
      const report = await shift.publish();
      // Last, so that other pull requests cannot use up the quota that the run's own note needs.
      if (shift.caughtUp && !shift.lease?.isLost)
        shift.outdated = await outdateNotes(context, shift.caughtUp, shift.warn);
      return shift.reportBuilder.withMessages(report);
    } finally {
      const forget: Edit = (state) => {
        state.untold = state.untold.filter(({ rollout }) => !shift.told.has(rollout.id));
        state.outdating = state.outdating.filter(({ commit }) => !shift.outdated.includes(commit));
        // The run that took the lease over may have set newer statuses.
        if (!shift.lease?.isLost) shift.statuses.record(state);
      };
      await shift.lease?.release(forget).catch(() => {
        context.logger.say('The lease could not be released. The next run takes it over.');
      });
    }
  }

  async takeLease(ledger: Ledger, group?: string): Promise<Lease> {
    this.lease = await Lease.take(ledger, { ...leaseTermsOf(this.context), group });
    this.reportBuilder.warnings.push(...this.lease.interrupted.map(interruptionOf));
    return this.lease;
  }

  /** Under the lease, and before this run's own notes, which are newer. */
  async catchUp(ledger: Ledger): Promise<void> {
    this.caughtUp = ledger;
    await this.statuses.resend(ledger.state, this.warn);
    for (const id of await tellUntold(this.context, ledger, this.statuses, this.warn)) this.told.add(id);
  }

  private readonly warn = (text: string) => void this.reportBuilder.warnings.push(text);

  /** Surveys the checkout, which runs the repository's code. */
  async roll(start: Omit<GateContext, 'context'> & Pick<RolloutRun, 'branch' | 'lease'>): Promise<RolloutRun> {
    const { context, reportBuilder, touched } = this;
    this.isMerged = start.proposal === undefined;
    const guard = await CheckoutGuard.open(context.workspace.git, start.head, { isWorkflow: context.run !== null });
    const checkouts = await Checkouts.open(context.workspace, reportBuilder.secrets, context.logger.progress);
    await guard.acceptDiscovery(checkouts.head.discovery);
    reportBuilder.graph = checkouts.head.discovery.units;
    return { ...start, context, checkouts, guard, reportBuilder, touched };
  }

  private async publish(): Promise<Report> {
    const { context, reportBuilder, statuses, touched, isNews, isMerged } = this;
    const open = new Map(this.shown?.state.rollouts.map((rollout) => [rollout.id, rollout]));
    const report = reportBuilder.report([...new Map([...open, ...touched]).values()]);
    // What it knows is out of date, and would replace the note and the status of the run that took over.
    if (this.lease?.isLost) return report;
    const publishing = {
      context,
      reportBuilder,
      statuses,
      touched: [...touched.values()],
      open: [...open.values()],
      isNews,
      isMerged,
    };
    const published = reportBuilder.withMessages(
      (await reportBuilder.attempt(() => publishRollouts(publishing, report))) ?? report,
    );
    if (published.errors.length === report.errors.length) for (const id of touched.keys()) this.told.add(id);
    return published;
  }
}
