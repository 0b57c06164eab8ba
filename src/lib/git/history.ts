// Branches and commits: finding them, and fetching the history that a shallow clone lacks.
import { UsageError, UserError } from '../errors.js';
import type { Env } from '../process.js';
import { type Git, isFixed } from './git.js';

export async function hasOrigin(git: Git): Promise<boolean> {
  return (await git.originUrl()) !== null;
}

/** `origin`'s HEAD from this clone, or else from `origin`, or else `main`. Throws if `origin` cannot be reached. */
export async function defaultBranch(git: Git): Promise<string> {
  return (await toldBranch(git)) ?? 'main';
}

async function toldBranch(git: Git, env?: Env): Promise<string | null> {
  const known = await git.attempt(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
  return (await hasOrigin(git)) ? originsHead(git, env) : null;
}

/** For a repository that may not be pushed yet. Where `origin` does not tell, the first likely branch that exists. */
export async function workflowBranch(git: Git, likely: readonly string[] = []): Promise<string> {
  const told = await toldBranch(git, { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '10' }).catch(
    () => null,
  );
  if (told !== null) return told;
  for (const name of [...likely, 'main', 'master']) {
    if ((await git.commit(`refs/remotes/origin/${name}`)) ?? (await git.commit(`refs/heads/${name}`))) return name;
  }
  return 'main';
}

/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */
export async function defaultBase(git: Git): Promise<string> {
  const branch = await defaultBranch(git).catch(() => 'main');
  return (await git.commit(`refs/remotes/origin/${branch}`)) === null ? branch : `origin/${branch}`;
}

/** The branch that `origin`'s HEAD names now. */
export async function originsHead(git: Git, env?: Env): Promise<string | null> {
  const listed = await git.run(['ls-remote', '--symref', 'origin', 'HEAD'], { env });
  return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}

export async function headOf(git: Git): Promise<string> {
  const head = await git.commit('HEAD');
  if (head === null) throw new UserError('This repository has no commit yet. Commit the units and run again.');
  return head;
}

/**
 * The newest commit of a branch: on `origin` where there is one. Null where the branch does not exist.
 * Without `history`, a clone that is shallow anyway fetches that commit alone.
 */
export async function tipOf(git: Git, branch: string, { history = true } = {}): Promise<string | null> {
  const ref = `refs/heads/${branch}`;
  if (!(await hasOrigin(git))) return git.commit(ref);
  const listed = await git.run(['ls-remote', git.remote, ref]);
  const tip = listed.split('\n').find((line) => line.endsWith(`\t${ref}`));
  if (tip === undefined) return null;
  const commit = tip.slice(0, tip.indexOf('\t'));
  if ((await git.commit(commit)) !== null) return commit;
  const depth = !history && (await git.isShallow()) ? ['--depth=1'] : [];
  await git.run([...FETCH, ...depth, git.remote, commit]);
  return commit;
}

/** Has a shallow clone fetch that many commits up to `commit`, if `origin` gives them. */
export async function deepen(git: Git, commit: string, depth: number): Promise<void> {
  if ((await hasOrigin(git)) && (await git.isShallow()))
    await git.attempt([...FETCH, `--depth=${depth}`, 'origin', commit]);
}

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];

/** The commit that `ref` names, fetched if a shallow or single-branch clone lacks it. Null if `origin` lacks it too. */
export async function findCommit(git: Git, ref: string): Promise<string | null> {
  const here = (await git.commit(ref)) ?? (isFixed(ref) ? null : await git.commit(`refs/remotes/origin/${ref}`));
  if (here !== null || !(await hasOrigin(git))) return here;
  if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([...FETCH, 'origin', ref]);
  const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
  const tip = (await git.commit(ref)) === null ? await tipOf(git, name) : null;
  const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
  const found = await deepenUntil(git, () => git.commit(revision));
  return found ?? ((await git.attempt([...FETCH, 'origin', 'tag', ref])).code === 0 ? git.commit(ref) : null);
}

/** The merge base of HEAD and `ref`, which the user named. */
export async function mergeBaseWith(git: Git, ref: string): Promise<string> {
  const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
  if (commit === null) throw new UsageError(`The base ${ref} is not a branch, tag or commit of this repository.`);
  const base = await mergeBase(git, commit, await headOf(git));
  if (base === null) throw new UserError(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
  return base;
}

export function mergeBase(git: Git, one: string, other: string): Promise<string | null> {
  return deepenUntil(git, async () => {
    const base = (await git.attempt(['merge-base', one, other])).stdout.trim();
    if (base === '') return null;
    // If a shallow clone cuts off either history, the missing part may have a newer common commit.
    const beyond = await git.run(['rev-list', '--max-parents=0', one, other, `^${base}`]);
    return beyond === '' || !(await git.isShallow()) ? base : null;
  }, [one, other]);
}

export async function isAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  if (older === newer) return true;
  if ((await git.commit(older)) === null && (await findCommit(git, older)) === null) return false;
  const args = ['merge-base', '--is-ancestor', older, newer];
  if ([older, newer].every(isFixed) ? (await git.once(args)) !== null : (await git.attempt(args)).code === 0)
    return true;
  return (await mergeBase(git, older, newer)) === older;
}

/** The first parent, or null for a first commit. */
export async function parentOf(git: Git, commit: string): Promise<string | null> {
  return deepenUntil(git, () => git.commit(`${commit}^`), [commit]);
}

/** The commits that `to` has and `from` lacks, along first parents and newest first. */
export async function commitsBetween(git: Git, from: string, to: string): Promise<string[]> {
  return (await git.run(['rev-list', '--first-parent', to, `^${from}`])).split('\n').filter(Boolean);
}

/** Calls `ask` until it gives an answer, fetching more history in between. Null if the whole history gives none. */
export async function deepenUntil<T>(git: Git, ask: () => Promise<T | null>, from?: string[]): Promise<T | null> {
  for (const depth of ['--deepen=32', '--deepen=512', '--unshallow']) {
    const answer = await ask();
    if (answer !== null || !(await git.isShallow()) || !(await hasOrigin(git))) return answer;
    const deepened = await git.attempt([...FETCH, depth, 'origin', ...(from ?? [await headOf(git)])]);
    // `origin` does not have a commit that was never pushed, but it has the branches behind it.
    if (deepened.code !== 0) await git.run([...FETCH, depth, 'origin']);
  }
  return ask();
}
