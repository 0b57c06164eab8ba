import fs from 'node:fs';
import { parseOutputs } from '../../core/plan/outputs.js';
import { parsePlan, type Plan } from '../../core/plan/plan.js';
import type { OutputSecrets } from '../../core/units/discovery.js';
import { outputSourcesOf } from '../../core/units/graph.js';
import { outputSecretsOf } from '../../hcl/output-secrets.js';
import { HclParser } from '../../hcl/parser.js';
import { blocksOf } from '../../hcl/syntax.js';
import { UserError } from '../../lib/errors.js';
import { childOf, type Json } from '../../lib/json.js';
import { mentions, moduleIn } from '../binary/module-files.js';
import { configOf, directoryOf, type DriverContext, forEachUnit, identityFor } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import type { UnitRun } from '../call/unit-run.js';
import type { Trace } from '../shim/trace.js';
import { readAsDependent, renderUnit } from '../terragrunt/read.js';
import { collectFromFiles, variablesIn } from './from-files.js';

/** The names of the variables that the plan declares and does not hold. */
export function ephemeralVariables(plan: Plan): string[] {
  const declared = Object.keys(plan.configuration?.root_module?.variables ?? {});
  return declared.filter((name) => !Object.hasOwn(plan.variables, name));
}

/**
 * Tells `secrets` all that a unit's run has shown, whether it failed or not. Returns the plan that it showed, if any,
 * or why that cannot be read. `saved` is the plan that the run was given.
 */
export async function collectSecrets(
  job: DriverCall,
  ran: UnitRun,
  saved?: Plan,
): Promise<Plan | UserError | undefined> {
  const { secrets, discovery, cache: memory } = job.context;
  if (!discovery.units.has(ran.path)) return undefined;
  const sensitive = [...(await discovery.sensitiveVariables(ran.path))];
  const trace = ran.kind === 'ran' && ran.trace.started ? ran.trace : undefined;
  const shown = readPlan(trace);
  const plan = shown instanceof UserError ? saved : (shown ?? saved);
  if (plan) sensitive.push(...sensitiveIn(plan), ...ephemeralVariables(plan));

  const own = identityFor(job.context, ran.path).env;
  const env = trace?.env() ?? own;
  const failed = trace?.done !== true;
  // A plan shows the default of an ephemeral variable as if that were its value.
  const lacksValues =
    failed || !plan || ephemeralVariables(plan).length > 0 || mentions(trace.workingDirectory(), 'ephemeral');
  if (lacksValues || (plan !== saved && callsSensitive(plan.configuration?.root_module?.module_calls))) {
    sensitive.push(...(await collectFromFiles(job, ran.path, { trace, env, plan, sensitive, failed, lacksValues })));
  }

  secrets.addEnv(own);
  // Terragrunt passes the unit's inputs as such variables too.
  secrets.addEnv(Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('TF_VAR_'))));
  secrets.addVariables(Object.fromEntries(variablesIn(env)), sensitive);
  secrets.addBackend(trace?.backendArguments());
  secrets.addBackend(trace?.backend()?.settings);
  if (plan && plan !== saved) secrets.addPlan(plan, sensitive);
  if (plan && !failed) memory.secretsKnown.add(ran.path);
  return shown;
}

/** For a unit that has not run, and may never: all that its configuration and its files tell. */
export async function collectUnplannedSecrets(job: DriverCall, unit: string): Promise<void> {
  const { env } = identityFor(job.context, unit);
  const sensitive = await job.context.discovery.sensitiveVariables(unit);
  await collectFromFiles(job, unit, {
    trace: undefined,
    env,
    plan: undefined,
    sensitive,
    failed: true,
    lacksValues: true,
  });
  await collectUpstreamSecrets(job, [unit]);
}

function sensitiveIn(plan: Plan): string[] {
  const declared = Object.entries(plan.configuration?.root_module?.variables ?? {});
  return declared.filter(([, variable]) => variable.sensitive).map(([name]) => name);
}

/** Whether a module at any depth gives a value to a sensitive variable of a module that it calls. */
function callsSensitive(calls: Json | undefined): boolean {
  return Object.values((calls ?? {}) as Record<string, Json>).some((call) => {
    const module = childOf(call, 'module');
    const isSensitive = (name: string) => ['variables', name, 'sensitive'].reduce(childOf, module) === true;
    const given = Object.keys(childOf(call, 'expressions') ?? {});
    return given.some(isSensitive) || callsSensitive(childOf(module, 'module_calls'));
  });
}

function readPlan(trace: Trace | undefined): Plan | UserError | undefined {
  try {
    const text = trace?.json('plan.json');
    return text === undefined ? undefined : parsePlan(text);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

// Terragrunt drops the sensitive mark between two units. So a unit in the middle can pass a secret on in an ordinary
// output, and only the unit that the secret came from still says that it is one.

/** Learns the secrets of all the sources of these units. Where one cannot be read, its readers show no values. */
export async function collectUpstreamSecrets(job: DriverCall, paths: readonly string[]): Promise<void> {
  const { discovery, secrets } = job.context;
  const sources = new Map(paths.map((unit) => [unit, [...outputSourcesOf(discovery.units, unit)]]));
  const unread = await readSecretsOf(job, [...new Set([...sources.values()].flat())]);
  for (const [unit, all] of sources) {
    const source = all.find((each) => unread.has(each));
    if (source !== undefined) secrets.markIncomplete(unit, `it may hold a secret of ${source}, which cannot be read`);
  }
}

/** Reads only those units that can give out a secret, and that this run does not know yet. Returns those that fail. */
async function readSecretsOf(job: DriverCall, units: string[]): Promise<Set<string>> {
  const { context } = job;
  const kinds = new Map<string, OutputSecrets>();
  const decrypting = units.filter((unit) => context.discovery.units.get(unit)?.decrypts);
  for (const unit of units) {
    if (decrypting.includes(unit)) kinds.set(unit, 'marked');
    else if (!context.cache.secretsKnown.has(unit)) kinds.set(unit, await kindOf(context, unit));
  }
  const among = (kind: OutputSecrets) => units.filter((unit) => kinds.get(unit) === kind);
  const marked = among('marked').filter((unit) => job.outputsOf(unit) === undefined);
  const unmarked = among('unmarked');

  const unread = new Set([...(await readEach(job, marked, 'upstream')), ...(await readEach(job, unmarked, 'peek'))]);
  // The value of a sensitive variable need not be in the state.
  await forEachUnit(context, unmarked, async (unit) => {
    if (!unread.has(unit) && (await context.discovery.sensitiveVariables(unit)).length > 0) await renderUnit(job, unit);
  });
  for (const unit of decrypting) context.secrets.addDecrypted(parseOutputs(job.outputsOf(unit) ?? '{}', unit));
  for (const unit of kinds.keys()) if (!unread.has(unit)) context.cache.secretsKnown.add(unit);
  return unread;
}

/** The job learns the secrets among the outputs. A `peek` also gives the state. Returns the units that fail. */
async function readEach(job: DriverCall, units: string[], role: 'upstream' | 'peek'): Promise<string[]> {
  const { secrets, workspace } = job.context;
  const known = new Set<string>();
  try {
    for (const [unit, { trace }] of await readAsDependent(job, units, role)) {
      const state = role === 'peek' ? trace.json('state') : undefined;
      if (state) secrets.addState(state);
      if (job.outputsOf(unit) !== undefined) known.add(unit);
    }
  } catch (error) {
    // Such as a missing token for the role of one of them, which its readers' plans do not need.
    if (!(error instanceof UserError)) throw error;
  }
  workspace.signal.throwIfAborted();
  const left = units.filter((unit) => !known.has(unit));
  if (units.length === 1) return left;
  // One unit that fails stops Terragrunt from reading the others.
  const unread: string[] = [];
  for (const unit of left) unread.push(...(await readEach(job, [unit], role)));
  return unread;
}

async function kindOf(context: DriverContext, path: string): Promise<OutputSecrets> {
  const unit = context.discovery.units.get(path);
  // It lies outside the working directory, or is a stack's directory, or a disabled block names it in vain.
  if (unit === undefined) return fs.existsSync(configOf(context, path)) ? 'marked' : 'none';
  if (unit.plain?.wrapper !== null) return context.discovery.outputSecrets(path) ?? 'marked';
  try {
    const files = moduleIn(await HclParser.open(), directoryOf(context, path));
    const kind = outputSecretsOf(files, files, false);
    // A module that it calls may drop the mark of a variable too.
    const hasCalls = files.some((file) => blocksOf(file, 'module').length > 0);
    return hasCalls && (await context.discovery.sensitiveVariables(path)).length > 0 ? 'unmarked' : kind;
  } catch (error) {
    if (error instanceof UserError) return 'marked';
    throw error;
  }
}
