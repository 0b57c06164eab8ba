// A unit that was never merged can only be destroyed from its own commit, which has to outlive its branch.
import { createHash } from 'node:crypto';
import { messageOf } from '../../lib/errors.js';
import { deleteKeptRefs, keepUnderRef } from '../../lib/git/commit.js';
import type { Copying } from './copying.js';

/** A working directory's name need not be one that a ref can have. */
function folderOf({ context, name }: Copying): string {
  const directory = createHash('sha256').update(context.workspace.prefix).digest('hex').slice(0, 8);
  return `refs/terragucci/ephemeral/${name}-${directory}`;
}

/** A forge may refuse the ref, and keeps the commits of its pull requests by itself. */
export async function keepCommit(copying: Copying, commit: string): Promise<void> {
  await keepUnderRef(copying.context.workspace.git, folderOf(copying), commit).catch((error: unknown) => {
    copying.reportBuilder.warnings.push(`${commit.slice(0, 7)} could not be kept for the destroy: ${messageOf(error)}`);
  });
}

export async function releaseCommits(copying: Copying): Promise<void> {
  const needed = copying.copies.of(copying.pullRequest)?.units.map(({ commit }) => commit) ?? [];
  await deleteKeptRefs(copying.context.workspace.git, folderOf(copying), needed).catch((error: unknown) => {
    copying.reportBuilder.warnings.push(`The refs in ${folderOf(copying)} could not be removed: ${messageOf(error)}`);
  });
}
