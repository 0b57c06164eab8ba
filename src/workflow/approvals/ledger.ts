// `approval: ledger`: whatever the ledger says, by whoever could push to it.
import type { Recorded } from '../../ledger/approvals.js';
import type { Found, Question } from './source.js';

export function recordsOf({ ledger, turn: { rollout }, digests }: Question): Recorded[] {
  return ledger.state.approvals.filter(
    (it) => digests.includes(it.digest) && (it.rollout ?? rollout.id) === rollout.id,
  );
}

export function fromLedger(question: Question): Promise<Found[]> {
  return Promise.resolve(recordsOf(question).map(({ id, digest, by }) => ({ id, digest, by, flaw: null })));
}
