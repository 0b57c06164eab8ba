// The one pull request that proposes the proven edits.
import { redactKeys } from '../../core/diff/describe.js';
import type { Forge } from '../../forge/forge.js';
import { shortHash } from '../../ledger/drift.js';
import { UserError } from '../../lib/errors.js';
import { listTree, mergeBlobs, writeBlob } from '../../lib/git/commit.js';
import { headOf, tipOf } from '../../lib/git/history.js';
import { prose } from '../../report/markdown.js';
import type { Report } from '../../report/schema.js';
import { applyingBranch } from '../../workflow/branches.js';
import { forgeIn } from '../../workflow/context.js';
import type { DriftScene } from './find.js';
import type { Fixes } from './fix.js';
import { branchFor, commitEntries, entriesAt, type Entry, moveBranch } from './pull-request/branch.js';
import { CLOSED, HANDS_OFF, handsOff, proposed, textOf } from './pull-request/text.js';
import { UnitFile } from './write-back/unit-file.js';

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
