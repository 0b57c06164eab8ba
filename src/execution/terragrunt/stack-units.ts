// A `dependency` on a stack's directory gets the outputs of that stack's own units, each under the label of its block.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { STACK_DIRECTORY, STACK_FILE } from '../../core/units/file-names.js';
import { type Context, identityFor } from '../driver/context.js';
import type { Job, Unrendered } from '../driver/job.js';
import { evaluateFor, hclString } from './reader.js';

const blocksSchema = z.record(z.string(), z.object({ path: z.string(), beside: z.boolean() }));

export interface StackUnits {
  kind: 'listed';
  /** The path of each unit by its label. Terragrunt leaves out the units of nested stacks. */
  units: ReadonlyMap<string, string>;
}

/** Whether the `config_path` of a dependency, made absolute, names a stack's file or its directory. */
export function isStackTarget(target: string): boolean {
  return path.basename(target) === STACK_FILE || fs.existsSync(path.join(target, STACK_FILE));
}

/** Asks Terragrunt once for each stack. `directory` is absolute, and `reader` is a unit that depends on it. */
export function unitsOfStack(job: Job, directory: string, reader: string): Promise<StackUnits | Unrendered> {
  const { stackUnits } = job.context;
  // The stack's file may read the reader's variables.
  const key = JSON.stringify([directory, identityFor(job.context, reader).key]);
  const listed = stackUnits.get(key) ?? list(job, directory, reader);
  stackUnits.set(key, listed);
  return listed;
}

async function list(job: Job, directory: string, reader: string): Promise<StackUnits | Unrendered> {
  const stack = `read_terragrunt_config(${hclString(path.join(directory, STACK_FILE))})`;
  const block = '{ path = block.path, beside = try(block.no_dot_terragrunt_stack, false) }';
  const expression = `[for stack in [${stack}] : { for label, block in try(stack.unit, {}) : label => ${block} }][0]`;
  const { value, error } = await evaluateFor(job, reader, expression);
  const blocks = blocksSchema.safeParse(value).data;
  if (blocks === undefined) return { kind: 'unrendered', error };
  const units = Object.entries(blocks).map(([label, each]) => [label, unitAt(job.context, directory, each)] as const);
  return { kind: 'listed', units: new Map(units) };
}

function unitAt({ workspace }: Context, stack: string, block: { path: string; beside: boolean }): string {
  return path.relative(workspace.dir, path.join(stack, block.beside ? '' : STACK_DIRECTORY, block.path)) || '.';
}
