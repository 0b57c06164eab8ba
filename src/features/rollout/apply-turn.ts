import { stopApply } from '../../execution/shim/inputs.js';
import { asSpent, type Entry, newSlot } from '../../ledger/history.js';
import type { Edit } from '../../ledger/ledger.js';
import { markDestroyed, proposalOf, touch } from '../../ledger/pull-requests.js';
import { isWaiting, type Started, type State } from '../../ledger/state.js';
import { type ActiveWave, begin, end, partOf, type Share, sharingOf, waveName, WHOLE } from '../../ledger/waves.js';
import { runKey } from '../../workflow/context.js';
import type { AfterApply } from '../../workflow/guards/after-apply.js';
import { clear, type Stop } from './clearance.js';
import { afterApplyOf, type RolloutRun, writeWave } from './run.js';
import { plansIn, type SavedWave } from './saved-plans.js';

export type Applying = 'applied' | Stop;

/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */
export async function applyTurn(
  rolling: RolloutRun,
  turn: ActiveWave,
  saved: SavedWave,
  share = WHOLE,
): Promise<Applying> {
  const { context } = rolling;
  const { digest } = saved;
  const roots = saved.changing.map(({ path }) => path);
  const paths = partOf(roots, share);
  const clearance = await clear(rolling, turn, saved, paths);
  if (typeof clearance === 'string') return clearance;

  const { approvals, by: approvedBy } = clearance;
  const ids = approvals.map(({ id }) => id);
  const started: Started = {
    slot: newSlot(),
    rollout: turn.rollout.id,
    wave: turn.wave.number,
    commit: rolling.head,
    digest,
    approvals: approvals.map(asSpent),
    run: runKey(context),
    pullRequest: rolling.proposal?.number,
    units: paths,
  };
  const own = new Set(paths);
  const ownRoots = turn.roots.filter(({ path }) => own.has(path));
  const after = await afterApplyOf(rolling, turn, saved.plans);
  const oweHooksAndSteps = await after.owing(paths);
  context.workspace.signal.throwIfAborted();
  await writeWave(rolling, turn, 'Start', (wave, rollout, state) => {
    begin(wave, share, digest, { run: started.run, roots, approvals: ids, approvedBy });
    rollout.spent = [...new Set([...rollout.spent, ...ids])];
    state.started = [...state.started.filter(({ slot }) => slot.id !== started.slot.id), started];
    oweHooksAndSteps(state);
    // Other runs leave the wave to its shares for as long as this commit is the newest.
    if (isWaiting(wave.progress)) wave.progress.commit = rolling.head;
    else dropApprovals(state, digest);
    const proposal = rolling.proposal && proposalOf(state, rolling.proposal.number);
    if (proposal) touch(proposal, ownRoots);
  });

  context.logger.say(`Applying ${waveName(turn)}.`);
  rolling.guard.allowFilesOf(saved.plans);
  const outcome = await carryOut(rolling, turn, saved, paths, after);
  const result = await settle(rolling, turn, { share, started, approvedBy, ...outcome });
  // The plans were this commit's, but a provisioner may have read a file that was not.
  await rolling.guard.verify();
  return result;
}

/** A root that is neither applied nor failed had a stale plan. One that is both failed in a step after its apply. */
async function carryOut(rolling: RolloutRun, turn: ActiveWave, saved: SavedWave, paths: string[], after: AfterApply) {
  const { reportBuilder } = rolling;
  const { id } = turn.rollout;
  const { driver } = await rolling.checkouts.of(turn.roots);
  const directory = plansIn(saved.directory);
  const stopWatching = rolling.guard.watch((change) => {
    stopApply(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
  });
  const outcomes = await driver.apply(paths, directory).finally(stopWatching);
  const applied = paths.filter((path) => outcomes.get(path)?.kind === 'applied');
  const left = paths.filter((path) => outcomes.get(path)?.kind !== 'applied');
  const isStale = saved.restored && [...outcomes.values()].every((each) => each.kind === 'applied' || each.stale);
  for (const [path, outcome] of outcomes) {
    if (isStale && outcome.kind === 'failed') reportBuilder.forget(id, path);
    else reportBuilder.ended(id, path, outcome);
    if (outcome.warning) reportBuilder.warnings.push(`${path}: ${outcome.warning}`);
  }
  if (isStale && left.length > 0) {
    reportBuilder.warnings.push(
      `The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`,
    );
  }

  const { faults: unfinished, record: recordFinished } = await after.finish(applied);
  for (const [path, cause] of unfinished) reportBuilder.ended(id, path, { kind: 'failed', cause, log: '' });
  const states = Object.fromEntries([...outcomes].flatMap(([path, { state }]) => (state ? [[path, state]] : [])));
  return { applied, recordFinished, failed: [...(isStale ? [] : left), ...unfinished.keys()], states };
}

interface Ending extends Pick<Entry, 'applied' | 'failed' | 'states'> {
  recordFinished: Edit;
  share: Share;
  started: Started;
  approvedBy: string[];
}

async function settle(rolling: RolloutRun, turn: ActiveWave, ending: Ending): Promise<Applying> {
  const { reportBuilder, proposal } = rolling;
  const { share, approvedBy, applied, failed, states } = ending;
  const { units, ...started } = ending.started;
  const { digest, run } = started;
  const result = failed.length > 0 ? 'failed' : applied.length < units.length ? 'stale' : 'applied';
  // The report tells of the apply even where the ledger cannot be written any more.
  if (result !== 'stale' && share.of === 1) {
    reportBuilder.wave(turn.rollout.id, turn.wave.number, { status: result, digest, approved_by: approvedBy });
  }
  const done = applied.filter((path) => !failed.includes(path));
  await writeWave(
    rolling,
    turn,
    result === 'applied' ? 'Apply' : 'Stop',
    (wave, _, state) => {
      end(wave, share, { digest, run, approvedBy, done, failed });
      ending.recordFinished(state);
      if (share.of > 1 && sharingOf(wave) === null) dropApprovals(state, digest);
      const own = proposal && proposalOf(state, proposal.number);
      if (own && turn.roots.some(({ destroy }) => destroy)) markDestroyed(own, applied);
    },
    { ...started, applied, failed, states },
  );
  return result;
}

/** The shares that start later must still find them, so a shared wave keeps them until it ends. */
function dropApprovals(state: State, digest: string): void {
  state.approvals = state.approvals.filter((approval) => approval.digest !== digest);
}
