import path from 'node:path';
import { linkFollower, parentsOf, reasonsFor } from '../../core/units/claim.js';
import { isByproduct, isCode, isInside, LOCK_FILE, STACK_FILE } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import { accessChanged } from '../../core/units/identity.js';
import type { Reach } from '../../core/units/reach.js';
import { changedSettings, declaredReads } from '../../core/units/settings.js';
import { changedSince, linksRemovedSince, touchesText } from '../../lib/git/changes.js';
import type { Layout } from '../graph/layout.js';
import { type UnitGraph, extraEdgesOf } from '../graph/unit-graph.js';
import { filterFilesOf, filtersOf } from '../terragrunt/find.js';
import { Base } from './base.js';
import { generatedDifferences, generationReasons, hasFailed, touchedFailures, untouchedStacks } from './generated.js';
import type { Inventory } from './inventory.js';
import { repinned } from './pins.js';
import { lacksAny, plainGone, vanishedSince } from './vanished.js';

/** See `Discovery.reach`. */
export async function reachOf(estate: UnitGraph, inventory: Inventory, commit: string): Promise<Reach> {
  const { layout, units } = estate;
  const { workspace, tree } = layout;
  const [tracked, unlinked, touchesExclusions, base] = await Promise.all([
    changedSince(workspace.git, commit),
    linksRemovedSince(workspace.git, commit),
    touchesText(workspace.git, commit, 'exclude_dependencies'),
    Base.open(workspace, commit),
  ]);
  const kept = tracked.filter((file) => path.basename(file) === LOCK_FILE || !isByproduct(file));
  const files = [...kept.filter((file) => !inventory.isGenerated(file)), ...inventory.added];
  const changed = [...files, ...(await newlyFound(layout, files, commit))];
  const direct = new Map<string, string[]>();
  const add = (unit: string, ...reasons: string[]) => {
    if (reasons.length > 0) direct.set(unit, [...(direct.get(unit) ?? []), ...reasons]);
  };

  const absolute = changed.map((file) => path.join(tree.root, file));
  const refiltered = filterFilesOf(tree).some((file) => absolute.includes(file));
  const resettled = base.config === null || accessChanged(base.config, workspace.config);
  const untouched = untouchedStacks(layout, inventory, inventory.indexOf(changed));
  const regenerated =
    untouched.size < layout.stacks.generated.length || absolute.some((file) => path.basename(file) === STACK_FILE);
  const isWide =
    (layout.stacks.generated.length > 0 && resettled) ||
    refiltered ||
    mayRemoveUnits(layout, absolute) ||
    (await mayChangePlainRoots(layout, base, absolute));
  // These are generated alike at both commits.
  const alike = isWide || layout.plain.size > 0 ? new Set<string>() : untouched;
  const old = isWide || regenerated ? await base.layoutWithout(alike) : null;
  for (const stack of alike) if (old && hasFailed(old, stack)) alike.delete(stack);
  const unused = old ? forgetUnused(estate, old, absolute) : [];
  // A stack that fails may well name them still.
  const warnings = layout.stacks.failure ? [] : unused;

  const differing = old ? generatedDifferences(old, layout, inventory, alike) : [];
  const [index, regenerations] = [inventory.indexOf([...changed, ...differing], changed), inventory.indexOf(differing)];
  const formerReads = declaredReads(base.config ?? workspace.config, workspace.prefix);
  // A wildcard may have led through them.
  const followRemoved = linkFollower(new Map(unlinked.map((link) => [link, { target: link, toDirectory: true }])));
  const isReconfigured = JSON.stringify(base.config) !== JSON.stringify(workspace.config);
  const wasExcluded = matcher(base.config?.terragrunt.exclude ?? []);
  for (const [name, unit] of units) {
    const { excluded } = unit;
    const generation =
      old && !alike.has(unit.stack?.directory ?? '') ? generationReasons(unit, old, regenerations) : [];
    if (generation.length > 0) add(name, ...generation);
    else {
      const claims = inventory.claimsOf(name, formerReads(name));
      const own = layout.plain.get(name)?.narrow(claims, base.config ?? workspace.config) ?? claims;
      add(name, ...reasonsFor(followRemoved(own), index, workspace.prefix));
    }
    if (old && !direct.has(name)) {
      if (unit.plain && !old.plain.has(name)) add(name, 'it was no root at the base');
      else if (!unit.plain && old.others.has(path.join(old.tree.dir, name))) add(name, 'it was no unit at the base');
    }
    const settings = base.config && isReconfigured ? changedSettings(base.config, workspace.config, name) : [];
    add(name, ...settings.map((key) => `${key} changed in terragucci.yml`));
    if (base.config === null) add(name, 'terragucci.yml cannot be read at the base');
    if (excluded === null && wasExcluded(name)) add(name, 'it is no longer excluded');
  }
  for (const [name, reasons] of await repinned(estate, base, changed)) add(name, ...reasons);

  const isAnyReached = direct.size > 0 || old !== null;
  if (refiltered || (isAnyReached && (touchesExclusions || excludesByOthers(estate)))) {
    const before = await base.estate();
    for (const [name, { excluded }] of units) {
      if (excluded !== null || wasExcluded(name)) continue;
      if (before === null) add(name, 'what was excluded at the base cannot be told');
      else if (before.units.get(name)?.excluded) add(name, 'it is no longer excluded');
    }
  }

  const gone = old && lacksAny(estate, old) ? await vanishedSince(base, estate) : { vanished: [], warnings: [] };
  if (old) gone.vanished = gone.vanished.filter(({ path: name }) => !isOfFailedStack(layout, old, name));
  if (old && old.plain.size + layout.plain.size > 0) {
    const plain = await plainGone(base, estate);
    gone.vanished.push(...plain.vanished);
    gone.warnings.push(...plain.warnings);
    await extraEdgesOf(estate);
  }
  if (old) await estate.extraEdges?.depart(old, gone.vanished);
  const isMended = (stack: string) => old !== null && hasFailed(old, stack) && !hasFailed(layout, stack);
  if (old && [...old.stacks.skipped.keys()].map((dir) => old.tree.name(dir)).some(isMended)) {
    warnings.push('A stack cannot be generated at the base, so comparing with that finds no unit that it has dropped.');
  }
  warnings.push(...gone.warnings, ...unnamedTemplates(layout, absolute));
  const failedStacks = touchedFailures(layout, inventory, index);
  return { direct, vanished: gone.vanished, warnings, failedStacks };
}

/** Whether a unit of the base may be missing only because its stack cannot be generated now. */
function isOfFailedStack(head: Layout, old: Layout, unit: string): boolean {
  const origin = old.origins.get(path.join(old.tree.dir, unit))?.stack;
  return origin !== undefined && hasFailed(head, old.tree.name(origin));
}

/** The new directories that `find_in_parent_folders` finds. git tells only of the files in them. */
async function newlyFound({ workspace, units }: Layout, changed: readonly string[], commit: string): Promise<string[]> {
  const parents = new Set(changed.flatMap(parentsOf));
  const found = new Set<string>();
  for (const { findings } of units.values()) {
    for (const { verb, extent, path: dir } of findings.claims.values()) {
      if (verb === 'looks for' && extent === 'file' && parents.has(dir)) found.add(dir);
    }
  }
  if (found.size === 0) return [];
  const old = await workspace.git.list(['ls-tree', '-z', '-t', '--name-only', commit, '--', ...found]);
  return [...found].filter((dir) => !old.includes(dir));
}

/** A unit goes with its configuration file, or with the submodule that it is in. */
function mayRemoveUnits({ tree, units, tracked }: Layout, changed: readonly string[]): boolean {
  return changed.some((file) => {
    if (!isInside(tree.dir, file)) return false;
    if (tree.unitFiles.includes(path.basename(file))) return !units.has(path.dirname(file)) && tree.kind(file) === null;
    return tracked.get(tree.inRepository(file) ?? '')?.kind === 'submodule' || path.basename(file) === '.gitmodules';
  });
}

/** Whether the base may have other plain roots than the working tree. Without Terragrunt any code can decide that. */
async function mayChangePlainRoots(layout: Layout, base: Base, changed: readonly string[]): Promise<boolean> {
  const { workspace, tree, units } = layout;
  const [before, now] = [base.config ?? workspace.config, workspace.config].map(({ roots, projects }) =>
    JSON.stringify([roots, projects]),
  );
  if (before !== now) return true;
  const code = changed.filter((file) => isCode(path.basename(file)));
  if (!layout.hasTerragrunt) return code.length > 0;
  // The change may bring the first unit, beside which no root is found by its backend.
  if (![...units.values()].every(({ file }) => changed.includes(file))) return false;
  if (code.some((file) => tree.kind(file) === null)) return true;
  const { findRootModules: discover } = await import('../plain/search.js');
  return discover(tree, undefined, () => 'tofu').some((dir) => !units.has(dir));
}

/** A unit's exclusion follows from what it reads, except where it follows from other units. */
function excludesByOthers({ layout, parsedUnits }: UnitGraph): boolean {
  if (filtersOf(layout.tree).some((query) => query.includes('...'))) return true;
  return [...parsedUnits.values()].some(({ mayExcludeOthers }) => mayExcludeOthers);
}

/** A template or a legacy root whose last use the change removes has not thereby become a unit. */
function forgetUnused({ units, parsedUnits }: UnitGraph, old: Layout, changed: readonly string[]): string[] {
  return [...parsedUnits].flatMap(([name, { file, module }]) => {
    const kind = units.get(name)?.stack === null ? old.others.get(path.join(old.tree.dir, name)) : undefined;
    const isRoot = kind === 'root' && !module.hasOwnCode && !(module.exists && changed.includes(file));
    if (kind !== 'template' && !isRoot) return [];
    units.delete(name);
    const use = isRoot ? 'No unit includes the root configuration in' : 'No stack names the template';
    return `${use} ${name} any more, so later runs take it for a unit. Delete it, or add it to terragrunt.exclude.`;
  });
}

function unnamedTemplates({ tree, others, candidates }: Layout, changed: readonly string[]): string[] {
  return changed
    .filter(
      (file) =>
        others.get(path.dirname(file)) === 'unnamed template' && candidates.get(path.dirname(file))?.file === file,
    )
    .map(
      (file) => `${tree.name(path.dirname(file))} reads values and has none, so it is a template and is not planned.`,
    );
}
