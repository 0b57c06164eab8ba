// The comment itself is the approval, and the gate reads it. This tells whether it counts, and wakes the rollout.
import { aheadDigest } from '../../core/gate/decide.js';
import { isWaiting } from '../../core/wave-progress.js';
import type { PullRequest } from '../../forge/forge.js';
import { Ledger } from '../../ledger/ledger.js';
import { allRollouts, threadsOf } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import { messageOf } from '../../lib/errors.js';
import { headOf, tipOf } from '../../lib/git/history.js';
import { code, fenced } from '../../report/markdown.js';
import type { Report, WaveReport } from '../../report/schema.js';
import { exitCodeOf } from '../../report/summary.js';
import { eligibilityFor } from '../../workflow/approvals/eligibility.js';
import { gateContextAt } from '../../workflow/gate-context.js';
import { judgeRecorded } from '../../workflow/gate/judge.js';
import { findNote, type Note } from '../../workflow/publish/notes.js';
import { hasRollout, ledgerOfPullRequest } from '../../workflow/pull-requests/open.js';
import { defaultBranchOf } from '../../workflow/repository/branches.js';
import { approveAhead } from './approve-ahead.js';
import { approveErrand, errandAsking } from './approve-request.js';
import { isDigest } from './command.js';
import { type Answer, type Asking, Declined } from './command-context.js';
import { applyOpen, listOf, standingOf, thisRun } from './rollout.js';
import { applyingBase, branchToResume, digestsOf, offersOf } from './thread.js';

export async function approveCommand(asking: Asking, digits: string): Promise<Answer> {
  const { context, forge, appliers, pull, thread } = asking;
  const note = await findNote(forge, thread, context.workspace.prefix);
  // No note shows an errand's digest, and the search for one reads the ledger of every branch.
  const mayBeErrand = isDigest(digits) && !digestsOf(note).includes(digits);
  const errand = mayBeErrand && (await errandAsking(context, thread, digits));
  if (errand) return approveErrand(asking, errand);
  const branch = pull?.state === 'open' ? await applyingBase(context, pull) : await branchToResume(asking);
  if (!isDigest(digits)) throw incomplete(note, digits);
  if (pull?.state === 'open') return approveOpen(asking, pull, note, digits);

  // Only the answer depends on this, so it must not stop the apply.
  let weighed = await weighRecorded(asking, branch, digits).catch((error: unknown): GateAnswer => {
    context.logger.say(`The approval could not be weighed beforehand: ${messageOf(error)}`);
    return { kind: 'unknown' };
  });
  const isOverAll = note !== null && note.marker.ahead.length > 0 && aheadDigest(note.marker.ahead) === digits;
  const report = await appliers.resume(branch, { resumes: true, byHand: false });
  // The run of the merge may not have planned the wave yet.
  const isPreviewed = note?.marker.phase === 'plan' && digestsOf(note).includes(digits);
  if (weighed.kind === 'none' && (isOverAll || isPreviewed)) weighed = { kind: 'unknown' };
  const reported = report && weighReported(report, digits);
  return answerOf(asking, branch, digits, reported && isNews(reported, weighed, asking) ? reported : weighed, report);
}

/** Whether the run knows more than the ledger did before it. */
function isNews(reported: GateAnswer, before: GateAnswer, { comment }: Asking): boolean {
  if (reported.kind === 'held') return before.kind !== 'held';
  return reported.kind === 'passes' && before.kind !== 'passes' && reported.approved_by.includes(comment.author);
}

async function approveOpen(asking: Asking, pull: PullRequest, note: Note | null, digest: string): Promise<Answer> {
  const { context } = asking;
  if (pull.fromFork || !(await hasRollout(context, pull))) return approveAhead(asking, pull, note, digest);
  const waves = (await ledgerOfPullRequest(context, pull).read()).rollouts.flatMap((rollout) => rollout.waves);
  const planned = waves.flatMap(({ progress }) => ('digest' in progress ? [progress.digest] : []));
  // A slip of the clipboard sets nothing going.
  if (![...planned, ...digestsOf(note)].includes(digest)) return approveAhead(asking, pull, note, digest);
  const report = await applyOpen(asking, 'approve');
  return answerOf(asking, pull.baseBranch, digest, weighReported(report, digest), report);
}

async function answerOf(
  asking: Asking,
  branch: string,
  digest: string,
  weighed: GateAnswer,
  report: Report | null,
): Promise<Answer> {
  // Should this fail, the list of what is missing still says why the approval does not count.
  const isBarred = weighed.kind === 'held' && (await isIneligible(asking, branch, digest).catch(() => false));
  const { reaction, blocks } = verdictOf(asking, digest, weighed, isBarred);
  if (report === null) {
    return {
      reaction,
      blocks: [...blocks, `The rollout is taken up in ${thisRun(asking.context)}, which updates the note.`],
    };
  }
  const sequel = standingOf(report, { missing: weighed.kind !== 'held' });
  return { reaction: exitCodeOf(report) === 1 ? 'refused' : reaction, blocks: [...blocks, ...sequel], report };
}

function verdictOf({ comment }: Asking, digest: string, weighed: GateAnswer, isBarred: boolean): Answer {
  if (weighed.kind === 'unknown') {
    return {
      reaction: 'seen',
      blocks: ['The gate reads this approval for each wave whose plans hash to what it names.'],
    };
  }
  if (weighed.kind === 'none') {
    return { reaction: 'refused', blocks: [`No wave is held here with the digest ${code(digest)}, so it frees none.`] };
  }
  const { kind, number, approval, missing, approved_by } = weighed;
  if (kind === 'passes') {
    const text = approved_by.includes(comment.author)
      ? `The approval counts, and wave ${number} is approved.`
      : `Wave ${number} passes the gate without this approval.`;
    return { reaction: 'done', blocks: [text] };
  }
  if (isBarred && approval.includes('comment')) {
    return {
      reaction: 'refused',
      blocks: [`This approval cannot count, so wave ${number} is still held.`, ...listOf(missing)],
    };
  }
  if (approval.includes('comment')) {
    return { reaction: 'seen', blocks: [`Wave ${number} is still held.`, ...listOf(missing)] };
  }
  const text = `A comment does not count for wave ${number}, which takes ${approval.map(code).join(' or ')}.`;
  return { reaction: 'refused', blocks: [text, ...listOf(missing)] };
}

/** Other plans could be made to match a few digits, so only the whole digest approves. */
function incomplete(note: Note | null, digits: string): Declined {
  const meant = offersOf(note).filter((offer) => offer.startsWith(`/terragucci approve ${digits}`));
  const why = 'An approval names the whole digest, all 64 hex digits, so this one does not count.';
  return meant.length > 0
    ? new Declined(`${why} Comment${meant.length > 1 ? ' one of these' : ''}:`, fenced('text', meant.slice(0, 20)))
    : new Declined(`${why} Copy the command from the note.`);
}

// What the gate says of the wave that an approval is about.

type GateAnswer =
  | ({ kind: 'held' | 'passes' } & Pick<WaveReport, 'number' | 'approval' | 'missing' | 'approved_by'>)
  /** No wave of the thread waits for the digest. */
  | { kind: 'none' }
  | { kind: 'unknown' };

/** By the ledger's record, which needs no tools. */
async function weighRecorded(asking: Asking, branch: string, digest: string): Promise<GateAnswer> {
  const { context, thread, comment } = asking;
  const { git } = context.workspace;
  const isCheckedOut = branch === (context.branch ?? (await defaultBranchOf(context)));
  const tip = isCheckedOut ? null : await tipOf(git, branch);
  const reading = await gateContextAt(context, branch, tip ?? (await headOf(git)));
  for (const rollout of reading.ledger.state.rollouts.filter((each) => threadsOf(each).includes(thread))) {
    const turn = activeWaveOf(rollout);
    const judgement = turn && (await judgeRecorded(reading, turn));
    if (turn === null || judgement === null || !isWaiting(turn.wave.progress)) continue;
    const { verdict, approval, missing } = judgement;
    const { approvals = [], by = [] } = verdict.kind === 'approved' ? verdict : {};
    // The digest over all previewed waves is that of no wave.
    const isOverIt = approvals.some(({ id }) => id.startsWith(`comment/${comment.id}@`));
    if (!isOverIt && turn.wave.progress.digest !== digest) continue;
    const kind = verdict.kind === 'held' ? 'held' : 'passes';
    return { kind, number: turn.wave.number, approval, missing, approved_by: by };
  }
  return { kind: 'none' };
}

/** Whether the commenter is left out by all that `approvers` asks of the thread's wave with that digest. */
async function isIneligible({ context, thread, comment }: Asking, branch: string, digest: string) {
  const ledger = new Ledger(context.workspace, branch);
  const rollout = allRollouts(await ledger.read()).find((each) => {
    const progress = activeWaveOf(each)?.wave.progress;
    return threadsOf(each).includes(thread) && progress && isWaiting(progress) && progress.digest === digest;
  });
  return rollout !== undefined && !(await eligibilityFor(context, ledger, rollout, { by: comment.author })).counts;
}

/** By a run that has asked the gate. */
function weighReported({ waves }: Report, digest: string): GateAnswer {
  const wave = waves.find((each) => each.digest === digest);
  return wave ? { ...wave, kind: wave.status === 'held' ? 'held' : 'passes' } : { kind: 'unknown' };
}
