import path from 'node:path';
import { z } from 'zod';
import { parseAs } from '../../plan/json.js';
import { addressOf, type Landmarks } from '../binary/address.js';
import { cacheName } from '../binary/shim.js';
import type { Trace } from '../binary/trace.js';
import type { Failed } from '../driver.js';
import { directoryOf, forEachUnit, type Context } from './context.js';
import { failureOf } from './failure.js';
import type { Job } from './job.js';
import { learn } from './learn.js';
import { runAll } from './run-all.js';

export interface Located {
  kind: 'located';
  address: string;
  resources: number;
}

const stateSchema = z.object({
  resources: z.array(z.object({ mode: z.string(), instances: z.array(z.unknown()) })).nullish(),
});

export async function locate(job: Job, paths: string[]): Promise<Map<string, Located | Failed>> {
  const { context } = job;
  const runs = await runAll(job, { task: 'locate', paths });
  await forEachUnit(context, runs.values(), async (ran) => void (await learn(job, ran)));
  const results = new Map<string, Located | Failed>();
  for (const [unit, ran] of runs) {
    const located = ran.kind === 'ran' ? locatedBy(context, unit, ran.trace) : undefined;
    if (located) results.set(unit, located);
  }
  // A new unit cannot be evaluated until its upstreams have applied.
  const unevaluated = [...runs.values()].filter((ran) => ran.kind === 'ran' && !ran.trace.started);
  for (const [unit, located] of await peek(
    job,
    unevaluated.map((ran) => ran.path),
  ))
    results.set(unit, located);
  for (const [unit, ran] of runs) {
    if (!results.has(unit))
      results.set(unit, failureOf(context, ran, 'Terragrunt did not run it, so its state was not found.'));
  }
  return results;
}

/** Locates those of the units whose `remote_state` block is enough for that. */
export async function peek(job: Job, paths: string[]): Promise<Map<string, Located>> {
  const results = new Map<string, Located>();
  for (const [unit, trace] of await job.read(paths, 'peek')) {
    const located = locatedBy(job.context, unit, trace);
    if (located) results.set(unit, located);
  }
  return results;
}

/** The address of the state that the binary worked on. */
export function addressIn(context: Context, unit: string, trace: Trace): string | undefined {
  const backend = trace.backend();
  return backend && addressOf(backend, landmarksOf(context, unit, backend.directory));
}

export function landmarksOf(context: Context, unit: string, workingDirectory: string): Landmarks {
  const directory = directoryOf(context, unit);
  // DOWNLOAD_DIR/HASH_OF_UNIT/HASH_OF_SOURCE/MODULE
  const parts = workingDirectory.split(path.sep);
  const index = parts.lastIndexOf(cacheName(directory));
  const cache = index < 0 ? workingDirectory : parts.slice(0, index + 2).join(path.sep);
  return { checkout: context.workspace.git.root, unit: directory, cache };
}

function locatedBy(context: Context, unit: string, trace: Trace): Located | undefined {
  const address = addressIn(context, unit, trace);
  if (!trace.done || address === undefined) return undefined;
  // Where there is no state, `state pull` prints nothing.
  const state = trace.json('state') || '{}';
  context.secrets.addState(state);
  const managed = parseAs(stateSchema, state, `The state of ${unit}`).resources?.filter(
    ({ mode }) => mode === 'managed',
  );
  return { kind: 'located', address, resources: managed?.flatMap(({ instances }) => instances).length ?? 0 };
}
