import type { Rollout } from '../../ledger/state.js';
import type { Git } from '../../tools/git/git.js';
import { isAncestor } from '../../tools/git/history.js';
import type { Reading } from './rolling.js';

/** A rollout's rules commit, and then those of the pushes that joined it. Null stands for the default rules. */
export async function rulesCommits({ context, head, proposal }: Reading, rollout: Rollout): Promise<(string | null)[]> {
  if (proposal) return [proposal.base];
  const commits = [];
  for (const commit of [rollout.rules, ...rollout.joinedRules]) {
    // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
    commits.push(commit !== null && (await isBehind(context.workspace.git, commit, head)) ? commit : null);
  }
  return commits;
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
