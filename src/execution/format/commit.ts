import type { Workspace } from '../../config/workspace.js';
import { writeBlob, commitBlobs } from '../../lib/git/commit.js';
import type { Formatting } from './reformat.js';

export const FORMAT_MESSAGE = 'Format with terragucci fmt';

/** A commit on `parent` that changes these files alone. */
export async function commitFormatted(
  workspace: Workspace,
  parent: string,
  changed: Formatting['changed'],
): Promise<string> {
  const blobs = new Map<string, string>();
  for (const { file, content } of changed) blobs.set(file, await writeBlob(workspace, file, content));
  return commitBlobs(workspace, parent, blobs, FORMAT_MESSAGE);
}
