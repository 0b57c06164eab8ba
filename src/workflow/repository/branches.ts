// Which branch a run is about, and which units that branch applies.
import type { Config } from '../../config/schema.js';
import { matcher } from '../../core/units/glob.js';
import { UserError } from '../../lib/errors.js';
import type { Git } from '../../lib/git/git.js';
import { defaultBranch, headOf, isAncestor, tipOf } from '../../lib/git/history.js';
import type { Context } from '../context.js';
import { configAt } from './rules.js';

type Place = Pick<Context, 'workspace' | 'defaultBranch' | 'branch'>;
type Mapping = Config['apply']['branches'];

/** The branch that applies a unit, where that is another one than the run's. */
export type Elsewhere = (path: string) => string | null;

/** A run asks before each wave, and the answer may take a call to origin. */
const defaults = new WeakMap<Git, string>();

export async function defaultBranchOf({ workspace: { git }, defaultBranch: known }: Place): Promise<string> {
  if (known !== undefined) return known;
  const branch = defaults.get(git) ?? (await defaultBranch(git));
  defaults.set(git, branch);
  return branch;
}

/** As the default branch has it now. No other branch can give itself units. */
async function mappingOf(place: Place): Promise<Mapping> {
  const tip = await tipOf(place.workspace.git, await defaultBranchOf(place));
  return (await configAt(place.workspace, tip))?.apply.branches ?? {};
}

/** The default branch, and then the mapped ones. */
export async function applyingBranches(place: Place): Promise<string[]> {
  const main = await defaultBranchOf(place);
  return [...new Set([main, ...Object.keys(await mappingOf(place))])];
}

export async function isApplying(place: Place, branch: string): Promise<boolean> {
  return branch === (await defaultBranchOf(place)) || Object.hasOwn(await mappingOf(place), branch);
}

/** The branch that was named, else the mapped one that is checked out, else the default one. */
export async function applyingBranch(place: Place): Promise<string> {
  const { git, config } = place.workspace;
  const main = await defaultBranchOf(place);
  if (place.branch !== undefined) {
    if (await isApplying(place, place.branch)) return place.branch;
    throw new UserError(`${place.branch} applies nothing: it is neither ${main} nor in the apply.branches of ${main}.`);
  }
  const current = await currentBranch(place);
  if (current !== '') return current !== main && (await isApplying(place, current)) ? current : main;
  if (isEmpty(config.apply.branches)) return main;

  const head = await headOf(git);
  const having = [];
  for (const branch of await applyingBranches(place)) {
    const tip = await tipOf(git, branch);
    if (tip !== null && (await isAncestor(git, head, tip))) having.push(branch);
  }
  const [first = main] = having;
  if (first === main || having.length === 1) return first;
  throw new UserError(`HEAD is on the branches ${having.join(' and ')}. Choose one with --branch.`);
}

/** The mapped branch that a change is meant for. Null for any other, which is previewed as for the default one. */
export async function targetBranch(place: Place, base: string | undefined): Promise<string | null> {
  const names = place.branch === undefined ? [] : [place.branch];
  if (place.branch === undefined && !isEmpty(place.workspace.config.apply.branches)) {
    names.push(await currentBranch(place), base?.replace(/^origin\//, '') ?? '');
  }
  if (names.length === 0) return null;
  const main = await defaultBranchOf(place);
  for (const name of names) if (name !== '' && name !== main && (await isApplying(place, name))) return name;
  return null;
}

/**
 * The default branch, for which null stands too, leaves alone what HEAD maps and what `ruling` does: a change cannot
 * take a unit for itself.
 */
export async function elsewhereOf(place: Place, named: string | null, ruling: string | null): Promise<Elsewhere> {
  return elsewhereBy(place, named, await mappingsOf(place, named, ruling));
}

/** The values of `apply.branches` that hold for the branch. A unit is its own only if each of them says so. */
export async function mappingsOf(place: Place, named: string | null, ruling: string | null): Promise<Mapping[]> {
  const { workspace } = place;
  if (named !== null && named !== (await defaultBranchOf(place))) return [await mappingOf(place)];
  const [own, earlier = {}] = [workspace.config.apply.branches, (await configAt(workspace, ruling))?.apply.branches];
  return (JSON.stringify(own) === JSON.stringify(earlier) ? [own] : [own, earlier]).filter(
    (mapping) => !isEmpty(mapping),
  );
}

export async function elsewhereBy(
  place: Place,
  named: string | null,
  mappings: readonly Mapping[],
): Promise<Elsewhere> {
  // The default branch's name may take a call to origin.
  if (mappings.length === 0) return () => null;
  const main = await defaultBranchOf(place);
  const branch = named ?? main;
  const owners = mappings.map((mapping) => {
    const entries = Object.entries(mapping).map(([name, globs]) => ({ name, matches: matcher(globs) }));
    return (path: string) => entries.find(({ matches }) => matches(path))?.name ?? main;
  });
  return (path) => owners.map((ownerOf) => ownerOf(path)).find((owner) => owner !== branch) ?? null;
}

/** Empty where HEAD is detached. */
export async function currentBranch({ workspace }: Place): Promise<string> {
  return workspace.git.run(['branch', '--show-current']);
}

const isEmpty = (mapping: Mapping) => Object.keys(mapping).length === 0;
