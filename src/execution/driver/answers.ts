import type { Memory } from './memory.js';

/** What upstreams answered to `output -json`, each until it applies. */
export class Answers {
  readonly #known = new Map<string, { text: string; applies: number }>();

  constructor(private readonly memory: Memory) {}

  get(unit: string): string | undefined {
    const answer = this.#known.get(unit);
    return answer?.applies === this.memory.appliesOf(unit) ? answer.text : undefined;
  }

  set(unit: string, text: string): void {
    this.#known.set(unit, { text, applies: this.memory.appliesOf(unit) });
  }
}
