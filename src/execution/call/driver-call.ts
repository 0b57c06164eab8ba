import fs from 'node:fs';
import path from 'node:path';
import type { Identity } from '../../cloud/credentials/identity.js';
import { parseOutputs } from '../../core/plan/outputs.js';
import { closure } from '../../core/units/graph.js';
import type { Env } from '../../lib/process.js';
import { type Refresh, Shim, type ShimUnit, type Task } from '../shim/shim.js';
import type { Trace } from '../shim/trace.js';
import { garbageCollectorEnv } from '../terragrunt-cli/environment.js';
import type { RenderedConfig, RenderFailure } from '../terragrunt-cli/rendered.js';
import { type DriverContext, directoryOf, identityFor } from './context.js';
import type { OutputCache } from './run-cache.js';

export interface ShimRequest {
  task: Task;
  destroy?: boolean;
  refresh?: Refresh;
  binary: string;
  /** The units that Terragrunt is started for, which have one identity. All that they read are added as upstreams. */
  units: string[];
  /** How those differ from an upstream. */
  settingsOf: (unit: string) => Partial<ShimUnit>;
  /** Given out for every upstream, in place of its outputs. */
  outputs?: string;
}

export interface PreparedShim {
  shim: Shim;
  /** The unit that stands for all those of the process. */
  first: string;
  identity: Identity;
  shimUnits: ShimUnit[];
  /** Variables that are for Terragrunt alone. The shim takes them away. */
  gcEnv: Env;
}

/** The Terragrunt processes of one call to the driver. They share a private directory and what upstreams answer. */
export class DriverCall {
  /** What Terragrunt has rendered, by configuration file. */
  readonly renders = new Map<string, Promise<RenderedConfig | RenderFailure>>();
  /** The errors of the upstreams that were read beforehand, in vain. */
  readonly readErrors = new Map<string, string>();

  constructor(
    readonly context: DriverContext,
    readonly directory: string,
    private readonly answers: OutputCache,
    /** Outputs that are given out in place of an upstream's applied ones. */
    private readonly planned: (unit: string) => string | undefined,
  ) {}

  /** The text of `output -json` that readers of the unit get, where it is known. */
  outputsOf(unit: string): string | undefined {
    return this.planned(unit) ?? this.answers.get(unit);
  }

  /** Keeps what an upstream has answered, and learns its secrets. */
  keepAnswer(unit: string, trace: Trace): void {
    const answer = this.#learn(trace, unit);
    if (answer !== undefined) this.answers.set(unit, answer);
  }

  /** The same for outputs that were read past the binary. */
  keepOutputs(unit: string, text: string): void {
    this.context.secrets.addOutputs(parseOutputs(text, unit));
    this.answers.set(unit, text);
  }

  /** Collects the secrets of the directories that Terragrunt read and that belong to no known unit. */
  collectUnknown(shim: Shim): void {
    for (const trace of shim.unknownTraces()) this.#learn(trace);
  }

  #learn(trace: Trace, unit?: string): string | undefined {
    const { secrets } = this.context;
    // A cancel may have cut the files short.
    if (!trace.asked || this.context.workspace.signal.aborted) return undefined;
    secrets.addBackend(trace.backendArguments());
    secrets.addBackend(trace.backend()?.settings);
    const text = trace.json('outputs');
    if (text === undefined) return undefined;
    secrets.addOutputs(parseOutputs(text, unit));
    return text;
  }
}

/** Writes a shim for the units, which also answers for all their upstreams. `adjust` may change the units' settings first. */
export async function prepareShim(
  job: DriverCall,
  { task, destroy = false, refresh, binary, units, settingsOf: slot, outputs }: ShimRequest,
  adjust?: (slots: ShimUnit[]) => Promise<void>,
): Promise<PreparedShim> {
  const { context } = job;
  const { discovery, binaries, shell, versions, workspace } = context;
  const asked = new Set(units);
  const [first = ''] = units;
  const identity = identityFor(context, first, task);
  const slots: ShimUnit[] = [];
  const upstreamsOf = (unit: string) => {
    const { upstreams = [], dependencies = [], plain } = discovery.units.get(unit) ?? {};
    const all = [...upstreams, ...dependencies.flatMap(({ upstream }) => upstream ?? [])];
    // Only Terragrunt asks the shim for an upstream, and never for a plain root.
    return plain ? [] : all.filter((each) => !discovery.units.get(each)?.plain);
  };
  for (const unit of closure(units, upstreamsOf)) {
    slots.push({
      path: unit,
      directory: directoryOf(context, unit),
      binary: await binaries.of(discovery.units.get(unit)),
      takeVariables: outputs === undefined ? (await binaries.variableFlagsOf(discovery.units.get(unit))).readers : [],
      role: 'upstream',
      outputs: outputs ?? job.outputsOf(unit),
      readSeparately: !asked.has(unit) && identityFor(context, unit).key !== identity.key,
      error: job.readErrors.get(unit),
      ...(asked.has(unit) ? slot(unit) : {}),
    });
  }
  await adjust?.(slots);
  const needsNoBinary = outputs !== undefined && slots.every((each) => discovery.units.get(each.path)?.readByState);
  // A hook would inherit the settings of the garbage collector.
  const tuning = slots.some((each) => discovery.units.get(each.path)?.hasHooks)
    ? {}
    : garbageCollectorEnv(identity.env);
  const shim = new Shim(fs.mkdtempSync(path.join(job.directory, 'run-')), {
    // sh starts sooner than bash, and the variables that sh drops matter only to a binary.
    shell: needsNoBinary ? '/bin/sh' : shell,
    task,
    destroy,
    refresh,
    binary,
    root: workspace.dir,
    version: versions.get(binary) ?? (await binaries.versionOf(discovery.units.get(first))),
    // A plan role may have no right to lock. The binary still refuses a plan whose state has changed since.
    locks: task !== 'preview' && identity.logins.length === 0,
    terragruntOnlyEnv: { ...discovery.units.get(first)?.upstreamEnv, ...tuning },
    units: slots,
  });
  return { shim, first, identity, shimUnits: slots, gcEnv: tuning };
}
