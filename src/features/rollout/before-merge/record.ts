import { closure, unitsToLock } from '../../../core/units/graph.js';
import { proposalOf } from '../../../ledger/proposals.js';
import { open, review } from '../../../ledger/rollouts.js';
import { isOwed, type Proposal, type Root, rootsOf } from '../../../ledger/state.js';
import { someOf } from '../../../lib/errors.js';
import { isAncestor } from '../../../lib/git/history.js';
import { type Elsewhere, elsewhereOf } from '../../../workflow/branches.js';
import { changeOf } from '../../../workflow/change.js';
import { takeLocks } from '../../../workflow/locks/locks.js';
import { dueMigrations } from '../../../workflow/migrations/due.js';
import { unfinishedFor } from '../../../workflow/migrations/guard.js';
import { setStatus } from '../../../workflow/notes/statuses.js';
import { NotApplicableNow } from '../../../workflow/open-pull-request.js';
import { newRolloutId } from '../record.js';
import { type RolloutRun, write } from '../rolling.js';
import type { Admitted } from './admit.js';

/** Locks what the pull request reaches, and opens its rollout unless this head has one. Returns whether it owes any. */
export async function recordProposal(rolling: RolloutRun, admitted: Admitted, by: string): Promise<boolean> {
  const { context, ledger, checkouts, reportBuilder, head, branch } = rolling;
  const { pull, tip, mergeBase } = admitted;
  const { number } = pull;
  const { units } = checkouts.head.discovery;
  const earlier = proposalOf(ledger.state, number);

  const elsewhere = await elsewhereOf(context, branch, tip);
  const { open: migrations, brought } = await dueMigrations(checkouts, {
    bases: [mergeBase],
    elsewhere,
    state: () => Promise.resolve(ledger.whole),
  });
  const own = migrations.find(({ name }) => brought.has(name));
  // Closing the pull request could not take it back.
  if (own) {
    // Where that status is required, nothing else would let it merge.
    await setStatus(context, head, 'rollout', { state: 'success', description: 'It applies after its merge.' });
    throw new NotApplicableNow(
      `${own.file} moves state, which happens only after a merge. Merge #${number} to apply it.`,
    );
  }
  // A later push may take back what an earlier head applied, and then the difference no longer shows it.
  const also = new Map(earlier?.units.map(({ path }) => [path, `#${number} has applied it before`]));
  const change = await changeOf(checkouts, { bases: [mergeBase], all: null, merged: false, elsewhere, also });
  reportBuilder.warnings.push(...change.warnings);
  const roots = [...change.roots, ...(await withdrawn(rolling, earlier, change.roots, elsewhere))];
  await rolling.guard.verify();
  if (roots.length === 0 && earlier === undefined) return false;

  // Others still know a moved unit under its former path.
  const former = roots.flatMap(({ path, was }) => (was && was.path !== path ? [was.path] : []));
  const paths = [...roots.map(({ path }) => path), ...former];
  refuseOwed(rolling, paths);
  const [unfinished] = unfinishedFor(context.workspace, ledger.whole, paths);
  if (unfinished) throw new NotApplicableNow(`${branch} has yet to finish ${unfinished.file}. Apply ${branch} first.`);
  const claim = { pullRequest: number, by, units: [...unitsToLock(roots, units), ...former], alsoFree: paths };
  await takeLocks(context, ledger, claim);
  if (earlier?.head === head && !earlier.closed && earlier.rollouts.length > 0) return true;

  const id = newRolloutId(head);
  await write(rolling, `Record ${head.slice(0, 7)} of pull request ${number}`, (state) => {
    const spent = state.rollouts.flatMap((rollout) => rollout.spent);
    const proposal = { number, head, base: mergeBase, units: earlier?.units ?? [], closed: false, rollouts: [] };
    state.proposals = [...state.proposals.filter((each) => each.number !== number), proposal];
    state.rollouts = [];
    const push = { id, commit: head, rules: tip, rewritten: false, pullRequests: [number], roots, spent, after: [] };
    if (roots.length > 0) open(state, push, units, context.workspace.config.waves.canary);
    review(state, units, (path) => change.spared.has(path));
  });
  return roots.length > 0;
}

/** The destroys of units that an earlier head created and this one no longer has. The base never had them. */
async function withdrawn(rolling: RolloutRun, earlier: Proposal | undefined, known: Root[], elsewhere: Elsewhere) {
  const { checkouts, reportBuilder, head, context } = rolling;
  const reached = new Set(known.flatMap(({ path, was }) => [path, was?.path]));
  const gone = (earlier?.units ?? []).filter(
    ({ path }) => !checkouts.head.discovery.units.has(path) && !reached.has(path),
  );
  const roots: Root[] = [];
  for (const from of new Set(gone.flatMap((unit) => unit.from ?? []))) {
    const paths = gone.filter((unit) => unit.from === from).map(({ path }) => path);
    if (await isAncestor(context.workspace.git, from, head)) {
      const change = await changeOf(checkouts, { bases: [from], all: null, merged: false, elsewhere });
      roots.push(...change.roots.filter(({ path, destroy }) => destroy !== null && paths.includes(path)));
    } else {
      reportBuilder.warnings.push(
        `${someOf(paths)} applied from ${from.slice(0, 7)}, which a force push took away, and is not destroyed. To destroy it, restore it, apply, and delete it in a new commit.`,
      );
    }
  }
  return roots;
}

/** The branch's own rollout would take the unit back, or change what it reads. */
function refuseOwed({ ledger, checkouts, branch }: RolloutRun, paths: readonly string[]): void {
  const { units } = checkouts.head.discovery;
  const near = closure(paths, (path) => units.get(path)?.upstreams ?? []);
  const owed = ledger.whole.rollouts.flatMap(rootsOf).filter((root) => isOwed(root) && near.has(root.path));
  if (owed.length === 0) return;
  throw new NotApplicableNow(
    `${branch} still owes ${someOf(owed.map(({ path }) => path))}. Finish that rollout first.`,
  );
}
