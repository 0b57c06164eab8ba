// Posts the note and the status for a fork's run. It reads no checkout, and GitHub alone says what the run was for.
import { Refusal } from '../../errors.js';
import type { Forge } from '../../forge/forge.js';
import type { ForkRun, ForkRuns, PullAtCommit } from '../../forge/fork-runs.js';
import { startingOverAfterWait } from '../../forge/rate-limit.js';
import { LIMITS } from '../../limits.js';
import { forkHeading, renderForkNote } from '../../report/fork-note.js';
import { isUnverified, statusName, UNVERIFIED } from '../notes/statuses.js';
import { artifactName, readResult } from './result.js';
import { type Received, verdictOf } from './verdict.js';

interface ForkPost {
  forge: Forge;
  /** The id of the fork's run. */
  run: number;
  /** The working directory, from the repository's root. */
  directory: string;
  hasArtifacts: boolean;
}

/** Returns a sentence for the log, which has no text of the fork's. */
export function postForkRun(post: ForkPost): Promise<string> {
  // During a wait for the quota, the pull request may get a newer head and a newer result.
  return startingOverAfterWait(() => postNow(post));
}

async function postNow({ forge, run: id, directory, hasArtifacts }: ForkPost): Promise<string> {
  const { forks } = forge;
  if (forks === null) throw new Refusal("Only GitHub can post the result of a fork's run. See docs/forgejo.md.");
  const run = await forks.run(id);
  if (run === null) return "Nothing to post: the run is not one for a fork's pull request.";
  if (run.conclusion === null) return 'Nothing to post: the run has been started again.';
  const sent = hasArtifacts ? await receive(forks, run, directory) : 'unsupported';

  // After the download, so that a push has little time to come between this look-up and the writes.
  const atCommit = await forks.pullRequestsAt(run.head);
  const ofBranch = atCommit.filter(({ repository, branch }) => repository === run.repository && branch === run.branch);
  if (ofBranch.length === 0) return 'Nothing to post: the pull request is closed, or has a newer head.';
  // Pull requests of one branch into several bases each get a run, and GitHub does not say whose a run is.
  const planned = ofBranch.filter(({ number }) => typeof sent === 'string' || number === sent.pull_request);
  const received = planned.length > 0 ? sent : 'foreign';

  const context = statusName(directory, 'plan');
  const earlier = (await forge.statuses(run.head)).filter(({ name }) => name.toLowerCase() === context.toLowerCase());
  // Opening or closing another pull request of the branch starts a run too, and anyone can do that.
  const isIdle = run.conclusion === 'skipped' || received === 'foreign';
  const lacksResult = hasArtifacts && typeof received === 'string';
  if ((isIdle && earlier.length > 0) || (lacksResult && earlier[0]?.state === 'success')) {
    return 'Nothing to post: the run planned no open pull request, and the commit keeps its status.';
  }
  const pulls = planned.length > 0 ? planned : ofBranch;
  const isPlannedHere = !earlier.every(isUnverified);
  const withheld = isPlannedHere ? 'planned-here' : (await isShared(forks, run, pulls, atCommit)) ? 'shared' : null;

  const { state, reason } = verdictOf(run.conclusion, received);
  // First, as a pull request that is locked refuses the note.
  if (withheld === null) {
    await forge.setStatus(run.head, { context, state, description: `${UNVERIFIED}${reason}`, url: run.url });
  }
  const text = typeof received === 'string' || state === 'pending' ? null : received.text;
  const note = { directory, head: run.head, runUrl: run.url, state, reason, withheld, text } as const;
  for (const { number } of pulls) {
    await putForkNote(forge, number, directory, renderForkNote({ ...note, pullRequest: number }));
  }
  return `${reason} ${withheld === null ? `The status ${context} is ${state}.` : 'The note says why it sets no status.'}`;
}

async function receive(forks: ForkRuns, run: ForkRun, directory: string): Promise<Received> {
  const archive = await forks.artifact(run.id, artifactName(directory), LIMITS.forkResultBytes);
  return typeof archive === 'string' ? archive : readResult(archive);
}

/**
 * A status belongs to a commit, and anyone can open a pull request from someone else's commit or branch. So the status
 * is left to the author who proposed the commit first. `pulls` are those that the run may be for.
 */
async function isShared(forks: ForkRuns, run: ForkRun, pulls: PullAtCommit[], atCommit: PullAtCommit[]) {
  if (atCommit.some(({ repository }) => repository !== run.repository)) {
    // The age of a pull request does not tell, as an old one can be pushed to any commit.
    const ran = await forks.repositoriesOfRuns(run.head);
    if (ran.find((id) => atCommit.some(({ repository }) => repository === id)) !== run.repository) return true;
  }
  const oldest = atCommit.find(({ repository }) => repository === run.repository);
  return pulls.some(({ author }) => author !== oldest?.author) || forks.isBranchTip(run.head);
}

async function putForkNote(forge: Forge, number: number, directory: string, body: string): Promise<void> {
  const comments = await forge.ownComments(number);
  const earlier = comments.find((comment) => comment.body.split(/\r?\n/, 1)[0] === forkHeading(directory));
  await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(number, body));
}
