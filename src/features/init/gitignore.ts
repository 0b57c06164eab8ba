import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { isIgnoredEverywhere } from '../../lib/git/changes.js';
import { readText } from '../../lib/text.js';

/** The folders that no .gitignore covers. A user's own excludes do not count: a runner lacks them. */
export async function unignoredFolders({ git, prefix }: Workspace, folders: readonly string[]): Promise<string[]> {
  const missing = [];
  for (const folder of folders) {
    if (!(await isIgnoredEverywhere(git, `./${prefix}/any/unit/${folder}file`))) missing.push(folder);
  }
  return missing;
}

/** Appends to the working directory's .gitignore, with the line ends that it has. */
export async function ignore({ dir }: Workspace, folders: string[]): Promise<void> {
  const file = path.join(dir, '.gitignore');
  const text = existsSync(file) ? readText(file, '.gitignore') : '';
  const end = text.includes('\r\n') ? '\r\n' : '\n';
  await appendFile(
    file,
    (text === '' || text.endsWith('\n') ? '' : end) + folders.map((folder) => folder + end).join(''),
  );
}
