import type { Claim } from '../../core/units/claim.js';
import { ANY } from '../../core/units/pattern.js';
import type { Attribute } from '../../hcl/syntax.js';
import type { Env } from '../../lib/process.js';
import type { Tree } from './tree.js';

/** An attribute whose evaluation may fail. */
export interface Fault extends Pick<Attribute, 'line' | 'lastLine'> {
  file: string;
  cause: string;
  /** False where only a branch fails that may not be taken. */
  certain: boolean;
}

/** What comes to light while a unit or a stack is evaluated. */
export class Findings {
  readonly claims = new Map<string, Claim>();
  readonly faults: Fault[] = [];
  /** The Terragrunt files that have to load: its own, those included and those read outside `try`. */
  readonly loaded = new Set<string>();
  /** The values taken from the environment. They stay out of messages. */
  readonly environment = new Set<string>();
  /** The variables that it cannot be evaluated without, and whether only its own `inputs` need them. */
  readonly required = new Map<string, { byInputs: boolean }>();
  /** For each variable that it found unset, the one value that would change nothing, or null. */
  readonly unset = new Map<string, string | null>();
  /** Whether it may read a variable that the parser cannot name, by a computed `get_env` or in a `run_cmd`. */
  readsAnyVariable = false;
  decrypts = false;

  constructor(
    readonly tree: Tree,
    /** What the unit or the stack is evaluated with. */
    readonly env: Env,
  ) {}

  /** `pattern` and `through` are absolute. What lies outside the repository is passed over. */
  claim(pattern: string, { extent, verb, through, glob, except, doubt }: Omit<Claim, 'path'>): void {
    const path = this.tree.inRepository(pattern);
    if (path === null) return;
    const key = `${extent}\n${path}\n${glob ?? ''}\n${verb}`;
    if (this.claims.has(key)) return;
    const from = through === undefined ? undefined : (this.tree.inRepository(through) ?? undefined);
    this.claims.set(key, { path, extent, verb, through: from, glob, except, doubt });
  }

  claimEverything(doubt: string): void {
    this.claim(ANY, { extent: 'file', verb: 'reads', doubt });
  }

  /** Evaluates a part of a file. A chain of values that refer to each other can be longer than the stack. */
  follow(file: string, evaluation: () => unknown): void {
    try {
      evaluation();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.claimEverything(`the values of ${this.tree.name(file)} are too involved to follow`);
    }
  }

  noteUnset(name: string, standIn: string | null): void {
    this.unset.set(name, this.unset.has(name) && this.unset.get(name) !== standIn ? null : standIn);
  }

  noteRequired(name: string, byInputs: boolean): void {
    this.required.set(name, { byInputs: byInputs && this.required.get(name)?.byInputs !== false });
  }

  absorb(other: Findings, guarded: boolean): void {
    for (const [key, claim] of other.claims) if (!this.claims.has(key)) this.claims.set(key, claim);
    for (const value of other.environment) this.environment.add(value);
    this.decrypts ||= other.decrypts;
    this.readsAnyVariable ||= other.readsAnyVariable;
    for (const [name, standIn] of other.unset) this.noteUnset(name, standIn);
    if (guarded) return;
    for (const name of other.required.keys()) this.noteRequired(name, false);
    this.faults.push(...other.faults);
    for (const file of other.loaded) this.loaded.add(file);
  }

  /** A message without the checkout's path, and without what came from the environment. */
  scrub(message: string): string {
    let text = message.replaceAll(`${this.tree.dir}/`, '').replaceAll(`${this.tree.root}/`, '');
    const values = [...this.environment].filter((value) => value.length >= 4).sort((a, b) => b.length - a.length);
    for (const value of values) text = text.replaceAll(value, '***');
    return text;
  }
}
