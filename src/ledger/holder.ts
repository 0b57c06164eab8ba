// Who has the lease.
import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import os from 'node:os';
import { z } from 'zod';
import { isAlive } from '../tools/process.js';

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

/** Names the set of processes that this one can see. Runners made from one image share a host name. */
export function machineId(): string {
  const kernel =
    process.platform === 'linux'
      ? [readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'), readlinkSync('/proc/self/ns/pid')]
      : [process.env.RUNNER_NAME, Object.values(os.networkInterfaces()).flatMap((all) => all?.map(({ mac }) => mac))];
  return createHash('sha256')
    .update(JSON.stringify([os.hostname(), kernel]))
    .digest('hex')
    .slice(0, 16);
}

export function isDeadProcess({ machine, pid }: Holder): boolean {
  return machine === machineId() && !isAlive(pid);
}

export function nameOf({ run, pid }: Holder): string {
  return run ? `workflow run ${run.id}` : `process ${pid}`;
}
