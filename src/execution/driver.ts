import type { Purpose } from '../cloud/credentials/clouds.js';
import type { ClassifiedValues, ImpureValues } from '../core/impure.js';
import type { Plan } from '../core/plan/plan.js';
import type { Role } from '../core/units/backend.js';
import type { Env } from '../lib/process.js';

// A `cause` and a `log` are the tools' own text. They go through `Secrets.redact` before anyone sees them.

export interface Planned {
  kind: 'planned';
  plan: Plan;
  /** All that the binary's `show -json` says of the plan, secrets included. */
  json(): string;
  /** Where the root keeps its state. It holds no credential and no checkout path, so two runners agree on it. */
  address: string;
  /** The upstreams whose outputs it read. */
  reads: { path: string; source: 'planned' | 'applied' }[];
  /** What a reviewer should know, such as mocks that are the intended values. */
  remarks: string[];
  /** Where the binary ran, if it did so in this process, and where it keeps the modules that it fetched. */
  workingDirectory?: string;
  dataDirectory?: string;
  /** What `timestamp()` and `uuid()` gave, where the unit calls them and its plan has changes. */
  impure?: ClassifiedValues;
}

export interface Failed {
  kind: 'failed';
  cause: string;
  log: string;
  /** The saved plan, or what was pulled, no longer fits the state. Nothing was written, and a new try will do. */
  stale?: true;
}

export interface Deferred {
  kind: 'deferred';
  /** The upstream that has to apply first. */
  upstream: string;
  /** Such as `It reads output "id" of live/net, which is unknown until apply.` */
  cause: string;
}

/** What tells one state from the others of its address. It holds nothing of the state itself. */
interface StateVersion {
  lineage: string;
  serial: number;
  /** The object's version, where the backend keeps versions. */
  version: string | null;
}

/** Where a root's state stands after it was written. */
export interface StateVersionResult {
  state?: StateVersion & { address: string };
  /** Why `state`, or its version, is missing. */
  warning?: string;
}

export interface Applied {
  kind: 'applied';
  log: string;
}

/** `text` is the whole state in clear. It is null, as the rest, where the address has no state. */
export type PulledState = { kind: 'pulled'; address: string } & (
  { text: string; lineage: string; serial: number } | { text: null; lineage: null; serial: null }
);

export interface PushedState extends StateVersion {
  kind: 'pushed';
  address: string;
  /** Why the version is missing. */
  warning?: string;
}

/** The state that a write may replace, or null for none. */
export type ExpectedState = Pick<StateVersion, 'lineage' | 'serial'> | null;

export interface Wave {
  /** No root of a wave reads another. */
  paths: string[];
  action: 'apply' | 'destroy';
}

/** For the units of a wave that call `timestamp()` or `uuid()`. */
export interface ImpureOptions {
  /** The values to use again, by unit. */
  earlier: ReadonlyMap<string, ImpureValues>;
  showsValues: (path: string) => boolean;
}

/** Hears of each root while a wave runs. */
export type Progress = (path: string, step: 'planning' | 'planned' | 'applying' | 'applied' | 'failed') => void;

/** How roots are planned and applied. Each answer has an entry for every root asked about. */
export interface Driver {
  /**
   * Plans for a pull request: it takes no state lock, and keeps no plan that could be applied. An upstream in
   * `upstreams` is read through the outputs of that plan, any other through its applied outputs.
   */
  preview(wave: Wave, upstreams: ReadonlyMap<string, Plan>): Promise<Map<string, Planned | Failed | Deferred>>;
  /** A preview in which the roots in `copies` plan on those states in place of their own, which stay untouched. */
  previewOn(
    wave: Wave,
    upstreams: ReadonlyMap<string, Plan>,
    copies: ReadonlyMap<string, string>,
  ): Promise<Map<string, Planned | Failed | Deferred>>;
  /** Refresh-only plans of roots that do not read each other. Like a preview, it takes no lock and keeps nothing. */
  refresh(paths: string[]): Promise<Map<string, Planned | Failed>>;
  /** The same with whole plans, which compare the code with the live resources even under `-refresh=false`. */
  compare(paths: string[]): Promise<Map<string, Planned | Failed>>;
  /** Initializes the plain roots among these ahead of their plans, for steps that run between. It answers for failures alone. */
  init(paths: string[]): Promise<Map<string, Failed>>;
  /** Plans against real state and saves the plans in `directory`, a private one that the caller removes. */
  plan(wave: Wave, directory: string, impure?: ImpureOptions): Promise<Map<string, Planned | Failed>>;
  /**
   * The plans that an earlier process saved there. Refuses where a file is not as that process left it. With `only`,
   * just those are checked against their plan files and upstreams, and no other can be applied.
   */
  restore(directory: string, only?: string[]): Promise<Map<string, Planned>>;
  /** Applies these of the saved plans, and nothing else. */
  apply(paths: string[], directory: string): Promise<Map<string, (Applied | Failed) & StateVersionResult>>;
  /** Where each root keeps its state and how many resources are in it, without a plan. */
  locate(paths: string[]): Promise<Map<string, { kind: 'located'; address: string; resources: number } | Failed>>;
  /** Where each root keeps its state: from its configuration alone where that decides it, else as `locate` finds it. */
  addresses(paths: string[]): Promise<Map<string, { kind: 'located'; address: string } | Failed>>;
  /** Like `locate`, less the roots that keep their state at the address given for them. */
  locateMoved(expected: ReadonlyMap<string, string>): ReturnType<Driver['locate']>;
  /** The state of each root as it is now. Like the next two, it needs no plan where the root's backend can be told. */
  pull(paths: string[]): Promise<Map<string, PulledState | Failed>>;
  /** Where the state of each root stands now. What cannot be told is a warning. */
  stateVersions(paths: string[]): Promise<Map<string, StateVersionResult>>;
  /** One version of the object that holds the root's state, as it is stored: one that the binary encrypted stays so. */
  pullVersion(path: string, version: string): Promise<PulledState | Failed>;
  /**
   * Replaces the root's state, with the identity that applies and under the state lock. It fails as `stale` unless the
   * state is still the expected one. The lineage and serial in `text` do not count: they follow from `expected`.
   */
  push(path: string, text: string, expected: ExpectedState): Promise<PushedState | Failed>;
  /** What a user's command for the root gets: its variables, its cloud identity, and its tools first on PATH. */
  environmentOf(path: string, purpose: Purpose): Promise<Env>;
  /** Learns the secrets of a root that has no plan, from its inputs, its var files and its upstreams. */
  collectSecrets(path: string): Promise<void>;
  /** The root's `iam_role`. It costs a process. */
  roleOf(path: string): Promise<Role | null>;
}
