// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { mkdtemp, readdir, readlink, realpath, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { isInside } from '../core/units/file-names.js';
import { capture, type Env, isGroupRunning, isRunning, machineId } from '../lib/process.js';
import { GROUP_FILE, NAMES_FILE } from './shim/shim.js';
import { Trace } from './shim/trace.js';

const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */
const OUTSIDE = 'outside';

const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */
const SILENCE_MS = 60 * HEARTBEAT_MS;

const ownerSchema = z.object({ format: z.literal(1), machine: z.string(), host: z.string(), pid: z.int().positive() });

/** The scratch directories of this process, with their heartbeats. */
const open = new Map<string, NodeJS.Timeout>();

/** A directory of mode 0700, which `closeScratch` removes. */
export async function openScratch(env: Env): Promise<string> {
  const parent = await parentOf(env);
  await removeAbandoned(parent, env);
  const scratch = await mkdtemp(path.join(parent, PREFIX));
  const file = path.join(scratch, OWNER);
  const beat = () => {
    fs.utimes(file, new Date(), new Date(), () => undefined);
  };
  open.set(scratch, setInterval(beat, HEARTBEAT_MS).unref());
  fs.writeFileSync(file, JSON.stringify({ format: 1, machine: machineId(), host: os.hostname(), pid: process.pid }));
  return scratch;
}

export async function closeScratch(scratch: string, env: Env): Promise<void> {
  await removeOutside(scratch);
  await remove(scratch, env);
  clearInterval(open.get(scratch));
  open.delete(scratch);
  // A killed run whose binary was still saving its state when this run began can be cleaned up now.
  await removeAbandoned(path.dirname(scratch), env);
}

/** The scratch directories that the process `pid` of this machine has open, or has left. */
export async function scratchesOf(pid: number, env: Env): Promise<string[]> {
  const parent = await parentOf(env);
  const all = (await namesIn(parent)).filter((name) => name.startsWith(PREFIX)).map((name) => path.join(parent, name));
  return all.filter((scratch) => {
    try {
      return ownerOf(scratch).pid === pid;
    } catch {
      // It is no scratch directory, or was just removed.
      return false;
    }
  });
}

const parentOf = (env: Env) => realpath(env.RUNNER_TEMP ?? os.tmpdir());

const ownerOf = (scratch: string) => ownerSchema.parse(JSON.parse(fs.readFileSync(path.join(scratch, OWNER), 'utf8')));

/** A directory for saved plans. It lies beside `scratch`, so that it can outlast the run: see `handOverPlans`. */
export async function newPlansDirectory(scratch: string): Promise<string> {
  const directory = await mkdtemp(path.join(path.dirname(outermost(scratch)), PREFIX));
  removeWithRun(scratch, directory);
  return directory;
}

/** Leaves the plans for a later step of the job. A runner empties `RUNNER_TEMP` when the job ends. */
export function handOverPlans(scratch: string, directory: string): void {
  fs.rmSync(recordOf(scratch, directory), { force: true });
}

/**
 * Has a file or directory outside `scratch` removed when the run ends, or by the next run if this one is killed.
 * Call it before the file is written, with an absolute path that no other run uses.
 */
export function removeWithRun(scratch: string, target: string): void {
  const record = recordOf(scratch, target);
  fs.mkdirSync(path.dirname(record), { recursive: true });
  fs.rmSync(record, { force: true });
  // The record is a link because a link is written atomically. Half of a path would name some other file.
  fs.symlinkSync(target, record);
}

function recordOf(scratch: string, target: string): string {
  return path.join(outermost(scratch), OUTSIDE, createHash('sha256').update(target).digest('hex'));
}

/** The checkout of an older commit has a scratch directory inside the run's. */
const outermost = (scratch: string) => [...open.keys()].find((each) => isInside(each, scratch)) ?? scratch;

async function removeAbandoned(parent: string, env: Env): Promise<void> {
  for (const name of await namesIn(parent)) {
    const scratch = path.join(parent, name);
    try {
      if (!name.startsWith(PREFIX) || !isAbandoned(scratch)) continue;
      await removeOutside(scratch);
      if (isStillRunning(scratch)) continue;
      for (const file of copiesOfPreviews(scratch)) await rm(file, { force: true });
      await remove(scratch, env);
    } catch {
      // It is no scratch directory, or another run is removing it too. Neither is a reason to stop this run.
    }
  }
}

function isAbandoned(scratch: string): boolean {
  const stats = fs.lstatSync(scratch);
  if (open.has(scratch) || !stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
  const { machine, host, pid } = ownerOf(scratch);
  if (machine === machineId()) return !isRunning(pid);
  const silence = Date.now() - fs.statSync(path.join(scratch, OWNER)).mtimeMs;
  const isFromBeforeBoot = host === os.hostname() && silence > os.uptime() * 1000;
  return isFromBeforeBoot || silence > SILENCE_MS;
}

async function removeOutside(scratch: string): Promise<void> {
  for (const name of await namesIn(path.join(scratch, OUTSIDE))) {
    await rm(await readlink(path.join(scratch, OUTSIDE, name)), { recursive: true, force: true });
  }
}

/** The owner's file goes last, so that the next run finishes a removal that was cut short. */
async function remove(scratch: string, env: Env): Promise<void> {
  const names = (await namesIn(scratch)).filter((name) => name !== OWNER);
  // Node takes several times as long as rm over the thousands of files of an old commit.
  const checkouts = names.filter((name) => name.startsWith('checkout-'));
  if (checkouts.length > 0) await capture('rm', ['-rf', ...checkouts], { cwd: scratch, env }).catch(() => undefined);
  await Promise.all(names.map((name) => rm(path.join(scratch, name), { recursive: true, force: true })));
  await rm(scratch, { recursive: true, force: true });
}

const namesIn = (directory: string) => readdir(directory).catch((): string[] => []);

/** The tools outlive a killed run until they have saved their state, and need its files for that. */
export function isStillRunning(scratch: string): boolean {
  return shimsIn(scratch).some(isShimRunning);
}

/** The paths of the units in which the binary has started and not ended. */
export function unitsRunningIn(scratch: string): string[] {
  return shimsIn(scratch)
    .filter(isShimRunning)
    .flatMap((shim) => {
      const names = JSON.parse(textOf(path.join(shim, NAMES_FILE)) || '[]') as [string, string][];
      return names.flatMap(([name, unit]) => {
        const trace = new Trace(path.join(shim, 'units', name));
        return trace.started && !trace.done && trace.errors() === '' ? unit : [];
      });
    });
}

function isShimRunning(shim: string): boolean {
  const isBusy = entriesOf(path.join(shim, 'busy')).some((file) => textOf(file) !== '');
  return isBusy && isGroupRunning(Number(textOf(path.join(shim, GROUP_FILE))));
}

/** The copies of plans that previews wrote to a unit's own `-out` path. Only a killed preview leaves them behind. */
function copiesOfPreviews(scratch: string): string[] {
  return shimsIn(scratch)
    .filter((shim) => textOf(path.join(shim, 'settings')).includes("_task='preview'"))
    .flatMap((shim) => entriesOf(path.join(shim, 'units')))
    .flatMap((home) => {
      const trace = new Trace(home);
      const copy = trace.planCopy();
      // Somebody may have saved a plan of their own there since.
      const isOurs = copy && fs.existsSync(copy) && fs.readFileSync(copy).equals(fs.readFileSync(trace.planFile));
      return isOurs ? copy : [];
    });
}

/** An older commit's checkout and an ephemeral copy each have a scratch directory inside the run's. */
function shimsIn(directory: string): string[] {
  return entriesOf(directory).flatMap((entry) => {
    const name = path.basename(entry);
    if (name.startsWith('run-')) return entry;
    return /^(?:job-|checkout-|copy-|scratch$)/.test(name) ? shimsIn(entry) : [];
  });
}

function entriesOf(directory: string): string[] {
  const isDirectory = fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory();
  return isDirectory ? fs.readdirSync(directory).map((name) => path.join(directory, name)) : [];
}

const textOf = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
