// How GitHub's runner ends a step and a job. RUNNER_TIME_SCALE=1 gives its real delays.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const SCALE = Number(process.env.RUNNER_TIME_SCALE ?? 0.03);

/** So many of the runner's seconds, in milliseconds. */
export const seconds = (count) => count * 1000 * SCALE;

/** Each signal goes to the step's own process, and to none of its children. */
export async function stopStep({ child, done }) {
  for (const [signal, patience] of Object.entries({ SIGINT: 7.5, SIGTERM: 2.5, SIGKILL: 0 })) {
    child.kill(signal);
    if (await Promise.race([done.then(() => true), sleep(seconds(patience), false)])) return;
  }
}

/** The processes that a job has started, known by their RUNNER_TRACKING_ID. Only Linux tells. */
export function processesOf(trackingId) {
  const pids = process.platform === 'linux' ? fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  return pids.map(Number).filter((pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0').includes(`RUNNER_TRACKING_ID=${trackingId}`);
    } catch {
      return false;
    }
  });
}

export function killOrphans(trackingId) {
  for (const pid of processesOf(trackingId)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
}
