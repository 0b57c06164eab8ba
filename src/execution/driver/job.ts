import fs from 'node:fs';
import path from 'node:path';
import { type Identity, signIn } from '../../cloud/credentials/identity.js';
import { parseOutputs } from '../../core/plan/outputs.js';
import { closure } from '../../core/units/graph.js';
import type { Env } from '../../lib/process.js';
import { checkTerragrunt } from '../../toolchain/install/check.js';
import { type Refresh, Shim, type Slot, type Task } from '../binary/shim.js';
import type { Trace } from '../binary/trace.js';
import { mayHaveEngine, throughEngine } from '../engine/engines.js';
import { collectingLess } from '../terragrunt/collector.js';
import { environmentFor, isNonInteractive, throughShim } from '../terragrunt/environment.js';
import { readForeign } from '../terragrunt/foreign.js';
import { parseRendered, type Rendered } from '../terragrunt/render.js';
import { Transcript } from '../terragrunt/transcript.js';
import type { Answers } from './answers.js';
import { configOf, type Context, directoryOf, forEachUnit, identityFor } from './context.js';
import { ALL_UNKNOWN } from './preview.js';
import { supervise } from './supervise.js';

export interface Staging {
  task: Task;
  destroy?: boolean;
  refresh?: Refresh;
  binary: string;
  /** The units that Terragrunt is started for, which have one identity. All that they read are added as upstreams. */
  units: string[];
  /** How those differ from an upstream. */
  slot: (unit: string) => Partial<Slot>;
  /** Given out for every upstream, in place of its outputs. */
  outputs?: string;
}

interface Staged {
  /** The unit that stands for all those of the process. */
  first: string;
  identity: Identity;
  slots: Slot[];
  /** Variables that are for Terragrunt alone. The shim takes them away. */
  tuning: Env;
}

export interface Unrendered {
  kind: 'unrendered';
  error: string;
}

/** The Terragrunt processes of one call to the driver. They share a private directory and what upstreams answer. */
export class Job {
  readonly #renders = new Map<string, Promise<Rendered | Unrendered>>();
  readonly #staged = new WeakMap<Shim, Staged>();
  /** The errors of the upstreams that were read beforehand, in vain. */
  readonly unread = new Map<string, string>();

  constructor(
    readonly context: Context,
    readonly directory: string,
    private readonly answers: Answers,
    /** Outputs that are given out in place of an upstream's applied ones. */
    private readonly planned: (unit: string) => string | undefined,
  ) {}

  /** The text of `output -json` that readers of the unit get, where it is known. */
  outputsOf(unit: string): string | undefined {
    return this.planned(unit) ?? this.answers.get(unit);
  }

  async stage({ task, destroy = false, refresh, binary, units, slot, outputs }: Staging): Promise<Shim> {
    const { discovery, binaries, shell, versions, workspace } = this.context;
    const asked = new Set(units);
    const [first = ''] = units;
    const identity = identityFor(this.context, first, task);
    const slots: Slot[] = [];
    const read = (unit: string) => {
      const { upstreams = [], dependencies = [], plain } = discovery.units.get(unit) ?? {};
      const all = [...upstreams, ...dependencies.flatMap(({ upstream }) => upstream ?? [])];
      // Only Terragrunt asks the shim for an upstream, and only for a unit.
      return plain ? [] : all.filter((each) => !discovery.units.get(each)?.plain);
    };
    for (const unit of closure(units, read)) {
      slots.push({
        path: unit,
        directory: directoryOf(this.context, unit),
        binary: await binaries.of(discovery.units.get(unit)),
        takeVariables: outputs === undefined ? (await binaries.variableFlagsOf(discovery.units.get(unit))).readers : [],
        role: 'upstream',
        outputs: outputs ?? this.outputsOf(unit),
        foreign: !asked.has(unit) && identityFor(this.context, unit).key !== identity.key,
        error: this.unread.get(unit),
        ...(asked.has(unit) ? slot(unit) : {}),
      });
    }
    // The binary is never run around an engine. One that is not asked for here was read beforehand.
    const engines = slots.filter((each) => mayHaveEngine(this.context, each.path));
    await forEachUnit(this.context, engines, async (each) => {
      if (!asked.has(each.path) || slot(each.path).role === undefined) each.foreign = true;
      else each.binary = await throughEngine(this, each.path, each.binary, each.role === 'member');
    });
    const needsNoBinary = outputs !== undefined && slots.every((each) => discovery.units.get(each.path)?.readByState);
    // A hook would inherit them.
    const tuning = slots.some((each) => discovery.units.get(each.path)?.hasHooks) ? {} : collectingLess(identity.env);
    const shim = new Shim(fs.mkdtempSync(path.join(this.directory, 'run-')), {
      // It starts sooner than bash, and the variables that it drops matter only to a binary.
      shell: needsNoBinary ? '/bin/sh' : shell,
      task,
      destroy,
      refresh,
      binary,
      root: workspace.dir,
      version: versions.get(binary) ?? (await binaries.versionOf(discovery.units.get(first))),
      // A plan role may be one that can only read. The binary still refuses a plan whose state has changed since.
      locks: task !== 'preview' && identity.logins.length === 0,
      loan: { ...discovery.units.get(first)?.upstreamEnv, ...tuning },
      slots,
    });
    this.#staged.set(shim, { first, identity, slots, tuning });
    return shim;
  }

  /** Starts `terragrunt COMMAND` with the shim, and takes in what the upstreams answered. */
  async start(
    shim: Shim,
    command: string,
    args: string[],
    options: { adjust?: (env: Env) => Env; confirm?: boolean; tick?: () => void } = {},
  ): Promise<Transcript> {
    const { workspace, binaries, discovery } = this.context;
    const { dir, signal, config } = workspace;
    const staged = this.#staged.get(shim);
    if (staged === undefined) throw new Error('The shim belongs to another job.');
    const { first, identity, slots, tuning } = staged;
    await checkTerragrunt(workspace);
    const own = await binaries.equip(discovery.units.get(first), await signIn(workspace, identity));
    const guarded = slots.some(({ foreign }) => foreign) ? throughShim(own) : own;
    const tuned = { ...guarded, ...tuning };
    const env = environmentFor(options.adjust?.(tuned) ?? tuned, config.binary ?? own.TG_TF_PATH);
    // After `--log-format json`, in two words, Terragrunt misses the `--json` of render.
    const flags = ['--tf-path', shim.program, '--log-format=json', '--no-color', '--no-tips'];
    if (slots.some((each) => mayHaveEngine(this.context, each.path))) flags.push('--no-engine');
    // Terragrunt reads the line for its first prompt. Every later prompt finds the input at its end, and fails.
    const input = options.confirm && !isNonInteractive(env) ? 'y\n' : '';
    const tick = options.tick ?? (() => undefined);
    const text = await supervise([command, ...flags, ...args], { cwd: dir, env, input, signal, shim, tick });
    for (const { path: unit, outputs } of slots) if (outputs === undefined) this.takeIn(unit, shim.trace(unit));
    for (const stranger of shim.strangers()) this.#learn(stranger);
    return new Transcript(text, dir);
  }

  /** Keeps what an upstream has answered, and learns its secrets. */
  takeIn(unit: string, trace: Trace): void {
    const answer = this.#learn(trace, unit);
    if (answer !== undefined) this.answers.set(unit, answer);
  }

  /** The same for outputs that were read past the binary. */
  keepOutputs(unit: string, text: string): void {
    this.context.secrets.addOutputs(parseOutputs(text, unit));
    this.answers.set(unit, text);
  }

  /** The unit's evaluated configuration. It costs a process, and an error in `inputs` does not stop it. */
  render(unit: string, config = configOf(this.context, unit)): Promise<Rendered | Unrendered> {
    const rendered = this.#renders.get(config) ?? this.#render(unit, config);
    this.#renders.set(config, rendered);
    return rendered;
  }

  /** The same without any upstream's outputs. */
  renderAlone(unit: string): Promise<Rendered | Unrendered> {
    return this.#render(unit, configOf(this.context, unit), ALL_UNKNOWN);
  }

  async #render(unit: string, config: string, outputs?: string): Promise<Rendered | Unrendered> {
    const { binaries, discovery, secrets, workspace } = this.context;
    // A plain root has no configuration of Terragrunt's, which says as much as an empty one.
    if (discovery.units.get(unit)?.plain) return parseRendered('{}', config);
    const binary = await binaries.of(discovery.units.get(unit));
    if (outputs === undefined) await readForeign(this, 'read', [unit]);
    const shim = await this.stage({ task: 'read', binary, units: [unit], slot: () => ({}), outputs });
    // Standard output also has what run_cmd prints.
    const file = path.join(shim.directory, 'rendered.json');
    const where = ['--working-dir', path.dirname(config), '--config', config];
    const transcript = await this.start(shim, 'render', ['--json', '--write', '--out', file, ...where]);
    if (!fs.existsSync(file) || workspace.signal.aborted) return { kind: 'unrendered', error: transcript.lastError() };
    const rendered = parseRendered(fs.readFileSync(file, 'utf8'), config);
    secrets.addBackend(rendered.remoteState);
    secrets.addVariables(rendered.inputs, await discovery.sensitiveVariables(unit));
    return rendered;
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
