// What a run on a branch would get done now. It is told from the ledger, git and the forge, without any tool.
import { sharingOf } from '../../ledger/shares.js';
import { isWaiting } from '../../ledger/state.js';
import { type Turn, turnOf } from '../../ledger/waves.js';
import { lacksReviewRun } from '../approvals/environment.js';
import { isRemapped } from '../handover.js';
import { isUnasked } from '../notes/untold.js';
import { judgeRecorded } from '../rollout/judge.js';
import { nameOf, type Reading } from '../rollout/rolling.js';

export interface Pending {
  /** Names the work from one look to the next. */
  key: string;
  /**
   * `commits`: the ledger lacks them. `owed`: a run was lost or cancelled.
   * `failed`: a run has tried it, and has reported that it failed.
   */
  kind: 'commits' | 'owed' | 'failed';
  /** A sentence without its full stop. */
  text: string;
}

export async function pendingWork(reading: Reading): Promise<Pending[]> {
  const { context, ledger, head } = reading;
  const { state, applying: branch } = ledger;
  // Their run looks at all the rest, so the forge need not be asked.
  if (state.seen !== head || state.backlog.length > 0) {
    return [{ key: 'commits', kind: 'commits', text: `the commits up to ${head.slice(0, 7)} are not recorded` }];
  }

  const pending: Pending[] = [];
  const add = (kind: Pending['kind'], key: string, text: string) => pending.push({ key, kind, text });
  for (const turn of state.rollouts.flatMap((rollout) => turnOf(rollout) ?? [])) {
    const work = await workOf(reading, turn);
    const { progress } = turn.wave;
    // A wave can be approved, planned to another digest and approved again.
    const key = [nameOf(turn), work, isWaiting(progress) ? progress.digest : []].flat().join(' ');
    if (work !== null) add(work === 'has failed' ? 'failed' : 'owed', key, `${nameOf(turn)} ${work}`);
  }
  // The event of a close can be dropped, as it is where the job's token closed the pull request.
  for (const [number, pull] of (await context.forge?.pullRequestStates(state.proposals.map((each) => each.number))) ??
    []) {
    if (pull.state !== 'open' || pull.baseBranch !== branch) {
      add('owed', `pull request ${number}`, `#${number} applied changes, and is no longer open against ${branch}`);
    }
  }
  for (const { slot } of state.started)
    add('owed', `apply ${slot.id}`, `the apply that began at ${slot.at} did not end`);
  for (const { directory } of state.stacks) {
    add('failed', `stack ${directory}`, `the stack ${directory} could not be generated`);
  }
  for (const { rollout } of state.untold) {
    add('failed', `note ${rollout.id}`, `the note of rollout ${rollout.id} does not say that it has ended`);
  }
  for (const { commit } of state.unsentStatuses) {
    add('failed', `status ${commit}`, `the status of ${commit.slice(0, 7)} is not set`);
  }
  for (const { commit } of state.outdating) {
    add('failed', `outdating ${commit}`, `the notes that ${commit.slice(0, 7)} made outdated do not say so`);
  }
  if (await isRemapped(context, branch, state)) {
    add('owed', `mappings ${JSON.stringify(state.mappings)}`, 'apply.branches has changed since the last run');
  }
  return pending;
}

/** Null for a wave that waits for an approval. A run would plan it again, or put it before the reviewers again. */
async function workOf(reading: Reading, turn: Turn) {
  const { progress } = turn.wave;
  if (progress.status === 'failed') return 'has failed';
  if (progress.status !== 'held' || sharingOf(turn.wave)) return 'was left unfinished';
  if ((await judgeRecorded(reading, turn))?.verdict.kind !== 'held') return 'may apply now';
  if (await lacksReviewRun(reading.context, progress)) return "is held, and no run asks the environment's reviewers";
  return (await isUnasked(reading, turn)) ? 'is held, and no note asks for its approval' : null;
}
