import type { ApprovalMode } from '../../config/rules.js';
import { demandsOf, peopleOf, weigh } from './approvers.js';
import { modeOf, type Rules } from './rules.js';

/** A root whose plan has changes. */
export interface Changing {
  path: string;
  /** Whether it deletes or replaces anything. */
  destroys: boolean;
}

/** What the gate is asked about. */
export interface PlannedWave {
  digest: string;
  changing: readonly Changing[];
  /** Why it needs an approval whatever `gate` says: its cost, or a step. */
  holds: readonly string[];
}

/** An unspent approval that was verified at its source. */
export interface Approval {
  mode: ApprovalMode;
  digest: string;
  by: string;
  /** Other names of the same person. */
  aliases?: string[];
  /** What marks it as spent. */
  id: string;
}

export interface Evidence {
  approvals: readonly Approval[];
  /** Every name of whoever authored the rollout's changes. */
  authors: readonly string[];
}

export type Verdict =
  | { kind: 'free' }
  /** All `approvals` are to be spent. `by` are the people who counted. */
  | { kind: 'approved'; approvals: Approval[]; by: string[] }
  | { kind: 'held'; missing: string[] };

export function needsApproval({ changing, holds }: Omit<PlannedWave, 'digest'>, rules: Rules): boolean {
  if (holds.length > 0) return true;
  return rules.gates.map(modeOf).some((modeAt) =>
    changing.some(({ path, destroys }) => {
      const mode = modeAt(path);
      return mode === 'always' || (mode === 'on-destroy' && destroys);
    }),
  );
}

export function decide(wave: PlannedWave, rules: Rules, evidence: Evidence): Verdict {
  if (!needsApproval(wave, rules)) return { kind: 'free' };
  const approvals = evidence.approvals.filter(
    ({ digest, mode }) => digest === wave.digest && rules.approval.includes(mode),
  );
  const people = peopleOf(approvals);
  const results = demandsOf(wave.changing, rules).map((demand) => weigh(demand, people, evidence.authors));
  if (people.length === 0 || results.some(({ met }) => !met)) {
    return { kind: 'held', missing: [...new Set(results.flatMap(({ missing }) => missing))] };
  }
  const counted = people.filter((person) => results.length === 0 || results.some((it) => it.counted.includes(person)));
  return { kind: 'approved', approvals, by: counted.map(({ name }) => name) };
}
