import fs from 'node:fs';
import { resolve } from 'node:path';
import { changesOutputs, parseOutputs } from '../../core/plan/outputs.js';
import { whyUnusable, parsePlan, type Plan, priorResources } from '../../core/plan/plan.js';
import { UserError } from '../../lib/errors.js';
import { withOutputTypes } from '../binary/output-types.js';
import { addressIn, forEachUnit } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import { causeIn, errorOf, failed, failureOf, logOf } from '../call/failure.js';
import { progressReporter, type RunRequest, type UnitRun } from '../call/unit-run.js';
import type { Deferred, Failed, Planned, Wave } from '../driver.js';
import { runUnits } from '../run-units.js';
import { collectSecrets, collectUpstreamSecrets } from '../secrets/collect.js';
import type { Refresh } from '../shim/shim.js';
import type { Trace } from '../shim/trace.js';
import { locateAsDependent } from '../state/locate.js';
import {
  deferralAfter,
  deferralBefore,
  deferralOnState,
  isDirect,
  type Upstreams,
  checkUndeclaredReads,
} from './deferral.js';
import {
  completeOutputs,
  mockError,
  type UpstreamRead,
  type UnitReads,
  readsOf,
  stackMockError,
} from './dependencies.js';

/** The plan of a deleted unit that has no state, and so needed no run of the binary. */
export const EMPTY_PLAN = '{"format_version":"1.2","planned_values":{}}';

const PROTECTED =
  'To destroy it, bring the unit back, remove prevent_destroy in one change and delete the unit in the next. ' +
  'To keep its resources, bring it back or list it under terragrunt.exclude.';

export interface WavePlans {
  results: Map<string, Planned | Failed | Deferred>;
  /** For each planned unit that the binary ran for. */
  traces: Map<string, Trace>;
}

/** What is known of one unit when its run has ended. */
interface UnitOutcome extends UnitReads {
  ran: UnitRun;
  plan: Plan | UserError | undefined;
}

/** Plans a wave. `upstreams` makes it a preview. */
export async function planWave(
  job: DriverCall,
  { paths, action }: Wave,
  upstreams?: Upstreams,
  refresh?: Refresh,
  prepare?: RunRequest['prepare'],
): Promise<WavePlans> {
  const { context } = job;
  const results: WavePlans['results'] = new Map();
  const reads = new Map<string, UnitReads>();
  await forEachUnit(context, paths, async (unit) => {
    const found = await readsOf(job, unit);
    const deferral = upstreams && deferralBefore(context, unit, found.reads, upstreams);
    if (deferral) results.set(unit, deferral);
    else reads.set(unit, found);
  });

  // Upstreams that the binary reads itself are asked first, so that a change in between makes the plan stale.
  const direct = [...reads].map(
    ([unit, found]) => [unit, found.reads.filter(({ upstream }) => isDirect(context, unit, upstream))] as const,
  );
  await completeOutputs(
    job,
    direct.flatMap(([, found]) => found),
  );
  for (const [unit, found] of upstreams && action === 'apply' && !refresh ? direct : []) {
    const deferral = await deferralOnState(job, found);
    if (deferral && reads.delete(unit)) results.set(unit, deferral);
  }

  const tell = progressReporter(context.progress, 'planning', 'planned');
  const destroy = action === 'destroy';
  const runs = await runUnits(job, {
    task: upstreams ? 'preview' : 'plan',
    destroy,
    refresh,
    paths: [...reads.keys()],
    prepare,
    onProgress: tell.hear,
  });
  for (const ran of runs.values()) {
    const copy = ran.kind === 'ran' ? ran.trace.planCopy() : undefined;
    if (copy !== undefined && upstreams) fs.rmSync(copy, { force: true });
  }
  context.workspace.signal.throwIfAborted();

  // No text is taken from any unit before the secrets of all are known.
  const evidence: UnitOutcome[] = [];
  await forEachUnit(context, runs.values(), async (ran) => {
    evidence.push({
      reads: [],
      stacks: [],
      remarks: [],
      ...reads.get(ran.path),
      ran,
      plan: await collectSecrets(job, ran),
    });
  });
  const unreadable = await completeOutputs(
    job,
    evidence.flatMap((each) => each.reads),
  );
  await collectUpstreamSecrets(job, [...runs.keys()]);

  const traces = new Map<string, Trace>();
  await forEachUnit(context, evidence, async (each) => {
    const { ran, plan } = each;
    const deferral =
      upstreams && deferralAfter(context, ran, plan instanceof UserError ? undefined : plan, each.reads, upstreams);
    const result = deferral ?? (await judge(job, each, { destroy, refresh, unreadable, upstreams }));
    results.set(ran.path, result);
    if (result.kind === 'planned' && ran.kind === 'ran') traces.set(ran.path, ran.trace);
  });
  if (destroy || refresh === 'only') await acceptStateless(job, evidence, results, destroy);
  else checkUndeclaredReads(context, runs, results);

  for (const [unit, result] of results) {
    if (result.kind === 'planned') {
      context.addresses.set(unit, result.address);
      context.cache.noteState(result.address, priorResources(result.plan));
    }
    if (result.kind !== 'deferred') tell.end(unit, result.kind === 'planned');
  }
  return { results: new Map(paths.map((unit) => [unit, results.get(unit) ?? failed('It was not planned.')])), traces };
}

interface JudgeOptions {
  destroy: boolean;
  refresh: Refresh | undefined;
  /** The errors of upstreams whose outputs could not be read. */
  unreadable: ReadonlyMap<string, string>;
  upstreams: Upstreams | undefined;
}

async function judge(
  job: DriverCall,
  evidence: UnitOutcome,
  { destroy, refresh, unreadable, upstreams }: JudgeOptions,
): Promise<Planned | Failed> {
  const { context } = job;
  const { ran, plan, reads, stacks, doubt } = evidence;
  const fail = (cause: string) => failed(cause, logOf(context, ran, true));
  if (ran.kind === 'withheld') return failureOf(context, ran, 'It was not planned.');
  if (plan instanceof UserError) return fail(plan.message);
  if (ran.reported?.Result === 'excluded') {
    return fail(
      destroy
        ? `prevent_destroy, or an exclude block, keeps it from being destroyed. ${PROTECTED}`
        : 'An exclude block keeps Terragrunt from planning it.',
    );
  }

  // A mock is the likely cause of any other error too. A plan that has nothing to destroy or refresh rests on no input.
  const isEmpty = plan !== undefined && priorResources(plan) === 0 && (destroy || plan.resource_drift.length === 0);
  const isStateless = (destroy || refresh === 'only') && ran.trace.done && isEmpty;
  for (const read of isStateless ? [] : reads) {
    const fault = await mockError(job, ran.path, read);
    if (fault !== undefined) return fail(fault);
  }
  for (const stack of isStateless ? [] : stacks) {
    const fault = stackMockError(job, ran.path, stack, (upstream) => ran.shim.trace(upstream).asked);
    if (fault !== undefined) return fail(fault);
  }

  const address = addressIn(context, ran.path, ran.trace);
  const isSaved = ran.trace.done && fs.existsSync(ran.trace.planFile) && ran.reported?.Result === 'succeeded';
  if (!isSaved || plan === undefined || address === undefined) {
    const failure = failureOf(
      context,
      ran,
      'Terragrunt made no plan for it. Look for an exclude block, an errors block that ignores a failure, or an entry in .terragrunt-excludes.',
    );
    const isProtected = destroy && errorOf(ran).includes('prevent_destroy');
    return isProtected ? { ...failure, cause: `${failure.cause}\n\n${PROTECTED}` } : failure;
  }
  const fault = whyUnusable(plan) ?? doubt;
  if (fault !== undefined) return fail(fault);

  // Without an upstream's outputs neither its secrets nor the mocks in their place are known.
  const blind = reads.find(({ upstream }) => job.outputsOf(upstream) === undefined);
  if (blind) {
    const error = causeIn(context, blind.upstream, unreadable.get(blind.upstream) ?? '');
    const doubt = isDirect(context, ran.path, blind.upstream)
      ? `which values of ${ran.path} are its secrets`
      : `whether ${ran.path} was planned on mocks`;
    return failed(`The outputs of ${blind.upstream} could not be read, so it cannot be told ${doubt}. ${error}`.trim());
  }

  const sourceOf = (upstream: string) => {
    const planned = upstreams?.get(upstream);
    return planned && changesOutputs(planned) ? ('planned' as const) : ('applied' as const);
  };
  // The trace is gone when the job ends.
  const json = ran.trace.json('plan.json') ?? EMPTY_PLAN;
  const workingDirectory = ran.trace.workingDirectory();
  return {
    kind: 'planned',
    plan: withOutputTypes(plan, ran.trace.planFile),
    json: () => json,
    address,
    reads: [...new Set(reads.map(({ upstream }) => upstream))].map((path) => ({ path, source: sourceOf(path) })),
    remarks: isStateless ? [noState(address, destroy)] : evidence.remarks,
    workingDirectory,
    dataDirectory: workingDirectory && resolve(workingDirectory, ran.trace.env().TF_DATA_DIR ?? '.terraform'),
  };
}

/** A unit that never applied cannot be evaluated before its upstream has the outputs, and need not be. */
async function acceptStateless(
  job: DriverCall,
  evidence: UnitOutcome[],
  results: WavePlans['results'],
  destroy: boolean,
): Promise<void> {
  const lacks = ({ upstream, dependency }: UpstreamRead) => {
    const text = job.outputsOf(upstream);
    if (text === '{}' || text === undefined || destroy) return text === '{}';
    const outputs = parseOutputs(text);
    return dependency.references.some(({ keys: [name] }) => name !== undefined && !Object.hasOwn(outputs, name));
  };
  const unevaluated = evidence
    .filter(({ ran }) => ran.kind === 'ran' && ran.reported?.Result === 'failed')
    // Terragrunt fails before the binary starts. A read of a state fails in the binary.
    .filter(({ ran, reads }) =>
      reads.some((read) => lacks(read) && (read.dependency.fromState ?? (ran.kind === 'ran' && !ran.trace.started))),
    )
    .map(({ ran }) => ran.path);
  for (const [unit, { address, resources }] of await locateAsDependent(job, unevaluated)) {
    if (resources > 0) continue;
    results.set(unit, {
      kind: 'planned',
      plan: parsePlan(EMPTY_PLAN),
      json: () => EMPTY_PLAN,
      address,
      reads: [],
      remarks: [noState(address, destroy)],
    });
  }
}

function noState(address: string, destroy: boolean): string {
  return `No state with resources was found at ${address}, so ${destroy ? 'no resource is destroyed' : 'nothing can have drifted'}.`;
}
