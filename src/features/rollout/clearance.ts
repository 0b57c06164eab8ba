// All that must hold at the moment when a wave's plans start to apply.
import type { Approval } from '../../core/gate/decide.js';
import { startingOverAfterWait } from '../../forge/rate-limit.js';
import { isWaiting, type Progress } from '../../ledger/state.js';
import { type ActiveWave, sharingOf } from '../../ledger/waves.js';
import { runKey } from '../../workflow/context.js';
import { judge, type Judgement } from '../../workflow/gate/judge.js';
import { runSteps } from '../../workflow/guards/steps.js';
import { refuseMoved } from '../../workflow/open-pull-request.js';
import { claimsOn } from '../../workflow/safety/deletions.js';
import { activeWaveIn, holdsOf, recordedHolds, type RolloutRun, sceneOf, writeWave } from './run.js';
import type { SavedWave } from './saved-plans.js';

/**
 * `unapproved`: the gate holds the wave. `held`: the gate passed it, and then a step held it.
 * `stale`: the estate moved after an earlier process saved the plans, so the wave has to be planned again.
 */
export type Stop = 'unapproved' | 'held' | 'failed' | 'stale';

interface Cleared {
  approvals: Approval[];
  by: string[];
}

/** The approvals on which `paths`, of the saved wave, may apply now. Else why not, which the ledger then says too. */
export async function clear(
  rolling: RolloutRun,
  turn: ActiveWave,
  saved: SavedWave,
  paths: string[],
): Promise<Cleared | Stop> {
  const { context, reportBuilder } = rolling;
  const { id } = turn.rollout;
  const first = await askGate(rolling, turn, saved);
  if (typeof first === 'string') return first;

  if (await isClaimedSince(rolling, turn, saved)) {
    for (const { path } of turn.roots) reportBuilder.forget(id, path);
    return stop(rolling, turn, 'Drop the plans of', { status: 'pending' }, 'stale');
  }

  const steps = await runSteps(await sceneOf(rolling, turn), 'before apply', paths, saved.plans);
  for (const [path, cause] of steps.failed) reportBuilder.ended(id, path, { kind: 'failed', cause, log: '' });
  if (steps.failed.size > 0) {
    const failed: Progress = { status: 'failed', run: runKey(context), roots: [...steps.failed.keys()] };
    return stop(rolling, turn, 'Fail', failed, 'failed');
  }
  if (steps.holds.length === 0) return first;

  const all = [...new Set([...first.holds, ...steps.holds])];
  const second = await ask(rolling, turn, saved, all);
  const { progress } = activeWaveIn(rolling, id)?.wave ?? turn.wave;
  const shown = isWaiting(progress) ? progress.shown : [];
  // Whoever approved before the step failed did not know of it.
  const isKnown = steps.holds.every((each) => shown.includes(each));
  if (isKnown && second.verdict.kind !== 'held') return clearedBy(second);
  const voided = isKnown ? [] : clearedBy(second).approvals.map((approval) => approval.id);
  const held = { holds: all, approval: second.approval, shown: [...new Set([...shown, ...steps.holds])], voided };
  return hold(rolling, turn, held, 'held');
}

/** Asks the gate alone, and records a hold. Beside the approvals it gives the holds that the gate was asked about. */
export async function askGate(rolling: RolloutRun, turn: ActiveWave, saved: SavedWave) {
  const { context, proposal, head } = rolling;
  // A step may have held these plans in another job, such as a share that came first.
  const holds = [...new Set([...holdsOf(rolling, saved), ...recordedHolds(rolling, turn)])];
  const judgement = await startingOverAfterWait(async () => {
    if (proposal) await refuseMoved(context, proposal.number, head);
    await proposal?.refuseUnapproved?.();
    return ask(rolling, turn, saved, holds);
  });
  if (judgement.verdict.kind !== 'held') return { ...clearedBy(judgement), holds };
  return hold(rolling, turn, { holds, approval: judgement.approval }, 'unapproved');
}

const clearedBy = ({ verdict }: Judgement): Cleared =>
  verdict.kind === 'approved' ? verdict : { approvals: [], by: [] };

async function ask(rolling: RolloutRun, turn: ActiveWave, saved: SavedWave, holds: string[]): Promise<Judgement> {
  const now = activeWaveIn(rolling, turn.rollout.id) ?? turn;
  const sharing = sharingOf(now.wave);
  const reusing = sharing?.run === runKey(rolling.context) ? sharing.approvals : [];
  const judgement = await judge(rolling, now, { ...saved, holds }, { reusing });
  rolling.reportBuilder.wave(turn.rollout.id, turn.wave.number, { missing: judgement.missing });
  return judgement;
}

interface Hold extends Pick<Judgement, 'approval'> {
  holds: string[];
  shown?: string[];
  /** The approvals that count no more. */
  voided?: string[];
}

async function hold(
  rolling: RolloutRun,
  turn: ActiveWave,
  { voided = [], ...held }: Hold,
  result: Stop,
): Promise<Stop> {
  await writeWave(rolling, turn, 'Hold', (wave, rollout) => {
    // Once other shares have begun, what is left is planned again as a whole, and held then.
    if (!isWaiting(wave.progress) || sharingOf(wave) !== null) return;
    Object.assign(wave.progress, held, { status: 'held' });
    rollout.spent.push(...voided);
  });
  return result;
}

async function stop(
  rolling: RolloutRun,
  turn: ActiveWave,
  verb: string,
  progress: Progress,
  result: Stop,
): Promise<Stop> {
  await writeWave(rolling, turn, verb, (wave) => {
    const sharing = sharingOf(wave);
    if (sharing === null) wave.progress = progress;
    else if (progress.status === 'failed') sharing.failed.push(...progress.roots);
  });
  return result;
}

/** A commit that came after a destroy was planned may have given its address to another unit. */
async function isClaimedSince(
  { checkouts, reportBuilder, head }: RolloutRun,
  { wave, roots }: ActiveWave,
  saved: SavedWave,
) {
  const isCurrent = !saved.restored || (isWaiting(wave.progress) && wave.progress.commit === head);
  if (isCurrent || !roots.some((root) => root.destroy)) return false;
  const { kept, faults } = await claimsOn(checkouts, saved.plans, new Map(), {
    warn: (text) => reportBuilder.warnings.push(text),
  });
  return kept.size + faults.size > 0;
}
