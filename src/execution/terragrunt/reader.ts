// A configuration of our own that reads many units, so that one Terragrunt process answers for them all.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { groupBy } from '../../lib/group.js';
import { childOf, type Json, parseJson } from '../../lib/json.js';
import type { Env } from '../../lib/process.js';
import { sparingBinary } from '../../toolchain/install/stand-in.js';
import type { Trace } from '../binary/trace.js';
import { configOf, forEachUnit, identityFor, parallelismOf } from '../driver/context.js';
import type { Job, Staging } from '../driver/job.js';
import { ALL_UNKNOWN } from '../driver/preview.js';
import type { Order } from '../driver/run-all.js';
import { readPlain } from '../plain/read.js';
import { forReader } from './environment.js';
import { askedFor, readForeign } from './foreign.js';

/** Fewer units than this are evaluated sooner than another Terragrunt has started. */
const LEAST_BATCH = 20;

/**
 * Reads units as a dependent of theirs would. For a unit with a `remote_state` block that takes no module, provider
 * or input, so it also works where the unit cannot be planned.
 */
export async function readAsDependent(
  job: Job,
  units: string[],
  role: 'upstream' | 'peek',
  { task = 'read', prepare }: Partial<Pick<Staging, 'task'>> & Pick<Order, 'prepare'> = {},
): Promise<Map<string, { trace: Trace; error: string }>> {
  const reads = await readPlain(job, units, role, { task, prepare });
  const others = units.filter((unit) => !reads.has(unit));
  // Terragrunt reads all the dependencies of a unit at once.
  for (const some of batchesOf(job, others, parallelismOf(job.context))) {
    await readForeign(job, task, some, true);
    const blocks = some.map(
      (unit, index) => `dependency "d${index}" {\n  config_path = ${configString(job, unit)}\n}\n`,
    );
    const { shim, error } = await render(job, blocks.join(''), { task, units: some, slot: () => ({ role }) }, prepare);
    for (const unit of some) reads.set(unit, { trace: shim.trace(unit), error });
  }
  return reads;
}

/** Units that one process can read together. */
function batchesOf({ context }: Job, units: string[], size: number): string[][] {
  return [...groupBy(units, (unit) => identityFor(context, unit).key).values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / size) }, (_, index) => alike.slice(index * size, (index + 1) * size)),
  );
}

/** These blocks of each unit, evaluated without any upstream's outputs. Nothing for a unit where that fails. */
export async function readBlocks(job: Job, units: string[], names: string[]): Promise<Map<string, Json | undefined>> {
  const { context } = job;
  const blocks = new Map<string, Json | undefined>();
  const read = async (some: string[]) => {
    // `try` evaluates its argument twice, so it is left for when a unit has failed.
    const inputs =
      (await readAlike(job, some, names, (read) => read)) ??
      (some.length > 1 ? await readAlike(job, some, names, (read) => `try(${read}, null)`) : undefined);
    for (const [index, unit] of some.entries()) blocks.set(unit, childOf(inputs, `u${index}`));
  };
  // To read such an upstream Terragrunt writes into its cache, and two processes do not wait for each other.
  const writes = (unit: string) =>
    [...askedFor(context, unit)].some((each) => !context.discovery.units.get(each)?.readByState);
  if (units.some(writes)) {
    for (const some of batchesOf(job, units, units.length)) await read(some);
  } else {
    // One process evaluates its units one after another, on one processor.
    const share = Math.ceil(units.length / Math.min(os.availableParallelism(), parallelismOf(context)));
    await forEachUnit(context, batchesOf(job, units, Math.max(LEAST_BATCH, share)), read);
  }
  return blocks;
}

async function readAlike(
  job: Job,
  units: string[],
  names: string[],
  guard: (read: string) => string,
): Promise<Json | undefined> {
  const picked = `{ ${names.map((name) => `${name} = try(unit.${name}, null)`).join(', ')} }`;
  const read = (unit: string) => `[for unit in [read_terragrunt_config(${configString(job, unit)})] : ${picked}][0]`;
  const lines = units.map((unit, index) => `u${index} = ${guard(read(unit))}`);
  const { file } = await render(job, `inputs = {\n${lines.join('\n')}\n}\n`, {
    task: 'read',
    units,
    slot: () => ({}),
    outputs: ALL_UNKNOWN,
  });
  job.context.workspace.signal.throwIfAborted();
  const inputs = fs.existsSync(file) ? childOf(parseJson(fs.readFileSync(file, 'utf8')), 'inputs') : undefined;
  // An error in `inputs` is only a warning to `render`.
  return units.every((_, index) => childOf(inputs, `u${index}`) !== undefined) ? inputs : undefined;
}

/** The value of an HCL expression in a Terragrunt that has the unit's variables, or undefined and the error. */
export async function evaluateFor(job: Job, unit: string, expression: string) {
  await readForeign(job, 'read', [unit]);
  // An error in `locals` stops `render`, which one in `inputs` does not.
  const config = `locals {\n  value = ${expression}\n}\n`;
  const { file, error } = await render(job, config, { task: 'read', units: [unit], slot: () => ({}) });
  job.context.workspace.signal.throwIfAborted();
  const rendered = fs.existsSync(file) ? parseJson(fs.readFileSync(file, 'utf8')) : undefined;
  return { value: childOf(childOf(rendered, 'locals'), 'value'), error };
}

async function render(job: Job, config: string, staging: Omit<Staging, 'binary'>, prepare?: Order['prepare']) {
  const { binaries, discovery, workspace } = job.context;
  const binary = await binaries.of(discovery.units.get(staging.units[0] ?? ''));
  const shim = await job.stage({ binary, ...staging });
  for (const unit of staging.units) prepare?.(unit, shim.home(unit));
  const directory = path.join(shim.directory, 'reader');
  const file = path.join(shim.directory, 'rendered.json');
  fs.mkdirSync(directory);
  fs.writeFileSync(path.join(directory, 'terragrunt.hcl'), config);
  const args = ['--json', '--write', '--out', file, '--working-dir', directory];
  // With made-up outputs it starts no binary and, unless an upstream must run to be read, no hook.
  const spared = (env: Env) => sparingBinary({ ...workspace, env, scratch: shim.directory });
  const adjust = (env: Env) => forReader(staging.outputs === undefined ? env : spared(env));
  const transcript = await job.start(shim, 'render', args, { adjust });
  return { shim, file, error: transcript.lastError() };
}

function configString(job: Job, unit: string): string {
  return hclString(configOf(job.context, unit));
}

export function hclString(text: string): string {
  return JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');
}
