// Refs that are neither branches nor tags, and that keep commits from being collected once their branch is gone.
import type { Git } from './git.js';
import { hasOrigin } from './history.js';

const PUSH = ['push', '--quiet', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no', 'origin'];

/** On `origin` where there is one. `folder` is a ref's name up to its last part. */
export async function keepUnderRef(git: Git, folder: string, commit: string): Promise<void> {
  const ref = `${folder}/${commit}`;
  await git.run((await hasOrigin(git)) ? [...PUSH, `${commit}:${ref}`] : ['update-ref', ref, commit]);
}

/** Lets go of all that is kept in the folder, but for `needed`. */
export async function deleteKeptRefs(git: Git, folder: string, needed: readonly string[]): Promise<void> {
  const isRemote = await hasOrigin(git);
  const listed = await git.run(isRemote ? ['ls-remote', 'origin', `${folder}/*`] : ['for-each-ref', `${folder}/`]);
  const refs = listed
    .split('\n')
    .flatMap((line) => line.split('\t')[1] ?? [])
    .filter((ref) => !needed.some((commit) => ref === `${folder}/${commit}`));
  if (refs.length === 0) return;
  if (isRemote) await git.run([...PUSH, ...refs.map((ref) => `:${ref}`)]);
  else await git.run(['update-ref', '--stdin'], { input: refs.map((ref) => `delete ${ref}\n`).join('') });
}
