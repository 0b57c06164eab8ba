import fs from 'node:fs';
import path from 'node:path';
import { LedgerBranch } from '../../ledger/branch.js';
import { type Past, readHistory } from '../../ledger/history.js';
import { Ledger } from '../../ledger/ledger.js';
import { allRollouts, rootsOf } from '../../ledger/state.js';
import { UsageError } from '../../lib/errors.js';
import { applyingBranch, applyingBranches } from '../../workflow/branches.js';
import type { Context } from '../../workflow/context.js';
import { unitPath } from './unit-path.js';
import { type Listing, listingOf } from './versions-list.js';

/** The states that applies and migrations have left a unit with. For a unit that the ledger knows it needs no tools. */
export async function versionsOf(context: Context, typed: string): Promise<Listing> {
  const { workspace } = context;
  const unit = unitPath(typed);
  const branches = context.branch === undefined ? await applyingBranches(context) : [await applyingBranch(context)];
  const tip = await new LedgerBranch(workspace.git).tip();
  const history: Past[] = [];
  const warnings: string[] = [];
  for (const branch of branches) {
    const read = await readHistory(workspace, tip, branch);
    history.push(...read.applies);
    warnings.push(...read.warnings);
  }
  const listing = { ...listingOf(unit, history), warnings };
  const hasApplied = history.some(({ applied, failed, unknown }) => [...applied, ...failed, ...unknown].includes(unit));
  if (listing.versions.length > 0 || hasApplied || (await isUnit(context, unit, branches))) return listing;
  throw new UsageError(
    `${typed} is no unit of this checkout, and the ledger has no record of it. List the units with: terragucci detect --all`,
  );
}

async function isUnit({ workspace }: Context, unit: string, branches: string[]): Promise<boolean> {
  if (fs.existsSync(path.join(workspace.dir, unit, 'terragrunt.hcl'))) return true;
  for (const branch of branches) {
    const roots = allRollouts(await new Ledger(workspace, branch).read()).flatMap(rootsOf);
    if (roots.some((root) => root.path === unit)) return true;
  }
  // Only the tools know a unit that a stack generates, and they may be missing.
  const { discoverUnits } = await import('../../discovery/discover.js');
  return discoverUnits(workspace).then(
    ({ units }) => units.has(unit),
    () => false,
  );
}
