import type { Rollout } from '../../ledger/state.js';
import type { Git } from '../../lib/git/git.js';
import { isAncestor, parentOf } from '../../lib/git/history.js';
import type { Reading } from './rolling.js';

/**
 * A rollout's rules commit, then those of the pushes that joined it, and last the commit before the newest. Null stands
 * for the default rules.
 */
export async function rulesCommits({ context, head, proposal }: Reading, rollout: Rollout): Promise<(string | null)[]> {
  if (proposal) return [proposal.base];
  const commits = [];
  for (const commit of [rollout.rules, ...rollout.joinedRules]) {
    // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
    commits.push(commit !== null && (await isBehind(context.workspace.git, commit, head)) ? commit : null);
  }
  // A forged ledger could name any older commit. The newest one may have loosened the rules for itself, and its parent,
  // which git alone names, cannot have.
  const parent = commits[0] === head ? null : await parentOf(context.workspace.git, head);
  return parent === null || commits.includes(parent) ? commits : [...commits, parent];
}

/** Each wave asks several times, and a commit that is an ancestor of another stays one. */
const proven = new WeakMap<Git, Set<string>>();

async function isBehind(git: Git, commit: string, head: string): Promise<boolean> {
  const known = proven.get(git) ?? new Set();
  const pair = `${commit} ${head}`;
  if (!known.has(pair) && !(await isAncestor(git, commit, head))) return false;
  proven.set(git, known.add(pair));
  return true;
}
