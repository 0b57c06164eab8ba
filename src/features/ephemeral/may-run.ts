// Whether a destroy may run the commit that applied its units. Finding the units of a commit already runs its code, so
// this comes before any plan.
import type { CopiedUnit, Pass } from '../../ledger/ephemeral.js';
import type { ApprovalRequest, Wave } from '../../ledger/state.js';
import { UserError } from '../../lib/errors.js';
import { findCommit } from '../../lib/git/history.js';
import { judge } from '../../workflow/approvals/judge.js';
import { invites } from './base.js';
import type { Copying } from './copying.js';
import { ask, digestOf } from './pass.js';
import { editUnits } from './record.js';

interface Destroying {
  copying: Copying;
  errand: ApprovalRequest;
  isOwnRun: boolean;
}

/** False where the gate holds the wave. */
export async function mayRun(
  destroying: Destroying,
  wave: Wave,
  commit: string,
  units: CopiedUnit[],
): Promise<boolean> {
  const { copying, errand } = destroying;
  const { context, reportBuilder, base, name } = copying;
  if ((await findCommit(context.workspace.git, commit)) === null) {
    throw new UserError(`It was applied from ${commit}, which is no longer to be had. Push that commit to any branch.`);
  }
  // Not any ancestor: a merge also brings in commits that were undone before anyone looked.
  if (commit === base.tip) return true;
  let isShown = true;
  for (const unit of units) isShown &&= await hasPassed(destroying, unit);
  if (isShown) return true;

  const covered = units.map(({ path, address }) => ({ path, address, destroys: true }));
  const hold = `The destroy runs the code of ${commit}, which is not the newest of ${base.branch}. No approval of it can be verified.`;
  const cleared = await ask(copying, { errand, wave, commit, plans: null, units: covered, holds: [hold] });
  if (cleared === null) return false;
  const { pass } = cleared;
  const message = `Admit ${commit.slice(0, 7)} for the copy ${name}`;
  await editUnits(copying, message, units, (unit) => [{ ...unit, digest: pass.digest }], [pass]);
  reportBuilder.wave(errand.id, wave.number, { approved_by: cleared.by });
  return true;
}

/** Whether the unit's recorded commit has passed the gate for it, by the base's rules of today. It runs no code. */
async function hasPassed({ copying, errand, isOwnRun }: Destroying, unit: CopiedUnit): Promise<boolean> {
  const { context, own, base, copies, pullRequest } = copying;
  const { path, address, commit, digest } = unit;
  const pass = copies.of(pullRequest)?.passes.find((each) => each.digest === digest);
  if (!pass?.units.some((each) => each.path === path && each.address === address)) return false;
  if (base.tip === null || (await digestOf(copying, { ...pass, commit })) !== digest) return false;

  const wave: Wave = { number: 1, roots: [], progress: { status: 'pending' } };
  const { verdict } = await judge(
    { context, ledger: own, head: commit, proposal: { number: pullRequest, base: base.tip } },
    { rollout: errand, wave, roots: [] },
    { digest, changing: pass.units, holds: mayGoFree(copying, pass, isOwnRun) ? [] : ['It is not merged.'] },
    { reusing: pass.approvals },
  );
  return verdict.kind !== 'held';
}

/** Code that nobody reviewed has had the pull request's OIDC subject. A schedule would give it the default branch's. */
function mayGoFree({ context, base }: Copying, { units }: Pass, isOwnRun: boolean): boolean {
  const paths = units.map(({ path }) => path);
  return invites(base, paths) && (isOwnRun || !context.workspace.tokens.available);
}
