import path from 'node:path';
import v8 from 'node:v8';
import { refuseWithoutToken, warnWithoutToken } from '../cloud/credentials/absent.js';
import { identityOf } from '../cloud/credentials/identity.js';
import { configError } from '../config/load.js';
import type { Workspace } from '../config/workspace.js';
import { parentsOf } from '../core/units/claim.js';
import type { Discovery } from '../core/units/discovery.js';
import { isCode, isInside, STACK_FILE } from '../core/units/file-names.js';
import { matcher } from '../core/units/glob.js';
import { accessVaries } from '../core/units/identity.js';
import { ANY, isExact } from '../core/units/pattern.js';
import { stateOwnerFinder } from '../core/units/state-reads.js';
import { directoryOf } from '../core/units/unit.js';
import { filterFor } from '../execution/terragrunt-cli/filter.js';
import { UserError } from '../lib/errors.js';
import { editedFiles, trackedFiles, untrackedFiles } from '../lib/git/changes.js';
import { checkTerragrunt } from '../toolchain/obtain.js';
import { oversizedRefusal, Tree } from './files/tree.js';
import { findEach } from './graph/cross-check.js';
import { addressesOfRoot, codeOfRoot, type Layout, layoutOf, oversizedIn, stateHintOf } from './graph/layout.js';
import { type UnitGraph, buildGraph } from './graph/unit-graph.js';
import { failedStacksOf, verify } from './graph/verify.js';
import { Inventory } from './reach/inventory.js';
import { loosePins } from './reach/pins.js';
import { reachOf } from './reach/reach.js';
import { type Stacks, withStacks } from './stacks/stacks.js';
import { find, type Found } from './terragrunt/find.js';

interface Options {
  /**
   * An old commit can no longer be mended, so there broken HCL, a cycle or a stack that fails stops only the runs that
   * `verify` finds to need it.
   */
  old?: boolean;
  /** Whether the caller can do without the stacks that cannot be generated, which `failedStacks` then names. */
  partial?: boolean;
  /** At an old commit, the units that matter. The survey may then have no others than those that they depend on. */
  only?: readonly string[];
}

/** Generates the stacks of a checkout and finds its units. */
export async function discoverUnits(
  workspace: Workspace,
  { old = false, partial, only }: Options = {},
): Promise<Discovery> {
  const [tree, tracked] = await Promise.all([Tree.open(workspace), trackedFiles(workspace.git)]);
  const surveying = discoverGraph(workspace, old, { tree, tracked, partial, only });
  if (tree.hasTerragrunt()) {
    // Side by side, as the check takes as long as a small survey. Its refusal explains any other, so it comes first.
    // Beside other roots, a Terragrunt that can list the units will do until one of them is to run.
    const isMixed = workspace.config.projects.length > 0;
    const [outcome] = await Promise.allSettled([surveying, isMixed ? undefined : checkTerragrunt(workspace)]);
    if (!isMixed || outcome.status === 'rejected') await checkTerragrunt(workspace);
  }
  const [estate, inventory] = await surveying;
  const { plain } = estate.layout;
  const settle = async (paths: Iterable<string>) => (await estate.extraEdges?.settle(paths)) ?? false;
  return {
    units: estate.units,
    synthesize: settle,
    reach: (base) => reachOf(estate, inventory, base),
    verify(reached) {
      // Most units can be evaluated without their role. For one that cannot, a missing token is the likely cause.
      const broken = reached.filter((unit) => estate.problems.has(unit) && !estate.units.get(unit)?.excluded);
      refuseWithoutToken(workspace, broken);
      return [...verify(estate, reached), ...loosePins(estate, reached), ...warnWithoutToken(workspace, reached)];
    },
    problems: () => ({
      units: new Map([...estate.problems].map(([name, { text }]) => [name, `${name} ${text}.`])),
      stacks: estate.layout.stacks.failure?.message ?? null,
    }),
    failedStacks: () => failedStacksOf(estate),
    fingerprint: (unit) => Promise.resolve(inventory.fingerprint(unit)),
    async sensitiveVariables(unit) {
      await settle([unit]);
      return (
        estate.parsedUnits.get(unit)?.module.sensitiveVariables() ?? plain.get(unit)?.module?.sensitiveVariables ?? []
      );
    },
    outputSecrets: (unit) =>
      estate.problems.has(unit) ? undefined : estate.parsedUnits.get(unit)?.module.outputSecrets(),
    inputSourceOf(unit, input) {
      const source = plain.get(unit)?.module?.overrideOf(String(input[0]));
      if (source !== undefined) return { kind: 'override', source };
      return estate.parsedUnits.get(unit)?.setterOf(input) ?? { kind: 'none' };
    },
    backendBlocks: (unit) => (estate.problems.has(unit) ? undefined : estate.parsedUnits.get(unit)?.backendBlocks()),
    impureFiles: (unit) => estate.parsedUnits.get(unit)?.impureFiles() ?? [],
    stateHint: (unit) => stateHintOf(estate.layout, unit),
    ownerOf: ownerFinder(estate),
    codeOf: (unit) => codeOfRoot(estate.layout, unit),
    claimsOn: (file) => inventory.claimsOn(file),
    sharersOf: (unit) => sharersOf(estate, unit),
    uncommitted: (units) => uncommitted(estate, units),
  };
}

/** What `survey` rests on, for a caller that needs the parser's parsedUnits. */
export async function discoverGraph(
  workspace: Workspace,
  old: boolean,
  known?: Pick<Layout, 'tree' | 'tracked'> & Pick<Options, 'partial' | 'only'>,
): Promise<[UnitGraph, Inventory]> {
  const tracked = known?.tracked ?? (await trackedFiles(workspace.git));
  const read = (stacks: Stacks) => readEstate(workspace, stacks, tracked, { ...known, old });
  const resume = tracked.size >= MANY_UNITS ? pauseCompiler() : undefined;
  return withStacks(workspace, tracked, read, { opened: known?.tree }).finally(resume);
}

async function readEstate(
  workspace: Workspace,
  stacks: Stacks,
  tracked: Layout['tracked'],
  { old = false, partial = false, only }: Options,
): Promise<[UnitGraph, Inventory]> {
  const { git } = workspace;
  if (stacks.failure && !old && !(partial && stacks.failed.length > 0)) throw stacks.failure;
  const few = only && (await estateAround(workspace, stacks, tracked, only));
  if (few) return [few, new Inventory(few, { edited: new Map(), untracked: [] })];
  const [[layout, found], edited, untracked] = await Promise.all([
    readAndFind(workspace, stacks, tracked, old),
    editedFiles(git),
    untrackedFiles(git),
  ]);
  refuseSparse(layout);
  // Terragrunt can be set to follow links to directories.
  const linked = [...(found?.units.keys() ?? [])].filter(
    (dir) => !layout.candidates.has(dir) && isInside(workspace.dir, dir),
  );
  const whole = linked.length > 0 ? await layoutOf(workspace, stacks, tracked, { linked }) : layout;
  const estate = await buildGraph(
    whole,
    accessVaries(workspace.config) && whole !== layout ? await findEach(whole) : found,
    old,
  );
  if (workspace.newest === undefined) refuseAfterInit(estate);
  return [estate, new Inventory(estate, { edited, untracked })];
}

/** Where all units are alike, Terragrunt starts before the parser and works beside it, until that objects. */
async function readAndFind(
  workspace: Workspace,
  stacks: Stacks,
  tracked: Layout['tracked'],
  old: boolean,
): Promise<[Layout, Found | null]> {
  const isUsed = stacks.tree.hasTerragrunt();
  const needless = new AbortController();
  const search = { needless: needless.signal };
  const early =
    isUsed && !accessVaries(workspace.config) ? find(workspace, identityOf(workspace, 'plan'), search) : null;
  early?.catch(() => undefined);
  try {
    // The parser does not let go of the thread, so Terragrunt has to be on its way by then.
    await new Promise(setImmediate);
    const layout = await layoutOf(workspace, stacks, tracked);
    const refusal = old ? null : oversizedRefusal(workspace, layout.tree);
    if (refusal) throw refusal;
    if (early && oversizedIn(layout).length === 0) return [layout, await early];
    needless.abort();
    return [layout, isUsed ? await findEach(layout) : null];
  } finally {
    needless.abort();
  }
}

/** Terragrunt inits inside the plan. A step that was passed over might be one that guards. */
function refuseAfterInit({ layout, units }: UnitGraph): void {
  const { config, dir } = layout.workspace;
  config.steps.forEach(({ after, roots = ['**'] }, index) => {
    if (after !== 'init') return;
    const matches = matcher(roots);
    const unit = [...units.values()].find((each) => !each.plain && each.excluded === null && matches(each.path));
    if (unit === undefined && (layout.plain.size > 0 || !layout.hasTerragrunt)) return;
    const narrow = unit && layout.plain.size > 0 ? `, or give the step roots that leave out ${unit.path}` : '';
    const cause = 'Terragrunt inits inside the plan, so no step can run between the two';
    throw configError(dir, ['steps', index, 'after'], `${cause}. Use before: init or after: plan${narrow}`);
  });
}

/** A unit that a sparse checkout leaves out would be missed, or be taken for deleted. */
function refuseSparse({ tree, tracked, hasTerragrunt }: Layout): void {
  const marks = (name: string) => [STACK_FILE, ...tree.unitFiles].includes(name) || (!hasTerragrunt && isCode(name));
  for (const [name, { sparse }] of tracked) {
    if (!sparse || !marks(path.basename(name))) continue;
    const file = path.join(tree.root, name);
    if (!isInside(tree.dir, file) || tree.kind(file) !== null) continue;
    throw new UserError(`This sparse checkout lacks ${tree.name(file)}. Check out the whole working directory.`);
  }
}

function ownerFinder({ layout, units }: UnitGraph): Discovery['ownerOf'] {
  let sourcesOf: ReturnType<typeof stateOwnerFinder> | undefined;
  const addressesOf = (name: string) => addressesOfRoot(layout, name).filter((address) => !address.includes(ANY));
  return (address) => {
    sourcesOf ??= stateOwnerFinder(new Map([...units.keys()].map((name) => [name, addressesOf(name)])));
    const { certain, possible } = sourcesOf([address]);
    const [owner, ...others] = [...certain, ...possible];
    return others.length === 0 ? owner : undefined;
  };
}

function sharersOf({ layout: { tree }, parsedUnits }: UnitGraph, unit: string): string[] {
  const own = parsedUnits.get(unit);
  if (own === undefined) return [];
  const file = tree.real(own.file);
  return [...parsedUnits].flatMap(([name, { findings }]) =>
    name !== unit && [...findings.loaded].some((each) => tree.real(each) === file) ? name : [],
  );
}

async function uncommitted({ layout, units }: UnitGraph, names: readonly string[]): Promise<string[]> {
  const { git, prefix } = layout.workspace;
  const born = (await git.commit('HEAD')) !== null;
  const files = born ? await git.list(['ls-tree', '-r', '-z', '--name-only', 'HEAD']) : [];
  const committed = new Set(files.map((file) => file.normalize()));
  return names.filter((name) => {
    const unit = units.get(name);
    const file =
      unit && path.posix.join(prefix, unit.stack?.file ?? `${directoryOf(units, name)}/${unit.configFile}`).normalize();
    // A submodule stands for the files in it.
    return file !== undefined && ![file, ...parentsOf(file)].some((each) => committed.has(each));
  });
}

/**
 * Of an old commit, only these units and those that they depend on. Null where anything about them is out of the
 * ordinary, since that may take all units to explain.
 */
export async function estateAround(
  workspace: Workspace,
  stacks: Stacks,
  tracked: Layout['tracked'],
  names: readonly string[],
): Promise<UnitGraph | null> {
  const { tree } = stacks;
  if (stacks.failure || !tree.hasTerragrunt() || workspace.config.projects.length > 0) return null;
  const layout = await layoutOf(workspace, stacks, tracked, { around: names.map((name) => path.join(tree.dir, name)) });
  const isKnown = (dir: string) => layout.units.has(dir) || (isExact(dir) && !isInside(tree.dir, dir));
  const isOrdinary = [...layout.candidates.values()].every(
    ({ dir, edges, module }) =>
      // Only the addresses of all units tell whose state it reads.
      !module.readsState &&
      isKnown(dir) &&
      !filterFor(tree.name(dir)).includes('*') &&
      edges.every(({ targets }) => targets.every(isKnown)),
  );
  if (!isOrdinary) return null;
  const found = layout.units.size > 0 ? await findEach(layout, { alone: true }) : null;
  if ([...(found?.units.values() ?? [])].some(({ dependencies }) => !dependencies.every(isKnown))) return null;
  const estate = await buildGraph(layout, found, true);
  return estate.problems.size === 0 ? estate : null;
}

/** Fewer are read before the compiler has done much. */
export const MANY_UNITS = 200;

let pauses = 0;

/**
 * Over a large estate, V8 optimizes hundreds of functions that are done soon after, and its collector's threads wait for
 * each other. That takes a third of our CPU time, on the cores that Terragrunt needs. Returns what sets both going
 * again, for the loops over a large plan.
 */
export function pauseCompiler(): () => void {
  if (pauses++ === 0) v8.setFlagsFromString('--no-opt --no-parallel-scavenge');
  return () => {
    if (--pauses === 0) v8.setFlagsFromString('--opt --parallel-scavenge');
  };
}
