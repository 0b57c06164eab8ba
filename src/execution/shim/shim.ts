import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { shellQuote } from '../../lib/shell.js';
import { Trace } from './trace.js';

/** What the shim does for the units of the wave. Under `read` there are none, and it only answers for upstreams. */
export type Task = 'preview' | 'plan' | 'show' | 'apply' | 'locate' | 'push' | 'read';

/** Makes a plan read the live resources whatever the user's flags say: `only` that, or `first`. */
export type Refresh = 'only' | 'first';

/** A unit in whose directory the shim may be started. */
export interface ShimUnit {
  path: string;
  /** Absolute. */
  directory: string;
  binary: string;
  /** A `member` gets the task. An `upstream` only tells its outputs, and under `peek` also where its state is. */
  role: 'member' | 'upstream' | 'peek';
  /** The answer to `output -json`, where it is known. */
  outputs?: string;
  /** An upstream with other variables or another role than the process has. The binary is not run for it. */
  readSeparately?: boolean;
  /** Why its outputs could not be read. */
  error?: string;
  /** The working directory that this process has initialized already. */
  initialized?: string;
  /** Which of `output`, `show` and `state` take `-var` in this release of the binary. */
  takeVariables?: readonly string[];
  /** Whether the saved plan needs variables that it does not hold. */
  ephemeral?: boolean;
  /** Whether the apply may run a provisioner. */
  provisions?: boolean;
  /** Whether the stored state may tell all the secrets of the apply, and where it is if it is a local file. */
  maySkipShow?: boolean;
  stateFile?: string;
}

export interface ShimSettings {
  shell: string;
  task: Task;
  destroy: boolean;
  refresh: Refresh | undefined;
  /** The binary whose version Terragrunt is told. */
  binary: string;
  /** The working directory, and what that binary has said of its version there. */
  root: string;
  version: string | undefined;
  /** Whether a plan takes the state lock. */
  locks: boolean;
  /** The variables that are for Terragrunt alone. Their names are ones that a shell can spell. */
  terragruntOnlyEnv: Record<string, string>;
  units: ShimUnit[];
}

/** The name that Terragrunt gives to the cache of the unit in `directory`. */
export function cacheName(directory: string): string {
  return createHash('sha1').update(directory).digest('base64url');
}

/** Each is spelt out, or the bundler would not take it along. */
const PARTS = [
  new URL('../binary/script/enter.sh', import.meta.url),
  new URL('../binary/script/arguments.sh', import.meta.url),
  new URL('../binary/script/binary.sh', import.meta.url),
  new URL('../binary/script/init.sh', import.meta.url),
  new URL('../binary/script/state.sh', import.meta.url),
  new URL('../binary/script/plan.sh', import.meta.url),
  new URL('../binary/script/apply.sh', import.meta.url),
  new URL('../binary/script/main.sh', import.meta.url),
];

/** In a shim's directory: the name of each folder in `units`, with the path of its unit. */
export const NAMES_FILE = 'names.json';

let script: string | undefined;

/** The directory through which one Terragrunt process, its shims and this process talk. */
export class Shim {
  readonly program: string;
  readonly cancelFile: string;
  readonly #homes = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  #heard = 0;

  constructor(
    readonly directory: string,
    {
      shell,
      task,
      destroy,
      refresh,
      binary,
      root,
      version,
      locks,
      terragruntOnlyEnv: loan,
      units: slots,
    }: ShimSettings,
  ) {
    for (const name of ['bin', 'busy', 'strangers']) fs.mkdirSync(path.join(directory, name), { recursive: true });
    this.program = path.join(directory, 'bin', path.basename(binary));
    this.cancelFile = path.join(directory, 'cancelled');
    script ??= PARTS.map((part) => fs.readFileSync(part, 'utf8')).join('\n');
    fs.writeFileSync(this.program, `#!${shell}\n${script}`, { mode: 0o700 });
    fs.writeFileSync(path.join(directory, 'events'), '');
    fs.writeFileSync(path.join(directory, 'version'), version ?? '');
    const mixed = slots.some(({ readSeparately: foreign }) => foreign);
    // Where there are foreign upstreams, a directory that belongs to no slot may be that of one.
    const unset = { member: false, peek: false, foreign: mixed, initialized: '', ephemeral: false, detailed: false };
    const lists = { takeVariables: '', variables: '', environment: '', added: '', refusal: '' };
    writeSettings(directory, {
      task,
      destroy,
      refresh: refresh ?? '',
      binary,
      versioned: binary,
      root,
      locks,
      applyCommand: destroy ? 'destroy' : 'apply',
      ...unset,
      ...lists,
    });
    // The unit's own extra_arguments may have set one of them.
    const returns = Object.entries(loan).map(
      ([name, value]) => `[ "\${${name}-}" != ${shellQuote(value)} ] || unset ${name}\n`,
    );
    fs.appendFileSync(path.join(directory, 'settings'), returns.join(''));
    for (const slot of slots) this.#add(slot);
    fs.writeFileSync(path.join(directory, NAMES_FILE), JSON.stringify([...this.#paths]));
  }

  /** The unit's own directory here, where a caller leaves what the task needs. */
  home(unit: string): string {
    return this.#homes.get(unit) ?? path.join(this.directory, 'absent');
  }

  trace(unit: string): Trace {
    return new Trace(this.home(unit));
  }

  /** What the shim did in directories that belong to no slot. */
  unknownTraces(): Trace[] {
    const parent = path.join(this.directory, 'strangers');
    return fs.readdirSync(parent).map((name) => new Trace(path.join(parent, name)));
  }

  version(): string {
    return fs.readFileSync(path.join(this.directory, 'version'), 'utf8');
  }

  /** Whether a binary may still be running. */
  isBusy(): boolean {
    const parent = path.join(this.directory, 'busy');
    return fs.readdirSync(parent).some((name) => fs.statSync(path.join(parent, name)).size > 0);
  }

  /** The units that have started or finished since the last call. */
  newEvents(): { path: string; done: boolean }[] {
    const lines = fs.readFileSync(path.join(this.directory, 'events'), 'utf8').split('\n').slice(this.#heard, -1);
    this.#heard += lines.length;
    return lines.flatMap((line) => {
      const [event, name = ''] = line.split(' ');
      const unit = this.#paths.get(name);
      return unit === undefined ? [] : [{ path: unit, done: event === 'done' }];
    });
  }

  #add(slot: ShimUnit): void {
    const { path: unit, directory, binary, role, outputs, error } = slot;
    const { readSeparately: foreign = false, initialized = '', ephemeral = false, provisions = true } = slot;
    const name = cacheName(directory);
    const home = path.join(this.directory, 'units', name);
    const mirror = path.join(this.directory, 'paths', directory);
    this.#homes.set(unit, home);
    this.#paths.set(name, unit);
    fs.mkdirSync(home, { recursive: true });
    fs.mkdirSync(mirror, { recursive: true });
    fs.writeFileSync(path.join(mirror, '.terragrunt-cache'), `${name}\n`);
    const roles = { member: role === 'member', peek: role === 'peek' };
    const { maySkipShow: unmarked = false, stateFile = '' } = slot;
    const takeVariables = slot.takeVariables?.join(' ') ?? '';
    writeSettings(home, {
      binary,
      ...roles,
      foreign,
      initialized,
      ephemeral,
      provisions,
      unmarked,
      stateFile,
      takeVariables,
    });
    if (error !== undefined) fs.writeFileSync(path.join(home, 'unread'), error);
    if (outputs !== undefined) fs.writeFileSync(path.join(home, 'outputs'), outputs);
  }
}

function writeSettings(directory: string, settings: Record<string, string | boolean>): void {
  const text = (value: string | boolean) => (typeof value === 'string' ? value : value ? '1' : '');
  const lines = Object.entries(settings).map(([name, value]) => `_${name}=${shellQuote(text(value))}\n`);
  fs.writeFileSync(path.join(directory, 'settings'), lines.join(''));
}

/** In a shim's directory: the process group of the program that was last started with it. */
export const GROUP_FILE = 'group';
