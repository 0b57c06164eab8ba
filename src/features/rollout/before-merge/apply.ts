import { messageOf, type UserError } from '../../../lib/errors.js';
import type { Report } from '../../../report/schema.js';
import { exitCodeOf } from '../../../report/summary.js';
import { type Context, forgeIn } from '../../../workflow/context.js';
import { wake } from '../../../workflow/dispatch.js';
import { freeLocks, Locked } from '../../../workflow/locks/locks.js';
import { ledgerOfPullRequest, NotApplicableNow, refuseMoved } from '../../../workflow/open-pull-request.js';
import { advance } from '../apply.js';
import { LockedRun } from '../shift.js';
import type { Admitted } from './admit.js';
import { recordProposal } from './record.js';

/**
 * Applies an open pull request from its head, which is checked out, wave by wave and behind its base's gate.
 * What turns it away before its first wave is thrown, and is no error of the report.
 */
export async function applyProposal(context: Context, admitted: Admitted, by: string): Promise<Report> {
  const { number, head, baseBranch: branch } = admitted.pull;
  const ledger = ledgerOfPullRequest(context, admitted.pull);
  const begin = async (shift: LockedRun) => {
    await ledger.read();
    const lease = await shift.takeLease(ledger);
    await refuseMoved(context, number, head);
    const rolling = await shift.roll({
      ledger,
      head,
      branch,
      lease,
      proposal: { number, base: admitted.tip, refuseUnapproved: admitted.refuseUnapproved },
    });
    return { rolling, owes: await recordProposal(rolling, admitted, by) };
  };
  const outcome: { isDone: boolean; refusal?: UserError } = { isDone: false };
  const report = await LockedRun.run(context, async (shift) => {
    shift.reportBuilder.commit = head;
    const begun = await begin(shift).catch((error: unknown) => {
      if (!(error instanceof Locked || error instanceof NotApplicableNow)) throw error;
      outcome.refusal = error;
    });
    if (!begun) return;
    const { rolling, owes } = begun;
    shift.shown = ledger;
    shift.isNews = true;
    for (const { id } of ledger.state.rollouts) await advance(rolling, id, { refresh: true, handOver: false });
    outcome.isDone = owes && ledger.state.rollouts.length === 0;
  });
  if (outcome.refusal) throw outcome.refusal;
  if (admitted.merge !== 'auto' || !outcome.isDone || exitCodeOf(report) !== 0) return report;

  try {
    // The forge checks the head, and not the base.
    await refuseMoved(context, number, head);
    await forgeIn(context).merge(number, head);
  } catch (error) {
    return { ...report, errors: [`#${number} has applied, but is not merged. ${messageOf(error)}`] };
  }
  const unfreed = await freeLocks(ledger, number).then(
    () => [],
    (error: unknown) => [`The next run frees the locks of #${number}: ${messageOf(error)}`],
  );
  // A merge with the job's token starts no workflow.
  const merged = `#${number} is merged. ${await wake(context, branch, 'push')}`;
  return { ...report, warnings: [...report.warnings, merged, ...unfreed] };
}
