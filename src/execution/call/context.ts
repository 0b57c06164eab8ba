import os from 'node:os';
import path from 'node:path';
import { type Identity, identityOfReader } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import type { Discovery } from '../../core/units/discovery.js';
import { isInside } from '../../core/units/file-names.js';
import type { Unit } from '../../core/units/unit.js';
import type { Env } from '../../lib/process.js';
import type { BinaryChoice } from '../../toolchain/binary-choice.js';
import { addressOf, type BasePaths } from '../binary/address.js';
import { inWorkspace } from '../binary/backend.js';
import type { Failed, Progress } from '../driver.js';
import { cacheName, type Task } from '../shim/shim.js';
import type { Trace } from '../shim/trace.js';
import type { RenderFailure } from '../terragrunt-cli/rendered.js';
import type { RunCache } from './run-cache.js';

export interface DriverOptions {
  workspace: Workspace;
  discovery: Pick<
    Discovery,
    'units' | 'sensitiveVariables' | 'outputSecrets' | 'stateHint' | 'ownerOf' | 'backendBlocks' | 'impureFiles'
  >;
  secrets: Secrets;
  /** Writes the root module of a stack of CDK for Terraform. */
  synth: (stack: Unit) => Promise<{ kind: 'synthed'; directory: string } | Failed>;
  progress?: Progress;
  /** What follows `#!` in the shim, where it is not to be looked for. */
  shell?: string;
}

/** What the steps of one driver share. */
export interface DriverContext extends Required<DriverOptions> {
  binaries: BinaryChoice;
  cache: RunCache;
  /** For each unit, the working directory that a step has initialized. */
  initialized: Map<string, string>;
  /** For each such unit with the local backend, the file of its state. */
  stateFiles: Map<string, string | undefined>;
  /** What each binary answers to `-version`. */
  versions: Map<string, string>;
  /** The state address of each unit that was planned. */
  addresses: Map<string, string>;
  /** The units of each stack that a `dependency` names, as far as they were asked for. */
  stackUnits: Map<string, Promise<StackUnits | RenderFailure>>;
}

export function directoryOf({ workspace, discovery }: DriverContext, unit: string): string {
  return path.resolve(workspace.dir, discovery.units.get(unit)?.plain?.directory ?? unit);
}

export function configOf(context: DriverContext, unit: string): string {
  return path.join(directoryOf(context, unit), context.discovery.units.get(unit)?.configFile ?? 'terragrunt.hcl');
}

/** What the Terragrunt that is started for the unit runs with. */
export function identityFor({ workspace, discovery }: DriverContext, unit: string, task: Task = 'read'): Identity {
  const purpose = task === 'apply' || task === 'push' ? 'apply' : 'plan';
  return identityOfReader(workspace, purpose, discovery.units.get(unit) ?? { path: unit });
}

/** `env` with the unit's pinned releases first on PATH, and for a plain root with its workspace. */
export async function unitEnv({ binaries, discovery, workspace }: DriverContext, name: string, env: Env): Promise<Env> {
  const unit = discovery.units.get(name);
  const own = await binaries.withPinnedTools(unit, env);
  const { plain } = unit ?? {};
  if (!plain || (plain.wrapper !== null && plain.workspace === null)) return own;
  return inWorkspace(plain, path.resolve(workspace.dir, plain.directory), await binaries.dialectOf(unit), own);
}

export function parallelismOf({ workspace: { config, env } }: Pick<DriverContext, 'workspace'>): number {
  // Terragrunt's own default is all units at once, which a wave of hundreds does not survive.
  const chosen = config.terragrunt.parallelism ?? Number(env.TG_PARALLELISM ?? env.TERRAGRUNT_PARALLELISM);
  return Number.isInteger(chosen) && chosen > 0 ? chosen : Math.max(4, 2 * os.availableParallelism());
}

/** Works through the units, as many at a time as may run at once. It throws only when all work has ended. */
export async function forEachUnit<T>(
  context: Pick<DriverContext, 'workspace'>,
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

export interface StackUnits {
  kind: 'listed';
  /** The path of each unit by its label. Terragrunt leaves out the units of nested stacks. */
  units: ReadonlyMap<string, string>;
}

/** The address of the state that the binary worked on. */
export function addressIn(context: DriverContext, unit: string, trace: Trace): string | undefined {
  const backend = trace.backend();
  return backend && addressOf(backend, basePathsOf(context, unit, backend.directory));
}

export function basePathsOf(context: DriverContext, unit: string, workingDirectory: string): BasePaths {
  const directory = directoryOf(context, unit);
  const { workspace, discovery } = context;
  const places = { checkout: workspace.git.root, newest: workspace.newest?.git.root, unit: directory };
  if (discovery.units.get(unit)?.plain) return { ...places, cache: null, real: (file) => realFile(workspace, file) };
  // DOWNLOAD_DIR/HASH_OF_UNIT/HASH_OF_SOURCE/MODULE
  const parts = workingDirectory.split(path.sep);
  const index = parts.lastIndexOf(cacheName(directory));
  const cache = index < 0 ? workingDirectory : parts.slice(0, index + 2).join(path.sep);
  return { ...places, cache };
}

// A scratch checkout has no state of its own. One that a root keeps beside its code lies in the working tree.

/** What a path in or beside a scratch checkout would be for the working tree. Any other is itself. */
export function realFile({ git, newest, scratch }: Workspace, file: string): string {
  const isScratch = newest !== undefined && isInside(path.dirname(scratch), file);
  return isScratch ? path.resolve(newest.git.root, path.relative(git.root, file)) : file;
}
