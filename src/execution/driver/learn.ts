import { parsePlan, type Plan } from '../../core/plan/plan.js';
import { UserError } from '../../lib/errors.js';
import { childOf, type Json } from '../../lib/json.js';
import { mentions } from '../binary/declared.js';
import type { Trace } from '../binary/trace.js';
import { identityFor } from './context.js';
import type { Job } from './job.js';
import { learnFromFiles, variablesIn } from './learn-files.js';
import { learnUpstreamSecrets } from './learn-upstreams.js';
import type { Ran } from './run-all.js';

/** The names of the variables that the plan declares and does not hold. */
export function ephemeralVariables(plan: Plan): string[] {
  const declared = Object.keys(plan.configuration?.root_module?.variables ?? {});
  return declared.filter((name) => !Object.hasOwn(plan.variables, name));
}

/**
 * Tells `secrets` all that a unit's run has shown, whether it failed or not. Returns the plan that it showed, if any,
 * or why that cannot be read. `saved` is the plan that the run was given.
 */
export async function learn(job: Job, ran: Ran, saved?: Plan): Promise<Plan | UserError | undefined> {
  const { secrets, discovery, memory } = job.context;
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
    sensitive.push(...(await learnFromFiles(job, ran.path, { trace, env, plan, sensitive, failed, lacksValues })));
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
export async function learnUnplanned(job: Job, unit: string): Promise<void> {
  const { env } = identityFor(job.context, unit);
  const sensitive = await job.context.discovery.sensitiveVariables(unit);
  await learnFromFiles(job, unit, {
    trace: undefined,
    env,
    plan: undefined,
    sensitive,
    failed: true,
    lacksValues: true,
  });
  await learnUpstreamSecrets(job, [unit]);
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
