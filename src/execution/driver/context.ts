import os from 'node:os';
import path from 'node:path';
import { type Identity, identityOfReader } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import type { Discovery } from '../../core/units/discovery.js';
import type { BinaryChoice } from '../../toolchain/binary-choice.js';
import type { Task } from '../binary/shim.js';
import type { StackUnits } from '../terragrunt/stack-units.js';
import type { Progress } from '../types.js';
import type { Unrendered } from './job.js';
import type { Memory } from './memory.js';

export interface DriverOptions {
  workspace: Workspace;
  discovery: Pick<
    Discovery,
    'units' | 'sensitiveVariables' | 'outputSecrets' | 'stateHint' | 'ownerOf' | 'backendBlocks' | 'impureFiles'
  >;
  secrets: Secrets;
  progress?: Progress;
  /** What follows `#!` in the shim, where it is not to be looked for. */
  shell?: string;
}

/** What the steps of one driver share. */
export interface Context extends Required<DriverOptions> {
  binaries: BinaryChoice;
  memory: Memory;
  /** For each unit, the working directory that a step has initialized. */
  initialized: Map<string, string>;
  /** For each such unit with the local backend, the file of its state. */
  stateFiles: Map<string, string | undefined>;
  /** What each binary answers to `-version`. */
  versions: Map<string, string>;
  /** The state address of each unit that was planned. */
  addresses: Map<string, string>;
  /** The units of each stack that a `dependency` names, as far as they were asked for. */
  stackUnits: Map<string, Promise<StackUnits | Unrendered>>;
}

export function directoryOf({ workspace, discovery }: Context, unit: string): string {
  return path.resolve(workspace.dir, discovery.units.get(unit)?.plain?.directory ?? unit);
}

export function configOf(context: Context, unit: string): string {
  return path.join(directoryOf(context, unit), context.discovery.units.get(unit)?.configFile ?? 'terragrunt.hcl');
}

/** What the Terragrunt that is started for the unit runs with. */
export function identityFor({ workspace, discovery }: Context, unit: string, task: Task = 'read'): Identity {
  const purpose = task === 'apply' || task === 'push' ? 'apply' : 'plan';
  return identityOfReader(workspace, purpose, discovery.units.get(unit) ?? { path: unit });
}

export function parallelismOf({ workspace: { config, env } }: Pick<Context, 'workspace'>): number {
  // Terragrunt's own default is all units at once, which a wave of hundreds does not survive.
  const chosen = config.terragrunt.parallelism ?? Number(env.TG_PARALLELISM ?? env.TERRAGRUNT_PARALLELISM);
  return Number.isInteger(chosen) && chosen > 0 ? chosen : Math.max(4, 2 * os.availableParallelism());
}

/** Works through the units, as many at a time as may run at once. It throws only when all work has ended. */
export async function forEachUnit<T>(
  context: Pick<Context, 'workspace'>,
  items: Iterable<T>,
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const queue = [...items].values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  const results = await Promise.allSettled(Array.from({ length: parallelismOf(context) }, worker));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
