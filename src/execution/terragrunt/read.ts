// A configuration of our own that reads many units, so that one Terragrunt process answers for them all.
import fs from 'node:fs';
import path from 'node:path';
import { refuseWithoutToken } from '../../cloud/credentials/absent.js';
import { signIn } from '../../cloud/credentials/identity.js';
import { closure } from '../../core/units/graph.js';
import { groupBy } from '../../lib/group.js';
import type { Env } from '../../lib/process.js';
import { checkTerragrunt } from '../../toolchain/obtain.js';
import { withTofuStub } from '../../toolchain/wrappers.js';
import { cleanOutput, withoutValues } from '../binary/errors.js';
import { configOf, type DriverContext, forEachUnit, identityFor, parallelismOf, unitEnv } from '../call/context.js';
import { type DriverCall, type PreparedShim, prepareShim, type ShimRequest } from '../call/driver-call.js';
import { causeIn } from '../call/failure.js';
import type { RunRequest } from '../call/unit-run.js';
import { mayHaveEngine, throughEngine } from '../engine/engines.js';
import { readPlain } from '../plain/run.js';
import type { Task } from '../shim/shim.js';
import { supervise } from '../shim/supervise.js';
import type { Trace } from '../shim/trace.js';
import { isNonInteractive, readerEnv, terragruntEnv, throughShimEnv } from '../terragrunt-cli/environment.js';
import { type Engine, parseRendered, type RenderedConfig, type RenderFailure } from '../terragrunt-cli/rendered.js';
import { Transcript } from '../terragrunt-cli/transcript.js';

/**
 * Reads units as a dependent of theirs would. For a unit with a `remote_state` block that takes no module, provider
 * or input, so it also works where the unit cannot be planned.
 */
export async function readAsDependent(
  job: DriverCall,
  units: string[],
  role: 'upstream' | 'peek',
  { task = 'read', prepare }: Partial<Pick<ShimRequest, 'task'>> & Pick<RunRequest, 'prepare'> = {},
): Promise<Map<string, { trace: Trace; error: string }>> {
  const reads = await readPlain(job, units, role, { task, prepare });
  const others = units.filter((unit) => !reads.has(unit));
  // Terragrunt reads all the dependencies of a unit at once.
  for (const some of batchesOf(job, others, parallelismOf(job.context))) {
    await readSeparateUpstreams(job, task, some, true);
    const blocks = some.map(
      (unit, index) => `dependency "d${index}" {\n  config_path = ${configString(job, unit)}\n}\n`,
    );
    const { shim, error } = await renderConfig(
      job,
      blocks.join(''),
      { task, units: some, settingsOf: () => ({ role }) },
      prepare,
    );
    for (const unit of some) reads.set(unit, { trace: shim.trace(unit), error });
  }
  return reads;
}

/** Units that one process can read together. */
export function batchesOf({ context }: DriverCall, units: string[], size: number): string[][] {
  return [...groupBy(units, (unit) => identityFor(context, unit).key).values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / size) }, (_, index) => alike.slice(index * size, (index + 1) * size)),
  );
}

export async function renderConfig(
  job: DriverCall,
  config: string,
  staging: Omit<ShimRequest, 'binary'>,
  prepare?: RunRequest['prepare'],
) {
  const { binaries, discovery, workspace } = job.context;
  const binary = await binaries.of(discovery.units.get(staging.units[0] ?? ''));
  const staged = await prepareWithEngines(job, { binary, ...staging });
  const { shim } = staged;
  for (const unit of staging.units) prepare?.(unit, shim.home(unit));
  const directory = path.join(shim.directory, 'reader');
  const file = path.join(shim.directory, 'rendered.json');
  fs.mkdirSync(directory);
  fs.writeFileSync(path.join(directory, 'terragrunt.hcl'), config);
  const args = ['--json', '--write', '--out', file, '--working-dir', directory];
  // With made-up outputs it starts no binary and, unless an upstream must run to be read, no hook.
  const spared = (env: Env) => withTofuStub({ ...workspace, env, scratch: shim.directory });
  const adjust = (env: Env) => readerEnv(staging.outputs === undefined ? env : spared(env));
  const transcript = await startTerragrunt(job, staged, ['render', ...args], { adjust });
  return { shim, file, error: transcript.lastError() };
}

export function configString(job: DriverCall, unit: string): string {
  return hclString(configOf(job.context, unit));
}

export function hclString(text: string): string {
  return JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');
}

/** The unit's evaluated configuration. It costs a process, and an error in `inputs` does not stop it. */
export function renderUnit(
  job: DriverCall,
  unit: string,
  config = configOf(job.context, unit),
): Promise<RenderedConfig | RenderFailure> {
  const rendered = job.renders.get(config) ?? renderFile(job, unit, config);
  job.renders.set(config, rendered);
  return rendered;
}

/** With `outputs`, that text is served as the outputs of every upstream, and no upstream is read. */
async function renderFile(
  job: DriverCall,
  unit: string,
  config: string,
  outputs?: string,
): Promise<RenderedConfig | RenderFailure> {
  const { binaries, discovery, secrets, workspace } = job.context;
  // A plain root has no Terragrunt configuration, which is the same as an empty one.
  if (discovery.units.get(unit)?.plain) return parseRendered('{}', config);
  const binary = await binaries.of(discovery.units.get(unit));
  if (outputs === undefined) await readSeparateUpstreams(job, 'read', [unit]);
  const staged = await prepareWithEngines(job, {
    task: 'read',
    binary,
    units: [unit],
    settingsOf: () => ({}),
    outputs,
  });
  // The result goes to a file, because standard output also has what run_cmd prints.
  const file = path.join(staged.shim.directory, 'rendered.json');
  const where = ['--working-dir', path.dirname(config), '--config', config];
  const transcript = await startTerragrunt(job, staged, ['render', '--json', '--write', '--out', file, ...where]);
  if (!fs.existsSync(file) || workspace.signal.aborted) return { kind: 'unrendered', error: transcript.lastError() };
  const rendered = parseRendered(fs.readFileSync(file, 'utf8'), config);
  secrets.addBackend(rendered.remoteState);
  secrets.addVariables(rendered.inputs, await discovery.sensitiveVariables(unit));
  return rendered;
}

/** Prepares a shim for Terragrunt. For a unit with an engine, the shim runs a relay to that engine and never the binary. */
export function prepareWithEngines(job: DriverCall, staging: ShimRequest): Promise<PreparedShim> {
  const { context } = job;
  return prepareShim(job, staging, (slots) => {
    const withEngine = slots.filter((each) => mayHaveEngine(context, each.path));
    return forEachUnit(context, withEngine, async (each) => {
      const { path: unit, binary, role } = each;
      // An upstream with an engine has been read beforehand.
      if (!staging.units.includes(unit) || staging.settingsOf(unit).role === undefined) each.readSeparately = true;
      else each.binary = await throughEngine(job, unit, binary, () => engineOf(job, unit, role === 'member'));
    });
  });
}

/** The unit's `engine` block, null for none, or why it is not known. `isRun` is false where the unit is only read. */
async function engineOf(job: DriverCall, unit: string, isRun: boolean): Promise<Engine | null | string> {
  const { context } = job;
  const { readByState, engine } = context.discovery.units.get(unit) ?? {};
  // Terragrunt reads an upstream with a `remote_state` block without that unit's own upstreams, and so does this.
  // A new unit is rendered without them too, since they may have no outputs yet.
  const whole = isRun || !readByState ? await renderUnit(job, unit) : undefined;
  const rendered =
    whole?.kind === 'rendered' && whole.engine
      ? whole
      : await renderFile(job, unit, configOf(context, unit), ALL_UNKNOWN);
  context.workspace.signal.throwIfAborted();
  if (rendered.kind === 'rendered' && (rendered.engine !== null || engine !== true)) return rendered.engine;
  const error = rendered.kind === 'rendered' ? '' : causeIn(context, unit, rendered.error);
  return `Terragrunt cannot evaluate ${unit}, so its engine is not known. ${error}`.trim();
}

/** Runs Terragrunt with the shim as its binary, and keeps the outputs that upstreams answered with. */
export async function startTerragrunt(
  job: DriverCall,
  { shim, first, identity, shimUnits: slots, gcEnv: tuning }: PreparedShim,
  [command, ...args]: [string, ...string[]],
  options: { adjust?: (env: Env) => Env; confirm?: boolean; tick?: () => void } = {},
): Promise<Transcript> {
  const { context } = job;
  const { dir, signal, config } = context.workspace;
  await checkTerragrunt(context.workspace);
  const own = await unitEnv(context, first, await signIn(context.workspace, identity));
  const guarded = slots.some(({ readSeparately }) => readSeparately) ? throughShimEnv(own) : own;
  const tuned = { ...guarded, ...tuning };
  const env = terragruntEnv(options.adjust?.(tuned) ?? tuned, config.binary ?? own.TG_TF_PATH);
  // After `--log-format json`, in two words, Terragrunt misses the `--json` of render.
  const flags = ['--tf-path', shim.program, '--log-format=json', '--no-color', '--no-tips'];
  if (slots.some((each) => mayHaveEngine(context, each.path))) flags.push('--no-engine');
  // Terragrunt reads the line for its first prompt. Every later prompt finds the input at its end, and fails.
  const input = options.confirm && !isNonInteractive(env) ? 'y\n' : '';
  const tick = options.tick ?? (() => undefined);
  const text = await supervise([command, ...flags, ...args], { cwd: dir, env, input, signal, shim, tick });
  for (const { path: unit, outputs } of slots) if (outputs === undefined) job.keepAnswer(unit, shim.trace(unit));
  job.collectUnknown(shim);
  return new Transcript(text, dir);
}

/** Terragrunt takes `{}` for a unit that never applied, and then fails or falls back on mocks. Nothing can read this. */
export const ALL_UNKNOWN = '{"(known after apply)":{"sensitive":false,"type":"bool","value":true}}\n';

// Terragrunt would read an upstream with its reader's variables and role. One that has others is read beforehand.

/** The upstreams whose outputs Terragrunt may ask for, where it runs the unit or, with `asUpstream`, only reads it. */
export function upstreamsAskedFor(
  { discovery: { units } }: DriverContext,
  unit: string,
  asUpstream = false,
): Set<string> {
  const direct = (name: string) => {
    const { upstreams = [], dependencies = [] } = units.get(name) ?? {};
    return upstreams.filter((each) => dependencies.some(({ upstream }) => (upstream ?? each) === each));
  };
  const further = (name: string) => (units.get(name)?.readByState ? [] : direct(name));
  return closure(asUpstream ? further(unit) : direct(unit), further);
}

/** Leaves in the job the outputs, or the error, of each such upstream of these units. */
export async function readSeparateUpstreams(
  job: DriverCall,
  task: Task,
  units: readonly string[],
  asUpstreams = false,
): Promise<void> {
  const { context } = job;
  const foreign = new Set<string>();
  for (const unit of units) {
    const asked = [...upstreamsAskedFor(context, unit, asUpstreams)].filter(
      (each) => job.outputsOf(each) === undefined,
    );
    refuseWithoutToken(context.workspace, [unit, ...asked]);
    const { key } = identityFor(context, unit, task);
    // So is one with an engine, which takes a process to find.
    const isForeign = (each: string) =>
      identityFor(context, each).key !== key || context.discovery.units.get(each)?.engine;
    for (const each of asked) if (isForeign(each) && !job.readErrors.has(each)) foreign.add(each);
  }

  const reads = await readAsDependent(job, [...foreign], 'upstream');
  for (const [upstream, first] of reads) {
    if (job.outputsOf(upstream) !== undefined) continue;
    // One upstream that fails stops Terragrunt from reading the others.
    const isOpen = first.trace.errors() === '' && reads.size > 1;
    const { trace, error } =
      (isOpen ? await readAsDependent(job, [upstream], 'upstream') : reads).get(upstream) ?? first;
    if (job.outputsOf(upstream) !== undefined) continue;
    const text = cleanOutput(trace.errors() || error);
    job.readErrors.set(upstream, context.discovery.units.get(upstream)?.decrypts ? withoutValues(text) : text);
  }
}
