import { attributeName } from '../../../core/diff/describe.js';
import type { AttributeDrift, ResourceDrift } from '../../../core/plan/drift.js';
import type { Tree } from '../../../discovery/files/tree.js';
import type { DriftScene } from '../find.js';
import type { Target } from '../write-back/proof.js';
import type { UnitFile } from '../write-back/unit-file.js';
import type { Path } from '../write-back/values.js';
import { type Edit, editsOf, nameOf, writesFor } from './draft.js';
import { REASONS } from './reasons.js';
import { obstacleOf, type Subject } from './subject.js';

/** One drifted attribute on its way to an outcome. It gets an edit unless it gets a reason. */
export interface Item extends Target {
  resource: ResourceDrift;
  drift: AttributeDrift | null;
  reason: string | null;
  input?: Path;
}

export interface FixOutcome {
  address: string;
  /** Null for a deleted resource, whose `path` is empty. */
  attribute: string | null;
  path: Path;
  /** `file` is relative to the repository. */
  written: { file: string; input: string } | null;
  reason: string | null;
}

export const isTargetOf = (edit: Edit) => (item: Item) => edit.targets.includes(item);

export function itemsOf(scene: DriftScene, tree: Tree, unit: string, drifted: ResourceDrift[]): Item[] {
  const obstacle = obstacleOf(scene, tree, unit);
  const stack = scene.checkouts.head.discovery.units.get(unit)?.stack;
  const gone = stack ? `${REASONS.deleted} ${REASONS.generated(stack.file)}` : REASONS.deleted;
  return drifted.flatMap((resource): Item[] => {
    const { address, deleted, attributes } = resource;
    if (deleted) return [{ address, path: [], resource, drift: null, reason: gone }];
    return attributes.map((drift) => {
      return { address, path: drift.path, resource, drift, reason: drift.sensitive ? REASONS.sensitive : obstacle };
    });
  });
}

/** Gives a reason to each item that gets no edit. */
export function draft(subject: Subject, items: Item[]): Edit[] {
  const wishes = items.flatMap((item) => {
    const writes = item.drift ? writesFor(subject, item.resource, item.drift) : [];
    if (typeof writes === 'string') item.reason = writes;
    else item.input = writes[0]?.input ?? [];
    return typeof writes === 'string' ? [] : writes.map((write) => ({ target: item, write }));
  });
  const { edits, contested } = editsOf(wishes);
  for (const edit of contested) {
    for (const item of items.filter(isTargetOf(edit))) item.reason = REASONS.contested(nameOf(edit.input));
  }
  return edits;
}

export function outcomeOf({ reportBuilder }: DriftScene, item: Item, file: UnitFile | undefined): FixOutcome {
  const { address, path: keys, drift, input = [] } = item;
  const clean = (text: string) => reportBuilder.secrets.redact(text);
  const written = item.reason === null && file ? { file: file.name, input: clean(nameOf(input)) } : null;
  const reason = written ? null : clean(item.reason ?? REASONS.needless);
  return { address, attribute: drift && attributeName(keys, reportBuilder.secrets), path: keys, written, reason };
}
