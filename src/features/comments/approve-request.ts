// An approval of a digest that is held outside any rollout. Whoever asked for it runs their command again.
import { Ledger } from '../../ledger/ledger.js';
import { type ApprovalRequest, threadsOf } from '../../ledger/state.js';
import { code, link, prose } from '../../report/markdown.js';
import { eligibilityFor } from '../../workflow/approvals/eligibility.js';
import { digestOfRequest } from '../../workflow/approvals/requests.js';
import type { Context } from '../../workflow/context.js';
import { applyingBranches } from '../../workflow/repository/branches.js';
import { type Answer, type Asking, Declined } from './command-context.js';
import { APPROVE_RUN, notedRun } from './plan.js';
import { listOf } from './rollout.js';

interface HeldErrand {
  errand: ApprovalRequest;
  ledger: Ledger;
}

export async function errandAsking(context: Context, thread: number, digits: string): Promise<HeldErrand | undefined> {
  for (const branch of await applyingBranches(context)) {
    const ledger = new Ledger(context.workspace, branch);
    const { errands } = await ledger.read();
    const errand = errands.find((each) => threadsOf(each).includes(thread) && digestOfRequest(each) === digits);
    if (errand) return { errand, ledger };
  }
  return undefined;
}

export async function approveErrand(asking: Asking, { errand, ledger }: HeldErrand): Promise<Answer> {
  const { context, forge, pull, comment } = asking;
  const ways = errand.waves.flatMap(({ progress }) => ('approval' in progress ? progress.approval : []));
  if (!ways.includes('comment')) {
    throw new Declined(
      `A comment does not count for ${prose(errand.name)}, which takes ${ways.map(code).join(' or ')}.`,
    );
  }
  const { counts, objections } = await eligibilityFor(context, ledger, errand, { by: comment.author });
  if (!counts)
    throw new Declined(`This approval cannot count, so ${prose(errand.name)} is still held.`, ...listOf(objections));
  const run =
    pull?.state === 'open' && context.run ? await forge.planRun(pull, context.run.id, await notedRun(asking)) : null;
  const heard = `The gate reads this approval of ${prose(errand.name)}`;
  if (run === null) return { reaction: 'seen', blocks: [`${heard} at the next ${code(errand.command)}.`] };
  const inRun = (next: string): Answer => ({
    reaction: 'seen',
    blocks: [`${heard} in ${link("the pull request's run", run.url)}, ${next}.`],
  });
  if (run.unapproved) return inRun(`which waits for approval. ${APPROVE_RUN}`);
  if (!run.finished) return inRun('which has not ended. Once it has, run it again');
  await forge.rerun(run.id);
  return inRun('which starts again');
}
