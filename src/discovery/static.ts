import path from 'node:path';
import type { Workspace } from '../config/workspace.js';
import { STACK_FILE } from '../core/units/file-names.js';
import type { Units } from '../core/units/unit.js';
import { UserError } from '../lib/errors.js';
import { trackedFiles } from '../lib/git/changes.js';
import { Tree } from './files/tree.js';
import { layoutOf } from './graph/layout.js';
import { buildGraph } from './graph/unit-graph.js';
import { noStacks, stacksIn } from './stacks/stacks.js';

/** The units as the parser alone finds them, for a machine without Terragrunt. Filters are not applied. */
export async function staticUnits(workspace: Workspace): Promise<Units> {
  const tree = await Tree.open(workspace);
  const [stack] = stacksIn(tree, tree.dir).sort();
  if (stack !== undefined) {
    const file = tree.name(path.join(stack, STACK_FILE));
    throw new UserError(
      `${file} is a stack file, and only Terragrunt can tell its units. Put terragrunt on PATH and run again.`,
    );
  }
  const layout = await layoutOf(workspace, noStacks(tree), await trackedFiles(workspace.git));
  return (await buildGraph(layout, null, false)).units;
}
