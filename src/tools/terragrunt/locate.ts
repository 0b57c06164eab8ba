import path from 'node:path';
import { z } from 'zod';
import { parseAs } from '../../plan/json.js';
import { addressOf, type Landmarks } from '../binary/address.js';
import { cacheName } from '../binary/shim.js';
import type { Trace } from '../binary/trace.js';
import type { Failed } from '../driver.js';
import { directoryOf, forEachUnit, type Context } from './context.js';
import { failed, failureOf } from './failure.js';
import type { Job } from './job.js';
import { learn } from './learn.js';
import { runAll } from './run-all.js';

export interface Located {
  kind: 'located';
  address: string;
  resources: number;
}

const NOT_FOUND = 'Terragrunt could not read its state.';

const stateSchema = z.object({
  resources: z.array(z.object({ mode: z.string(), instances: z.array(z.unknown()) })).nullish(),
});

export async function locate(job: Job, paths: string[]): Promise<Map<string, Located | Failed>> {
  const { context } = job;
  const isExcluded = (unit: string) => Boolean(context.survey.units.get(unit)?.excluded);
  const runs = await runAll(job, { task: 'locate', paths: paths.filter((unit) => !isExcluded(unit)) });
  await forEachUnit(context, runs.values(), async (ran) => void (await learn(job, ran)));
  // A new unit cannot be evaluated until its upstreams have applied, and an excluded one is never run.
  const unevaluated = [...runs.values()].filter((ran) => ran.kind === 'ran' && !ran.trace.started);
  const peeked = await peek(job, [...unevaluated.map((ran) => ran.path), ...paths.filter(isExcluded)]);
  const found = paths.map((unit) => {
    const ran = runs.get(unit);
    return peeked.get(unit) ?? (ran?.kind === 'ran' ? locatedBy(context, unit, ran.trace) : undefined);
  });
  return new Map(
    paths.map((unit, index) => {
      const ran = runs.get(unit);
      return [unit, found[index] ?? (ran ? failureOf(context, ran, NOT_FOUND) : failed(NOT_FOUND))];
    }),
  );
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
