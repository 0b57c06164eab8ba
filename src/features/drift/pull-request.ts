// The drift pull request: one for each applying branch and working directory, with the edits that a plan has proven.
import { z } from 'zod';
import type { Workspace } from '../../config/workspace.js';
import { redactKeys } from '../../core/plan/address.js';
import type { Forge, PullText } from '../../forge/forge.js';
import { shortHash } from '../../ledger/drift.js';
import { ciTerms } from '../../lib/ci-terms.js';
import { orUndefined, UserError } from '../../lib/errors.js';
import { commitBlobs, listTree, mergeBlobs, writeBlob } from '../../lib/git/commit.js';
import { findCommit, headOf, tipOf } from '../../lib/git/history.js';
import { PullNoun, pullNoun, threadName } from '../../lib/threads.js';
import { code, more, prose, table } from '../../report/markdown.js';
import type { Report } from '../../report/schema.js';
import { plural } from '../../report/text.js';
import { forgeIn } from '../../workflow/context.js';
import { applyingBranch } from '../../workflow/repository/branches.js';
import { FORMAT_MESSAGE } from '../../workflow/repository/format.js';
import type { DriftRun } from './detect.js';
import { UnitFile } from './write-back/unit-file.js';
import type { Fixes } from './write-back/write-back.js';

const MAX_ATTEMPTS = 5;
const WRITE_FAILED = 'The pull request could not be written. Run `terragucci drift --fix` to have the edit.';

const MAX_TABLE_LENGTH = 30_000;
const MAX_HASHES = 2500;
const MARKER = /<!-- terragucci-fix 1 ([\da-f ]*) -->/;
const CLOSED_BODY = 'Nothing is left to write: the drift is gone, or the code has the live values.';
const HANDS_OFF_MARKER = '<!-- terragucci-fix 1 hands-off -->';

/** What stays the same while the branch is read again after a race. */
interface PullRequestUpdate {
  run: DriftRun;
  forge: Forge;
  base: string;
  branch: string;
  head: string;
  /** The edits that this run made. The branch's edits to units that it has not `checked` are kept. */
  fresh: UnitEdit[];
  checked: ReadonlySet<string>;
}

/** `withheld` says why the edits are not in the pull request. */
type UpdateResult = { number: number | null; withheld?: string };

/**
 * Takes the edits out of the working tree and into the pull request, whose number it returns. The outcome of an edit
 * that does not get there gets the reason why. HEAD must be on the applying branch, because it is pushed as the parent.
 */
export async function proposeFixes(run: DriftRun, fixes: Fixes, report: Report): Promise<number | null> {
  const { context, reportBuilder } = run;
  const edits = [...fixes.edited].map(([unit, file]) => ({ unit, file, text: file.text }));
  const withhold = (units: Iterable<string>, reason: string) => {
    for (const outcome of [...units].flatMap((unit) => fixes.outcomes.get(unit) ?? [])) {
      if (outcome.written) Object.assign(outcome, { written: null, reason });
    }
  };
  let result: UpdateResult = { number: null, withheld: WRITE_FAILED };
  try {
    UnitFile.restore(fixes.edited.values());
    const [forge, { workspace }] = [forgeIn(context), context];
    const [base, head] = [await applyingBranch(context), await headOf(workspace.git)];
    const entries: UnitEdit[] = [];
    for (const { unit, file, text } of edits) entries.push(await unitEditOf(run, fixes, unit, file, text));
    const fresh = await rebaseEdits(workspace, head, entries);
    const conflicting = entries.filter(({ unit }) => !fresh.some((each) => each.unit === unit)).map(({ unit }) => unit);
    withhold(conflicting, "The unit's file has uncommitted changes in the way. Commit them first.");
    const known = report.roots.filter(({ status }) => status === 'drifted' || status === 'unchanged');
    const checked = new Set([...known.map(({ path }) => path), ...fixes.edited.keys()]);
    const branch = branchFor(base, workspace.prefix);
    const update = { run, forge, base, branch, head, fresh, checked };
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      const done = await updatePullRequest(update);
      if (done === 'branch-moved') continue;
      result = done;
      if (done.withheld !== undefined) reportBuilder.warnings.push(done.withheld);
      return done.number;
    }
    throw new UserError(`The branch ${branch} keeps moving, so the drift ${pullNoun()} was not updated. Run again.`);
  } finally {
    if (result.withheld !== undefined) withhold(fixes.edited.keys(), result.withheld);
  }
}

/** Brings the branch and its pull request up to date. `branch-moved` means that someone else pushed meanwhile. */
async function updatePullRequest(update: PullRequestUpdate): Promise<UpdateResult | 'branch-moved'> {
  const { run, forge, base, branch, head, fresh, checked } = update;
  const { workspace, discovery } = run.checkouts.head;
  const obstacle = await forge.whyNoPullRequest?.();
  if (obstacle) return { number: null, withheld: fresh.length > 0 ? obstacle : undefined };
  const [tip, pull] = await Promise.all([tipOf(workspace.git, branch), forge.pullRequestFrom(branch)]);
  const open = pull?.state === 'open' ? pull : null;
  const isMerged = pull?.state === 'merged' && pull.head === tip;
  const old = tip === null || isMerged ? [] : await readEdits(workspace, tip);
  if (old === null) {
    const handsOff =
      `The branch ${branch} has commits that terragucci did not make, so it is no longer updated. ` +
      `Merge its ${pullNoun()}, or delete the branch.`;
    if (open && !(await forge.ownComments(open.number)).some(({ body }) => body.includes(HANDS_OFF_MARKER))) {
      await forge.addComment(open.number, `${prose(handsOff)}\n\n${HANDS_OFF_MARKER}`);
    }
    return { number: open?.number ?? null, withheld: open || fresh.length > 0 ? handsOff : undefined };
  }

  const others = old.filter(({ unit }) => !checked.has(unit) && discovery.units.get(unit)?.excluded === null);
  const entries = [...fresh, ...(await rebaseEdits(workspace, head, others))];
  entries.sort((a, b) => (a.unit < b.unit ? -1 : 1));
  if (entries.length === 0) {
    // The new body has no marker, so a later run does not take this for a pull request that a person declined.
    if (open) await forge.editPullRequest(open.number, { body: CLOSED_BODY, state: 'closed' });
    return tip === null || (await moveBranch(workspace, branch, tip, null)) ? { number: null } : 'branch-moved';
  }
  const proposed = new Set(MARKER.exec(pull?.body ?? '')?.[1]?.split(' '));
  if (pull?.state === 'closed' && hashesOf(entries).every((hash) => proposed.has(hash))) {
    const withheld = `${PullNoun()} ${threadName(pull.number)} proposed these edits and was closed. Reopen it to have them.`;
    return { number: null, withheld };
  }

  const blobsOf = (all: UnitEdit[]) => JSON.stringify(all.map(({ file, from, to }) => [file, from, to]));
  if (blobsOf(old) !== blobsOf(entries)) {
    const commit = await commitEdits(workspace, head, entries);
    if (!(await moveBranch(workspace, branch, tip, commit))) return 'branch-moved';
  }
  const text = titleAndBody(entries, workspace.prefix);
  if (!open) return { number: await forge.openPullRequest(branch, base, text) };
  // A person may have given it a better title.
  if (open.body !== text.body) await forge.editPullRequest(open.number, { body: text.body });
  return { number: open.number };
}

async function unitEditOf(run: DriftRun, fixes: Fixes, unit: string, file: UnitFile, text: string): Promise<UnitEdit> {
  const { workspace } = run.context;
  const writes = (fixes.outcomes.get(unit) ?? []).flatMap(({ address, attribute, written }) =>
    written
      ? { address: redactKeys(address, run.reportBuilder.secrets), attribute: attribute ?? '', input: written.input }
      : [],
  );
  const before = new Set(file.original.split('\n'));
  const added = text.split('\n').filter((line) => !before.has(line));
  return {
    unit,
    file: file.name,
    hash: shortHash(unit, JSON.stringify(writes), ...added),
    writes,
    from: await writeBlob(workspace, file.name, file.original),
    to: await writeBlob(workspace, file.name, text),
  };
}

/** Rebases the edits onto `commit`, dropping those that it has already and those that conflict. */
async function rebaseEdits(workspace: Workspace, commit: string, entries: UnitEdit[]): Promise<UnitEdit[]> {
  const files = entries.length > 0 ? await listTree(workspace, commit) : undefined;
  const fitting: UnitEdit[] = [];
  for (const entry of entries) {
    const from = files?.get(entry.file)?.blob;
    const to = from === undefined ? null : await mergeBlobs(workspace, entry, from);
    if (from !== undefined && to !== null && to !== from) fitting.push({ ...entry, from, to });
  }
  return fitting;
}

function titleAndBody(entries: readonly UnitEdit[], prefix: string): PullText {
  const all = entries.flatMap(({ unit, writes }) =>
    writes.map(({ address, attribute, input }) => [unit, address, attribute, input].map(code)),
  );
  let size = 0;
  const rows = all.filter((row) => (size += row.join(' | ').length + 5) <= MAX_TABLE_LENGTH);
  const body = [
    `Resources of ${plural(entries.length, 'unit')} were changed outside the code. This writes the live values into ` +
      "the units' `inputs`, and a plan has shown that each edit settles its drift.",
    table(['unit', 'resource', 'attribute', 'input'], rows),
    ...(rows.length < all.length ? [more(all.length - rows.length)] : []),
    'Merge it to keep the live values. To undo them instead, close it and run `terragucci apply --unit GLOB`.',
    'Only the values change, so the format check may ask for `terragucci fmt` to line their neighbours up.',
    `Each drift check updates it, until someone else adds a commit. ${ciTerms.startChecks}`.trim(),
    `<!-- terragucci-fix 1 ${hashesOf(entries).join(' ')} -->`,
  ];
  return { title: prefix === '.' ? TITLE : `${TITLE} of ${prefix}`, body: body.join('\n\n') };
}

const hashesOf = (entries: readonly UnitEdit[]) => entries.slice(0, MAX_HASHES).map(({ hash }) => hash);

// The branch of the drift pull request: one commit on top of the applying branch, with a trailer that lists its edits.

const FORMAT = 1;
const TRAILER = 'Terragucci-Drift: ';
const TITLE = 'Write drift back into the inputs';

const entrySchema = z.object({
  unit: z.string(),
  file: z.string(),
  /** Identifies the values that were written, whatever else is in the file. */
  hash: z.string(),
  writes: z.array(z.object({ address: z.string(), attribute: z.string(), input: z.string() })),
});
const recordSchema = z.object({ format: z.literal(FORMAT), entries: z.array(entrySchema) });

/** The edits of one unit, with its file's blob before and after them. */
type UnitEdit = z.output<typeof entrySchema> & { from: string; to: string };

/** Git cannot have both `a` and `a/b`, so the name has no further slash. */
export function branchFor(applying: string, prefix: string): string {
  const name = prefix === '.' ? applying : `${applying}/${prefix}`;
  const plain = name.replace(/[^\w-]+/g, '-').slice(0, 80);
  return `terragucci/drift-${plain === name ? name : `${plain}-${shortHash(applying, prefix)}`}`;
}

/** What the branch proposes, or null where it has a commit that terragucci did not make, or that was amended. */
async function readEdits(workspace: Workspace, tip: string): Promise<UnitEdit[] | null> {
  // Unlike `git log`, the raw commit names its parent even in a shallow clone.
  const [head = '', ...paragraphs] = (await workspace.git.run(['cat-file', 'commit', tip])).split('\n\n');
  const lines = (field: string) => head.split('\n').filter((line) => line.startsWith(`${field} `));
  const isOwn = [...lines('author'), ...lines('committer')].every((line) => line.includes(`<${ciTerms.author.email}>`));
  const [first, second] = lines('parent').map((line) => line.slice('parent '.length));
  const parent = isOwn && first && !second ? await findCommit(workspace.git, first) : null;
  if (parent === null) return null;
  const last = paragraphs.at(-1) ?? '';
  if (last === FORMAT_MESSAGE) return readEdits(workspace, parent);
  const trailer = last.startsWith(TRAILER) ? Buffer.from(last.slice(TRAILER.length), 'base64').toString() : '';
  const record = orUndefined(() => recordSchema.parse(JSON.parse(trailer)));
  if (record === undefined) return null;
  const [before, after] = await Promise.all([listTree(workspace, parent), listTree(workspace, tip)]);
  const named = new Set(record.entries.map(({ file }) => file));
  const isKept = (file: string) => named.has(file) || before.get(file)?.blob === after.get(file)?.blob;
  if (![...before.keys(), ...after.keys()].every(isKept)) return null;
  const blobIn = (tree: typeof before, file: string) => tree.get(file)?.blob ?? '';
  return record.entries.map((entry) => ({ ...entry, from: blobIn(before, entry.file), to: blobIn(after, entry.file) }));
}

function commitEdits(workspace: Workspace, parent: string, entries: readonly UnitEdit[]): Promise<string> {
  const record = recordSchema.parse({ format: FORMAT, entries });
  // Encoded, because GitHub acts on words such as "fixes #1" in a commit message, and a live tag's key can be anything.
  const trailer = TRAILER + Buffer.from(JSON.stringify(record)).toString('base64');
  const message = [TITLE, 'These values were changed outside the code. A plan has proven each edit.', trailer];
  return commitBlobs(workspace, parent, new Map(entries.map(({ file, to }) => [file, to])), message.join('\n\n'));
}

/** Moves the branch to `commit`, or deletes it. Returns false if the branch is no longer at `tip`. */
async function moveBranch({ git }: Workspace, branch: string, tip: string | null, commit: string | null) {
  const ref = `refs/heads/${branch}`;
  const flags = ['--no-verify', '--no-follow-tags', `--force-with-lease=${ref}:${tip ?? ''}`];
  const { code, stderr } = await git.attempt(['push', ...flags, 'origin', `${commit ?? ''}:${ref}`], {
    purpose: 'proposal',
  });
  if (code === 0) return true;
  const [now = ''] = (await git.run(['ls-remote', 'origin', ref])).split('\t');
  if (now !== (tip ?? '')) return false;
  throw new UserError(
    `The branch ${branch} could not be pushed. The job needs ${ciTerms.toPush}, and the branch's ` +
      `rules must let it force-push and delete.\n${stderr.trim()}`,
  );
}
