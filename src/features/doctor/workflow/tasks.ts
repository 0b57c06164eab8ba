// What a repository's workflows do with terragucci when an event comes.
import { compositeSteps, type Job, type Step, type Trigger, type Workflow } from '../../../ci/workflows/parse.js';
import { APP_VARIABLES } from '../../../config/schema.js';
import { contextOf, type Event, triggerOf } from './events.js';
import { interpolate, type Lookup, mayHold, type Value } from './expression.js';
import { callsOf, repositoriesOf } from './steps.js';

/** The name is undefined where only a run knows it. */
interface Environment {
  name: string | undefined;
}

/** One command that a job may run. */
export interface Task {
  command: string;
  workflow: Workflow;
  trigger: Trigger;
  jobName: string;
  job: Job;
  /** Undefined where the repository's settings decide. */
  permissions: Job['permissions'];
  environment: Environment | null;
  /** False where the step is given another token, or has no use for one. */
  usesJobToken: boolean;
  /** Whether a GitHub App pushes for it. */
  hasApp: boolean;
  /** Those that the step gives to the action. */
  inputs: Step['with'];
}

/** The command of a job that calls a workflow of another repository, which may do anything. */
export const ELSEWHERE = 'elsewhere';

export interface Repository {
  root: string;
  workflows: readonly Workflow[];
  defaultBranch: string;
  /** Steps for another working directory are left out. */
  directory: string;
}

type Variables = Record<string, Value>;

/** GitHub allows ten levels of called workflows and of composite actions. */
const DEEPEST = 10;

export function tasksOn(repository: Repository, event: Event): Task[] {
  const context = contextOf(event, repository.defaultBranch);
  return repository.workflows.flatMap((workflow) => {
    const trigger = triggerOf(workflow, event);
    if (trigger === undefined) return [];
    const name = event.name in workflow.on ? event.name : 'pull_request_target';
    return tasksOf({ repository, event, trigger }, workflow, { ...context, 'github.event_name': name }, undefined, 0);
  });
}

interface Run {
  repository: Repository;
  event: Event;
  trigger: Trigger;
}

/** A name below one that is null is null too. */
function lookupIn(variables: Variables): Lookup {
  return (name) => {
    if (Object.hasOwn(variables, name)) return variables[name];
    const parts = name.split('.');
    return parts.some((_, index) => variables[parts.slice(0, index).join('.')] === null) ? null : undefined;
  };
}

/** `variables` with the entries of a YAML map under `prefix`. */
function extended(variables: Variables, prefix: string, map: Record<string, unknown>): Variables {
  const lookup = lookupIn(variables);
  const entries = Object.entries(map).map(([key, value]) => [
    `${prefix}.${key.toLowerCase()}`,
    interpolate(value, lookup),
  ]);
  return { ...variables, [prefix]: undefined, ...(Object.fromEntries(entries) as Variables) };
}

function tasksOf(
  run: Run,
  workflow: Workflow,
  context: Variables,
  inherited: Job['permissions'],
  depth: number,
): Task[] {
  const ours = repositoriesOf(workflow);
  const skipped = skippedJobs(workflow, context);
  return Object.entries(workflow.jobs).flatMap(([jobName, job]) => {
    if (skipped.has(jobName)) return [];
    const permissions = job.permissions ?? workflow.permissions ?? inherited;
    const name = interpolate(job.environment, lookupIn(context));
    const environment = name === '' ? null : { name };
    const place = { workflow, trigger: run.trigger, jobName, job, permissions, environment };
    const task = { ...place, usesJobToken: false, hasApp: false, inputs: {} };
    if (job.uses !== undefined) {
      const called = run.repository.workflows.find(({ path }) => `./${path}` === job.uses);
      if (called === undefined)
        return /terragucci/i.test(workflow.text + workflow.path) ? { ...task, command: ELSEWHERE } : [];
      return depth < DEEPEST ? tasksOf(run, called, extended(context, 'inputs', job.with), permissions, depth + 1) : [];
    }
    const directory = (job.defaults ?? workflow.defaults)?.run?.['working-directory'];
    const variables = extended(extended(context, 'env', workflow.env), 'env', job.env);
    return stepsThatMayRun(run.repository.root, job.steps, variables, 0).flatMap(({ step, lookup }) => {
      return callsOf(step, { event: run.event, ours, lookup, directory })
        .filter((call) => [undefined, run.repository.directory].includes(call.directory))
        .map(({ command }) => ({
          ...task,
          command,
          usesJobToken: usesJobToken(step, command),
          hasApp: 'app-id' in step.with || lookup(`env.${APP_VARIABLES.id.toLowerCase()}`) !== undefined,
          inputs: step.with,
        }));
    });
  });
}

function usesJobToken({ uses, with: inputs, env }: Step, command: string): boolean {
  // The command line posts no plan.
  if (uses === undefined && command === 'plan') return false;
  const given = [inputs.token, env.GITHUB_TOKEN, env.GH_TOKEN].filter((each) => each !== undefined);
  return given.every((token) =>
    /^\$\{\{\s*(?:github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i.test(JSON.stringify(token).slice(1, -1)),
  );
}

/** The jobs that are certain not to run. */
function skippedJobs({ jobs }: Workflow, context: Variables): Set<string> {
  const skipped = new Set<string>();
  const variables = { ...context };
  for (let size = -1; size < skipped.size;) {
    size = skipped.size;
    for (const [name, job] of Object.entries(jobs)) {
      // Without a status function in its `if`, a job is skipped with any job that it needs.
      const goesOn = /\b(?:always|cancelled|failure)\(/i.test(String(job.if));
      if ((goesOn || !job.needs.some((each) => skipped.has(each))) && mayHold(job.if, lookupIn(variables))) continue;
      skipped.add(name);
      variables[`needs.${name.toLowerCase()}.result`] = 'skipped';
      variables[`needs.${name.toLowerCase()}.outputs`] = null;
    }
  }
  return skipped;
}

function stepsThatMayRun(
  root: string,
  steps: readonly Step[],
  context: Variables,
  depth: number,
): { step: Step; lookup: Lookup }[] {
  const variables = { ...context };
  return steps.flatMap((step) => {
    const own = extended(variables, 'env', step.env);
    if (!mayHold(step.if, lookupIn(own))) {
      if (step.id !== undefined) variables[`steps.${step.id.toLowerCase()}.outputs`] = null;
      return [];
    }
    const inner = step.uses?.startsWith('./') && depth < DEEPEST ? compositeSteps(root, step.uses) : undefined;
    if (inner === undefined) return { step, lookup: lookupIn(own) };
    return stepsThatMayRun(root, inner, extended(own, 'inputs', step.with), depth + 1);
  });
}
