// Terragrunt would read an upstream with its reader's variables and role. One that has others is read beforehand.
import { refuseWithoutToken } from '../../cloud/credentials/absent.js';
import { closure } from '../../core/units/graph.js';
import { plain, withoutValues } from '../binary/diagnostics.js';
import type { Task } from '../binary/shim.js';
import { type Context, identityFor } from '../driver/context.js';
import type { Job } from '../driver/job.js';
import { readAsDependent } from './reader.js';

/** The upstreams whose outputs Terragrunt may ask for, where it runs the unit or, with `asUpstream`, only reads it. */
export function askedFor({ discovery: { units } }: Context, unit: string, asUpstream = false): Set<string> {
  const direct = (name: string) => {
    const { upstreams = [], dependencies = [] } = units.get(name) ?? {};
    return upstreams.filter((each) => dependencies.some(({ upstream }) => (upstream ?? each) === each));
  };
  const further = (name: string) => (units.get(name)?.readByState ? [] : direct(name));
  return closure(asUpstream ? further(unit) : direct(unit), further);
}

/** Leaves in the job the outputs, or the error, of each such upstream of these units. */
export async function readForeign(job: Job, task: Task, units: readonly string[], asUpstreams = false): Promise<void> {
  const { context } = job;
  const foreign = new Set<string>();
  for (const unit of units) {
    const asked = [...askedFor(context, unit, asUpstreams)].filter((each) => job.outputsOf(each) === undefined);
    refuseWithoutToken(context.workspace, [unit, ...asked]);
    const { key } = identityFor(context, unit, task);
    // So is one with an engine, which takes a process to find.
    const isForeign = (each: string) =>
      identityFor(context, each).key !== key || context.discovery.units.get(each)?.engine;
    for (const each of asked) if (isForeign(each) && !job.unread.has(each)) foreign.add(each);
  }

  const reads = await readAsDependent(job, [...foreign], 'upstream');
  for (const [upstream, first] of reads) {
    if (job.outputsOf(upstream) !== undefined) continue;
    // One upstream that fails stops Terragrunt from reading the others.
    const isOpen = first.trace.errors() === '' && reads.size > 1;
    const { trace, error } =
      (isOpen ? await readAsDependent(job, [upstream], 'upstream') : reads).get(upstream) ?? first;
    if (job.outputsOf(upstream) !== undefined) continue;
    const text = plain(trace.errors() || error);
    job.unread.set(upstream, context.discovery.units.get(upstream)?.decrypts ? withoutValues(text) : text);
  }
}
