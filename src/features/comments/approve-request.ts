// An approval of a digest that is held outside any rollout. Whoever asked for it runs their command again.
import { Ledger } from '../../ledger/ledger.js';
import { type ApprovalRequest, threadsOf } from '../../ledger/state.js';
import { code, link, prose } from '../../report/markdown.js';
import { eligibilityFor } from '../../workflow/approvals/eligibility.js';
import { digestOfRequest } from '../../workflow/approvals/requests.js';
import { ciIn, type Context } from '../../workflow/context.js';
import { applyingBranches } from '../../workflow/repository/branches.js';
import { type Answer, type CommandContext, Declined } from './command-context.js';
import { APPROVE_RUN, notedRun } from './plan.js';
import { listOf } from './rollout.js';

interface HeldRequest {
  held: ApprovalRequest;
  ledger: Ledger;
}

export async function findHeldRequest(
  context: Context,
  thread: number,
  digits: string,
): Promise<HeldRequest | undefined> {
  for (const branch of await applyingBranches(context)) {
    const ledger = new Ledger(context.workspace, branch);
    const { errands } = await ledger.read();
    const held = errands.find((each) => threadsOf(each).includes(thread) && digestOfRequest(each) === digits);
    if (held) return { held, ledger };
  }
  return undefined;
}

export async function approveRequest(request: CommandContext, { held, ledger }: HeldRequest): Promise<Answer> {
  const { context, pull, comment } = request;
  const ways = held.waves.flatMap(({ progress }) => ('approval' in progress ? progress.approval : []));
  if (!ways.includes('comment')) {
    throw new Declined(`A comment does not count for ${prose(held.name)}, which takes ${ways.map(code).join(' or ')}.`);
  }
  const { counts, objections } = await eligibilityFor(context, ledger, held, { by: comment.author });
  if (!counts)
    throw new Declined(`This approval cannot count, so ${prose(held.name)} is still held.`, ...listOf(objections));
  const run =
    pull?.state === 'open' && context.run
      ? await ciIn(context).planRun(pull, context.run.id, await notedRun(request))
      : null;
  const opening = `The gate reads this approval of ${prose(held.name)}`;
  if (run === null) return { reaction: 'seen', blocks: [`${opening} at the next ${code(held.command)}.`] };
  const inRun = (next: string): Answer => ({
    reaction: 'seen',
    blocks: [`${opening} in ${link("the pull request's run", run.url)}, ${next}.`],
  });
  if (run.unapproved) return inRun(`which waits for approval. ${APPROVE_RUN}`);
  if (!run.finished) return inRun('which has not ended. Once it has, run it again');
  await ciIn(context).rerun(run.id);
  return inRun('which starts again');
}
