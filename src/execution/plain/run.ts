// Plain roots and the stacks of CDK for Terraform. The shim does for them what it does for a unit, with no Terragrunt around it.
import fs from 'node:fs';
import type { Job } from '../driver/job.js';
import type { Order, Ran } from '../driver/run-all.js';
import { init } from './init.js';
import { linkLocalState, outliveCheckout } from './local-state.js';
import { keepMade } from './made.js';
import { atEach, type PlainRoot } from './site.js';
import { runWithoutCreating } from './vacant.js';

/** `command` is what Terragrunt would pass to the shim for the task. */
export function runPlain(job: Job, order: Order, command: string[], roots: readonly PlainRoot[]): Promise<Ran[]> {
  const { task, destroy = false, refresh } = order;
  const slot = (unit: string) => ({ role: 'member' as const, ...order.slot?.(unit) });
  return atEach(job, roots, { task, destroy, refresh, slot }, async (site) => {
    const { path, plain } = site.root;
    order.prepare?.(path, site.home);
    order.hear?.(path, false);
    if (!(await init(site))) return undefined;
    const fault = linkLocalState(site, destroy);
    if (fault !== undefined) return fault;
    if (task === 'plan' && !(await outliveCheckout(site))) return undefined;

    const args = [...command, '-input=false', '-no-color', ...site.variables];
    const since = clockIn(site.home);
    if (task === 'preview' || task === 'locate') await runWithoutCreating(site, args);
    else await site.run(args);
    if (!site.shim.trace(path).done) return undefined;
    const isShared = roots.some((other) => other !== site.root && other.plain.directory === plain.directory);
    if (task === 'plan') await keepMade(site, isShared && plain.wrapper === null ? since : null);
    order.hear?.(path, true);
    return undefined;
  });
}

/** The time by the file system's clock, which lags behind ours. */
function clockIn(directory: string): number {
  return fs.statSync(fs.mkdtempSync(`${directory}/clock-`)).ctimeMs;
}
