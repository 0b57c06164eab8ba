// What several files of the ledger have in common.
import { z } from 'zod';

export const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
export const digest = z.string().regex(/^[0-9a-f]{64}$/);
/** `ID/ATTEMPT` of the workflow run, where there was one. */
export const runKey = z.string().nullable();
