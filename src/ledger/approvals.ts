// What `terragucci approve` records.
import { z } from 'zod';
import { digest } from './fields.js';

export const approvalSchema = z.object({
  id: z.string(),
  digest,
  by: z.string(),
  /** Null for a digest that was not held at the time. */
  rollout: z.string().nullable(),
  /** Where `digest` is one over several waves: theirs. */
  waves: z.array(digest).default([]),
  signature: z.string().nullable().default(null),
  /** How many rollouts have ended while it waited for its own. */
  outlived: z.int().default(0),
});

export type Recorded = z.output<typeof approvalSchema>;

const MOST_OUTLIVED = 20;

/**
 * The approvals that do not lapse with these rollouts. One that names no rollout is for the next. If it is signed or
 * over several waves, it was given on a pull request, and others may merge first.
 */
export function outlasting(approvals: Recorded[], ended: readonly { id: string; spent: string[] }[]): Recorded[] {
  if (ended.length === 0) return approvals;
  return approvals.flatMap((approval) => {
    if (approval.rollout !== null) return ended.some(({ id }) => id === approval.rollout) ? [] : [approval];
    const wasUsed = ended.some(({ spent }) => spent.some((id) => id.startsWith(approval.id)));
    const waits = approval.signature !== null || approval.waves.length > 0;
    const outlived = approval.outlived + ended.length;
    return waits && !wasUsed && outlived < MOST_OUTLIVED ? [{ ...approval, outlived }] : [];
  });
}
