// What a change does to the units that stacks generate.
import path from 'node:path';
import { doubtOf, parentsOf, type PathIndex } from '../../core/units/claim.js';
import { isInside, STACK_FILE } from '../../core/units/file-names.js';
import { isExact } from '../../core/units/pattern.js';
import type { Unit } from '../../core/units/unit.js';
import type { Layout } from '../graph/layout.js';
import type { Inventory } from './inventory.js';

/** The directories of the stacks whose generation reads nothing that changed. */
export function untouchedStacks({ tree, stacks }: Layout, inventory: Inventory, changed: PathIndex): Set<string> {
  const untouched = stacks.generated.filter(({ all }) => {
    const claims = all.flatMap(({ findings }) => [...findings.claims.values()]);
    return inventory.followLinks(claims).every((claim) => changed.select(claim).length === 0);
  });
  return new Set(untouched.map(({ top }) => tree.name(top.dir)));
}

/** The generated files that differ between the commits, but for those of the stacks that are `alike`. */
export function generatedDifferences(
  old: Layout,
  { tree, stacks }: Layout,
  { generated }: Inventory,
  alike: ReadonlySet<string>,
): string[] {
  const before = new Map([...old.stacks.files].map(([file, hash]) => [old.tree.inRepository(file) ?? file, hash]));
  const outputs = stacks.generated.flatMap(({ top, outputs: own }) => (alike.has(tree.name(top.dir)) ? own : []));
  const spared = new Set(outputs.map((output) => tree.inRepository(output)));
  return [...new Set([...before.keys(), ...generated.keys()])].filter(
    (file) => before.get(file) !== generated.get(file) && !parentsOf(file).some((dir) => spared.has(dir)),
  );
}

/** Whether the units of the stack in that directory are not known, because it or all stacks cannot be generated. */
export function hasFailed({ tree, stacks: { failure, failed } }: Layout, directory: string): boolean {
  return failure !== null && (failed.length === 0 || failed.some(({ stack }) => tree.name(stack.dir) === directory));
}

export function generationReasons({ path: name, stack }: Unit, old: Layout, differing: PathIndex): string[] {
  if (stack === null) return [];
  if (hasFailed(old, stack.directory)) return [`${stack.file} cannot be generated at the base`];
  const dir = path.join(old.tree.dir, name);
  if (!old.units.has(dir)) return [`${stack.file} now generates it`];
  const own = old.tree.inRepository(dir) ?? name;
  const files = differing.select({ path: own, extent: 'unit' }).map((file) => file.slice(own.length + 1));
  const named = files.length > 3 ? `${files.length} files` : files.join(' and ');
  return files.length > 0 ? [`${stack.file} now generates its ${named} differently`] : [];
}

/** The directories of the failed stacks whose files, or whose templates, read something that changed. */
export function touchedFailures(layout: Layout, inventory: Inventory, changed: PathIndex): string[] {
  const { tree, stacks, others, candidates } = layout;
  const templates = [...candidates.values()].filter(({ dir }) => others.get(dir)?.endsWith('template'));
  const touched = stacks.failed.filter(({ stack }) => {
    const sources = stack.components.flatMap((component) => component.sources);
    const isNesting = sources.some((source) => isExact(source) && tree.files(source).includes(STACK_FILE));
    const own = templates.filter(({ dir }) => isNesting || sources.some((source) => isInside(source, dir)));
    // A stack that fails often claims every file, for want of knowing better.
    const claims = [stack, ...own]
      .flatMap(({ findings }) => [...findings.claims.values()])
      .filter((it) => !doubtOf(it));
    return inventory.followLinks(claims).some((claim) => changed.select(claim).length > 0);
  });
  return touched.map(({ stack }) => tree.name(stack.dir));
}
