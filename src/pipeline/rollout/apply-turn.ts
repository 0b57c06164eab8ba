import type { Approval } from '../../gate/decide.js';
import { asSpent, type Entry } from '../../ledger/entry.js';
import { markDestroyed, proposalOf, touch } from '../../ledger/proposals.js';
import { begin, end, partOf, type Share, sharingOf, WHOLE } from '../../ledger/shares.js';
import { isWaiting, type State } from '../../ledger/state.js';
import type { Turn } from '../../ledger/waves.js';
import { runKey } from '../context.js';
import { finish } from './after-apply.js';
import { clear, type Stop } from './clearance.js';
import { nameOf, type Rolling, writeWave } from './rolling.js';
import { plansIn, type SavedWave } from './saved.js';

export type Applying = 'applied' | Stop;

/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */
export async function applyTurn(rolling: Rolling, turn: Turn, saved: SavedWave, share = WHOLE): Promise<Applying> {
  const { context } = rolling;
  const { digest } = saved;
  const roots = saved.changing.map(({ path }) => path);
  const paths = partOf(roots, share);
  const clearance = await clear(rolling, turn, saved, paths);
  if (typeof clearance === 'string') return clearance;

  const { approvals, by: approvedBy } = clearance;
  const ids = approvals.map(({ id }) => id);
  const own = new Set(paths);
  context.workspace.signal.throwIfAborted();
  await writeWave(rolling, turn, 'Start', (wave, rollout, state) => {
    begin(wave, share, digest, { run: runKey(context), roots, approvals: ids, approvedBy });
    rollout.spent = [...new Set([...rollout.spent, ...ids])];
    // Other runs leave the wave to its shares for as long as this commit is the newest.
    if (isWaiting(wave.progress)) wave.progress.commit = rolling.head;
    else dropApprovals(state, digest);
    const proposal = rolling.proposal && proposalOf(state, rolling.proposal.number);
    if (proposal)
      touch(
        proposal,
        turn.roots.filter(({ path }) => own.has(path)),
      );
  });

  context.voice.say(`Applying ${nameOf(turn)}.`);
  const { applied, failed, states } = await carryOut(rolling, turn, saved, paths);
  const result = failed.length > 0 ? 'failed' : applied.length < paths.length ? 'stale' : 'applied';
  await settle(rolling, turn, { result, share, digest, approvals, approvedBy, applied, failed, states });
  return result;
}

/** A root that is neither applied nor failed had a stale plan. One that is both failed in a step after its apply. */
async function carryOut(rolling: Rolling, turn: Turn, saved: SavedWave, paths: string[]) {
  const { journal } = rolling;
  const { id } = turn.rollout;
  const { driver } = await rolling.checkouts.of(turn.roots);
  const outcomes = await driver.apply(paths, plansIn(saved.directory));
  const applied = paths.filter((path) => outcomes.get(path)?.kind === 'applied');
  const left = paths.filter((path) => outcomes.get(path)?.kind !== 'applied');
  const isStale = saved.restored && [...outcomes.values()].every((each) => each.kind === 'applied' || each.stale);
  for (const [path, outcome] of outcomes) {
    if (isStale && outcome.kind === 'failed') journal.forget(id, path);
    else journal.ended(id, path, outcome);
    if (outcome.warning) journal.warnings.push(`${path}: ${outcome.warning}`);
  }
  if (isStale && left.length > 0) {
    journal.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
  }

  const unfinished = await finish(rolling, turn, applied, saved.plans);
  for (const [path, cause] of unfinished) journal.ended(id, path, { kind: 'failed', cause, log: '' });
  const states = Object.fromEntries([...outcomes].flatMap(([path, { state }]) => (state ? [[path, state]] : [])));
  return { applied, failed: [...(isStale ? [] : left), ...unfinished.keys()], states };
}

interface Outcome {
  result: 'applied' | 'failed' | 'stale';
  share: Share;
  digest: string;
  approvals: Approval[];
  approvedBy: string[];
  applied: string[];
  failed: string[];
  states: Entry['states'];
}

async function settle(rolling: Rolling, turn: Turn, outcome: Outcome): Promise<void> {
  const { context, journal, head, proposal } = rolling;
  const { rollout, wave } = turn;
  const { result, share, digest, approvedBy, applied, failed } = outcome;
  const run = runKey(context);
  // The report tells of the apply even where the ledger cannot be written any more.
  if (result !== 'stale' && share.of === 1) {
    journal.wave(rollout.id, wave.number, { status: result, digest, approved_by: approvedBy });
  }
  const approvals = outcome.approvals.map(asSpent);
  const entry: Entry = {
    rollout: rollout.id,
    wave: wave.number,
    commit: head,
    digest,
    applied,
    failed,
    run,
    approvals,
    states: outcome.states,
  };
  const done = applied.filter((path) => !failed.includes(path));
  await writeWave(
    rolling,
    turn,
    result === 'applied' ? 'Apply' : 'Stop',
    (ended, _, state) => {
      end(ended, share, { digest, run, approvedBy, done, failed });
      if (share.of > 1 && sharingOf(ended) === null) dropApprovals(state, digest);
      const own = proposal && proposalOf(state, proposal.number);
      if (own && turn.roots.some(({ destroy }) => destroy)) markDestroyed(own, applied);
    },
    { ...entry, pullRequest: proposal?.number },
  );
}

/** The shares that start later must still find them, so a shared wave keeps them until it ends. */
function dropApprovals(state: State, digest: string): void {
  state.approvals = state.approvals.filter((approval) => approval.digest !== digest);
}
