// The branch of the drift pull request: one commit on top of the applying branch, with a trailer that lists its edits.
import { z } from 'zod';
import type { Workspace } from '../../config/workspace.js';
import { shortHash } from '../../ledger/drift.js';
import { UserError } from '../../lib/errors.js';
import { commitBlobs, listTree, OWN_EMAIL } from '../../lib/git/commit.js';
import { findCommit } from '../../lib/git/history.js';
import { FORMAT_MESSAGE } from '../../workflow/repository/format.js';

const FORMAT = 1;
const TRAILER = 'Terragucci-Drift: ';
export const TITLE = 'Write drift back into the inputs';

const entrySchema = z.object({
  unit: z.string(),
  file: z.string(),
  /** Identifies the values that were written, whatever else is in the file. */
  hash: z.string(),
  writes: z.array(z.object({ address: z.string(), attribute: z.string(), input: z.string() })),
});
const recordSchema = z.object({ format: z.literal(FORMAT), entries: z.array(entrySchema) });

/** The edits of one unit, with its file's blob before and after them. */
export type UnitEdit = z.output<typeof entrySchema> & { from: string; to: string };

/** Git cannot have both `a` and `a/b`, so the name has no further slash. */
export function branchFor(applying: string, prefix: string): string {
  const name = prefix === '.' ? applying : `${applying}/${prefix}`;
  const plain = name.replace(/[^\w-]+/g, '-').slice(0, 80);
  return `terragucci/drift-${plain === name ? name : `${plain}-${shortHash(applying, prefix)}`}`;
}

/** What the branch proposes, or null where it has a commit that terragucci did not make, or that was amended. */
export async function readEdits(workspace: Workspace, tip: string): Promise<UnitEdit[] | null> {
  // Unlike `git log`, the raw commit names its parent even in a shallow clone.
  const [head = '', ...paragraphs] = (await workspace.git.run(['cat-file', 'commit', tip])).split('\n\n');
  const lines = (field: string) => head.split('\n').filter((line) => line.startsWith(`${field} `));
  const isOwn = [...lines('author'), ...lines('committer')].every((line) => line.includes(`<${OWN_EMAIL}>`));
  const [first, second] = lines('parent').map((line) => line.slice('parent '.length));
  const parent = isOwn && first && !second ? await findCommit(workspace.git, first) : null;
  if (parent === null) return null;
  const last = paragraphs.at(-1) ?? '';
  if (last === FORMAT_MESSAGE) return readEdits(workspace, parent);
  const record = last.startsWith(TRAILER) ? parseTrailer(last.slice(TRAILER.length)) : null;
  if (record === null) return null;
  const [before, after] = await Promise.all([listTree(workspace, parent), listTree(workspace, tip)]);
  const named = new Set(record.entries.map(({ file }) => file));
  const isKept = (file: string) => named.has(file) || before.get(file)?.blob === after.get(file)?.blob;
  if (![...before.keys(), ...after.keys()].every(isKept)) return null;
  return record.entries.map((entry) => ({
    ...entry,
    from: before.get(entry.file)?.blob ?? '',
    to: after.get(entry.file)?.blob ?? '',
  }));
}

function parseTrailer(text: string): z.output<typeof recordSchema> | null {
  try {
    return recordSchema.parse(JSON.parse(Buffer.from(text, 'base64').toString()));
  } catch {
    return null;
  }
}

export function commitEdits(workspace: Workspace, parent: string, entries: readonly UnitEdit[]): Promise<string> {
  const record = recordSchema.parse({ format: FORMAT, entries });
  // Encoded, because GitHub acts on words such as "fixes #1" in a commit message, and a live tag's key can be anything.
  const trailer = TRAILER + Buffer.from(JSON.stringify(record)).toString('base64');
  const message = [TITLE, 'These values were changed outside the code. A plan has proven each edit.', trailer];
  return commitBlobs(workspace, parent, new Map(entries.map(({ file, to }) => [file, to])), message.join('\n\n'));
}

/** Moves the branch to `commit`, or deletes it. Returns false if the branch is no longer at `tip`. */
export async function moveBranch(
  { git }: Workspace,
  branch: string,
  tip: string | null,
  commit: string | null,
): Promise<boolean> {
  const ref = `refs/heads/${branch}`;
  const flags = ['--no-verify', '--no-follow-tags', `--force-with-lease=${ref}:${tip ?? ''}`];
  const { code, stderr } = await git.attempt(['push', ...flags, 'origin', `${commit ?? ''}:${ref}`]);
  if (code === 0) return true;
  const [now = ''] = (await git.run(['ls-remote', 'origin', ref])).split('\t');
  if (now !== (tip ?? '')) return false;
  throw new UserError(
    `The branch ${branch} could not be pushed. The job needs the permission contents: write, and the branch's ` +
      `rules must let it force-push and delete.\n${stderr.trim()}`,
  );
}
