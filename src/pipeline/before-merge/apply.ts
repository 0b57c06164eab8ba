import { messageOf, type Refusal } from '../../errors.js';
import type { Report } from '../../report/schema.js';
import { exitCodeOf } from '../../report/summary.js';
import { advance } from '../apply.js';
import { type Context, forgeIn } from '../context.js';
import { wake } from '../dispatch.js';
import { freeLocks, Locked } from '../locks/locks.js';
import { Shift } from '../rollout/shift.js';
import type { Admitted } from './admit.js';
import { ledgerOf } from './ledgers.js';
import { refuseMoved, Untimely } from './planned.js';
import { recordProposal } from './record.js';

/**
 * Applies an open pull request from its head, which is checked out, wave by wave and behind its base's gate.
 * What turns it away before its first wave is thrown, and is no error of the report.
 */
export async function applyProposal(context: Context, admitted: Admitted, by: string): Promise<Report> {
  const { number, head, baseBranch: branch } = admitted.pull;
  const ledger = ledgerOf(context, admitted.pull);
  const begin = async (shift: Shift) => {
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
  const outcome: { isDone: boolean; refusal?: Refusal } = { isDone: false };
  const report = await Shift.run(context, async (shift) => {
    shift.journal.commit = head;
    const begun = await begin(shift).catch((error: unknown) => {
      if (!(error instanceof Locked || error instanceof Untimely)) throw error;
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
  const merged = `#${number} is merged. ${await wake(context, branch, 'push')}`;
  return { ...report, warnings: [...report.warnings, merged, ...unfreed] };
}
