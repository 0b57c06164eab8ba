import type { Git } from '../lib/git/git.js';
import { LEDGER_BRANCH, LedgerBranch } from './branch.js';

/**
 * The working directories that the ledger has records of, from the repository's root. Without `fetch`, or where
 * `origin` does not answer, they are those that this clone has seen.
 */
export async function recordedDirectories(git: Git, { fetch }: { fetch: boolean }): Promise<string[]> {
  const fetched = fetch ? await new LedgerBranch(git).tip().catch(() => null) : null;
  const refs = [`refs/remotes/origin/${LEDGER_BRANCH}`, `refs/heads/${LEDGER_BRANCH}`];
  const [tip = ''] = fetched
    ? [fetched]
    : (await git.run(['for-each-ref', '--format=%(objectname)', ...refs])).split('\n').reverse();
  if (tip === '') return [];
  // The reverse of `folderOf`.
  return (await git.list(['ls-tree', '-r', '-d', '-z', '--name-only', tip])).flatMap((folder) => {
    const [, name = '', ...deeper] = folder.split('/');
    if (deeper.length > 0) return [];
    if (!name.startsWith('in-')) return name === 'root' ? '.' : [];
    try {
      return decodeURIComponent(name.slice('in-'.length));
    } catch {
      // No run writes such a name.
      return [];
    }
  });
}
