import { childOf, keysOf } from '../../lib/json.js';
import { addressIn, type DriverContext } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import { causeIn, failed, failureOf } from '../call/failure.js';
import type { ExpectedState, Failed, PushedState } from '../driver.js';
import { runUnits } from '../run-units.js';
import { collectSecrets } from '../secrets/collect.js';
import { writeStateToPush } from '../shim/inputs.js';
import type { Trace } from '../shim/trace.js';
import { readBlocks } from '../terragrunt/evaluate.js';
import { readAsDependent } from '../terragrunt/read.js';
import { findVerifiedStates, stateVersionOf } from './pull.js';

const UNWRITTEN = 'Its state was not written.';

/** The shim's own refusal, and those of the binary under its lock. */
const MOVED = /The state is not the expected one|cannot (?:import state with|overwrite existing state)/;

export async function push(
  job: DriverCall,
  unit: string,
  text: string,
  expected: ExpectedState,
): Promise<PushedState | Failed> {
  const { context } = job;
  context.secrets.addState(text);
  const prepare = (_: string, home: string) => {
    writeStateToPush(home, text, expected);
  };
  try {
    const paths = context.discovery.units.get(unit)?.excluded ? [] : [unit];
    const ran = (await runUnits(job, { task: 'push', paths, prepare })).get(unit);
    if (ran) await collectSecrets(job, ran);
    if (ran?.kind === 'withheld') return failureOf(context, ran, UNWRITTEN);
    if (ran?.trace.started)
      return (await outcomeOf(context, unit, ran.trace, expected)) ?? failureOf(context, ran, UNWRITTEN);

    // A unit may read an output that comes only with the resources that are about to move.
    const found = (await findVerifiedStates(job, [unit])).get(unit);
    if (found?.kind !== 'found') return found ?? failed(UNWRITTEN);
    if (!found.isReadAsDependent) return ran ? failureOf(context, ran, UNWRITTEN) : failed(UNWRITTEN);
    if (expected === null && (await mayGenerateEncryption(job, unit))) {
      return failed(
        'It cannot be evaluated, so its first state would be written without the encryption that it generates.',
      );
    }
    const read = (await readAsDependent(job, [unit], 'peek', { task: 'push', prepare })).get(unit);
    if (read === undefined) return failed(UNWRITTEN);
    const error = causeIn(context, unit, read.trace.errors() || read.error);
    return (await outcomeOf(context, unit, read.trace, expected)) ?? failed(`${UNWRITTEN} ${error}`);
  } finally {
    context.cache.noteApply(unit);
  }
}

async function outcomeOf(
  context: DriverContext,
  unit: string,
  trace: Trace,
  expected: ExpectedState,
): Promise<PushedState | Failed | undefined> {
  const address = addressIn(context, unit, trace);
  if (address === undefined) return undefined;
  if (!trace.pushed) {
    const cause = `The state at ${address} has changed since it was read, so it was not written.`;
    return MOVED.test(trace.errors()) ? { ...failed(cause), stale: true } : undefined;
  }
  const { state, warning } = await stateVersionOf(context, trace, address, trace.json('state') ?? '');
  // Terragrunt reports a call to an engine that breaks off as a success.
  if (state === undefined || (state.lineage === expected?.lineage && state.serial === expected.serial)) {
    return failed(`The state at ${address} could not be read back as written. Run again.`);
  }
  return { kind: 'pushed', ...state, ...(warning && { warning }) };
}

/** A dependent reads a unit through its `remote_state` block, without its `generate` blocks. */
async function mayGenerateEncryption(job: DriverCall, unit: string): Promise<boolean> {
  const blocks = childOf((await readBlocks(job, [unit], ['generate'])).get(unit), 'generate');
  const contents = keysOf(blocks).map((name) => childOf(childOf(blocks, name), 'contents'));
  return contents.some((text) => typeof text === 'string' && text.includes('key_provider'));
}
