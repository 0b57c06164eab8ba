// Why a unit is reached. A change reaches a unit directly when:
//
// 1. the unit comes from a `terragrunt.stack.hcl` that now generates it differently;
// 2. a changed file matches one of the unit's claims. A claim is a path that the unit may read: its own directory, an
//    included file, its module, a var file, a hook's script. The parser records them in ../files/findings.ts, and
//    core/units/claim.ts matches them. A path that cannot be evaluated claims every file that it could name, so that
//    nothing is missed;
// 3. its directory was not a unit or a plain root at the base, the commit that the change is compared with;
// 4. its settings in terragucci.yml changed, or `terragrunt.exclude` no longer matches it;
// 5. the release of Terragrunt, OpenTofu or Terraform that it pins changed;
// 6. a Terragrunt filter or another unit's `exclude` block left it out at the base, and no longer does.
//
// core/units/reach.ts then adds every unit that depends on a reached unit. A unit is also selected without any change
// when `--all`, `--unit` or a migration names it, or `apply.branches` hands it over: see workflow/selection/change.ts.
import path from 'node:path';
import type { Config } from '../../config/schema.js';
import { doubtOf, linkFollower, type PathIndex, reasonsFor } from '../../core/units/claim.js';
import { isInside, STACK_FILE } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import { isExact } from '../../core/units/pattern.js';
import type { Reach } from '../../core/units/reach.js';
import { changedSettings, declaredReads } from '../../core/units/settings.js';
import type { DirectReasons, Unit } from '../../core/units/unit.js';
import { hasFailed, type Layout } from '../graph/layout.js';
import type { UnitGraph } from '../graph/unit-graph.js';
import { filtersOf } from '../terragrunt/find.js';
import { type Change, changeSince, type GitChange } from './change.js';
import type { Inventory } from './inventory.js';
import { pinReasons } from './pins.js';
import { findVanished } from './vanished.js';

/** What the difference between the base and the working tree reaches directly, and which units it deletes. */
export async function reachOf(graph: UnitGraph, inventory: Inventory, fromGit: GitChange): Promise<Reach> {
  const { layout, units } = graph;
  const change = await changeSince(layout, inventory, fromGit);
  const unused = dropUnusedTemplates(graph, change);

  const direct = new Map<string, string[]>();
  const add = (unit: string, reasons: string[]) => {
    if (reasons.length > 0) direct.set(unit, [...(direct.get(unit) ?? []), ...reasons]);
  };
  const fileReasons = fileReasonFinder(layout, inventory, change);
  const settingReasons = settingReasonFinder(layout.workspace.config, change.base.config);
  for (const [name, unit] of units) add(name, [...fileReasons(unit), ...settingReasons(unit)]);
  // Rules 5 and 6.
  for (const [name, reasons] of await pinReasons(graph, change.base, change.files)) add(name, reasons);
  for (const [name, reasons] of await exclusionReasons(graph, change, direct.size > 0)) add(name, reasons);

  const { vanished, warnings } = await findVanished(graph, change.base, change.old);
  return {
    direct,
    vanished,
    // A stack that cannot be generated may still name the templates that look unused.
    warnings: [...(layout.stacks.failure ? [] : unused), ...warnings, ...unnamedTemplateWarnings(layout, change)],
    failedStacks: touchedFailedStacks(layout, inventory, change.index),
  };
}

/** Rules 1 to 3. A later rule is tried only where the earlier rules give no reason. */
function fileReasonFinder(layout: Layout, inventory: Inventory, change: Change): (unit: Unit) => string[] {
  const { config, prefix } = layout.workspace;
  const { old, sameStacks, removedLinks } = change;
  const baseConfig = change.base.config ?? config;
  // A file counts if terragucci.yml says at either commit that the unit reads it.
  const declaredAtBase = declaredReads(baseConfig, prefix);
  // A wildcard may have matched files through a link that is now removed.
  const followRemoved = linkFollower(new Map(removedLinks.map((link) => [link, { target: link, toDirectory: true }])));

  return (unit) => {
    const { path: name, stack } = unit;
    const generated =
      old && stack && !sameStacks.has(stack.directory) ? generationReasons(name, stack, old, change.regenerated) : [];
    if (generated.length > 0) return generated;

    const claims = inventory.claimsOf(name, declaredAtBase(name));
    const own = layout.plain.get(name)?.narrow(claims, baseConfig) ?? claims;
    const read = reasonsFor(followRemoved(own), change.index, prefix);
    if (read.length > 0 || old === null) return read;

    if (unit.plain) return old.plain.has(name) ? [] : ['it was no root at the base'];
    return old.others.has(path.join(old.tree.dir, name)) ? ['it was no unit at the base'] : [];
  };
}

function generationReasons(
  name: string,
  stack: NonNullable<Unit['stack']>,
  old: Layout,
  differing: PathIndex,
): string[] {
  if (hasFailed(old, stack.directory)) return [`${stack.file} cannot be generated at the base`];
  const dir = path.join(old.tree.dir, name);
  if (!old.units.has(dir)) return [`${stack.file} now generates it`];
  const own = old.tree.inRepository(dir) ?? name;
  const files = differing.select({ path: own, extent: 'unit' }).map((file) => file.slice(own.length + 1));
  const named = files.length > 3 ? `${files.length} files` : files.join(' and ');
  return files.length > 0 ? [`${stack.file} now generates its ${named} differently`] : [];
}

/** Rule 4. `before` is null where the base's terragucci.yml is not valid, which reaches every unit. */
function settingReasonFinder(now: Config, before: Config | null): (unit: Unit) => string[] {
  if (before === null) return () => ['terragucci.yml cannot be read at the base'];
  const differs = JSON.stringify(before) !== JSON.stringify(now);
  const wasExcluded = matcher(before.terragrunt.exclude);
  return ({ path: name, excluded }) => [
    ...(differs ? changedSettings(before, now, name) : []).map((key) => `${key} changed in terragucci.yml`),
    ...(excluded === null && wasExcluded(name) ? ['it is no longer excluded'] : []),
  ];
}

/** Rule 6. It needs Terragrunt's list of the base's units, which is slow, so it is skipped wherever it cannot apply. */
async function exclusionReasons(graph: UnitGraph, change: Change, isAnyReached: boolean): Promise<DirectReasons> {
  const { base, old, touches } = change;
  const reasons = new Map<string, string[]>();
  const mayDiffer =
    touches.filters || ((isAnyReached || old !== null) && (touches.excludeDependencies || excludesByOthers(graph)));
  if (!mayDiffer) return reasons;

  const before = await base.graph();
  const hasSettingReason = matcher(base.config?.terragrunt.exclude ?? []);
  for (const [name, { excluded }] of graph.units) {
    if (excluded !== null || hasSettingReason(name)) continue;
    if (before === null) reasons.set(name, ['what was excluded at the base cannot be told']);
    else if (before.units.get(name)?.excluded) reasons.set(name, ['it is no longer excluded']);
  }
  return reasons;
}

/** Whether one unit can exclude another. If not, only a change that reaches a unit can end its exclusion. */
function excludesByOthers({ layout, parsedUnits }: UnitGraph): boolean {
  if (filtersOf(layout.tree).some((query) => query.includes('...'))) return true;
  return [...parsedUnits.values()].some(({ mayExcludeOthers }) => mayExcludeOthers);
}

/**
 * A stack's template, or a root terragrunt.hcl, looks like a unit once the change removes its last use. This takes it
 * out of the units, and returns a warning for each.
 */
function dropUnusedTemplates({ units, parsedUnits }: UnitGraph, { old, absoluteFiles }: Change): string[] {
  if (old === null) return [];
  return [...parsedUnits].flatMap(([name, { file, module }]) => {
    const kind = units.get(name)?.stack === null ? old.others.get(path.join(old.tree.dir, name)) : undefined;
    const isRoot =
      kind === 'root configuration' && !module.hasOwnCode && !(module.exists && absoluteFiles.includes(file));
    if (kind !== 'template' && !isRoot) return [];
    units.delete(name);
    const use = isRoot ? 'No unit includes the root configuration in' : 'No stack names the template';
    return `${use} ${name} any more, so later runs take it for a unit. Delete it, or add it to terragrunt.exclude.`;
  });
}

function unnamedTemplateWarnings({ tree, others, candidates }: Layout, { absoluteFiles }: Change): string[] {
  return absoluteFiles.flatMap((file) => {
    const dir = path.dirname(file);
    if (others.get(dir) !== 'unnamed template' || candidates.get(dir)?.file !== file) return [];
    return `${tree.name(dir)} reads values and has none, so it is a template and is not planned.`;
  });
}

/** The directories of the failed stacks whose files, or whose templates, read something that changed. */
function touchedFailedStacks(layout: Layout, inventory: Inventory, changed: PathIndex): string[] {
  const { tree, stacks, others, candidates } = layout;
  const templates = [...candidates.values()].filter(({ dir }) => others.get(dir)?.endsWith('template'));
  const touched = stacks.failed.filter(({ stack }) => {
    const sources = stack.components.flatMap((component) => component.sources);
    const isNesting = sources.some((source) => isExact(source) && tree.files(source).includes(STACK_FILE));
    const own = templates.filter(({ dir }) => isNesting || sources.some((source) => isInside(source, dir)));
    // A stack that fails often claims every file as a precaution. Only its certain claims count here.
    const claims = [stack, ...own]
      .flatMap(({ findings }) => [...findings.claims.values()])
      .filter((it) => !doubtOf(it));
    return inventory.followLinks(claims).some((claim) => changed.select(claim).length > 0);
  });
  return touched.map(({ stack }) => tree.name(stack.dir));
}
