// A unit's state is from before its change, so the dependencies that the change removes still matter.
import { ancestors } from '../../estate/graph.js';
import type { Unit } from '../../estate/unit.js';
import type { Root } from '../../ledger/state.js';
import type { Checkouts } from '../checkouts.js';
import type { Journal } from '../journal.js';
import { suspectsAmong } from './suspects.js';

/** Learns the secrets of the upstreams that the roots no longer read: a plan shows them, unmarked, as old values. */
export async function recallSecrets(checkouts: Checkouts, roots: readonly Root[], journal: Journal): Promise<void> {
  const readBy = (unit?: Unit) => unit?.dependencies.flatMap(({ upstream }) => upstream ?? unit.upstreams) ?? [];
  const changed = await beforeChange(checkouts, roots);
  for (const checkout of new Set(changed.map(({ before }) => before))) {
    const dropped = changed.flatMap(({ path, was, before }) => {
      const kept = readBy(checkouts.head.survey.units.get(path));
      const former = before === checkout ? readBy(before.survey.units.get(was)) : [];
      return former.filter((upstream) => !kept.includes(upstream)).map((upstream) => ({ path, upstream }));
    });
    const located = await checkout.driver.locate([...new Set(dropped.map(({ upstream }) => upstream))]);
    for (const { path, upstream } of dropped) {
      if (located.get(upstream)?.kind === 'located') continue;
      journal.hideValues(
        path,
        `The values of ${path} are not shown: they may hold a secret of ${upstream}, which cannot be read.`,
      );
    }
  }
}

/** The owed roots that read one of the deleted units until their change applies. The destroy has to wait for them. */
export async function formerReaders(checkouts: Checkouts, owed: readonly Root[], pushed: readonly Root[]) {
  const deleted = pushed.filter((root) => root.destroy).map((root) => root.path);
  const changed = deleted.length > 0 ? await beforeChange(checkouts, owed) : [];
  const readers = changed.filter(({ was, before }) => {
    const read = ancestors(before.survey.units, was);
    return deleted.some((path) => read.has(path));
  });
  return readers.map(({ path }) => path);
}

async function beforeChange(checkouts: Checkouts, roots: readonly Root[]) {
  const changed = [];
  for (const { path, was } of await suspectsAmong(roots, checkouts.head.workspace.git)) {
    // The check of the addresses warns of a commit that cannot be surveyed.
    const before = was && (await checkouts.at(was.commit).catch(() => null));
    if (was && before) changed.push({ path, was: was.path, before });
  }
  return changed;
}
