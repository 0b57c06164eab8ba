// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy, an export, an unlock and a restore each supply only their plan (a `Gate`) and their `Action`. Nothing else
// spends an approval.
import { advanceWave, isAtGate } from '../../core/wave-progress.js';
import { LedgerBranch } from '../../ledger/file.js';
import { type Entry, newSlot } from '../../ledger/history.js';
import type { Edit, Ledger, LedgerChange } from '../../ledger/ledger.js';
import {
  type Rollout,
  type SpentApproval,
  type StartedApply,
  type State,
  threadsOf,
  type Wave,
} from '../../ledger/state.js';
import { sharedApplyOf } from '../../ledger/waves.js';
import { UserError } from '../../lib/errors.js';
import { threadName } from '../../lib/threads.js';
import { closeIssues, forgetRequests, type RequestGate } from '../approvals/requests.js';
import { runKey } from '../context.js';
import { notifyOfRequest } from '../notify/notify.js';
import {
  decideToApply,
  type Gate,
  type Hold,
  type Permit,
  type PreApplyChecks,
  type Stop,
  type WaveGate,
} from './judge.js';
import {
  distinct,
  heldBy,
  MustWait,
  unlessWaiting,
  type Waits,
  type WaitsAt,
  waitsInRollout,
  waitsUnder,
} from './waits.js';

/** `waiting`: a freeze or a closed window stops it. Its approvals stay unspent. */
export type ApplyResult = 'applied' | 'waiting' | Stop;

export interface Action {
  /** The units that it applies. The ledger has them as started until the end is recorded, since the run may die. */
  units?: string[];
  /**
   * For migrations, whose approvals are spent at the end so that the next run can finish what this run leaves. Their
   * digest names the serials of the states, so the approvals can serve nothing else.
   */
  isResumable?: boolean;
  /** It changes no infrastructure and no state, as an export or an unlock. No freeze and no window stops it. */
  changesNothing?: boolean;
  /** For an ephemeral copy: the ledger of its lease, in which its start is recorded. */
  leasedLedger?: Ledger;
  /** What else the history says of it, from its start on. */
  details?: Pick<StartedApply, 'replaced' | 'first' | 'askedBy' | 'askedOn' | 'mergedRequests'>;
  preApplyChecks?: PreApplyChecks;
  /** Gives a further edit of the ledger, which is committed together with the start. */
  prepare?: (permit: Permit) => Edit | Promise<Edit>;
  /** Does the apply. Returns an `Outcome` for the ledger, or only a status if there is nothing to record. */
  act: (permit: Permit) => Promise<Outcome | 'applied' | 'failed'>;
}

/** A unit that is both applied and failed has failed in a step after its apply. A unit that is neither was stale. */
export interface Outcome extends Pick<Entry, 'applied' | 'failed' | 'states' | 'migrations'> {
  /** For a resumed migration: the approvals of the earlier runs and of this run. */
  approvals?: SpentApproval[];
  /** A further edit of the ledger, which is committed together with the end. */
  edit: Edit;
}

export async function applyBehindGate(gate: Gate, action: Action): Promise<ApplyResult> {
  let result: ApplyResult = 'failed';
  const attempt = { hasActed: false };
  const act: Action['act'] = (permit) => {
    attempt.hasActed = true;
    return action.act(permit);
  };
  try {
    return (result = await decideAndApply(gate, { ...action, act }));
  } finally {
    if (gate.kind === 'request' && (attempt.hasActed || result !== 'failed')) await notifyOfRequest(gate, result);
  }
}

async function decideAndApply(gate: Gate, action: Action): Promise<ApplyResult> {
  const ledger = gate.kind === 'wave' ? gate.ledger : gate.terms.ledger;
  const waitsAt: WaitsAt = action.changesNothing ? () => Promise.resolve(new Map()) : waitsAtGate(gate);
  let waits: Waits | undefined;
  const decision = await decideToApply(gate, async () => {
    waits = await waitsAt(ledger.tip);
    // The steps before an apply must not run for one that is going to wait.
    return waits.size > 0 ? [] : ((await action.preApplyChecks?.()) ?? []);
  });
  if (decision.kind === 'stopped') return decision.stop;
  if (decision.kind === 'held') await recordHold(gate, decision);
  waits ??= await waitsAt(ledger.tip);
  if (waits.size > 0) return recordWaits(gate, waits, decision.kind === 'cleared' ? decision.permit.by : []);
  if (decision.kind === 'held') return decision.stop;

  const { permit } = decision;
  const entry = { ...entryOf(gate, permit), ...action.details };
  const started = action.units && { slot: newSlot(), ...entry, units: action.units };
  const prepared = await action.prepare?.(permit);
  gate.context.workspace.signal.throwIfAborted();
  const start: Edit = (state) => {
    if (started) state.started = [...state.started.filter(({ slot }) => slot.id !== started.slot.id), started];
    prepared?.(state);
  };
  try {
    await unlessWaiting(action.leasedLedger ?? ledger, waitsAt, () => recordStart(gate, permit, action, start));
  } catch (error) {
    if (error instanceof MustWait) return recordWaits(gate, error.byUnit, permit.by);
    throw error;
  }

  const outcome = await action.act(permit);
  if (typeof outcome === 'string') return outcome;
  if (gate.kind === 'wave' && action.isResumable) return recordMigrated(gate, permit, outcome);
  const { edit, ...ended } = outcome;
  const isStale = ended.applied.length < (action.units?.length ?? 0);
  const result = ended.failed.length > 0 ? 'failed' : isStale ? 'stale' : 'applied';
  await recordEnd(gate, permit, result, edit, { slot: started?.slot, ...entry, ...ended });
  return result;
}

/** Records the start and, unless the action `isResumable`, spends the approvals in the same commit of the ledger. */
async function recordStart(gate: Gate, permit: Permit, { isResumable }: Action, edit: Edit): Promise<void> {
  const { digest, changing } = gate.plan;
  if (gate.kind === 'wave') {
    const { share, head: commit, context } = gate;
    const approvals = idsOf(permit.approvals);
    const start = { share, digest, commit, run: runKey(context), roots: changing.map(({ path }) => path) };
    return gate.write('Start', (wave, rollout, state) => {
      advanceWave(wave, { kind: 'started', ...start, approvals, approvedBy: permit.by });
      if (!isResumable) spendOnWave(wave, rollout, state, digest, approvals);
      edit(state);
    });
  }
  const message = `Start ${gate.terms.name}`;
  const spending = permit.approvals.length > 0 ? spendOnRequest(gate, permit.approvals) : undefined;
  const { ledger, leased } = gate.terms;
  const both: Edit = (state) => {
    spending?.edit(state);
    edit(state);
  };
  // An ephemeral copy has its lease and its record in a ledger file of its own. One commit writes both files.
  if (leased) await leased.lease.update(message, edit, undefined, spending);
  else await ledger.update(message, both, spending?.entry);
  if (spending) await closeIssues(gate.context, gate.request);
}

/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */
function spendOnWave(wave: Wave, rollout: Rollout, state: State, digest: string, ids: readonly string[]): void {
  rollout.spent = [...new Set([...rollout.spent, ...ids])];
  // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
  if (sharedApplyOf(wave) === null) dropApprovals(state, digest);
}

/**
 * The history gets the approvals, and the request is removed from `errands`, which is the ledger's name for the open
 * requests. Of two runs that race, only one finds it there.
 */
function spendOnRequest({ context, terms, plan, request }: RequestGate, approvals: SpentApproval[]): LedgerChange {
  const { ledger, name, details } = terms;
  const edit: Edit = (state) => {
    if (!state.errands.some(({ id }) => id === request.id)) {
      const place = threadsOf(request).length > 0 ? ` on ${threadsOf(request).map(threadName).join(', ')}` : '';
      throw new UserError(`Another run has just used the approval of ${name}${place}. Ask again.`);
    }
    forgetRequests(state, ({ id }) => id === request.id);
    dropApprovals(state, plan.digest);
  };
  const subject = { ...subjectOf(request), digest: plan.digest };
  const entry = { ...subject, approvals, applied: [], failed: [], run: runKey(context), errand: name, ...details };
  return { ledger, edit, entry };
}

/** Records the hold. Approvals from before a step added it are marked as spent, so that they count no more. */
async function recordHold(gate: Gate, { judgement, holds, shown, voided }: Hold): Promise<void> {
  if (gate.kind === 'wave') {
    return gate.write('Hold', (wave, rollout) => {
      advanceWave(wave, { kind: 'held', holds, approval: judgement.approval, shown });
      if (isAtGate(wave.progress) && sharedApplyOf(wave) === null) rollout.spent.push(...idsOf(voided));
    });
  }
  if (voided.length > 0) {
    const { ledger, edit, entry } = spendOnRequest(gate, voided);
    await ledger.update(`Void the approvals of ${gate.terms.name}`, edit, entry);
    await gate.read();
  }
  await gate.hold(holds, judgement.approval, { asksOnIssue: true });
  gate.missing = judgement.missing;
}

function waitsAtGate(gate: Gate): WaitsAt {
  const paths = gate.plan.changing.map(({ path }) => path);
  if (gate.kind === 'wave') return waitsInRollout(gate, gate.active.rollout, paths);
  const { ledger, leased, rules } = gate.terms;
  // A window guards the working hours of the real units, which an ephemeral copy does not touch.
  const waitsAt = waitsUnder(gate.context, ledger.applying, leased ? null : [rules], paths);
  if (!ledger.isElsewhere) return waitsAt;
  // Freezes are always in this repository's own ledger.
  return async () => waitsAt(await new LedgerBranch(gate.context.workspace.git).tip());
}

/** Records that a freeze or a window holds the plan. Its digest and its approvals stay as they are. */
async function recordWaits(gate: Gate, byUnit: Waits, approvedBy: string[]): Promise<'waiting'> {
  const { digest, changing, holds } = gate.plan;
  const waits = distinct(byUnit);
  const wait = (wave: Wave) => {
    advanceWave(wave, { kind: 'waits-changed', waits });
  };
  if (gate.kind === 'wave') {
    const { rollout, wave } = gate.active;
    await gate.write('Hold', wait);
    // A wave that waits only in part is going to be split, and its approvals count for neither part.
    if (byUnit.size === changing.length) gate.reportBuilder.wave(rollout.id, wave.number, { approved_by: approvedBy });
    // The ledger keeps a wave that other shares are applying as it is.
    if (gate.share.of > 1) gate.reportBuilder.wave(rollout.id, wave.number, heldBy(waits, holds));
    return 'waiting';
  }
  const { request, context, terms } = gate;
  const isMine = ({ id }: Rollout) => id === request.id;
  const held = {
    status: 'held' as const,
    digest,
    commit: gate.head,
    run: runKey(context),
    approval: [],
    holds: [...holds],
  };
  const waiting = { ...held, reviews: [], shown: [], saved: null, sharing: null };
  for (const wave of request.waves) {
    // A request that the gate has passed was not held in this run.
    if (!isAtGate(wave.progress)) advanceWave(wave, { kind: 'planned', waiting });
    wait(wave);
  }
  if (terms.ledger.state.errands.some(isMine)) {
    await terms.ledger.update(`Hold ${terms.name}`, ({ errands }) => errands.find(isMine)?.waves.forEach(wait));
  }
  return 'waiting';
}

async function recordEnd(gate: Gate, permit: Permit, result: ApplyResult, edit: Edit, entry: Entry): Promise<void> {
  const verb = result === 'applied' ? 'Apply' : 'Stop';
  if (gate.kind === 'request') {
    await (gate.terms.leased?.lease ?? gate.terms.ledger).update(`${verb} ${gate.terms.name}`, edit, entry);
    return;
  }
  const { share } = gate;
  const { digest, run, applied, failed } = entry;
  // This comes before the write, so that the report tells of the apply even where the ledger cannot be written.
  if (result !== 'stale' && share.of === 1) {
    const status = result === 'applied' ? 'applied' : 'failed';
    gate.reportBuilder.wave(entry.rollout, entry.wave, { status, digest, approved_by: permit.by });
  }
  const done = new Set(applied.filter((path) => !failed.includes(path)));
  const end = (wave: Wave, _: Rollout, state: State) => {
    for (const root of wave.roots) if (done.has(root.path)) root.state = 'applied';
    const hasRootsLeft = wave.roots.some((root) => root.state === 'due');
    advanceWave(wave, { kind: 'ended', share, digest, run, approvedBy: permit.by, failed, hasRootsLeft });
    if (share.of > 1 && sharedApplyOf(wave) === null) dropApprovals(state, digest);
    edit(state);
  };
  await gate.write(verb, end, entry);
}

/** Ends a wave of migrations and spends its approvals. It also serves where a run died after its last write of state. */
export async function recordMigrated(gate: WaveGate, permit: Permit, { edit, ...ended }: Outcome): Promise<'applied'> {
  const entry = { ...entryOf(gate, permit), ...ended };
  const { digest, approvals } = entry;
  const end = (wave: Wave, rollout: Rollout, state: State) => {
    for (const root of wave.roots) root.state = 'applied';
    advanceWave(wave, { kind: 'migrated', digest, approvedBy: permit.by });
    spendOnWave(wave, rollout, state, digest, idsOf(approvals));
    edit(state);
  };
  await gate.write('Apply', end, entry);
  return 'applied';
}

function entryOf(gate: Gate, { approvals }: Permit): Omit<StartedApply, 'slot' | 'units'> {
  const common = { digest: gate.plan.digest, approvals, run: runKey(gate.context) };
  if (gate.kind === 'request') return { ...(gate.terms.leased?.subject ?? subjectOf(gate.request)), ...common };
  const { active, head, proposal } = gate;
  return {
    rollout: active.rollout.id,
    wave: active.wave.number,
    commit: head,
    pullRequest: proposal?.number,
    mergedRequests: proposal ? undefined : active.rollout.pullRequests,
    ...common,
  };
}

const subjectOf = (request: Rollout) => ({ rollout: request.id, wave: 1, commit: request.commits[0] ?? '' });

function dropApprovals(state: State, digest: string): void {
  state.approvals = state.approvals.filter((approval) => approval.digest !== digest);
}

export const idsOf = (approvals: readonly SpentApproval[]) => approvals.map(({ id }) => id);
