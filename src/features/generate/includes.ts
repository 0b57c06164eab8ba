import path from 'node:path';
import { identityOf } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import { fits, resolvePattern } from '../../core/units/pattern.js';
import type { Unit } from '../../core/units/unit.js';
import { Configuration } from '../../discovery/configuration/configuration.js';
import type { Layer } from '../../discovery/configuration/layer.js';
import { discoverGraph } from '../../discovery/discover.js';
import type { Tree } from '../../discovery/files/tree.js';
import type { Layout } from '../../discovery/graph/layout.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import { exactText, textsOf } from '../../hcl/value.js';
import { checkTerragrunt } from '../../toolchain/obtain.js';
import { GENERATED_FILE } from './generated-file.js';

/** The Terragrunt units of the working tree, and how each stands to terragucci.hcl. */
export interface Includers {
  layout: Layout;
  units: { unit: Unit; file: string; inclusion: Inclusion }[];
  inclusionOf: (file: string) => Inclusion;
}

export async function includersOf(workspace: Workspace): Promise<Includers> {
  await checkTerragrunt(workspace);
  // Lenient, as the file that is about to be replaced may be missing or broken.
  const [{ layout, units, parsedUnits }] = await discoverGraph(workspace, true);
  if (layout.stacks.failure) throw layout.stacks.failure;
  const inclusionOf = inclusionsIn(layout);
  const all = [...units.values()].flatMap((unit) => {
    const file = unit.plain === null ? parsedUnits.get(unit.path)?.file : undefined;
    return file === undefined ? [] : [{ unit, file, inclusion: inclusionOf(file) }];
  });
  return { layout, units: all, inclusionOf };
}

// Which configurations include terragucci.hcl. The parser tells, so it takes no credentials, and the file may be missing.

export interface Inclusion {
  /** `shadowed`: a `remote_state` of its own, or of a later include, takes the place of the generated one. */
  kind: 'lacks' | 'shadowed' | 'decides';
  /** Whether it includes a file of that name anywhere. A template's relative path only leads there from its copy. */
  namesFile: boolean;
  config: Configuration;
  /** The last of its other files that has a `remote_state`. */
  other: Layer | undefined;
}

/** Tells of each configuration file of the checkout. A `handWritten` file of that name is read as any other. */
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
    const place = layers.findIndex((layer) => isGenerated(layer.file));
    const last = layers.findLastIndex((layer) => hasState(layer) && config.isCertain(layer));
    const isShadowed = layers[last] === own || (place >= 0 && last > place);
    return {
      kind: !paths.some(isGenerated) ? 'lacks' : isShadowed ? 'shadowed' : 'decides',
      namesFile: paths.some((each) => fits(path.basename(each), GENERATED_FILE)),
      config,
      other: layers.findLast(hasState),
    };
  };
}

function hasState({ hcl }: Layer): boolean {
  return blocksOf(hcl, 'remote_state').length > 0 || attributeOf(hcl, 'remote_state') !== undefined;
}
