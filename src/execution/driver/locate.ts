import { z } from 'zod';
import { parseAs } from '../../lib/json.js';
import type { Trace } from '../binary/trace.js';
import { certainAddresses } from '../terragrunt/declared-address.js';
import { readAsDependent } from '../terragrunt/reader.js';
import type { Failed } from '../types.js';
import { type Context, forEachUnit } from './context.js';
import { failed, failureOf } from './failure.js';
import type { Job } from './job.js';
import { addressIn } from './landmarks.js';
import { learn } from './learn.js';
import { runAll } from './run-all.js';

export interface Located {
  kind: 'located';
  address: string;
  resources: number;
}

export interface Found {
  kind: 'found';
  address: string;
  /** It has the state, until the job ends. */
  trace: Trace;
  /** Whether the unit was read as by a dependent, and not run. */
  peeked: boolean;
}

/** `damaged` is the unit's trace where the binary has reached its backend and could not use the state there. */
export type Lost = Failed & { damaged?: Trace };

const DAMAGED = /Error (?:refreshing|loading) state|Failed to (?:load|refresh) state/;
const NOT_FOUND = 'Terragrunt could not read its state.';

const stateSchema = z.object({
  resources: z.array(z.object({ mode: z.string(), instances: z.array(z.unknown()) })).nullish(),
});

export async function locate(job: Job, paths: string[]): Promise<Map<string, Located | Failed>> {
  const { memory, discovery } = job.context;
  // A fetched module may have a `backend` block of its own.
  const seen = memory.resources.size > 0 ? paths.filter((unit) => !discovery.stateHint(unit).isFetched) : [];
  return locateAt(job, paths, await certainAddresses(job, seen));
}

/** Most units of an older commit have the address that they have now, and then no state is read. */
export async function locateMoved(job: Job, expected: ReadonlyMap<string, string>): ReturnType<typeof locate> {
  const declared = await certainAddresses(job, [...expected.keys()]);
  const open = [...expected.keys()].filter((unit) => declared.get(unit) !== expected.get(unit));
  const found = [...(await locateAt(job, open, declared))];
  return new Map(found.filter(([unit, each]) => each.kind === 'failed' || each.address !== expected.get(unit)));
}

/** A state that this run has seen at a unit's `declared` address is not read again. */
async function locateAt(job: Job, paths: string[], declared: ReadonlyMap<string, string>): ReturnType<typeof locate> {
  const { memory } = job.context;
  const known = new Map<string, Located | Failed>();
  for (const unit of paths) {
    const address = declared.get(unit) ?? '';
    const resources = memory.resources.get(address);
    if (resources !== undefined) known.set(unit, { kind: 'located', address, resources });
  }
  const pulled = await count(
    job,
    paths.filter((unit) => !known.has(unit)),
  );
  for (const found of pulled.values()) if (found.kind === 'located') memory.noteState(found.address, found.resources);
  return new Map([...known, ...pulled]);
}

export async function addresses(job: Job, paths: string[]): Promise<Map<string, Omit<Located, 'resources'> | Failed>> {
  const declared = await certainAddresses(job, paths);
  const found = await count(
    job,
    paths.filter((unit) => !declared.has(unit)),
  );
  const known = [...declared].map(([unit, address]) => [unit, { kind: 'located', address }] as const);
  return new Map<string, Omit<Located, 'resources'> | Failed>([...known, ...found]);
}

async function count(job: Job, paths: string[]): Promise<Map<string, Located | Failed>> {
  const found = [...(await findStates(job, paths))];
  return new Map(found.map(([unit, each]) => [unit, each.kind === 'failed' ? each : located(unit, each)]));
}

/** Has the binary pull the state of each unit. */
export async function findStates(job: Job, paths: string[]): Promise<Map<string, Found | Lost>> {
  const { context } = job;
  const isExcluded = (unit: string) => Boolean(context.discovery.units.get(unit)?.excluded);
  const runs = await runAll(job, { task: 'locate', paths: paths.filter((unit) => !isExcluded(unit)) });
  await forEachUnit(context, runs.values(), (ran) => learn(job, ran));
  // A new unit cannot be evaluated until its upstreams have applied, and an excluded one is never run.
  const unevaluated = [...runs.values()].filter((ran) => ran.kind === 'ran' && !ran.trace.started);
  const peeked = await findByPeek(job, [...unevaluated.map((ran) => ran.path), ...paths.filter(isExcluded)]);
  return new Map(
    paths.map((unit): [string, Found | Lost] => {
      const ran = runs.get(unit);
      const found = peeked.get(unit) ?? (ran?.kind === 'ran' ? foundIn(context, unit, ran.trace, false) : undefined);
      if (found || !ran) return [unit, found ?? failed(NOT_FOUND)];
      const isDamaged = ran.kind === 'ran' && DAMAGED.test(ran.trace.errors());
      return [unit, { ...failureOf(context, ran, NOT_FOUND), ...(isDamaged && { damaged: ran.trace }) }];
    }),
  );
}

/** Locates those of the units whose `remote_state` block is enough for that. */
export async function peek(job: Job, paths: string[]): Promise<Map<string, Located>> {
  const found = [...(await findByPeek(job, paths))];
  return new Map(found.map(([unit, each]) => [unit, located(unit, each)]));
}

async function findByPeek(job: Job, paths: string[]): Promise<Map<string, Found>> {
  const results = new Map<string, Found>();
  for (const [unit, { trace }] of await readAsDependent(job, paths, 'peek')) {
    const found = foundIn(job.context, unit, trace, true);
    if (found) results.set(unit, found);
  }
  return results;
}

function foundIn(context: Context, unit: string, trace: Trace, peeked: boolean): Found | undefined {
  const address = addressIn(context, unit, trace);
  if (!trace.done || address === undefined) return undefined;
  context.secrets.addState(stateIn(trace));
  return { kind: 'found', address, trace, peeked };
}

function located(unit: string, { address, trace }: Found): Located {
  const { resources } = parseAs(stateSchema, stateIn(trace), `The state of ${unit}`);
  const managed = resources?.filter(({ mode }) => mode === 'managed');
  return { kind: 'located', address, resources: managed?.flatMap(({ instances }) => instances).length ?? 0 };
}

/** Where there is no state, `state pull` prints nothing. */
function stateIn(trace: Trace): string {
  return trace.json('state') || '{}';
}
