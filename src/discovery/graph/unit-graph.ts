import path from 'node:path';
import { STACK_FILE, UNIT_FILE } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import { findCycle } from '../../core/units/graph.js';
import { isLocated } from '../../core/units/state-reads.js';
import type { Unit } from '../../core/units/unit.js';
import { refuseCycle } from '../../core/units/waves.js';
import { UserError } from '../../lib/errors.js';
import { groupBy } from '../../lib/group.js';
import type { ParsedRoot } from '../plain/root.js';
import { type Exclusion, filteredOut, filtersOf, type Found } from '../terragrunt/find.js';
import type { ParsedUnit } from '../units/unit.js';
import { faultsOf, syntaxErrors } from './cross-check.js';
import type { Links } from './extra-edges.js';
import type { Layout } from './layout.js';
import { markLoans } from './upstream-env.js';
import { stackProblemOf, upstreamsOf } from './upstreams.js';

/** Why a unit cannot run. */
interface Problem {
  /** It completes a sentence that the unit's name begins. */
  text: string;
  /** Absolute patterns for the units that it may depend on besides its upstreams. */
  mayRead: string[];
}

/** The units of a checkout, from what Terragrunt and the parser each know. All is keyed by the unit's name. */
export interface UnitGraph {
  layout: Layout;
  units: Map<string, Unit>;
  parsedUnits: Map<string, ParsedUnit>;
  exclusions: Map<string, Exclusion | null>;
  problems: Map<string, Problem>;
  /** Null where all roots are units, and none reads a state. */
  extraEdges: Links | null;
}

/**
 * `found` is null where there is no Terragrunt. Broken HCL and cycles are refused, except among excluded units. With
 * `lenient` they are only problems of the units that have them.
 */
export async function buildGraph(layout: Layout, found: Found | null, lenient: boolean): Promise<UnitGraph> {
  const { workspace, tree, origins } = layout;
  const files = [...layout.units.values()].map(({ file }) => file);
  const [broken, faults, unwanted] = await Promise.all([
    syntaxErrors(layout, found),
    found ? faultsOf(layout, found) : new Map<string, string>(),
    found ? filteredOut(workspace, filtersOf(tree), files) : new Set<string>(),
  ]);

  const estate: UnitGraph = {
    layout,
    units: new Map(),
    parsedUnits: new Map(),
    exclusions: new Map(),
    problems: new Map(),
    extraEdges: null,
  };
  const borrowed = new Map<string, string[]>();
  const unparsed = new Map<string, string[]>();
  for (const [dir, reading] of layout.units) {
    const { file, findings, binary } = reading;
    const name = tree.name(dir);
    const listed = file.endsWith(`/${UNIT_FILE}`) ? found?.units.get(dir) : undefined;
    // The parser knows which folders of a module are called, and Terragrunt does not.
    const read = listed?.reading.filter((each) => !reading.isUnderSource(each)) ?? [];
    for (const each of read) findings.claim(each, { extent: 'file', verb: 'reads' });
    const errors = broken.size > 0 ? [...findings.loaded].flatMap((each) => broken.get(each) ?? []) : [];
    const fault = errors[0] ?? faults.get(dir);
    const { upstreams, dependencies, missing, unresolved, ...rest } = upstreamsOf(
      layout,
      reading,
      listed?.dependencies,
      fault !== undefined,
    );
    const origin = origins.get(dir)?.stack;
    const stack =
      origin === undefined ? null : { directory: tree.name(origin), file: tree.name(path.join(origin, STACK_FILE)) };
    const { decrypts } = findings;
    estate.units.set(name, {
      path: name,
      plain: null,
      engine: reading.engine,
      configFile: path.basename(file),
      upstreams,
      dependencies,
      excluded: null,
      stack,
      binary,
      constraint: reading.constraint,
      chainsRole: reading.chainsRole,
      hasHooks: reading.hasHooks,
      hasHooksAfterApply: reading.hasHooksAfterApply,
      hasApplyHooks: reading.hasApplyHooks,
      extraArguments: reading.extraArguments,
      decrypts,
      readByState: reading.readByState && dependencies.every(({ declaredIn }) => declaredIn === null),
      upstreamEnv: {},
      missingUpstreamEnv: [],
    });
    estate.parsedUnits.set(name, reading);
    estate.exclusions.set(name, listed?.exclusion ?? (listed && fault === undefined ? null : reading.exclusion));
    borrowed.set(name, rest.borrowed);
    if (errors.length > 0) unparsed.set(name, errors);
    const text =
      stackProblemOf(layout, reading) ??
      problemOf(
        fault,
        missing.map((each) => findings.scrub(each)),
        unresolved.length > 0,
      );
    if (text !== null) estate.problems.set(name, { text, mayRead: unresolved });
  }
  if (layout.plain.size > 0) addPlainRoots(estate);
  markExcluded(layout, estate.units, estate.exclusions, unwanted);

  const errors = [...unparsed].flatMap(([name, each]) => (estate.units.get(name)?.excluded === null ? each : []));
  if (errors.length > 0 && !lenient) {
    const list = [...new Set(errors)].sort().map((error) => `  ${error}`);
    throw new UserError(
      `This HCL does not parse, so what a change reaches cannot be told:\n${list.join('\n')}\nMend it, or exclude the unit.`,
    );
  }
  breakCycles(estate, borrowed, lenient);
  markLoans(workspace.config, estate.units, estate.parsedUnits);
  const readsState = [...estate.parsedUnits.values()].some(({ module }) => module.readsState);
  if (layout.plain.size > 0 || readsState) await extraEdgesOf(estate, lenient);
  // A cycle through a path that only Terragrunt can evaluate.
  for (const name of [...(lenient ? [] : (found?.cyclic ?? []))].map((dir) => tree.name(dir))) {
    if (estate.units.get(name)?.excluded !== null || !estate.problems.get(name)?.mayRead.length) continue;
    throw new UserError(`Terragrunt finds a dependency cycle through ${name}. Remove one dependency of that cycle.`);
  }
  return estate;
}

export async function extraEdgesOf(estate: UnitGraph, lenient = false): Promise<Links> {
  const { Links } = await import('./extra-edges.js');
  return (estate.extraEdges ??= new Links(estate, (loose) => {
    breakCycles(estate, loose, lenient);
  }));
}

function problemOf(fault: string | undefined, missing: readonly string[], unresolved: boolean): string | null {
  if (fault !== undefined) return `cannot be evaluated: ${fault}`;
  if (missing.length > 0) return `depends on ${missing.join(' and ')}, where there is no unit`;
  return unresolved ? 'has a dependency whose path cannot be evaluated' : null;
}

/** Takes out the edges that Terragrunt does not keep itself, and those of cycles that never run. Refuses any other cycle. */
function breakCycles({ units, problems }: UnitGraph, borrowed: ReadonlyMap<string, string[]>, lenient: boolean): void {
  for (let cycle = findCycle(units); cycle !== null; cycle = findCycle(units)) {
    const members = cycle.slice(0, -1).flatMap((name) => units.get(name) ?? []);
    const next = (unit: Unit) => cycle[cycle.indexOf(unit.path) + 1] ?? '';
    const loose = members.find((unit) => borrowed.get(unit.path)?.includes(next(unit)));
    const idle = members.every((unit) => unit.excluded !== null);
    if (!loose && !idle && !lenient)
      refuseCycle(new Map(members.map((unit) => [unit.path, { upstreams: [next(unit)] }])));
    if (!loose)
      for (const unit of members)
        problems.set(unit.path, { text: `is in a cycle: ${cycle.join(' -> ')}`, mayRead: [] });
    for (const unit of loose ? [loose] : members.slice(0, 1))
      unit.upstreams = unit.upstreams.filter((each) => each !== next(unit));
  }
}

export function excludes(exclusion: Exclusion | null, ...actions: string[]): boolean {
  return (
    exclusion?.actions.some((each) => ['all', 'all_except_output', ...actions].includes(each.toLowerCase())) ?? false
  );
}

/** Sets `excluded`. A unit that may be planned but not applied, or the reverse, cannot go through a wave. */
export function markExcluded(
  { workspace, tree }: Layout,
  units: ReadonlyMap<string, Unit>,
  blocks: ReadonlyMap<string, Exclusion | null>,
  filteredOut: ReadonlySet<string>,
): void {
  const mark = (name: string, reason: string) => {
    const unit = units.get(name);
    if (unit) unit.excluded ??= reason;
  };
  const isExcluded = matcher(workspace.config.terragrunt.exclude);
  for (const name of units.keys()) if (isExcluded(name)) mark(name, 'terragrunt.exclude matches it');
  for (const dir of filteredOut) mark(tree.name(dir), "Terragrunt's filters leave it out");
  const inForce = [...blocks].filter(([, exclusion]) => excludes(exclusion, 'plan', 'apply'));
  for (const [name] of inForce) mark(name, 'its exclude block is in force');
  for (const [name, exclusion] of inForce) {
    const upstreams = exclusion?.withDependencies ? (units.get(name)?.upstreams ?? []) : [];
    for (const upstream of upstreams) mark(upstream, `the exclude block of ${name} excludes its dependencies`);
  }
}

/** Adds the roots that are no units, as yet without edges. */
export function addPlainRoots({ layout, units, problems }: UnitGraph): void {
  const parsedUnits = [...layout.plain.values()];
  for (const reading of parsedUnits) units.set(reading.name, unitOf(reading));
  const placed = parsedUnits.filter(
    ({ module }) => module?.addresses.length === 1 && module.addresses.every(isLocated),
  );
  for (const twins of groupBy(placed, ({ dir, module }) => [dir, module?.addresses].join('\n')).values()) {
    for (const { name, module } of twins.length > 1 ? twins : []) {
      const others = twins.flatMap((twin) => (twin.name === name ? [] : twin.name)).join(' and ');
      const text = `shares the state address ${module?.addresses.join('') ?? ''} with ${others}. Give each entry a workspace of its own`;
      problems.set(name, { text, mayRead: [] });
    }
  }
}

function unitOf({ name, entry, marker, plain, place, findings }: ParsedRoot): Unit {
  return {
    path: name,
    plain: { ...plain, place, stateReads: [] },
    engine: false,
    configFile: marker,
    upstreams: [],
    dependencies: [],
    excluded: null,
    stack: null,
    binary: entry.binary ? { kind: 'named', name: entry.binary } : { kind: 'unset' },
    constraint: null,
    chainsRole: false,
    decrypts: findings.decrypts,
    hasHooks: false,
    hasHooksAfterApply: false,
    readByState: false,
    upstreamEnv: {},
    missingUpstreamEnv: [],
  };
}
