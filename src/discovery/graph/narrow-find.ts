// Asks `terragrunt find` about some of the units only, so that the others run no `run_cmd` and need no credentials.
// It is asked first about the units that the parser is unsure of, and later about the units that are about to run.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isInside } from '../../core/units/file-names.js';
import { closure, withUpstreams } from '../../core/units/graph.js';
import { areManyFilters, filterFor } from '../../execution/terragrunt-cli/filter.js';
import { flatMap } from '../../lib/group.js';
import type { FindResult } from '../terragrunt/find.js';
import type { ParsedUnit } from '../units/unit.js';
import { findEach } from './cross-check.js';
import { type Layout, oversizedIn } from './layout.js';
import { buildGraph, type UnitGraph } from './unit-graph.js';

/** An experiment may change what `find` lists. */
const UNSEEN_SETTINGS = /^(?:TG|TERRAGRUNT)_(?:EXPERIMENT|EXPERIMENT_MODE|CONFIG)$/;

interface NarrowResult {
  /** The layout with only the configurations that Terragrunt was asked about. */
  asked: Layout;
  found: FindResult;
}

/** What `find` says of the units that the parser is unsure of. */
export function findUncertain(layout: Layout): Promise<NarrowResult> {
  const uncertain = uncertainUnits(layout);
  return uncertain ? findAmong(layout, uncertain) : findAll(layout);
}

/** Null where the parser cannot even tell which units Terragrunt would list. */
export function uncertainUnits(layout: Layout): ParsedUnit[] | null {
  const units = [...layout.units.values()];
  const envs = new Set([layout.tree.env, ...units.map(({ findings }) => findings.env)]);
  const hasUnseen = [...envs].some((env) => Object.keys(env).some((name) => env[name] && UNSEEN_SETTINGS.test(name)));
  if (hasUnseen || oversizedIn(layout).length > 0) return null;
  return units.filter((unit) => !unit.isCertain || !targetsOf(unit).every((dir) => layout.units.has(dir)));
}

/** The layout with only these configurations. */
export function partOf(layout: Layout, configurations: readonly ParsedUnit[]): Layout {
  const candidates = new Map(configurations.map((unit) => [unit.dir, unit]));
  return { ...layout, candidates, units: new Map([...candidates].filter(([dir]) => layout.units.has(dir))) };
}

/** See `Discovery.confirm`. */
export async function confirm(graph: UnitGraph, names: readonly string[], onlyListing: boolean): Promise<boolean> {
  const { layout, asked, confirmed, units } = graph;
  if (asked === layout) return true;
  const unitsAt = (all: Iterable<string>) =>
    [...all].flatMap((name) => layout.units.get(path.join(layout.tree.dir, name)) ?? []);
  const isNew = ({ dir }: ParsedUnit) => !asked.units.has(dir) && !confirmed.has(dir);
  const reached = unitsAt(new Set(names)).filter(isNew);
  if (onlyListing && areManyFilters(reached.length, layout.units.size)) return true;
  const wanted = onlyListing
    ? reached.filter((unit) => unit.details().mayFail())
    : unitsAt(withUpstreams(units, names)).filter(isNew);
  if (wanted.length === 0) return true;

  let result = await findAmong(layout, wanted);
  const { found } = result;
  const part = [...result.asked.units.values()].filter(isNew);
  const complaints = new Set(found.diagnostics.map(({ file }) => file));
  const isFailing = ({ dir, findings }: ParsedUnit) =>
    !found.units.has(dir) || found.errors.has(dir) || [...findings.loaded].some((file) => complaints.has(file));
  const agrees = part.every((unit) => addsNothing(found, unit, isFailing(unit)));
  if (agrees && !part.some(isFailing)) {
    for (const { dir } of part) confirmed.add(dir);
    return true;
  }
  // What misled the parser here may hide an edge of any other unit.
  if (result.asked !== layout && !agrees) result = await findAll(layout);
  else if (![...asked.units.keys()].every((dir) => result.asked.units.has(dir))) {
    result = await findAmong(layout, [...asked.units.values(), ...part]);
  }
  // The map of units stays the same object, because the driver and the report hold it.
  Object.assign(graph, await buildGraph(layout, result.found, graph.lenient, result.asked, units), { confirmed });
  return false;
}

async function findAll(layout: Layout): Promise<NarrowResult> {
  return { asked: layout, found: await findEach(layout) };
}

/** Terragrunt also evaluates the upstreams of these units, so they are asked about too, and keep their own errors. */
async function findAmong(layout: Layout, wanted: readonly ParsedUnit[]): Promise<NarrowResult> {
  const { tree, candidates, units } = layout;
  const known = (dirs: readonly string[]) => dirs.flatMap((dir) => candidates.get(dir) ?? []);
  const upstreamsOf = (dir: string) => known([dir]).flatMap(targetsOf);
  for (let dirs = wanted.map(({ dir }) => dir); ;) {
    const asked = partOf(layout, known([...closure(dirs, upstreamsOf)].sort()));
    const part = asked.candidates;
    const isHarmless = (unit: ParsedUnit) => part.has(unit.dir) || !unit.callsOut;
    if (areManyFilters(part.size, units.size) && [...candidates.values()].every(isHarmless)) return findAll(layout);
    if ([...part.keys()].some((dir) => filterFor(tree.name(dir)).includes('*'))) return findAll(layout);
    const found = await findEach(asked, { onlyThese: true });
    // Which unit of a cycle Terragrunt drops depends on which units it lists.
    if (found.cyclic.size > 0 || findsOthers(layout, found)) return findAll(layout);
    const further = [...found.units.values()].flatMap(({ dependencies }) => dependencies);
    if (further.every((dir) => part.has(dir) || !candidates.has(dir))) return { asked, found };
    dirs = [...part.keys(), ...further];
  }
}

/** Whether Terragrunt lists a unit that the parser has not read, as one behind a link. */
function findsOthers({ tree, candidates }: Layout, found: FindResult): boolean {
  return [...found.units.keys()].some((dir) => !candidates.has(dir) && isInside(tree.dir, dir));
}

/** Whether the parser has already found all that `find` says of the unit. */
function addsNothing(found: FindResult, unit: ParsedUnit, isFailing: boolean): boolean {
  const { tree, claims } = unit.findings;
  const listed = found.units.get(unit.dir);
  if (listed === undefined) return true;
  const isWhole = (extent: string, glob?: string) => extent === 'file' || (extent === 'tree' && glob === undefined);
  const files = new Set([...claims.values()].flatMap((it) => (isWhole(it.extent, it.glob) ? it.path : [])));
  const isKnown = (file: string | null) => file === null || files.has(file);
  return (
    (isDeepStrictEqual(listed.exclusion, unit.exclusion) || (isFailing && listed.exclusion === null)) &&
    listed.dependencies.every((dir) => targetsOf(unit).includes(dir)) &&
    listed.reading.every((file) => isKnown(tree.inRepository(file)) || unit.details().isUnderSource(file))
  );
}

const targetsOf = ({ dependencies }: ParsedUnit) =>
  flatMap(dependencies, ({ targets, enabled }) => (enabled === false ? [] : targets));
