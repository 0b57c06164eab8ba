// Which branch a run is about, and which units that branch applies.
import type { Config } from '../../config/schema.js';
import { matcher } from '../../core/units/glob.js';
import { UserError } from '../../lib/errors.js';
import type { Git } from '../../lib/git/git.js';
import { defaultBranch, headOf, isAncestor, tipOf } from '../../lib/git/history.js';
import type { Context } from '../context.js';
import { configAt } from './rules.js';

type BranchContext = Pick<Context, 'workspace' | 'defaultBranch' | 'branch'>;
type BranchMapping = Config['apply']['branches'];

/** Gives the branch that applies a unit, or null where the run's own branch does. */
export type OtherBranchOf = (path: string) => string | null;

/** The default branch is cached: a run needs it before each wave, and finding it may take a call to origin. */
const defaults = new WeakMap<Git, string>();

export async function defaultBranchOf({ workspace: { git }, defaultBranch: known }: BranchContext): Promise<string> {
  if (known !== undefined) return known;
  const branch = defaults.get(git) ?? (await defaultBranch(git));
  defaults.set(git, branch);
  return branch;
}

/** Reads `apply.branches` from the tip of the default branch, so that no other branch can give itself units. */
async function mappingOf(context: BranchContext): Promise<BranchMapping> {
  const tip = await tipOf(context.workspace.git, await defaultBranchOf(context));
  return (await configAt(context.workspace, tip))?.apply.branches ?? {};
}

/** The default branch, followed by the branches of `apply.branches`. */
export async function applyingBranches(context: BranchContext): Promise<string[]> {
  const main = await defaultBranchOf(context);
  return [...new Set([main, ...Object.keys(await mappingOf(context))])];
}

export async function isApplying(context: BranchContext, branch: string): Promise<boolean> {
  return branch === (await defaultBranchOf(context)) || Object.hasOwn(await mappingOf(context), branch);
}

/** The branch that was named, else the mapped one that is checked out, else the default one. */
export async function applyingBranch(context: BranchContext): Promise<string> {
  const { git, config } = context.workspace;
  const main = await defaultBranchOf(context);
  if (context.branch !== undefined) {
    if (await isApplying(context, context.branch)) return context.branch;
    throw new UserError(
      `${context.branch} applies nothing: it is neither ${main} nor in the apply.branches of ${main}.`,
    );
  }
  const current = await currentBranch(context);
  if (current !== '') return current !== main && (await isApplying(context, current)) ? current : main;
  if (isEmpty(config.apply.branches)) return main;

  const head = await headOf(git);
  const containing = [];
  for (const branch of await applyingBranches(context)) {
    const tip = await tipOf(git, branch);
    if (tip !== null && (await isAncestor(git, head, tip))) containing.push(branch);
  }
  const [first = main] = containing;
  if (first === main || containing.length === 1) return first;
  throw new UserError(`HEAD is on the branches ${containing.join(' and ')}. Choose one with --branch.`);
}

/** The mapped branch that a change is meant for. Null for any other, which is previewed as for the default one. */
export async function targetBranch(context: BranchContext, base: string | undefined): Promise<string | null> {
  const names = context.branch === undefined ? [] : [context.branch];
  if (context.branch === undefined && !isEmpty(context.workspace.config.apply.branches)) {
    names.push(await currentBranch(context), base?.replace(/^origin\//, '') ?? '');
  }
  if (names.length === 0) return null;
  const main = await defaultBranchOf(context);
  for (const name of names) if (name !== '' && name !== main && (await isApplying(context, name))) return name;
  return null;
}

/**
 * Tells which units the branch `named` leaves to other branches. Null names the default branch. That branch leaves
 * alone the units that are mapped either at HEAD or at `rulesCommit`, so a change cannot take a unit for itself.
 */
export async function otherBranchLookup(
  context: BranchContext,
  named: string | null,
  rulesCommit: string | null,
): Promise<OtherBranchOf> {
  return otherBranchByMappings(context, named, await mappingsOf(context, named, rulesCommit));
}

/** The values of `apply.branches` that count for the branch. The branch applies a unit only if all of them agree. */
export async function mappingsOf(
  context: BranchContext,
  named: string | null,
  rulesCommit: string | null,
): Promise<BranchMapping[]> {
  const { workspace } = context;
  if (named !== null && named !== (await defaultBranchOf(context))) return [await mappingOf(context)];
  const [own, earlier = {}] = [
    workspace.config.apply.branches,
    (await configAt(workspace, rulesCommit))?.apply.branches,
  ];
  return (JSON.stringify(own) === JSON.stringify(earlier) ? [own] : [own, earlier]).filter(
    (mapping) => !isEmpty(mapping),
  );
}

export async function otherBranchByMappings(
  context: BranchContext,
  named: string | null,
  mappings: readonly BranchMapping[],
): Promise<OtherBranchOf> {
  // The default branch's name may take a call to origin.
  if (mappings.length === 0) return () => null;
  const main = await defaultBranchOf(context);
  const branch = named ?? main;
  const owners = mappings.map((mapping) => {
    const entries = Object.entries(mapping).map(([name, globs]) => ({ name, matches: matcher(globs) }));
    return (path: string) => entries.find(({ matches }) => matches(path))?.name ?? main;
  });
  return (path) => owners.map((ownerOf) => ownerOf(path)).find((owner) => owner !== branch) ?? null;
}

/** Empty where HEAD is detached. */
export async function currentBranch({ workspace }: BranchContext): Promise<string> {
  return workspace.git.run(['branch', '--show-current']);
}

const isEmpty = (mapping: BranchMapping) => Object.keys(mapping).length === 0;
