// The one pull request that proposes the proven edits.
import { redactKeys } from '../../core/diff/describe.js';
import type { Forge } from '../../forge/forge.js';
import type { PullText } from '../../forge/own-pulls.js';
import { shortHash } from '../../ledger/drift.js';
import { UserError } from '../../lib/errors.js';
import { listTree, mergeBlobs, writeBlob } from '../../lib/git/commit.js';
import { headOf, tipOf } from '../../lib/git/history.js';
import { code, more, prose, table } from '../../report/markdown.js';
import type { Report } from '../../report/schema.js';
import { plural } from '../../report/text.js';
import { applyingBranch } from '../../workflow/branches.js';
import { forgeIn } from '../../workflow/context.js';
import { START_CHECKS } from '../../workflow/start-checks.js';
import type { DriftScene } from './detect.js';
import { branchFor, commitEntries, entriesAt, type Entry, moveBranch, TITLE } from './pull-request-branch.js';
import { UnitFile } from './write-back/unit-file.js';
import type { Fixes } from './write-back/write-back.js';

const RACES = 5;
const FAILED = 'The pull request could not be written. Run `terragucci drift --fix` to have the edit.';

/** What stays the same while the branch is read again after a race. */
interface Proposing {
  scene: DriftScene;
  forge: Forge;
  base: string;
  branch: string;
  head: string;
  /** The entries of the units that this run has checked. Those of any other unit are kept. */
  fresh: Entry[];
  checked: ReadonlySet<string>;
}

type Result = { number: number | null; withheld?: string };

/**
 * Takes the edits out of the working tree and into the pull request, whose number it returns. The outcome of an edit
 * that does not get there is turned into a reason. HEAD must be on the applying branch, as it gets pushed.
 */
export async function proposeFixes(scene: DriftScene, fixes: Fixes, report: Report): Promise<number | null> {
  const { context, reportBuilder } = scene;
  const edits = [...fixes.edited].map(([unit, file]) => ({ unit, file, text: file.text }));
  const withhold = (units: Iterable<string>, reason: string) => {
    for (const outcome of [...units].flatMap((unit) => fixes.outcomes.get(unit) ?? [])) {
      if (outcome.written) Object.assign(outcome, { written: null, reason });
    }
  };
  let result: Result = { number: null, withheld: FAILED };
  try {
    UnitFile.restore(fixes.edited.values());
    const [forge, { workspace }] = [forgeIn(context), context];
    const [base, head] = [await applyingBranch(context), await headOf(workspace.git)];
    const entries: Entry[] = [];
    for (const { unit, file, text } of edits) entries.push(await entryOf(scene, fixes, unit, file, text));
    const fresh = await onto(scene, head, entries);
    const lost = entries.filter(({ unit }) => !fresh.some((each) => each.unit === unit)).map(({ unit }) => unit);
    withhold(lost, "The unit's file has uncommitted changes in the way. Commit them first.");
    const known = report.roots.filter(({ status }) => status === 'drifted' || status === 'unchanged');
    const checked = new Set([...known.map(({ path }) => path), ...fixes.edited.keys()]);
    const branch = branchFor(base, workspace.prefix);
    const proposing = { scene, forge, base, branch, head, fresh, checked };
    for (let tries = 0; tries < RACES; tries++) {
      const done = await propose(proposing);
      if (done === 'overtaken') continue;
      result = done;
      if (done.withheld !== undefined) reportBuilder.warnings.push(done.withheld);
      return done.number;
    }
    throw new UserError(`The branch ${branch} keeps moving, so the drift pull request was not updated. Run again.`);
  } finally {
    if (result.withheld !== undefined) withhold(fixes.edited.keys(), result.withheld);
  }
}

async function propose(proposing: Proposing): Promise<Result | 'overtaken'> {
  const { scene, forge, base, branch, head, fresh, checked } = proposing;
  const { workspace, discovery } = scene.checkouts.head;
  const [tip, pull] = await Promise.all([tipOf(workspace.git, branch), forge.pullRequestFrom(branch)]);
  const open = pull?.state === 'open' ? pull : null;
  const isMerged = pull?.state === 'merged' && pull.head === tip;
  const old = tip === null || isMerged ? [] : await entriesAt(workspace, tip);
  if (old === null) {
    if (open && !(await forge.ownComments(open.number)).some(({ body }) => body.includes(HANDS_OFF))) {
      await forge.addComment(open.number, `${prose(handsOff(branch))}\n\n${HANDS_OFF}`);
    }
    return open || fresh.length > 0 ? { number: open?.number ?? null, withheld: handsOff(branch) } : { number: null };
  }

  const others = old.filter(({ unit }) => !checked.has(unit) && discovery.units.get(unit)?.excluded === null);
  const entries = [...fresh, ...(await onto(scene, head, others))].sort((a, b) => (a.unit < b.unit ? -1 : 1));
  if (entries.length === 0) {
    // The new body has no marker, which tells it from one that a person has closed.
    if (open) await forge.editPullRequest(open.number, { body: CLOSED, state: 'closed' });
    return tip === null || (await moveBranch(workspace, branch, tip, null)) ? { number: null } : 'overtaken';
  }
  if (pull?.state === 'closed' && proposed(pull.body, entries)) {
    return {
      number: null,
      withheld: `Pull request #${pull.number} proposed these edits and was closed. Reopen it to have them.`,
    };
  }

  const blobsOf = (all: Entry[]) => JSON.stringify(all.map(({ file, from, to }) => [file, from, to]));
  if (blobsOf(old) !== blobsOf(entries)) {
    const commit = await commitEntries(workspace, head, entries);
    if (!(await moveBranch(workspace, branch, tip, commit))) return 'overtaken';
  }
  const text = textOf(entries, workspace.prefix);
  if (!open) return { number: await forge.openPullRequest(branch, base, text) };
  // A person may have given it a better title.
  if (open.body !== text.body) await forge.editPullRequest(open.number, { body: text.body });
  return { number: open.number };
}

async function entryOf(scene: DriftScene, fixes: Fixes, unit: string, file: UnitFile, text: string): Promise<Entry> {
  const { workspace } = scene.context;
  const writes = (fixes.outcomes.get(unit) ?? []).flatMap(({ address, attribute, written }) =>
    written
      ? { address: redactKeys(address, scene.reportBuilder.secrets), attribute: attribute ?? '', input: written.input }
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

/** The edits on the files as `commit` has them, less those that it has already and those that no longer fit. */
async function onto({ context: { workspace } }: DriftScene, commit: string, entries: Entry[]): Promise<Entry[]> {
  const files = entries.length > 0 ? await listTree(workspace, commit) : undefined;
  const fitting: Entry[] = [];
  for (const entry of entries) {
    const from = files?.get(entry.file)?.blob;
    const to = from === undefined ? null : await mergeBlobs(workspace, entry, from);
    if (from !== undefined && to !== null && to !== from) fitting.push({ ...entry, from, to });
  }
  return fitting;
}

// The words of the drift pull request.

const ROOM = 30_000;
const MOST_HASHES = 2500;
const MARKER = /<!-- terragucci-fix 1 ([\da-f ]*) -->/;

const CLOSED = 'Nothing is left to write: the drift is gone, or the code has the live values.';
const HANDS_OFF = '<!-- terragucci-fix 1 hands-off -->';

function textOf(entries: readonly Entry[], prefix: string): PullText {
  const all = entries.flatMap(({ unit, writes }) =>
    writes.map(({ address, attribute, input }) => [unit, address, attribute, input].map(code)),
  );
  let size = 0;
  const rows = all.filter((row) => (size += row.join(' | ').length + 5) <= ROOM);
  const body = [
    `Resources of ${plural(entries.length, 'unit')} were changed outside the code. This writes the live values into ` +
      "the units' `inputs`, and a plan has shown that each edit settles its drift.",
    table(['unit', 'resource', 'attribute', 'input'], rows),
    ...(rows.length < all.length ? [more(all.length - rows.length)] : []),
    'Merge it to keep the live values. To undo them instead, close it and run `terragucci apply --unit GLOB`.',
    'Only the values change, so the format check may ask for `terragucci fmt` to line their neighbours up.',
    `Each drift check updates it, until someone else adds a commit. ${START_CHECKS}`,
    `<!-- terragucci-fix 1 ${hashesOf(entries).join(' ')} -->`,
  ];
  return { title: prefix === '.' ? TITLE : `${TITLE} of ${prefix}`, body: body.join('\n\n') };
}

/** Whether a pull request with that body proposed all of these edits. */
function proposed(body: string, entries: readonly Entry[]): boolean {
  const known = new Set(MARKER.exec(body)?.[1]?.split(' '));
  return hashesOf(entries).every((hash) => known.has(hash));
}

function handsOff(branch: string): string {
  return (
    `The branch ${branch} has commits that terragucci did not make, so it is no longer updated. ` +
    'Merge its pull request, or delete the branch.'
  );
}

const hashesOf = (entries: readonly Entry[]) => entries.slice(0, MOST_HASHES).map(({ hash }) => hash);
