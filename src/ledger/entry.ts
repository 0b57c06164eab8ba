// What the history says of one apply, migration or export.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { someOf } from '../lib/errors.js';
import { commit, digest, runKey } from './fields.js';

export const spentSchema = z.object({ mode: z.string(), by: z.string(), id: z.string() });

/** An approval as the history keeps it. */
export type Spent = z.output<typeof spentSchema>;

export const asSpent = ({ mode, by, id }: Spent): Spent => ({ mode, by, id });

/** What names a file of the history. */
const slotSchema = z.object({ at: z.iso.datetime(), id: z.string().regex(/^[0-9a-f]{8}$/) });

export type Slot = z.output<typeof slotSchema>;

export const newSlot = (): Slot => ({ at: new Date().toISOString(), id: randomUUID().slice(0, 8) });

/** An apply that has spent its approvals. The state keeps it until the history has it, since its run may die. */
export const startedSchema = z.object({
  slot: slotSchema,
  rollout: z.string(),
  wave: z.int(),
  commit,
  digest,
  approvals: z.array(spentSchema),
  run: runKey,
  /** The pull request that applies it before its merge. */
  pullRequest: z.int().optional(),
  units: z.array(z.string()),
});

export type Started = z.output<typeof startedSchema>;

export const interruptionOf = ({ units, wave, rollout }: Started) =>
  `An earlier run began to apply ${someOf(units)} in wave ${wave} of rollout ${rollout}, and recorded no end. The history has that apply with an unknown outcome.`;

/** One file of the history: what applied when, and on whose approval. */
export interface Entry extends Omit<Started, 'slot' | 'units'> {
  /** That of its start. So an end that comes late replaces the entry that said `unknown`. */
  slot?: Slot;
  applied: string[];
  failed: string[];
  /** The units of an apply whose end nobody recorded. The entry then has the time of its start. */
  unknown?: string[];
  /** By unit, where its state stood afterwards. `version` is the object's, where the backend has them. */
  states?: Record<string, { address: string; lineage: string; serial: number; version: string | null }>;
  /** For an approval that was spent outside any rollout: what on. */
  errand?: string;
  /** The names of the migrations that it ran. */
  migrations?: string[];
  /** Who took a copy of which state. */
  export?: { path: string; address: string; lineage: string; serial: number; version: string | null; by: string };
}
