// Tells a merged change that has not applied from a merged fix. A plan cannot: both leave the old value in the state.
import path from 'node:path';
import { type Check, readDrift, shortHash } from '../../../ledger/drift.js';
import { Ledger } from '../../../ledger/ledger.js';
import { isOwed, rootsOf } from '../../../ledger/state.js';
import { findCommit } from '../../../lib/git/history.js';
import type { Json } from '../../../lib/json.js';
import { applyingBranch } from '../../../workflow/branches.js';
import type { Checked, DriftScene } from '../find.js';
import { resourcesIn, type Target } from '../write-back/proof.js';
import { likeness, partAt } from '../write-back/values.js';

/** Stands in the ledger for a value that was written back. */
export const markOf = ({ address, path: keys }: Target, value: Json | undefined) =>
  shortHash(address, JSON.stringify(keys), likeness(value));

/** Of the attributes for which the code has a third value, those where that is a change that has yet to apply. */
export async function unapplied<T extends Target>(
  { context, checkouts }: DriftScene,
  pending: ReadonlyMap<string, T[]>,
  drifted: ReadonlyMap<string, Checked>,
): Promise<T[]> {
  if ([...pending.values()].flat().length === 0) return [];
  const { workspace, discovery } = checkouts.head;
  const { git, prefix } = workspace;
  const branch = await applyingBranch(context);
  const { seen, rollouts } = await new Ledger(workspace, branch).read();
  // Recording the check reports a damaged file.
  const checks = await readDrift(workspace, branch).catch(() => new Map<string, Check>());
  const owed = rollouts.flatMap(rootsOf).filter(isOwed);
  const since = seen === null ? null : await findCommit(git, seen);
  const changed = since === null ? [] : await git.list(['diff-tree', '-r', '-z', '--name-only', since, 'HEAD']);
  return [...pending].flatMap(([unit, targets]) => {
    const file = path.posix.join(prefix, unit, discovery.units.get(unit)?.configFile ?? '');
    if (!owed.some((root) => root.path === unit) && !changed.includes(file)) return [];
    const plan = drifted.get(unit)?.planned.plan;
    const resources = plan && resourcesIn(plan);
    return targets.filter((target) => {
      const change = resources?.get(target.address)?.change;
      return !change || !checks.get(unit)?.written?.includes(markOf(target, partAt(change.after, target.path)));
    });
  });
}
