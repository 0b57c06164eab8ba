// The gate's verdict, as a pure function of a wave, the rules and the approvals.
import type { ApprovalMode } from '../../config/rules.js';
import { sha256 } from '../../lib/hash.js';
import { type Approver, approverRulesOf, checkApproverRule, peopleOf, type Roster } from './approvers.js';
import { modeOf, type Rules } from './rules.js';

/** A root whose plan has changes. */
export interface ChangedRoot {
  path: string;
  /** Whether it deletes or replaces anything. */
  destroys: boolean;
}

/** What the gate is asked about. */
export interface PlannedWave {
  digest: string;
  changing: readonly ChangedRoot[];
  /** Why it needs an approval whatever `gate` says: its cost, or a step that terragucci.yml runs. */
  holds: readonly string[];
}

/** An unspent approval that was verified at its source. */
export interface Approval extends Approver {
  mode: ApprovalMode;
  digest: string;
  /** The ledger records this id to spend the approval, so that it counts for one apply only. */
  id: string;
}

interface Evidence {
  approvals: readonly Approval[];
  /** Every name of whoever authored the rollout's changes. */
  authors: readonly string[];
  /** Without it, no team has a member and no unit has an owner. */
  roster?: Roster;
}

export type Verdict =
  | { kind: 'free' }
  /** All `approvals` are to be spent. `by` are the people who counted. */
  | { kind: 'approved'; approvals: Approval[]; by: string[] }
  | { kind: 'held'; missing: string[] };

/**
 * A wave needs an approval if it has `holds`, such as its cost, or a changing unit whose `gate` is `always`, or is
 * `on-destroy` where it destroys. The `gate` of the rules commit and that of the newest commit both count.
 */
export function needsApproval({ changing, holds }: Omit<PlannedWave, 'digest'>, rules: Rules): boolean {
  if (holds.length > 0) return true;
  return rules.gates.map(modeOf).some((modeAt) =>
    changing.some(({ path, destroys }) => {
      const mode = modeAt(path);
      return mode === 'always' || (mode === 'on-destroy' && destroys);
    }),
  );
}

/** A wave that needs approval passes once someone has approved its digest, and every entry of `approvers` is met. */
export function decide(wave: PlannedWave, rules: Rules, evidence: Evidence): Verdict {
  if (!needsApproval(wave, rules)) return { kind: 'free' };
  const approvals = evidence.approvals.filter(
    ({ digest, mode }) => digest === wave.digest && rules.approval.includes(mode),
  );
  const people = peopleOf(approvals);
  const results = approverRulesOf(wave.changing, rules, evidence.roster).map((entry) =>
    checkApproverRule(entry, people, evidence.authors),
  );
  if (people.length === 0 || results.some(({ met }) => !met)) {
    return { kind: 'held', missing: [...new Set(results.flatMap(({ missing }) => missing))] };
  }
  const counted = people.filter((person) => results.length === 0 || results.some((it) => it.counted.includes(person)));
  return { kind: 'approved', approvals, by: counted.map(({ name }) => name) };
}

/** For `approve_ahead`: one digest over the digests of the previewed waves. */
export function aheadDigest(waves: readonly string[]): string {
  return sha256(['terragucci ahead 1', ...waves].join('\n'));
}

/**
 * The digests that pass a wave. Each of `lists` has the digests of the waves that a note offered for `approve_ahead`.
 * They need no trust: a forged list hashes to a digest that nobody approved.
 */
export function digestsOver(wave: string, lists: readonly (readonly string[])[]): string[] {
  return [wave, ...lists.filter((list) => list.includes(wave)).map(aheadDigest)];
}
