import { z } from 'zod';
import { parseAs } from '../../lib/json.js';
import { addressIn, type DriverContext, forEachUnit } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import { failed, failureOf } from '../call/failure.js';
import type { Failed } from '../driver.js';
import { runUnits } from '../run-units.js';
import { collectSecrets } from '../secrets/collect.js';
import type { Trace } from '../shim/trace.js';
import { certainAddresses } from '../terragrunt/declared-address.js';
import { readAsDependent } from '../terragrunt/read.js';

export interface LocatedState {
  kind: 'located';
  address: string;
  resources: number;
}

export interface FoundState {
  kind: 'found';
  address: string;
  /** It has the state, until the job ends. */
  trace: Trace;
  /** Whether the unit was read as by a dependent, and not run. */
  isReadAsDependent: boolean;
}

/** `damaged` is the unit's trace where the binary has reached its backend and could not use the state there. */
export type LocateFailure = Failed & { damaged?: Trace };

const DAMAGED = /Error (?:refreshing|loading) state|Failed to (?:load|refresh) state/;
const NOT_FOUND = 'Terragrunt could not read its state.';

const stateSchema = z.object({
  resources: z.array(z.object({ mode: z.string(), instances: z.array(z.unknown()) })).nullish(),
});

export async function locate(job: DriverCall, paths: string[]): Promise<Map<string, LocatedState | Failed>> {
  const { cache: memory, discovery } = job.context;
  // A fetched module may have a `backend` block of its own.
  const seen = memory.resources.size > 0 ? paths.filter((unit) => !discovery.stateHint(unit).isFetched) : [];
  return locateAt(job, paths, await certainAddresses(job, seen));
}

/** Most units of an older commit have the address that they have now, and then no state is read. */
export async function locateMoved(job: DriverCall, expected: ReadonlyMap<string, string>): ReturnType<typeof locate> {
  const declared = await certainAddresses(job, [...expected.keys()]);
  const open = [...expected.keys()].filter((unit) => declared.get(unit) !== expected.get(unit));
  const found = [...(await locateAt(job, open, declared))];
  return new Map(found.filter(([unit, each]) => each.kind === 'failed' || each.address !== expected.get(unit)));
}

/** A state that this run has seen at a unit's `declared` address is not read again. */
async function locateAt(
  job: DriverCall,
  paths: string[],
  declared: ReadonlyMap<string, string>,
): ReturnType<typeof locate> {
  const { cache: memory } = job.context;
  const known = new Map<string, LocatedState | Failed>();
  for (const unit of paths) {
    const address = declared.get(unit) ?? '';
    const resources = memory.resources.get(address);
    if (resources !== undefined) known.set(unit, { kind: 'located', address, resources });
  }
  const pulled = await countResources(
    job,
    paths.filter((unit) => !known.has(unit)),
  );
  for (const found of pulled.values()) if (found.kind === 'located') memory.noteState(found.address, found.resources);
  return new Map([...known, ...pulled]);
}

export async function addresses(
  job: DriverCall,
  paths: string[],
): Promise<Map<string, Omit<LocatedState, 'resources'> | Failed>> {
  const declared = await certainAddresses(job, paths);
  const found = await countResources(
    job,
    paths.filter((unit) => !declared.has(unit)),
  );
  const known = [...declared].map(([unit, address]) => [unit, { kind: 'located', address }] as const);
  return new Map<string, Omit<LocatedState, 'resources'> | Failed>([...known, ...found]);
}

async function countResources(job: DriverCall, paths: string[]): Promise<Map<string, LocatedState | Failed>> {
  const found = [...(await findStates(job, paths))];
  return new Map(found.map(([unit, each]) => [unit, each.kind === 'failed' ? each : located(unit, each)]));
}

/** Has the binary pull the state of each unit. */
export async function findStates(job: DriverCall, paths: string[]): Promise<Map<string, FoundState | LocateFailure>> {
  const { context } = job;
  const isExcluded = (unit: string) => Boolean(context.discovery.units.get(unit)?.excluded);
  const runs = await runUnits(job, { task: 'locate', paths: paths.filter((unit) => !isExcluded(unit)) });
  await forEachUnit(context, runs.values(), (ran) => collectSecrets(job, ran));
  // A new unit cannot be evaluated until its upstreams have applied, and an excluded one is never run.
  const unevaluated = [...runs.values()].filter((ran) => ran.kind === 'ran' && !ran.trace.started);
  const peeked = await findAsDependent(job, [...unevaluated.map((ran) => ran.path), ...paths.filter(isExcluded)]);
  return new Map(
    paths.map((unit): [string, FoundState | LocateFailure] => {
      const ran = runs.get(unit);
      const found = peeked.get(unit) ?? (ran?.kind === 'ran' ? foundIn(context, unit, ran.trace, false) : undefined);
      if (found || !ran) return [unit, found ?? failed(NOT_FOUND)];
      const isDamaged = ran.kind === 'ran' && DAMAGED.test(ran.trace.errors());
      return [unit, { ...failureOf(context, ran, NOT_FOUND), ...(isDamaged && { damaged: ran.trace }) }];
    }),
  );
}

/** Locates those of the units whose `remote_state` block is enough for that. */
export async function locateAsDependent(job: DriverCall, paths: string[]): Promise<Map<string, LocatedState>> {
  const found = [...(await findAsDependent(job, paths))];
  return new Map(found.map(([unit, each]) => [unit, located(unit, each)]));
}

async function findAsDependent(job: DriverCall, paths: string[]): Promise<Map<string, FoundState>> {
  const results = new Map<string, FoundState>();
  for (const [unit, { trace }] of await readAsDependent(job, paths, 'peek')) {
    const found = foundIn(job.context, unit, trace, true);
    if (found) results.set(unit, found);
  }
  return results;
}

function foundIn(context: DriverContext, unit: string, trace: Trace, peeked: boolean): FoundState | undefined {
  const address = addressIn(context, unit, trace);
  if (!trace.done || address === undefined) return undefined;
  context.secrets.addState(stateIn(trace));
  return { kind: 'found', address, trace, isReadAsDependent: peeked };
}

function located(unit: string, { address, trace }: FoundState): LocatedState {
  const { resources } = parseAs(stateSchema, stateIn(trace), `The state of ${unit}`);
  const managed = resources?.filter(({ mode }) => mode === 'managed');
  return { kind: 'located', address, resources: managed?.flatMap(({ instances }) => instances).length ?? 0 };
}

/** Where there is no state, `state pull` prints nothing. */
function stateIn(trace: Trace): string {
  return trace.json('state') || '{}';
}
