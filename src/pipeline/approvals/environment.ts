// `approval: environment`: a required reviewer let a job start that was handed the digest.
import type { DeploymentReview } from '../../forge/forge.js';
import { isWaiting, type Waiting } from '../../ledger/state.js';
import type { Context } from '../context.js';
import type { Found, Question } from './source.js';

/** GitHub gives these no id and no time, and promises no order. So each is named by its author, and counted. */
async function approvalsOfRun({ forge, run }: Context): Promise<(DeploymentReview & { name: string })[]> {
  const approvals = forge && run ? (await forge.deploymentReviews(run.id)).filter(({ approved }) => approved) : [];
  return approvals.map((review, index) => {
    const nth = approvals.slice(0, index + 1).filter(({ author }) => author === review.author).length;
    return { ...review, name: `${review.author}/${nth}` };
  });
}

/** What this run has had before a wave was planned was about something else. */
export async function reviewsSoFar(context: Context): Promise<string[]> {
  return (await approvalsOfRun(context)).map(({ name }) => name);
}

/**
 * Whether only an environment can approve a held wave, and no run is left in which its reviewers could. A run with a
 * rejection has had its answer.
 */
export async function lacksReviewRun({ forge }: Context, { approval, run }: Waiting): Promise<boolean> {
  if (forge === null || approval.join() !== 'environment') return false;
  if (run === null) return true;
  const [id = 0, attempt = 0] = run.split('/').map(Number);
  const isFinished = await forge.runFinished(id, attempt);
  // The run was deleted.
  if (isFinished === null) return true;
  if (!isFinished || (await forge.runFinished(id, attempt + 1)) === false) return false;
  return (await forge.deploymentReviews(id)).every(({ approved }) => approved);
}

export async function fromEnvironment({ context, turn, digest, handed }: Question): Promise<Found[]> {
  const { progress } = turn.wave;
  if (handed !== digest || !isWaiting(progress) || progress.digest !== digest) return [];
  // Any attempt of the run: "Re-run failed jobs" repeats the environment's job, and not the one that planned.
  if (context.run === null || !progress.run?.startsWith(`${context.run.id}/`)) return [];
  const prefix = `environment/${progress.run}`;
  return (await approvalsOfRun(context))
    .filter(({ name }) => !progress.reviews.includes(name))
    .map(({ name, author, bot }) => ({
      id: `${prefix}/${name}`,
      digest,
      by: author,
      flaw: bot ? 'it is a bot' : null,
    }));
}
