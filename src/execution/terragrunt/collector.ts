import os from 'node:os';
import type { Env } from '../../lib/process.js';

/**
 * By default Terragrunt spends a third of its time collecting garbage while it evaluates units. These variables spare
 * it that, up to an eighth of the machine's memory. None where the user has set one.
 */
export function collectingLess({ GOGC, GOMEMLIMIT }: Env): Record<string, string> {
  if (GOGC || GOMEMLIMIT) return {};
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
  return { GOGC: '800', GOMEMLIMIT: String(Math.floor(memory / 8)) };
}
