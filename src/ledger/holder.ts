import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import os from 'node:os';
import { isAlive } from '../tools/process.js';
import type { Holder } from './state.js';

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
