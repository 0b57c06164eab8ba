import type { State } from '../../ledger/state.js';
import { isAncestor, tipOf } from '../../lib/git/history.js';
import type { Checkout } from '../../workflow/checkouts.js';
import { refuseUncommitted } from '../../workflow/commit-position.js';

/** Why this checkout does not speak for the branch, so that what it finds is only reported. Null where it does. */
export async function unfitToRecord(
  { workspace, discovery }: Checkout,
  branch: string,
  { seen }: State,
): Promise<string | null> {
  const { git } = workspace;
  const [head, tip] = [await git.commit('HEAD'), await tipOf(git, branch)];
  if (head === null || tip === null || !(await isAncestor(git, head, tip)))
    return `HEAD is not on the branch ${branch}`;
  if (seen !== null && head !== tip && !(await isAncestor(git, seen, head))) {
    return `a newer commit of ${branch} than HEAD has been rolled out`;
  }
  const [unit] = await discovery.uncommitted([...discovery.units.keys()]);
  if (unit !== undefined) return `${unit} is not committed`;
  return refuseUncommitted(git).then(
    () => null,
    () => 'the working tree has uncommitted changes',
  );
}
