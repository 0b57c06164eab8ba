import type { Secrets } from '../../core/secrets/secrets.js';

/** What the drivers of one run know together: a scratch checkout reads the same states as the working tree. */
export class Memory {
  static readonly #ofRun = new WeakMap<Secrets, Memory>();
  readonly #applies = new Map<string, number>();
  /** How many resources the state at an address holds. */
  readonly resources = new Map<string, number>();
  /** The units whose secrets need not be read for the sake of their readers. */
  readonly secretsKnown = new Set<string>();

  /** The drivers of a run are those that share its secrets. */
  static of(secrets: Secrets): Memory {
    const memory = Memory.#ofRun.get(secrets) ?? new Memory();
    Memory.#ofRun.set(secrets, memory);
    return memory;
  }

  noteState(address: string, resources: number): void {
    // Each checkout has its own file at such an address.
    if (!address.startsWith('local:./')) this.resources.set(address, resources);
  }

  noteApply(unit: string): void {
    this.#applies.set(unit, this.appliesOf(unit) + 1);
    this.resources.clear();
  }

  appliesOf(unit: string): number {
    return this.#applies.get(unit) ?? 0;
  }
}
