import type { Approval } from '../../core/gate/decide.js';
import type { ActiveWave } from '../../ledger/waves.js';
import type { GateContext } from '../gate-context.js';
import type { Note } from '../notes/marker.js';

/** Who approved this wave? */
export interface Question extends GateContext {
  turn: ActiveWave;
  digest: string;
  /** What an approval may name: the wave's digest, and under `approve_ahead` those over several waves that cover it. */
  digests: string[];
  rulesCommit: string | null;
  /** The notes of the rollout's pull requests, where the rules have a use for them. */
  notes: ReadonlyMap<number, Note>;
}

/** An approval as its source has it now, spent or not. Its `digest` is the one that it names. */
export interface Found extends Omit<Approval, 'mode'> {
  /** Why it does not count, to follow "The approval of NAME does not count:". */
  flaw: string | null;
}

export type Source = (question: Question) => Promise<Found[]>;
