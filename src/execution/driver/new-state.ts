// What the state that an apply has left tells, without another start of the binary.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { hasMark } from '../../core/plan/marks.js';
import { parseOutputs } from '../../core/plan/outputs.js';
import { actionOf, type Plan } from '../../core/plan/plan.js';
import { UserError } from '../../lib/errors.js';
import { canonical, type Json, parseAs } from '../../lib/json.js';
import { localFile } from '../binary/address.js';
import type { Trace } from '../binary/trace.js';
import { mayHaveEngine } from '../engine/engines.js';
import type { Context } from './context.js';
import type { Job } from './job.js';

const storedSchema = z.object({ outputs: z.custom<Json>().optional() });

/** The file of a state with the local backend. */
export function stateFileIn(trace: Trace): string | undefined {
  const backend = trace.backend();
  return backend?.type === 'local' ? path.resolve(backend.directory, localFile(backend)) : undefined;
}

/**
 * Whether a stored state that marks no attribute would prove that `show` has no secret to tell. OpenTofu and Terraform
 * store what a provider calls sensitive, but OpenTofu does not for a data source.
 */
export async function mayNeedNoShow(context: Context, unit: string, plan: Plan): Promise<boolean> {
  const isDoubtful = plan.resource_changes.some(
    (resource) => actionOf(resource) === 'read' || hasMark(resource.change.after_sensitive),
  );
  if (isDoubtful || mayHaveEngine(context, unit)) return false;
  return (await context.binaries.toolOf(context.discovery.units.get(unit))) !== undefined;
}

/**
 * Keeps the outputs of a unit that has applied, for its readers. A hook may write the state after the binary, so this is
 * only for a file, which is read when all hooks have ended.
 */
export function keepOutputs(job: Job, unit: string, trace: Trace): void {
  const { context } = job;
  // A step may write it later still, and Terragrunt may read another workspace than the unit has selected.
  const isSettled = context.workspace.config.steps.length === 0 && trace.backend()?.workspace === 'default';
  const file = isSettled && !mayHaveEngine(context, unit) ? stateFileIn(trace) : undefined;
  if (file === undefined || !fs.existsSync(file)) return;
  try {
    // An encrypted state has no such key.
    const outputs = parseAs(storedSchema, fs.readFileSync(file, 'utf8'), 'The state').outputs;
    if (outputs !== undefined) job.keepOutputs(unit, canonical(parseOutputs(canonical(outputs))));
  } catch (error) {
    // The binary is then asked, and says what is wrong with it.
    if (!(error instanceof UserError)) throw error;
  }
}
