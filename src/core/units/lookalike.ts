// Guesses which deleted unit was renamed to which new unit. It is only a hint: their states decide.

/** The code by which two units are compared. */
export interface UnitCode {
  /** The same for two units that use one module. Empty where the unit's own directory is its module. */
  module: string;
  text: string;
}

export interface RenameCandidate {
  from: string;
  to: string;
  /** Decides between pairs whose paths are equally near. The higher wins. */
  weight: number;
}

/** The share of its text that a file must keep for git to call it renamed. */
const ALIKE = 0.5;

/** The share of two units' text that is the same, up to 1. It is 0 where they do not look alike. */
export function similarityOf(one: UnitCode, other: UnitCode): number {
  if (one.module !== other.module) return 0;
  const linesOf = ({ text }: UnitCode) => text.split('\n').flatMap((line) => line.trim() || []);
  const sizeOf = (lines: string[]) => lines.reduce((sum, line) => sum + line.length, 0);
  const [mine, theirs] = [linesOf(one), linesOf(other)];
  const size = Math.max(sizeOf(mine), sizeOf(theirs));
  const share = size === 0 ? 1 : sizeOf(inBoth(mine, theirs)) / size;
  return share >= ALIKE ? share : 0;
}

/** The new path of each unit of `gone` that looks like one of `fresh`. */
export function guessRenames(
  gone: ReadonlyMap<string, UnitCode>,
  fresh: ReadonlyMap<string, UnitCode>,
): Map<string, string> {
  const pairs = [...gone].flatMap(([from, old]) =>
    [...fresh].map(([to, code]) => ({ from, to, weight: similarityOf(old, code) })).filter(({ weight }) => weight > 0),
  );
  return new Map(nearestPairs(pairs).map(({ from, to }) => [from, to]));
}

/**
 * Chooses among the pairs so that each unit is in one at most. The paths decide first: the copies of a unit in two
 * environments are often more like each other than either is like its own former self.
 */
export function nearestPairs<P extends RenameCandidate>(pairs: readonly P[]): P[] {
  const ranked = pairs
    .map((pair) => ({ pair, rank: rankOf(pair) }))
    .sort((a, b) => b.rank.map((value, index) => value - (a.rank[index] ?? 0)).find(Boolean) ?? 0);
  const taken = new Set<string>();
  return ranked.flatMap(({ pair }) => {
    if (taken.has(pair.from) || taken.has(pair.to)) return [];
    taken.add(pair.from).add(pair.to);
    return pair;
  });
}

function rankOf({ from, to, weight }: RenameCandidate): number[] {
  const wordsOf = (path: string) => path.split(/[-/_.: ]/).filter(Boolean);
  const [before, after] = [wordsOf(from), wordsOf(to)];
  const [dropped, added] = [without(before, after), without(after, before)];
  // As where prod becomes production.
  const isRespelled = (word: string) => added.some((other) => other.startsWith(word) || word.startsWith(other));
  const foldersOf = (path: string) => path.split('/').slice(0, -1);
  return [
    before.length - dropped.length,
    dropped.filter(isRespelled).length,
    Math.floor(weight),
    inBoth(foldersOf(from), foldersOf(to)).length,
    weight,
    -added.length,
  ];
}

/** The items of `one` that are left when each item of `other` has taken out one that equals it. */
function without(one: readonly string[], other: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of other) counts.set(item, (counts.get(item) ?? 0) + 1);
  return one.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

const inBoth = (one: readonly string[], other: readonly string[]) => without(one, without(one, other));
