// Who has the lease.
import { z } from 'zod';
import { isRunning, machineId } from '../lib/process.js';

export const holderSchema = z.object({
  token: z.string(),
  renewed: z.iso.datetime(),
  machine: z.string(),
  pid: z.int().positive(),
  run: z.object({ id: z.int(), attempt: z.int() }).nullable(),
  /** The shares of one wave hold the lease together: what names them, and the tokens of the others. */
  group: z.string().nullable().default(null),
  sharers: z.array(z.string()).default([]),
});

export type Holder = z.output<typeof holderSchema>;

export function isDeadProcess({ machine, pid }: Holder): boolean {
  return machine === machineId() && !isRunning(pid);
}

export function nameOf({ run, pid }: Holder): string {
  return run ? `workflow run ${run.id}` : `process ${pid}`;
}
