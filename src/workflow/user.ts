import os from 'node:os';
import type { Workspace } from '../config/workspace.js';

/** Who runs the command, by their own word. */
export async function userOf({ env, git }: Workspace): Promise<string> {
  const name = env.GITHUB_ACTOR ?? (await git.attempt(['config', 'user.name'])).stdout.trim();
  return name || os.userInfo().username;
}
