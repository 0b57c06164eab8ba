// How a rollout shows on the forge: its notes, its issue where it has no pull request, and its commit status.
import { messageOf } from '../../errors.js';
import type { CommitStatus, Forge } from '../../forge/forge.js';
import { RateLimited, startingOverAfterWait } from '../../forge/rate-limit.js';
import { isOwed, type Rollout, rootsOf, threadsOf } from '../../ledger/state.js';
import { turnOf } from '../../ledger/waves.js';
import { differences, sketchOf } from '../../plan/sketch.js';
import { renderNote } from '../../report/note.js';
import type { Report, WaveReport } from '../../report/schema.js';
import { exitCodeOf, summaryLine } from '../../report/summary.js';
import type { Context } from '../context.js';
import type { Journal } from '../journal.js';
import { type Rolling, write } from '../rollout/rolling.js';
import { findNotes, type Note, noteBody, rolloutMarker } from './marker.js';
import type { StatusOutbox } from './outbox.js';

/** A rollout that many pushes have joined shows its progress on this many of their commits, and its end on all. */
const MOST_COMMITS_IN_PROGRESS = 3;

interface Publishing {
  context: Context;
  journal: Journal;
  statuses: StatusOutbox;
  touched: Rollout[];
  /** Those that still owe units, touched or not. */
  open: Rollout[];
  /** Whether the run brought a commit, which gets a status even if it opens no rollout. */
  isNews: boolean;
  /** Whether an earlier step of the workflow run has set the commit status to pending. */
  isShownPending?: boolean;
  /** False for an open pull request, whose next plan writes the note again. */
  isMerged: boolean;
}

/** Its hold then asks on a new issue. */
export async function forgetDeletedIssues(rolling: Rolling): Promise<void> {
  for (const issue of rolling.ledger.state.rollouts.flatMap(({ issues }) => issues)) {
    if ((await rolling.context.forge?.isDeleted(issue)) !== true) continue;
    await write(rolling, `Forget the deleted issue ${issue}`, ({ rollouts }) => {
      for (const rollout of rollouts) rollout.issues = rollout.issues.filter((number) => number !== issue);
    });
  }
}

/** A hold needs a place to ask. */
export async function askOnIssues(rolling: Rolling): Promise<void> {
  const { forge } = rolling.context;
  for (const rollout of forge ? rolling.ledger.state.rollouts : []) {
    if (threadsOf(rollout).length > 0 || turnOf(rollout)?.wave.progress.status !== 'held') continue;
    const number = await forge?.openIssue(
      `terragucci: approve rollout ${rollout.id}`,
      `${rollout.commits.join(', ')} came without a pull request, so its waves are approved here. This issue closes when the rollout ends.`,
    );
    await write(rolling, `Ask about rollout ${rollout.id}`, ({ rollouts }) => {
      if (number !== undefined) rollouts.find(({ id }) => id === rollout.id)?.issues.push(number);
    });
  }
}

/** Returns the report with each wave's differences from its preview. */
export async function publishRollouts(publishing: Publishing, whole: Report): Promise<Report> {
  const { context, journal, statuses, touched, open, isNews, isShownPending, isMerged } = publishing;
  const { forge } = context;
  if (forge === null) return whole;
  // The statuses are made from the same reports as the notes, and so do not tell of a note that is refused.
  const reports = new Map(
    touched.map((rollout) => [rollout, journal.withMessages(partOf(whole, rollout), rollout.id)]),
  );
  const writeAll = () => writeNotes(forge, publishing, whole, reports);
  // During a wait, the plan of a newer push may write the note of an open pull request.
  const waves = await journal.attempt(() => (isMerged ? writeAll() : startingOverAfterWait(writeAll)));

  for (const [rollout, report] of reports) {
    const status = { state: stateOf(rollout, report), description: summaryLine(report) };
    // Each request counts against the quota, so a wave that passed without an approval shows in the note alone.
    const isAboutApproval = report.waves.some((wave) => wave.status === 'held' || wave.approved_by.length > 0);
    if (isShownPending && status.state === 'pending' && !isAboutApproval) continue;
    const most = rollout.rewritten ? 1 : status.state === 'success' ? Infinity : MOST_COMMITS_IN_PROGRESS;
    for (const commit of rollout.commits.slice(-most)) {
      // Chosen units give a commit a second rollout, whose end must not hide the first.
      if (status.state === 'success' && open.some(({ commits }) => commits.includes(commit))) continue;
      await journal.attempt(() => statuses.send(commit, status), rollout.id);
    }
    for (const issue of rootsOf(rollout).some(isOwed) ? [] : rollout.issues) {
      await journal.attempt(() => forge.closeIssue(issue), rollout.id);
    }
  }

  const { commit: head, errors } = whole;
  if (isNews && head !== null && !touched.some(({ commits }) => commits.includes(head))) {
    const description = errors.length > 0 ? summaryLine(whole) : 'This push reaches no unit.';
    await statuses.send(head, { state: errors.length > 0 ? 'failure' : 'success', description });
  }
  return { ...whole, waves: waves ?? whole.waves };
}

function partOf(report: Report, { id }: Rollout): Report {
  const own = <T extends { rollout: string | null }>(all: T[]) => all.filter((each) => each.rollout === id);
  return { ...report, roots: own(report.roots), waves: own(report.waves) };
}

/** Returns the waves with their differences from the previews that the notes kept. */
async function writeNotes(forge: Forge, publishing: Publishing, whole: Report, reports: Map<Rollout, Report>) {
  const { context, journal, touched, isMerged } = publishing;
  const { workspace, run } = context;
  const notes = await findNotes(forge, touched.flatMap(threadsOf), workspace.prefix);
  const waves = whole.waves.map((wave) => ({ ...wave, preview: compare(publishing, whole, wave, notes) }));

  for (const [rollout, own] of reports) {
    const report = { ...own, waves: partOf({ ...whole, waves }, rollout).waves };
    // A note that is refused must not cost the others.
    const fail = (error: unknown) => {
      if (error instanceof RateLimited) throw error;
      journal.error(messageOf(error), rollout.id);
    };
    const edits = [];
    for (const thread of threadsOf(rollout)) {
      const note = notes.get(thread) ?? null;
      // A push has come since, and its plan has the note.
      if (!isMerged && note !== null && note.marker.head !== whole.commit) continue;
      const marker = rolloutMarker(note, workspace.prefix, report);
      if (!isMerged) marker.phase = 'plan';
      const body = noteBody(marker, (limit) => renderNote(report, { limit, summaryUrl: run?.url }));
      if (note) edits.push({ id: note.id, nodeId: note.nodeId, body });
      else await forge.addComment(thread, body).catch(fail);
    }
    const refused = await forge.editComments(edits).catch(fail);
    for (const why of refused?.values() ?? []) journal.error(why, rollout.id);
  }
  return waves;
}

function stateOf(rollout: Rollout, report: Report): CommitStatus['state'] {
  if (!rootsOf(rollout).some(isOwed)) return 'success';
  return exitCodeOf(report) === 1 ? 'failure' : 'pending';
}

/** Each root that this run planned, against the latest of the merged pull requests that previewed it. */
function compare(
  { journal, touched }: Publishing,
  report: Report,
  wave: WaveReport,
  notes: ReadonlyMap<number, Note | null>,
): WaveReport['preview'] {
  const pullRequests = touched.find(({ id }) => id === wave.rollout)?.pullRequests ?? [];
  const previews = new Map(
    pullRequests
      .flatMap((number) => (notes.has(number) ? [{ number, marker: notes.get(number)?.marker }] : []))
      .sort((one, other) => (one.marker?.run[0] ?? 0) - (other.marker?.run[0] ?? 0))
      .flatMap(({ number, marker }) => marker?.previews?.map(([path, sketch]) => [path, { number, sketch }]) ?? []),
  );
  let preview: WaveReport['preview'] = null;
  for (const root of report.roots) {
    const { number, sketch } = previews.get(root.path) ?? {};
    const isOfWave = root.rollout === wave.rollout && root.wave === wave.number;
    if (!isOfWave || number === undefined || !sketch || !journal.saw(root.rollout, root.path)) continue;
    preview ??= { pull_request: number, differences: [] };
    // The preview was written before this run knew its secrets.
    for (const { previewed, ...difference } of differences(sketch, sketchOf(root))) {
      preview.differences.push({
        root: root.path,
        ...difference,
        previewed: previewed && journal.secrets.redact(previewed),
      });
    }
  }
  return preview;
}
