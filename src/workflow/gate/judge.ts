import type { ApprovalMode } from '../../config/rules.js';
import {
  type Approval,
  type Changing,
  decide,
  demandsOf,
  digestsOver,
  needsApproval,
  type PlannedWave,
  type Verdict,
} from '../../core/gate/decide.js';
import type { Rules } from '../../core/gate/rules.js';
import { startingOverAfterWait } from '../../forge/rate-limit.js';
import { isWaiting } from '../../ledger/state.js';
import type { ActiveWave } from '../../ledger/waves.js';
import { offersIn } from '../approvals/ahead.js';
import { authorsOf } from '../approvals/authors.js';
import { rulesCommits, supersedingCommit } from '../approvals/rules-commits.js';
import {
  type ApprovalQuery,
  type ApprovalSource,
  fromComments,
  fromEnvironment,
  fromLedger,
  fromReviews,
  fromSignatures,
  unreviewed,
  waysFor,
} from '../approvals/sources.js';
import type { GateContext } from '../gate-context.js';
import { findNotes, type Note } from '../notes/marker.js';
import { rulesFor } from '../rules.js';

export interface Judgement {
  verdict: Verdict;
  /** The ways to approve. Empty where the gate needs none. */
  approval: ApprovalMode[];
  /** For a held wave: what `approvers` still asks for, and why an approval did not count. */
  missing: string[];
}

/** In this order, so that a signed record counts as its signer's and not also as the ledger's. */
const SOURCES: [ApprovalMode, ApprovalSource][] = [
  ['comment', fromComments],
  ['pr-review', fromReviews],
  ['environment', fromEnvironment],
  ['sealed', fromSignatures],
  ['ledger', fromLedger],
];

/** Asks the gate, with the approvals as their sources have them now. Those in `reusing` count although spent. */
export function judge(
  reading: GateContext,
  turn: ActiveWave,
  wave: PlannedWave,
  { reusing = [] }: { reusing?: readonly string[] } = {},
): Promise<Judgement> {
  // An approval that was read before a wait for the quota may have been withdrawn by its end.
  return startingOverAfterWait(() => judgeNow(reading, turn, wave, reusing));
}

async function judgeNow(
  reading: GateContext,
  turn: ActiveWave,
  wave: PlannedWave,
  reusing: readonly string[],
): Promise<Judgement> {
  const commits = await rulesCommits(reading, turn.rollout);
  const first = await judgeUnder(commits, reading, turn, wave, reusing);
  if (first.verdict.kind !== 'approved' || reading.proposal) return first;
  const newer = await supersedingCommit(reading.context, commits[0] ?? null, reading.head);
  if (newer === null) return first;

  // Its gate may be looser. Only its ways and signers are asked for.
  const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
  const second = await judgeUnder([newer], reading, turn, { ...wave, holds: [why] }, reusing);
  if (second.verdict.kind !== 'approved') return { ...second, missing: [why, ...second.missing] };
  const approvals = new Map([...first.verdict.approvals, ...second.verdict.approvals].map((each) => [each.id, each]));
  const by = [...new Set([...first.verdict.by, ...second.verdict.by])];
  return { ...second, verdict: { kind: 'approved', approvals: [...approvals.values()], by } };
}

async function judgeUnder(
  commits: (string | null)[],
  reading: GateContext,
  turn: ActiveWave,
  wave: PlannedWave,
  reusing: readonly string[],
): Promise<Judgement> {
  const { context, ledger } = reading;
  const rules = await rulesFor(context, commits, turn.rollout.rewritten);
  if (!needsApproval(wave, rules)) return { verdict: { kind: 'free' }, approval: [], missing: [] };

  const question = await questionOf(reading, turn, wave.digest, rules, commits[0] ?? null);
  const isReusing = reusing.length > 0 && reusing.every((id) => id.startsWith('review/'));
  const ways = waysFor(rules.approval, question, isReusing);
  const modes = [...rules.approval, ...ways];
  const approvals: Approval[] = [];
  const flaws = new Map<string, string>();
  for (const [mode, source] of SOURCES) {
    for (const { flaw, ...found } of modes.includes(mode) ? await source(question) : []) {
      // An approval over several waves is spent once for each.
      const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
      if (approvals.some((approval) => approval.id === id)) continue;
      // After a force push, a pull request and its comments can come to a second rollout.
      const isSpent = !reusing.includes(id) && (turn.rollout.spent.includes(id) || (await ledger.recalls(id)));
      const reason = isSpent ? 'an earlier apply has used it' : flaw;
      flaws.delete(id);
      if (reason === null) approvals.push({ ...found, mode, id, digest: wave.digest });
      else flaws.set(id, `The approval of ${found.by} does not count: ${reason}.`);
    }
  }

  const barsSelf = approvals.length > 0 && demandsOf(wave.changing, rules).some((it) => it.prevent_self_review);
  const authors = barsSelf ? await authorsOf(question) : [];
  const verdict = decide(wave, { ...rules, approval: modes }, { approvals, authors });
  const hint = ways.join() === 'pr-review' && !reading.proposal ? [unreviewed(context.forge)] : [];
  const missing = verdict.kind === 'held' ? [...new Set([...verdict.missing, ...flaws.values(), ...hint])] : [];
  return { verdict, approval: ways, missing };
}

/** The same for a wave as the ledger recorded it. That is enough to wake a rollout, but never to apply. */
export async function judgeRecorded(reading: GateContext, turn: ActiveWave): Promise<Judgement | null> {
  const { progress } = turn.wave;
  if (!isWaiting(progress)) return null;
  const changing = turn.roots.map(({ path, destroy, counts }): Changing => {
    return { path, destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0 };
  });
  const { digest, holds, sharing } = progress;
  return judge(reading, turn, { digest, changing, holds }, { reusing: sharing?.approvals });
}

async function questionOf(
  reading: GateContext,
  turn: ActiveWave,
  digest: string,
  { approval, approveAhead }: Rules,
  rulesCommit: string | null,
): Promise<ApprovalQuery> {
  const { context, ledger, proposal } = reading;
  const { forge, workspace } = context;
  // `terragucci approve` writes without the lease.
  if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
  const notes =
    forge && (approveAhead || approval.includes('pr-review'))
      ? await findNotes(forge, proposal ? [proposal.number] : turn.rollout.pullRequests, workspace.prefix)
      : new Map<number, Note>();
  const lists = approveAhead
    ? [
        ...[...notes.values()].map(({ marker }) => marker.ahead),
        ...ledger.state.approvals.map(({ waves }) => waves),
        ...(await offersIn(workspace)),
      ]
    : [];
  return { ...reading, turn, digest, digests: digestsOver(digest, lists), rulesCommit, notes };
}
