// What a preview gives to the readers of a planned upstream, and when that cannot stand for the applied outputs.
import { changesOutputs, plannedOutputsJson, unknownRead } from '../../core/plan/outputs.js';
import type { Plan } from '../../core/plan/plan.js';
import { resourcesOf } from '../../core/plan/state.js';
import { mayBeReadAt } from '../../core/units/state-reads.js';
import { childOf, isObject } from '../../lib/json.js';
import { addressOf } from '../binary/address.js';
import { bypassesShim } from '../engine/engines.js';
import { fromStateSetting } from '../terragrunt/environment.js';
import type { Deferred } from '../types.js';
import { type Context, identityFor } from './context.js';
import { errorOf } from './failure.js';
import type { Job } from './job.js';
import { landmarksOf } from './landmarks.js';
import { locate } from './locate.js';
import type { Read } from './reads.js';
import type { Ran } from './run-all.js';

export type Upstreams = ReadonlyMap<string, Plan>;

/** Terragrunt takes `{}` for a unit that never applied, and then fails or falls back on mocks. Nothing can read this. */
export const ALL_UNKNOWN = '{"(known after apply)":{"sensitive":false,"type":"bool","value":true}}\n';

export function servedOutputs(plan: Plan): string {
  const text = plannedOutputsJson(plan);
  return text.trim() === '{}' && unknownRead(plan, []) !== null ? ALL_UNKNOWN : text;
}

/** Whether the binary itself reads the upstream's state. Terragrunt only goes between two units with a `dependency` block. */
export function isDirect({ discovery: { units } }: Context, unit: string, upstream: string): boolean {
  return units.get(unit)?.dependencies.some((each) => each.fromState && each.upstream === upstream) ?? false;
}

/** Why the unit cannot be previewed, as far as its configuration tells. */
export function deferralBefore(
  context: Context,
  unit: string,
  reads: Read[],
  upstreams: Upstreams,
): Deferred | undefined {
  const setting = fromStateSetting(identityFor(context, unit).env);
  for (const { dependency, upstream } of reads) {
    const plan = upstreams.get(upstream);
    if (plan === undefined) continue;
    if (isDirect(context, unit, upstream) && changesOutputs(plan)) {
      return pastBinary(upstream, 'through terraform_remote_state');
    }
    if (changesOutputs(plan) && bypassesShim(context, upstream)) {
      const how = 'Its engine bypasses the shim and runs a binary of its own, so only that engine can tell them.';
      return deferred(upstream, `It reads the outputs of ${upstream}, which change with the apply. ${how}`);
    }
    const output = dependency.references.map(({ keys }) => unknownRead(plan, keys)).find((name) => name !== null);
    if (output !== undefined) {
      return deferred(upstream, `It reads output "${output}" of ${upstream}, which is unknown until apply.`);
    }
    if (setting !== undefined && changesOutputs(plan)) return pastBinary(upstream, `as ${setting} tells it to`);
  }
  return undefined;
}

/** Why the unit's preview does not count: it turned out to have read applied outputs that are about to change. */
export function deferralAfter(
  context: Context,
  ran: Ran,
  plan: Plan | undefined,
  reads: Read[],
  upstreams: Upstreams,
): Deferred | undefined {
  if (ran.kind === 'withheld' || upstreams.size === 0) return undefined;
  const changes = (upstream: string) => {
    const planned = upstreams.get(upstream);
    return planned !== undefined && changesOutputs(planned);
  };
  const unasked = reads.find(({ upstream }) => changes(upstream) && !ran.shim.trace(upstream).asked);
  const wasEvaluated =
    ran.trace.started || (ran.reported !== undefined && ran.transcript.of(ran.path).includes('Error: '));
  // These stop Terragrunt before it gets to the upstream's state, and will after the merge too.
  const isStuck = !ran.trace.started && /EnvVarNotFoundError|[Ee]rror assuming role/.test(errorOf(ran));
  if (unasked && wasEvaluated && !isStuck) return pastBinary(unasked.upstream, 'without asking the binary');

  const states = remoteStates(context, ran, plan);
  const failsOnState = !ran.trace.done && errorOf(ran).includes('terraform_remote_state');
  if (states.length === 0 && !failsOnState) return undefined;
  const direct = context.discovery.units.get(ran.path)?.upstreams ?? [];
  const source = [...upstreams.keys()].filter(changes).find((upstream) => {
    const address = context.addresses.get(upstream);
    if (address !== undefined && states.some((state) => mayBeReadAt(state, address))) return true;
    return direct.includes(upstream) && (failsOnState || address === undefined);
  });
  return source === undefined ? undefined : pastBinary(source, 'through terraform_remote_state');
}

/** The addresses that the plan's `terraform_remote_state` data sources have read. */
export function remoteStates(context: Context, ran: Ran & { kind: 'ran' }, plan: Plan | undefined): string[] {
  const directory = ran.trace.workingDirectory();
  if (directory === undefined) return [];
  return resourcesOf(plan?.prior_state)
    .filter(({ address }) => /(?:^|\.)data\.terraform_remote_state\./.test(address))
    .map(({ values }) => {
      const [type, settings, workspace] = ['backend', 'config', 'workspace'].map((key) => childOf(values, key));
      const backend = {
        type: typeof type === 'string' ? type : '',
        settings: isObject(settings) ? settings : {},
        workspace: typeof workspace === 'string' ? workspace : 'default',
        directory,
        env: ran.trace.env(),
      };
      return addressOf(backend, landmarksOf(context, ran.path, directory));
    });
}

/** A direct read has no mocks: where there is no state to read, it can only wait. */
export async function deferralOnState(job: Job, reads: Read[]): Promise<Deferred | undefined> {
  const silent = reads.map(({ upstream }) => upstream).filter((each) => job.outputsOf(each) === '{}');
  for (const [upstream, found] of silent.length > 0 ? await locate(job, silent) : []) {
    if (found.kind !== 'located' || found.resources > 0) continue;
    return deferred(upstream, `It reads the state of ${upstream}, which has no state yet.`);
  }
  return undefined;
}

function pastBinary(upstream: string, how: string): Deferred {
  return deferred(
    upstream,
    `It reads the state of ${upstream} directly, ${how}, and the outputs there change with the apply.`,
  );
}

function deferred(upstream: string, cause: string): Deferred {
  return { kind: 'deferred', upstream, cause };
}
