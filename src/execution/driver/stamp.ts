// Where a state stands after it was written. Nothing here may fail the write that it follows.
import fs from 'node:fs';
import { versionOf } from '../../cloud/state-stores/object.js';
import { parseRevision } from '../../core/state/state-file.js';
import { messageOf, UserError } from '../../lib/errors.js';
import { isStale, plain } from '../binary/diagnostics.js';
import type { Trace } from '../binary/trace.js';
import type { Stamped } from '../types.js';
import type { Context } from './context.js';
import type { Job } from './job.js';
import { addressIn } from './landmarks.js';
import { stateFileIn } from './new-state.js';
import { findSurely } from './pull.js';
import type { Ran } from './run-all.js';

const UNRECORDED = 'The version of its state is not recorded.';

/** A local state is read from its file, which saves a start of the binary. */
export function isRemote(address: string): boolean {
  return !address.startsWith('local:');
}

/** `address` is that of the saved plan. */
export async function stampAfterApply(context: Context, ran: Ran, address: string): Promise<Stamped> {
  if (ran.kind === 'withheld' || !ran.trace.attempted || isStale(plain(ran.trace.errors()))) return {};
  const { trace } = ran;
  try {
    const backend = trace.backend();
    if (!backend || addressIn(context, ran.path, trace) !== address) {
      throw new UserError('Its backend or workspace is not the same for apply as for plan.');
    }
    const file = stateFileIn(trace);
    const text = file === undefined ? trace.json('stored') : fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
    const stamped = await stampOf(context, trace, address, text ?? '');
    if (stamped.state || (text !== undefined && !trace.done)) return stamped;
    throw new UserError('The state could not be read after the apply.');
  } catch (error) {
    return { warning: `${UNRECORDED} ${messageOf(error)}` };
  }
}

export async function stamps(job: Job, paths: string[]): Promise<Map<string, Stamped>> {
  const results = new Map<string, Stamped>();
  for (const [unit, found] of await findSurely(job, paths)) {
    if (found.kind === 'failed') results.set(unit, { warning: `${UNRECORDED} ${found.cause}` });
    else results.set(unit, await stampOf(job.context, found.trace, found.address, found.trace.json('state') ?? ''));
  }
  return results;
}

export async function stampOf({ workspace }: Context, trace: Trace, address: string, text: string): Promise<Stamped> {
  const [standing, backend] = [parseRevision(text), trace.backend()];
  if (!standing || !backend) return {};
  const { version, warning } = await versionOf(backend, { signal: workspace.signal }, standing);
  return { state: { address, ...standing, version }, ...(warning && { warning }) };
}
