// Checks that a checkout may apply, and compares its commit with the commit that the ledger recorded last.
import { someOf, UserError } from '../../lib/errors.js';
import type { Git } from '../../lib/git/git.js';
import { hasOrigin, isAncestor, tipOf } from '../../lib/git/history.js';

export type CommitPosition = 'first' | 'same' | 'ahead' | 'behind' | 'rewritten';

export async function positionOnBranch(
  git: Git,
  branch: string,
  head: string,
  seen: string | null,
): Promise<CommitPosition> {
  const tip = await tipOf(git, branch);
  if (tip === null || !(await isAncestor(git, head, tip))) {
    const where = (await hasOrigin(git)) ? `${branch} of origin` : branch;
    throw new UserError(
      `HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`,
    );
  }
  if (seen === null) return 'first';
  if (seen === head) return 'same';
  if (await isAncestor(git, seen, head)) return 'ahead';
  return (await isAncestor(git, seen, tip)) ? 'behind' : 'rewritten';
}

export async function refuseUncommitted(git: Git): Promise<void> {
  const entries = await git.list(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no']);
  // Planning rewrites the lock files.
  const files = entries.map((entry) => entry.slice(3)).filter((file) => !/(^|\/)\.terraform\.lock\.hcl$/.test(file));
  refuseAny('These files have uncommitted changes', files);
}

export function refuseAny(what: string, paths: readonly string[]): void {
  if (paths.length === 0) return;
  throw new UserError(`${what}: ${someOf(paths)}. Only what is committed applies, so commit or remove them.`);
}
