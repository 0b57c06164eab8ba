// What the history says of one apply, migration or export.
import { z } from 'zod';

export const spentSchema = z.object({ mode: z.string(), by: z.string(), id: z.string() });

/** An approval as the history keeps it. */
export type Spent = z.output<typeof spentSchema>;

export const asSpent = ({ mode, by, id }: Spent): Spent => ({ mode, by, id });

/** One file of the history: what applied when, and on whose approval. */
export interface Entry {
  rollout: string;
  wave: number;
  commit: string;
  digest: string;
  approvals: Spent[];
  applied: string[];
  failed: string[];
  run: string | null;
  /** The pull request that applied it before its merge. */
  pullRequest?: number;
  /** By unit, where its state stood afterwards. `version` is the object's, where the backend has them. */
  states?: Record<string, { address: string; lineage: string; serial: number; version: string | null }>;
  /** For an approval that was spent outside any rollout: what on. */
  errand?: string;
  /** The names of the migrations that it ran. */
  migrations?: string[];
  /** Who took a copy of which state. */
  export?: { path: string; address: string; lineage: string; serial: number; version: string | null; by: string };
}
