import type { Git } from './git.js';

/** `check-ignore` takes its paths literally, and refuses to be told so. */
const env = { GIT_LITERAL_PATHSPECS: '0' };

/** Whether `git add` would take a file of this name. False outside the repository. */
export async function isNotIgnored(git: Git, file: string): Promise<boolean> {
  return (await git.attempt(['check-ignore', '--quiet', '--', file], { env })).code === 1;
}

/** Whether a `.gitignore` leaves the file out. */
export async function isIgnoredEverywhere(git: Git, file: string): Promise<boolean> {
  const args = ['-c', 'core.excludesFile=/dev/null', 'check-ignore', '--no-index', '--verbose', '-z', '--stdin'];
  const [source = '', , pattern = ''] = (await git.attempt(args, { input: `${file}\0`, env })).stdout.split('\0');
  return /(^|\/)\.gitignore$/.test(source) && !pattern.startsWith('!');
}
