/** How often each unit has applied. All drivers share it: a scratch checkout reads the same states. */
const applies = new Map<string, number>();

export function noteApply(unit: string): void {
  applies.set(unit, (applies.get(unit) ?? 0) + 1);
}

/** What upstreams answered to `output -json`, each until it applies. */
export class Answers {
  readonly #known = new Map<string, { text: string; applies: number | undefined }>();

  get(unit: string): string | undefined {
    const answer = this.#known.get(unit);
    return answer?.applies === applies.get(unit) ? answer?.text : undefined;
  }

  set(unit: string, text: string): void {
    this.#known.set(unit, { text, applies: applies.get(unit) });
  }
}
