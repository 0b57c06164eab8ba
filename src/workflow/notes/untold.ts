// A run can die, or the forge can fail, between a write of the ledger and the note about it. A later run makes that good.
import { isWaiting } from '../../core/wave-progress.js';
import type { Ledger } from '../../ledger/ledger.js';
import { isGivenUp, threadsOf } from '../../ledger/state.js';
import type { ActiveWave } from '../../ledger/waves.js';
import type { Context } from '../context.js';
import type { GateContext } from '../gate-context.js';
import { ReportBuilder } from '../report-builder.js';
import { findNote } from './marker.js';
import type { StatusOutbox } from './outbox.js';
import { publishRollouts } from './rollout.js';

/** Whether a wave was held for the newest commit, and no note has the command that approves it. */
export async function isUnasked(
  { context, head, proposal }: GateContext,
  { rollout, wave }: ActiveWave,
): Promise<boolean> {
  const { forge, workspace } = context;
  const { progress } = wave;
  if (forge === null || proposal || !isWaiting(progress) || progress.commit !== head) return false;
  if (!progress.approval.includes('comment') && !progress.approval.includes('sealed')) return false;
  for (const thread of threadsOf(rollout)) {
    const note = await findNote(forge, thread, workspace.prefix);
    if (note?.marker.phase === 'rollout' && note.text.includes(progress.digest.slice(0, 12))) return false;
  }
  return true;
}

/** Tells of the rollouts that ended untold. Returns the ids of those that need no further try. */
export async function tellUntold(
  context: Context,
  { state }: Ledger,
  statuses: StatusOutbox,
  warn: (text: string) => void,
): Promise<string[]> {
  const settled: string[] = [];
  for (const { rollout, at } of context.forge ? state.untold : []) {
    // A journal of its own: this is no part of the run's report, and must not fail it.
    const reportBuilder = new ReportBuilder('apply', context);
    reportBuilder.commit = rollout.commits.at(-1) ?? null;
    const report = reportBuilder.report([rollout]);
    const publishing = {
      context,
      reportBuilder,
      statuses,
      touched: [rollout],
      open: state.rollouts,
      isNews: false,
      isMerged: true,
    };
    await reportBuilder.attempt(() => publishRollouts(publishing, report));
    const [error] = reportBuilder.withMessages(report).errors;
    if (error !== undefined) warn(`Rollout ${rollout.id} has ended, and that could not be told on the forge: ${error}`);
    if (error === undefined || isGivenUp({ at })) settled.push(rollout.id);
  }
  return settled;
}
