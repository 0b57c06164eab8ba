import type { Trace } from '../binary/trace.js';
import type { Job, Staging } from '../driver/job.js';
import type { Order } from '../driver/run-all.js';
import { init } from './init.js';
import { linkLocalState } from './local-state.js';
import { admit, atEach, plainAmong } from './site.js';
import { runWithoutCreating } from './vacant.js';

/** Asks the plain roots among `units` for their outputs, each with its own identity. A `peek` pulls the state too. */
export async function readPlain(
  job: Job,
  units: string[],
  role: 'upstream' | 'peek',
  { task, prepare }: Pick<Staging, 'task'> & Pick<Order, 'prepare'>,
): Promise<Map<string, { trace: Trace; error: string }>> {
  const roots = plainAmong(job, units);
  await admit(job, roots, task);
  const runs = await atEach(job, roots, { task, slot: () => ({ role, outputs: undefined }) }, async (site) => {
    prepare?.(site.root.path, site.home);
    if (!(await init(site))) return undefined;
    const fault = linkLocalState(site, false);
    if (fault !== undefined) return fault;
    const args = ['output', '-json', ...site.variables];
    await (task === 'push' ? site.run(args) : runWithoutCreating(site, args));
    return undefined;
  });
  const reads = new Map<string, { trace: Trace; error: string }>();
  for (const ran of runs) {
    if (ran.kind === 'withheld') job.unread.set(ran.path, ran.error);
    else {
      job.takeIn(ran.path, ran.trace);
      reads.set(ran.path, { trace: ran.trace, error: ran.trace.errors() });
    }
  }
  return reads;
}
