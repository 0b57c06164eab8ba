import type { Workspace } from '../../config/workspace.js';
import type { Unit } from '../../core/units/unit.js';
import { surveyed } from '../../discovery/discover.js';
import type { Layout } from '../../discovery/graph/layout.js';
import { checkTerragrunt } from '../../toolchain/install/check.js';
import { type Inclusion, inclusionsIn } from './hcl/inclusion.js';

/** The Terragrunt units of the working tree, and how each stands to terragucci.hcl. */
export interface Includers {
  layout: Layout;
  units: { unit: Unit; file: string; inclusion: Inclusion }[];
  inclusionOf: (file: string) => Inclusion;
}

export async function includersOf(workspace: Workspace): Promise<Includers> {
  await checkTerragrunt(workspace);
  // Lenient, as the file that is about to be replaced may be missing or broken.
  const [{ layout, units, readings }] = await surveyed(workspace, true);
  if (layout.stacks.failure) throw layout.stacks.failure;
  const inclusionOf = inclusionsIn(layout);
  const all = [...units.values()].flatMap((unit) => {
    const file = unit.plain === null ? readings.get(unit.path)?.file : undefined;
    return file === undefined ? [] : [{ unit, file, inclusion: inclusionOf(file) }];
  });
  return { layout, units: all, inclusionOf };
}
