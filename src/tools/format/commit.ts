import { mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../workspace.js';
import type { Formatting } from './reformat.js';

/** The account that GitHub shows for a workflow's own token. */
const NAME = 'github-actions[bot]';
const EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';

/** A commit on `parent` that changes these files alone. It moves no branch, and leaves the index and the tree alone. */
export async function commitFormatted(
  { git, scratch }: Workspace,
  parent: string,
  changed: Formatting['changed'],
): Promise<string> {
  const work = await mkdtemp(path.join(scratch, 'commit-'));
  const env = {
    GIT_INDEX_FILE: path.join(work, 'index'),
    GIT_AUTHOR_NAME: NAME,
    GIT_AUTHOR_EMAIL: EMAIL,
    GIT_COMMITTER_NAME: NAME,
    GIT_COMMITTER_EMAIL: EMAIL,
  };
  await git.run(['read-tree', parent], { env });
  const entries = await git.list(['ls-tree', '-rz', parent]);
  const modes = new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.slice(0, 6)]));
  let input = '';
  for (const { file, content } of changed) {
    await writeFile(path.join(work, 'blob'), content);
    // With its path, so that the file's attributes apply: line endings, or a filter that encrypts it.
    const blob = await git.run(['hash-object', '-w', `--path=${file}`, path.join(work, 'blob')], { env });
    input += `${modes.get(file) ?? '100644'} ${blob}\t${file}\0`;
  }
  await git.run(['update-index', '-z', '--index-info'], { env, input });
  const tree = await git.run(['write-tree'], { env });
  return git.run(['commit-tree', '--no-gpg-sign', '-p', parent, '-m', 'Format with terragucci fmt', tree], { env });
}
