// Finds the pull request, the branch and the digests that a comment's thread is about.
import type { PullRequest } from '../../forge/forge.js';
import { Ledger } from '../../ledger/ledger.js';
import { threadsOf } from '../../ledger/state.js';
import { code } from '../../report/markdown.js';
import type { Context } from '../../workflow/context.js';
import type { Note } from '../../workflow/publish/notes.js';
import { applyingBranches, defaultBranchOf, isApplying } from '../../workflow/repository/branches.js';
import { type CommandContext, Declined } from './command-context.js';

/** The thread as an open pull request of this repository, into a branch that applies. */
export async function ownOpenPull({ context, pull }: CommandContext, name: string): Promise<PullRequest> {
  if (pull === null) throw new Declined(`${code(name)} is for a pull request, and this is an issue.`);
  if (pull.state !== 'open') {
    const next = pull.state === 'merged' ? ' To resume its rollout, comment `/terragucci apply`.' : '';
    throw new Declined(`${code(name)} is for an open pull request, and this one is ${pull.state}.${next}`);
  }
  if (pull.fromFork) {
    throw new Declined(`This pull request comes from a fork, and ${code(name)} is for this repository's branches.`);
  }
  await applyingBase(context, pull);
  return pull;
}

export async function applyingBase(context: Context, { baseBranch }: PullRequest): Promise<string> {
  if (await isApplying(context, baseBranch)) return baseBranch;
  const main = code(await defaultBranchOf(context));
  throw new Declined(
    `The base branch ${code(baseBranch)} applies nothing: it is neither the default branch ${main} nor in \`apply.branches\`.`,
  );
}

/** The branch whose open rollout asks for approval on that issue. */
export async function branchOfIssue(context: Context, issue: number): Promise<string | null> {
  for (const branch of await applyingBranches(context)) {
    const { rollouts } = await new Ledger(context.workspace, branch).read();
    if (rollouts.flatMap(threadsOf).includes(issue)) return branch;
  }
  return null;
}

/** The branch on which a merged pull request or an issue has its rollout. */
export async function branchToResume({ context, pull, thread }: CommandContext): Promise<string> {
  if (pull?.state === 'closed') throw new Declined('This pull request was closed unmerged, so nothing of it applies.');
  const branch = pull === null ? await branchOfIssue(context, thread) : await applyingBase(context, pull);
  if (branch === null) throw new Declined('No open rollout asks on this issue.');
  return branch;
}

/** The digests that a note shows, or has shown for its head. */
export function digestsOf(note: Note | null): string[] {
  const shown = note?.marker.shown.map(({ digest }) => digest) ?? [];
  return [...new Set([...shown, ...(note?.text.match(/\b[0-9a-f]{64}\b/g) ?? [])])];
}

/** The approve commands that a note offers now. */
export function offersOf(note: Note | null): string[] {
  return [...new Set(note?.text.match(/\/terragucci approve [0-9a-f]{64}\b/g))];
}
