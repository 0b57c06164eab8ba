/** What actions/checkout does, in git's words: one commit of `ref`, fetched from `source`. */
export function checkoutCommands({ source, remote, ref, sha }) {
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const tracking = `refs/remotes/${branch ? `origin/${branch}` : ref.replace('refs/', '')}`;
  return [
    ['init', '--quiet'],
    ['remote', 'add', 'origin', remote],
    ['fetch', '--quiet', '--no-tags', '--depth=1', source, `+${sha ?? ref}:${tracking}`],
    ['checkout', '--quiet', '--force', ...(branch ? ['-B', branch] : []), tracking],
  ];
}
