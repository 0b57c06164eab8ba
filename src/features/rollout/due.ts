import { sharingOf } from '../../ledger/shares.js';
import { type Sharing, threadsOf } from '../../ledger/state.js';
import { type ActiveWave, waveName } from '../../ledger/waves.js';
import { judgeRecorded } from '../../workflow/approvals/judge.js';
import { runKey } from '../../workflow/context.js';
import { isUnasked } from '../../workflow/notes/untold.js';
import { type Planning, planTurn, refuseUnsound } from './plan-turn.js';
import { activeWaveIn, type RolloutRun, writeWave } from './rolling.js';
import { retrieve } from './saved.js';

export interface Taking {
  /** Whether a wave that is still held is planned again. A run about something else leaves it its digest. */
  refresh: boolean;
  /** The pull request or issue that the run is about, whose held wave is planned again in any case. */
  about?: number;
  handOver: boolean;
}

/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */
export async function takeUp(rolling: RolloutRun, turn: ActiveWave, taking: Taking): Promise<Planning | null> {
  const sharing = sharingOf(turn.wave);
  if (sharing) return takeOver(rolling, turn, sharing, taking);

  const { progress } = turn.wave;
  const isOwn = 'run' in progress && progress.run !== null && progress.run === runKey(rolling.context);
  if (progress.status === 'failed' && isOwn) return null;
  const judgement = await judgeRecorded(rolling, turn);
  const isHeld = judgement?.verdict.kind === 'held';
  // New rules may want another kind of approval than the hold asked for.
  const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
  const refresh = taking.refresh || threadsOf(turn.rollout).some((thread) => thread === taking.about);
  if (isAsked && (isOwn || !(refresh || (await isUnasked(rolling, turn))))) {
    rolling.reportBuilder.wave(turn.rollout.id, turn.wave.number, { missing: judgement.missing });
    return null;
  }

  await rolling.guard.verify();
  await refuseUnsound(rolling, turn);
  const saved = isHeld ? null : await retrieve(rolling, turn);
  return saved ? { kind: 'planned', saved } : planTurn(rolling, turn, taking);
}

/** A wave that some of its shares have not ended. Its approval is spent, so what is left is planned again. */
async function takeOver(
  rolling: RolloutRun,
  turn: ActiveWave,
  sharing: Sharing,
  taking: Taking,
): Promise<Planning | null> {
  const { context, reportBuilder, head } = rolling;
  const { progress } = turn.wave;
  const { run, failed } = sharing;
  const [id = 0, attempt = 0] = run?.split('/').map(Number) ?? [];
  // After a newer commit they stand down.
  const mayCome = run !== null && run !== runKey(context) && 'commit' in progress && progress.commit === head;
  // A run that the forge cannot tell of would be waited for without end. A share that comes after all is refused.
  if (mayCome && (await context.forge?.runFinished(id, attempt)) === false) {
    reportBuilder.warnings.push(`The shares of workflow run ${id} are applying ${waveName(turn)}.`);
    return null;
  }
  await writeWave(rolling, turn, 'End the shares of', (wave) => {
    wave.progress = failed.length > 0 ? { status: 'failed', run, roots: failed } : { status: 'pending' };
  });
  const next = activeWaveIn(rolling, turn.rollout.id);
  return next && takeUp(rolling, next, taking);
}
