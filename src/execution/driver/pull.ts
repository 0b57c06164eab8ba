import { readObject } from '../../cloud/state-stores/object.js';
import { parseRevision } from '../../core/state/state-file.js';
import { UserError } from '../../lib/errors.js';
import { declaredAddresses } from '../terragrunt/declared-address.js';
import type { Failed, Pulled } from '../types.js';
import type { Context } from './context.js';
import { failed } from './failure.js';
import type { Job } from './job.js';
import { addressIn } from './landmarks.js';
import { findStates, type Found, type Lost } from './locate.js';

export async function pull(job: Job, paths: string[]): Promise<Map<string, Pulled | Failed>> {
  const found = await findSurely(job, paths);
  return new Map(
    [...found].map(([unit, each]) => [
      unit,
      each.kind === 'failed' ? each : pulledFrom(job.context, each.address, each.trace.json('state') ?? ''),
    ]),
  );
}

export async function pullVersion(job: Job, unit: string, version: string): Promise<Pulled | Failed> {
  const { context } = job;
  const found: Found | Lost = (await findSurely(job, [unit])).get(unit) ?? failed('It was not read.');
  const trace = found.kind === 'found' ? found.trace : found.damaged;
  const [backend, address] = [trace?.backend(), trace && addressIn(context, unit, trace)];
  if (!backend || !address) return found.kind === 'failed' ? found : failed('Its backend cannot be told.');
  try {
    const { text } = await readObject(backend, { signal: context.workspace.signal }, version);
    return pulledFrom(context, address, text);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return failed(`Version ${version} of ${address} could not be read. ${error.message}`);
  }
}

/**
 * A unit that cannot be evaluated is read as its dependents read it: with no hook, and through its cache where it has
 * one, however old. That counts only if it led to the address that `remote_state` alone decides.
 */
export async function findSurely(job: Job, paths: string[]): Promise<Map<string, Found | Lost>> {
  const found = await findStates(job, paths);
  const peeked = [...found].flatMap(([unit, each]) =>
    each.kind === 'found' && each.peeked ? [{ unit, ...each }] : [],
  );
  const declared = await declaredAddresses(
    job,
    peeked.map(({ unit }) => unit),
  );
  for (const { unit, address } of peeked) {
    if (declared.get(unit) === address || job.context.discovery.units.get(unit)?.plain) continue;
    const cause = declared.has(unit)
      ? `Its .terragrunt-cache is set up for ${address}, where it no longer keeps its state. Remove that folder.`
      : 'It is excluded or cannot be evaluated, and its remote_state block alone does not decide where its state is.';
    found.set(unit, failed(cause));
  }
  return found;
}

function pulledFrom({ secrets }: Context, address: string, text: string): Pulled {
  const standing = parseRevision(text);
  if (standing === null) return { kind: 'pulled', address, text: null, lineage: null, serial: null };
  secrets.addState(text);
  return { kind: 'pulled', address, text: text.endsWith('\n') ? text : `${text}\n`, ...standing };
}
