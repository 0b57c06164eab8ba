/** The index of an item before and after. Null on one side where it was added or removed. */
export type IndexPair = [before: number | null, after: number | null];

/** How far ahead the two lists are searched for the place where they agree again. */
const HORIZON = 200;

/** Pairs up the items that differ, so that one inserted item does not show as a change to all that follow it. */
export function alignLists(before: readonly string[], after: readonly string[]): IndexPair[] {
  const pairs: IndexPair[] = [];
  let [left, right] = [0, 0];
  while (left < before.length || right < after.length) {
    if (before[left] === after[right]) {
      [left, right] = [left + 1, right + 1];
      continue;
    }
    const [removed, added] = gap(before.slice(left, left + HORIZON), after.slice(right, right + HORIZON));
    for (let step = 0; step < Math.max(removed, added); step++) {
      pairs.push([step < removed ? left + step : null, step < added ? right + step : null]);
    }
    [left, right] = [left + removed, right + added];
  }
  return pairs;
}

/** How many items each list has before the nearest one that both have. */
function gap(before: readonly string[], after: readonly string[]): [number, number] {
  let best: [number, number] = [before.length, after.length];
  for (const [removed, item] of before.entries()) {
    if (removed >= best[0] + best[1]) break;
    const added = after.indexOf(item);
    if (added >= 0 && removed + added < best[0] + best[1]) best = [removed, added];
  }
  return best;
}
