import fs from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { changedSince, untrackedFiles } from './changes.js';
import { checkoutAt } from './checkout.js';
import { headOf } from './history.js';

/** A scratch copy of the working tree as it is, less what git ignores, for work that must leave no file behind. */
export async function copyWorkingTree(workspace: Workspace): Promise<Workspace> {
  const { git } = workspace;
  const head = await headOf(git);
  const copy = await checkoutAt(workspace, head, workspace.config);
  for (const file of [...(await changedSince(git, head)), ...(await untrackedFiles(git))]) {
    const [from, to] = [path.join(git.root, file), path.join(copy.git.root, file)];
    const found = fs.lstatSync(from, { throwIfNoEntry: false });
    // A submodule stays at the commit that HEAD names.
    if (found?.isDirectory() && fs.existsSync(path.join(from, '.git'))) continue;
    fs.rmSync(to, { recursive: true, force: true });
    if (found && !found.isDirectory()) fs.cpSync(from, to, { verbatimSymlinks: true });
  }
  return { ...copy, newest: undefined };
}
