/** What a plan said of a set of edits. */
export interface Verdict<Edit> {
  /** Those that are known to be at fault, and why. */
  blamed: Map<Edit, string>;
  /** What else went wrong, where it is not known which edit did it. */
  fault: string | null;
}

export interface Sifted<Edit> {
  /** A plan of exactly these has passed. */
  kept: Edit[];
  dropped: Map<Edit, string>;
}

/** Yields each set of edits that it wants planned: all at first, then halves of those that fail. */
export function* sift<Edit>(edits: readonly Edit[]): Generator<Edit[], Sifted<Edit>, Verdict<Edit>> {
  const sifted: Sifted<Edit> = { kept: [], dropped: new Map() };
  const verdicts = new Map<string, Verdict<Edit>>();
  const queue = [[...edits]];
  for (let group = queue.shift(); group !== undefined; group = queue.shift()) {
    if (group.length === 0) continue;
    const trial = [...sifted.kept, ...group];
    const key = trial.map((edit) => edits.indexOf(edit)).join();
    const verdict = verdicts.get(key) ?? (yield trial);
    verdicts.set(key, verdict);

    const guilty = [...verdict.blamed].filter(([edit]) => group.includes(edit));
    const [fault = null] = verdict.fault === null ? verdict.blamed.values() : [verdict.fault];
    if (guilty.length > 0) {
      for (const [edit, reason] of guilty) sifted.dropped.set(edit, reason);
      queue.unshift(group.filter((edit) => !sifted.dropped.has(edit)));
    } else if (fault === null) sifted.kept = trial;
    else if (group.length === 1) for (const edit of group) sifted.dropped.set(edit, fault);
    else queue.unshift(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return sifted;
}
