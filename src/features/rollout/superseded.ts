// Where a change replaces all ways of approval or all signers, the old ones approve it. But the ledger names the rules
// commit, and a forged one could name any from before such a change, as the first commit of the repository is.
import { modesOf } from '../../core/gate/rules.js';
import { isSameSigner } from '../../core/gate/signers.js';
import { parentOf } from '../../lib/git/history.js';
import type { Context } from '../../workflow/context.js';
import { settingsAt, signersAt } from '../../workflow/rules.js';

/**
 * The parent of `head`, if the ways or the signers of `ruling` had all been replaced there already. That comes from
 * git alone, and its ways and signers must then approve too.
 */
export async function supersedingCommit(context: Context, ruling: string | null, head: string): Promise<string | null> {
  const { workspace, forge } = context;
  if (ruling === null || ruling === head) return null;
  const modesAt = async (commit: string) => modesOf(await settingsAt(workspace, commit), forge !== null);
  const old = await modesAt(ruling);
  const isReplacedAt = async (commit: string) => {
    const modes = await modesAt(commit);
    // Whoever could forge the ledger could give that approval too.
    if (modes.includes('ledger')) return false;
    const kept = old.filter((mode) => modes.includes(mode));
    if (!kept.includes('sealed')) return kept.length === 0;
    const [before, after] = [await signersAt(workspace, ruling), await signersAt(workspace, commit)];
    return !before.some((signer) => after.some((other) => isSameSigner(signer, other)));
  };
  const parent = (await isReplacedAt(head)) ? await parentOf(workspace.git, head) : null;
  return parent !== null && parent !== ruling && (await isReplacedAt(parent)) ? parent : null;
}
