// The shim stays in front of an engine: the unit's Terragrunt runs with --no-engine, and the binary behind the shim is
// a relay to the engine. Left to Terragrunt, an engine would take the shim's place, and every check in it.
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../lib/errors.js';
import { capture } from '../../lib/process.js';
import { refuserFor } from '../../toolchain/install/launcher.js';
import { cacheName } from '../binary/shim.js';
import { type Context, directoryOf, identityFor } from '../driver/context.js';
import { causeIn } from '../driver/failure.js';
import type { Job } from '../driver/job.js';
import { type Engine, programFor } from './program.js';
import { skipSetting, whyOff } from './switches.js';

/** Whether the unit has an `engine` block, or only Terragrunt can tell. */
export function mayHaveEngine({ discovery }: Context, unit: string): boolean {
  return Boolean(discovery.units.get(unit)?.engine);
}

/** Refuses those of the units that are certain to have an engine that cannot run. It starts no process. */
export function refuseEnginesOff(context: Context, units: Iterable<string>): void {
  for (const unit of units) if (context.discovery.units.get(unit)?.engine === true) refuseOff(context, unit);
}

/** Whether the unit's engine has done its work without the command that it was handed. */
export function bypassesShim(context: Context, unit: string): boolean {
  return mayHaveEngine(context, unit) && !fs.existsSync(witnessOf(context, unit));
}

export function engineRemarks(context: Context, unit: string): string[] {
  const setting = mayHaveEngine(context, unit) ? skipSetting(identityFor(context, unit).env) : undefined;
  return setting ? [`${setting} is set, and is ignored: the integrity checks of engines stay on. Unset it.`] : [];
}

/** What the shim runs for the unit in place of `binary`. `isRun` is false where Terragrunt only reads the unit. */
export async function throughEngine(job: Job, unit: string, binary: string, isRun: boolean): Promise<string> {
  const { context } = job;
  const { workspace, shell } = context;
  refuseEnginesOff(context, [unit]);
  const witness = witnessOf(context, unit);
  const engine = await engineOf(job, unit, isRun);
  if (engine === null) {
    fs.writeFileSync(witness, '');
    return binary;
  }
  const refuser = (message: string) => refuserFor(path.basename(binary), message, job.directory);
  if (typeof engine === 'string') return refuser(engine);
  refuseOff(context, unit);
  const local = fileOf(context, unit, engine.source);
  // Terragrunt would look for a missing file on GitHub.
  if (local === undefined && /^\.{0,2}(?:\/|$)/.test(engine.source)) {
    return refuser(`The engine of ${unit} is "${engine.source}", and there is no such file. Correct its source.`);
  }
  const wiring = { parent: job.directory, root: workspace.dir, shell, binary, witness };
  const program = programFor({ ...engine, source: local ?? engine.source }, wiring);
  if (local === undefined) await download(job, unit, engine, program);
  return program;
}

function refuseOff(context: Context, unit: string): void {
  const why = whyOff(identityFor(context, unit).env);
  if (why)
    throw new UserError(`${unit} has an engine block, and terragucci does not run it without its engine. ${why}`);
}

function witnessOf(context: Context, unit: string): string {
  return path.join(context.workspace.scratch, `engine-${cacheName(directoryOf(context, unit))}`);
}

/** A text says why it cannot be told. */
async function engineOf(job: Job, unit: string, isRun: boolean): Promise<Engine | null | string> {
  const { readByState, engine } = job.context.discovery.units.get(unit) ?? {};
  // As Terragrunt does, read such an upstream without its own upstreams. A new unit cannot wait for theirs either.
  const whole = isRun || !readByState ? await job.render(unit) : undefined;
  const rendered = whole?.kind === 'rendered' && whole.engine ? whole : await job.renderAlone(unit);
  job.context.workspace.signal.throwIfAborted();
  if (rendered.kind === 'rendered' && (rendered.engine !== null || engine !== true)) return rendered.engine;
  const error = rendered.kind === 'rendered' ? '' : causeIn(job.context, unit, rendered.error);
  return `Terragrunt cannot evaluate ${unit}, so its engine is not known. ${error}`.trim();
}

function fileOf(context: Context, unit: string, source: string): string | undefined {
  const places = [directoryOf(context, unit), context.workspace.dir].map((from) => path.resolve(from, source));
  return places.find((each) => fs.existsSync(each) && fs.statSync(each).isFile());
}

const downloads = new Map<string, Promise<unknown>>();

/** Two Terragrunts that download one engine write over each other, so the first call goes alone. */
async function download({ context }: Job, unit: string, engine: Engine, program: string): Promise<void> {
  const { binaries, discovery, workspace } = context;
  const env = await binaries.equip(discovery.units.get(unit), identityFor(context, unit).env);
  const key = JSON.stringify([engine.source, engine.version, engine.type, env.TG_ENGINE_CACHE_PATH]);
  // Where it fails, so does the unit's first command, and says why.
  const done =
    downloads.get(key) ?? capture(program, ['version'], { cwd: path.dirname(program), env, signal: workspace.signal });
  downloads.set(key, done);
  await done;
}
