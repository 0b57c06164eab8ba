// Finds which units include terragucci.hcl. It only parses their files, so it needs no credentials, and it works while
// terragucci.hcl is missing or broken.
import path from 'node:path';
import { identityOf } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import { fits, resolvePattern } from '../../core/units/pattern.js';
import type { Unit } from '../../core/units/unit.js';
import { Configuration } from '../../discovery/configuration/configuration.js';
import type { Layer } from '../../discovery/configuration/layer.js';
import { discoverGraph } from '../../discovery/discover.js';
import { openCheckout, type Tree } from '../../discovery/files/tree.js';
import type { Layout } from '../../discovery/graph/layout.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import { exactText, textsOf } from '../../hcl/value.js';
import { checkTerragrunt } from '../../toolchain/obtain.js';
import { GENERATED_FILE } from './generated-file.js';

/** The Terragrunt units of the working tree, and whether each includes terragucci.hcl. */
export interface UnitIncludes {
  layout: Layout;
  units: { unit: Unit; file: string; inclusion: Inclusion }[];
  inclusionOf: (file: string) => Inclusion;
}

export interface Inclusion {
  /** `overridden`: the unit includes the file, but its own `remote_state` or a later include's replaces the backend. */
  kind: 'absent' | 'overridden' | 'used';
  /** Whether it includes any file named terragucci.hcl. A template's relative path resolves only once generated. */
  includesByName: boolean;
  config: Configuration;
  /** The last file other than terragucci.hcl that gives the unit a `remote_state`. */
  other: Layer | undefined;
}

export async function findIncludes(workspace: Workspace): Promise<UnitIncludes> {
  await checkTerragrunt(workspace);
  // Lenient, as the file that is about to be replaced may be missing or broken.
  const [{ layout, units, parsedUnits }] = await discoverGraph(await openCheckout(workspace), { old: true });
  if (layout.stacks.failure) throw layout.stacks.failure;
  const inclusionOf = inclusionsIn(layout);
  const all = [...units.values()].flatMap((unit) => {
    const file = unit.plain === null ? parsedUnits.get(unit.path)?.file : undefined;
    return file === undefined ? [] : [{ unit, file, inclusion: inclusionOf(file) }];
  });
  return { layout, units: all, inclusionOf };
}

/** Examines a unit's file as if terragucci.hcl existed and were empty. A `handWritten` one is read as it is. */
export function inclusionsIn(
  { workspace, tree: actual }: Layout,
  { handWritten = false } = {},
): (file: string) => Inclusion {
  const generated = path.join(actual.dir, GENERATED_FILE);
  const tree = Object.assign(Object.create(actual) as Tree, {
    kind: (file: string) => (file === generated ? 'text' : actual.kind(file)),
    hcl: (file: string) => (file === generated && !handWritten ? actual.parse(file, '') : actual.hcl(file)),
  });
  return (file) => {
    const dir = path.dirname(file);
    const config = new Configuration(tree, file, identityOf(workspace, 'plan', tree.name(dir)).env);
    const { own } = config;
    const paths = blocksOf(own.hcl, 'include')
      .filter((block) => exactText(own.get(block, 'merge_strategy')) !== 'no_merge')
      .flatMap((block) => textsOf(own.get(block, 'path') ?? null).map((each) => resolvePattern(dir, each)));
    const isGenerated = (pattern: string) => fits(pattern, generated) || tree.real(pattern) === generated;
    const layers = config.merged();
    const position = layers.findIndex((layer) => isGenerated(layer.file));
    const last = layers.findLastIndex((layer) => hasRemoteState(layer) && config.isCertain(layer));
    const isShadowed = layers[last] === own || (position >= 0 && last > position);
    return {
      kind: !paths.some(isGenerated) ? 'absent' : isShadowed ? 'overridden' : 'used',
      includesByName: paths.some((each) => fits(path.basename(each), GENERATED_FILE)),
      config,
      other: layers.findLast(hasRemoteState),
    };
  };
}

function hasRemoteState({ hcl }: Layer): boolean {
  return blocksOf(hcl, 'remote_state').length > 0 || attributeOf(hcl, 'remote_state') !== undefined;
}
