import path from 'node:path';
import type { Workspace } from '../config/workspace.js';
import { isInside } from '../core/units/file-names.js';
import { isExact } from '../core/units/pattern.js';
import { filterFor } from '../execution/terragrunt/filter.js';
import { findEach } from './asking/find-each.js';
import { type Estate, estateOf } from './estate.js';
import { type Layout, layoutOf } from './layout.js';
import type { Stacks } from './stacks/stacks.js';

/**
 * Of an old commit, only these units and those that they depend on. Null where anything about them is out of the
 * ordinary, since that may take all units to explain.
 */
export async function estateAround(
  workspace: Workspace,
  stacks: Stacks,
  tracked: Layout['tracked'],
  names: readonly string[],
): Promise<Estate | null> {
  const { tree } = stacks;
  if (stacks.failure || !tree.hasTerragrunt() || workspace.config.projects.length > 0) return null;
  const layout = await layoutOf(workspace, stacks, tracked, { around: names.map((name) => path.join(tree.dir, name)) });
  const isKnown = (dir: string) => layout.units.has(dir) || (isExact(dir) && !isInside(tree.dir, dir));
  const isOrdinary = [...layout.readings.values()].every(
    ({ dir, edges, module }) =>
      // Only the addresses of all units tell whose state it reads.
      !module.readsState &&
      isKnown(dir) &&
      !filterFor(tree.name(dir)).includes('*') &&
      edges.every(({ targets }) => targets.every(isKnown)),
  );
  if (!isOrdinary) return null;
  const found = layout.units.size > 0 ? await findEach(layout, { alone: true }) : null;
  if ([...(found?.units.values() ?? [])].some(({ dependencies }) => !dependencies.every(isKnown))) return null;
  const estate = await estateOf(layout, found, true);
  return estate.problems.size === 0 ? estate : null;
}
