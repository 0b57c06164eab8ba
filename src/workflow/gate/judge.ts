// What lets a wave apply. `decideToApply` asks the gate about the very plans that are to apply, just before they do.
// `judge` reads the rules from git and the approvals from their sources, and leaves the verdict to core/gate/decide.ts.
// apply.ts acts on the decision, once waits.ts has found no freeze and no closed window.
import type { ApprovalMode } from '../../config/rules.js';
import { approverRulesOf } from '../../core/gate/approvers.js';
import {
  type Approval,
  type ChangedRoot,
  decide,
  digestsOver,
  needsApproval,
  type PlannedWave,
  type Verdict,
} from '../../core/gate/decide.js';
import type { Rules } from '../../core/gate/rules.js';
import { isAtGate, type Share } from '../../core/wave-progress.js';
import { asSpent, type Entry } from '../../ledger/history.js';
import type { Rollout, SpentApproval, State, Wave } from '../../ledger/state.js';
import { type ActiveWave, activeWaveOf, sharedApplyOf } from '../../ledger/waves.js';
import { startingOverAfterWait } from '../../lib/api/rate-limit.js';
import { offersIn } from '../approvals/ahead.js';
import { authorsOf } from '../approvals/authors.js';
import { dropRequests, type RequestGate } from '../approvals/requests.js';
import { rosterOf } from '../approvals/roster.js';
import { rulesCommits, supersedingCommit } from '../approvals/rules-commits.js';
import { reviewHint, SOURCES, usableModes } from '../approvals/sources.js';
import { runKey } from '../context.js';
import { type GateContext, recordedAtGate, refreshed } from '../gate-context.js';
import { findNotes, type Note } from '../publish/notes.js';
import { refuseIfMoved } from '../pull-requests/open.js';
import type { ReportBuilder } from '../report-builder.js';
import { rulesFor } from '../repository/rules.js';

/** A plan at the gate: a rollout's wave, or a request for an export, an unlock, a restore or an ephemeral copy. */
export type Gate = WaveGate | RequestGate;

export interface WaveGate extends GateContext {
  kind: 'wave';
  active: ActiveWave;
  plan: PlannedWave;
  share: Share;
  reportBuilder: ReportBuilder;
  /** Edits the wave as the ledger has it now, under the lease. */
  write: (verb: string, edit: (wave: Wave, rollout: Rollout, state: State) => void, entry?: Entry) => Promise<void>;
}

/**
 * `unapproved`: the gate holds the wave. `held-by-step`: the gate passed it, and then a step held it.
 * `stale`: something changed after an earlier process saved the plans, so the wave has to be planned again.
 */
export type Stop = 'unapproved' | 'held-by-step' | 'failed' | 'stale';

/** Runs once the gate passes the plan. Gives further reasons to need an approval (holds), or why it cannot apply. */
export type PreApplyChecks = () => Promise<string[] | 'failed' | 'stale'>;

/** The approvals to spend, and the people who counted. Both are empty where the gate needs no approval. */
export interface Permit {
  approvals: SpentApproval[];
  by: string[];
}

export interface Hold {
  kind: 'held';
  stop: Stop;
  judgement: Judgement;
  holds: string[];
  /** The holds of steps that an approver has had the chance to see. */
  shown?: string[];
  /** The approvals that were given before a step added a hold, and so count no more. */
  voided: SpentApproval[];
}

type Decision = { kind: 'cleared'; permit: Permit } | Hold | { kind: 'stopped'; stop: Stop };

interface Judgement {
  verdict: Verdict;
  /** The ways to approve. Empty where the gate needs none. */
  approval: ApprovalMode[];
  /** For a held wave: what `approvers` still asks for, and why an approval did not count. */
  missing: string[];
}

/** Asks the gate, and runs the checks only once it has passed the plan. If they find a hold, it asks again. */
export async function decideToApply(gate: Gate, preApplyChecks?: PreApplyChecks): Promise<Decision> {
  const ask = (holds: string[]) => (gate.kind === 'wave' ? askAboutWave(gate, holds) : askAboutRequest(gate, holds));
  const known = [...gate.plan.holds];
  const first = await ask(known);
  if (first.verdict.kind === 'held')
    return { kind: 'held', stop: 'unapproved', judgement: first, holds: known, voided: [] };

  const found = (await preApplyChecks?.()) ?? [];
  if (typeof found === 'string') return { kind: 'stopped', stop: found };
  if (found.length === 0) return { kind: 'cleared', permit: permitOf(first) };

  const holds = [...new Set([...known, ...found])];
  const second = await ask(holds);
  const shownBefore = (gate.kind === 'wave' ? recordedAtGate(gate, gate.active) : gate.terms)?.shown ?? [];
  const shown = [...new Set([...shownBefore, ...found])];
  // Whoever approved before a step held the wave did not know of that hold.
  const wasShown = found.every((hold) => shownBefore.includes(hold));
  if (wasShown && second.verdict.kind !== 'held') return { kind: 'cleared', permit: permitOf(second) };
  const voided = wasShown ? [] : permitOf(second).approvals;
  return { kind: 'held', stop: 'held-by-step', judgement: second, holds, shown, voided };
}

function askAboutWave(gate: WaveGate, holds: string[]): Promise<Judgement> {
  const { context, proposal, head, plan, reportBuilder } = gate;
  return startingOverAfterWait(async () => {
    // `proposal` is the open pull request, where it applies before its merge.
    if (proposal) await refuseIfMoved(context, proposal.number, head);
    await proposal?.refuseUnapproved?.();
    const active = refreshed(gate, gate.active) ?? gate.active;
    const sharing = sharedApplyOf(active.wave);
    const reusing = sharing?.run === runKey(context) ? sharing.approvals : [];
    const judgement = await judge(gate, active, { ...plan, holds }, reusing);
    reportBuilder.wave(gate.active.rollout.id, gate.active.wave.number, { missing: judgement.missing });
    return judgement;
  });
}

async function askAboutRequest(gate: RequestGate, holds: string[]): Promise<Judgement> {
  const { context, head, plan, terms } = gate;
  const { ledger, rules, pullRequest, requesters } = terms;
  if (terms.isUngated && holds.length === 0) return FREE;
  await gate.read();
  const active = activeWaveOf(gate.request);
  if (active === null) throw new Error(`${terms.name} names no unit.`);
  const proposal = pullRequest !== undefined && rules !== null ? { number: pullRequest, base: rules } : undefined;
  const ruled = { context, ledger, head: proposal ? head : (rules ?? head), proposal, requesters };
  const judgement = await judge(ruled, active, { ...plan, holds });
  if (judgement.verdict.kind === 'free' && gate.recorded) await dropRequests(ledger, (name) => name === terms.name);
  if (judgement.verdict.kind !== 'approved' || gate.recorded) return judgement;
  // The approval came before the request. Spending takes the request out of the ledger, so it has to be there first.
  await gate.hold(holds, judgement.approval);
  return askAboutRequest(gate, holds);
}

function permitOf({ verdict }: Judgement): Permit {
  return verdict.kind === 'approved'
    ? { approvals: verdict.approvals.map(asSpent), by: verdict.by }
    : { approvals: [], by: [] };
}

const FREE: Judgement = { verdict: { kind: 'free' }, approval: [], missing: [] };

/** Asks the gate, reading the approvals afresh. `reusing` has those that the first job of a shared apply has spent. */
export function judge(gate: GateContext, active: ActiveWave, wave: PlannedWave, reusing: readonly string[] = []) {
  const question = { ...gate, active, reusing };
  // An approval that was read before a wait for the quota may have been withdrawn by its end.
  return startingOverAfterWait(async (): Promise<Judgement> => {
    const commits = await rulesCommits(gate, active.rollout);
    const first = await judgeUnder(commits, question, wave);
    if (first.verdict.kind !== 'approved' || gate.proposal) return first;
    const newer = await supersedingCommit(gate.context, commits[0] ?? null, gate.head);
    if (newer === null) return first;

    // The newer commit's `gate` may ask for no approval, so a hold forces one under its `approval` and its signers.
    const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
    const second = await judgeUnder([newer], question, { ...wave, holds: [why] });
    if (second.verdict.kind !== 'approved') return { ...second, missing: [why, ...second.missing] };
    const approvals = new Map([...first.verdict.approvals, ...second.verdict.approvals].map((it) => [it.id, it]));
    const by = [...new Set([...first.verdict.by, ...second.verdict.by])];
    return { ...second, verdict: { kind: 'approved', approvals: [...approvals.values()], by } };
  });
}

type Question = GateContext & { active: ActiveWave; reusing: readonly string[] };

async function judgeUnder(commits: (string | null)[], question: Question, wave: PlannedWave): Promise<Judgement> {
  const { context, ledger, proposal, active, reusing } = question;
  const rules = await rulesFor(context, commits, active.rollout.rewritten, question.head);
  if (!needsApproval(wave, rules)) return FREE;

  const query = await queryOf(question, wave.digest, rules, commits[0] ?? null);
  const isReusing = reusing.length > 0 && reusing.every((id) => id.startsWith('review/'));
  // A comment may stand in for a review that cannot count.
  const ways = usableModes(rules.approval, query, isReusing);
  const modes = [...rules.approval, ...ways];
  const approvals: Approval[] = [];
  const flaws = new Map<string, string>();
  for (const [mode, source] of SOURCES) {
    for (const { flaw, ...found } of modes.includes(mode) ? await source(query) : []) {
      // An approval over several waves is spent once for each.
      const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
      if (approvals.some((approval) => approval.id === id)) continue;
      // After a force push, a pull request and its comments can come to a second rollout.
      const isSpent = !reusing.includes(id) && (active.rollout.spent.includes(id) || (await ledger.hasSpent(id)));
      const reason = isSpent ? 'an earlier apply has used it' : flaw;
      flaws.delete(id);
      if (reason === null) approvals.push({ ...found, mode, id, digest: wave.digest });
      else flaws.set(id, `The approval of ${found.by} does not count: ${reason}.`);
    }
  }

  const barsSelf = approvals.length > 0 && approverRulesOf(wave.changing, rules).some((it) => it.prevent_self_review);
  const authors = barsSelf ? await authorsOf(query) : [];
  const usable = { ...rules, approval: modes };
  const verdict = decide(wave, usable, { approvals, authors, roster: await rosterOf(context, wave.changing, usable) });
  const hint = ways.join() === 'pr-review' && !proposal ? [reviewHint(context.forge)] : [];
  const missing = verdict.kind === 'held' ? [...new Set([...verdict.missing, ...flaws.values(), ...hint])] : [];
  return { verdict, approval: ways, missing };
}

/** Judges a wave by what the ledger says of its plans. That is enough to start a run, but never to apply. */
export async function judgeRecorded(gate: GateContext, active: ActiveWave): Promise<Judgement | null> {
  const { progress } = active.wave;
  if (!isAtGate(progress)) return null;
  const changing = active.roots.map(({ path, destroy, counts }): ChangedRoot => {
    return { path, destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0 };
  });
  const { digest, holds, sharing } = progress;
  return judge(gate, active, { digest, changing, holds }, sharing?.approvals);
}

async function queryOf(question: Question, digest: string, rules: Rules, rulesCommit: string | null) {
  const { context, ledger, proposal, active } = question;
  const { approval, approveAhead } = rules;
  const { forge, workspace } = context;
  // `terragucci approve` writes without the lease, so the ledger may have an approval that this run has not seen.
  if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
  const notes =
    forge && (approveAhead || approval.includes('pr-review'))
      ? await findNotes(forge, proposal ? [proposal.number] : active.rollout.pullRequests, workspace.prefix)
      : new Map<number, Note>();
  const lists = approveAhead
    ? [
        ...[...notes.values()].map(({ marker }) => marker.ahead),
        ...ledger.state.approvals.map(({ waves }) => waves),
        ...(await offersIn(workspace)),
      ]
    : [];
  return { ...question, digest, digests: digestsOver(digest, lists), rulesCommit, notes };
}
