import type { Secrets } from '../../core/secrets/secrets.js';

/** What the drivers of one run know together: a scratch checkout reads the same states as the working tree. */
export class RunCache {
  static readonly #ofRun = new WeakMap<Secrets, RunCache>();
  readonly #applies = new Map<string, number>();
  /** How many resources the state at an address holds. */
  readonly resources = new Map<string, number>();
  /** The units whose secrets need not be read for the sake of their readers. */
  readonly secretsKnown = new Set<string>();

  /** The drivers of a run are those that share its secrets. */
  static of(secrets: Secrets): RunCache {
    const memory = RunCache.#ofRun.get(secrets) ?? new RunCache();
    RunCache.#ofRun.set(secrets, memory);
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

/** What upstreams answered to `output -json`, each until it applies. */
export class OutputCache {
  readonly #known = new Map<string, { text: string; applies: number }>();

  constructor(private readonly memory: RunCache) {}

  get(unit: string): string | undefined {
    const answer = this.#known.get(unit);
    return answer?.applies === this.memory.appliesOf(unit) ? answer.text : undefined;
  }

  set(unit: string, text: string): void {
    this.#known.set(unit, { text, applies: this.memory.appliesOf(unit) });
  }
}
