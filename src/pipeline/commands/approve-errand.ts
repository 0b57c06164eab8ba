// An approval of a digest that is held outside any rollout. Whoever asked for it runs their command again.
import { Ledger } from '../../ledger/ledger.js';
import { type Errand, threadsOf } from '../../ledger/state.js';
import { code, link, prose } from '../../report/markdown.js';
import { applyingBranches } from '../branches.js';
import type { Context } from '../context.js';
import { digestOfErrand } from '../errands/record.js';
import { type Answer, type Asking, Declined } from './asking.js';

export async function errandAsking(context: Context, thread: number, digits: string): Promise<Errand | undefined> {
  for (const branch of await applyingBranches(context)) {
    const { errands } = await new Ledger(context.workspace, branch).read();
    const errand = errands.find((each) => threadsOf(each).includes(thread) && digestOfErrand(each) === digits);
    if (errand) return errand;
  }
  return undefined;
}

export async function approveErrand({ context, forge, pull }: Asking, errand: Errand): Promise<Answer> {
  const ways = errand.waves.flatMap(({ progress }) => ('approval' in progress ? progress.approval : []));
  if (!ways.includes('comment')) {
    throw new Declined(
      `A comment does not count for ${prose(errand.name)}, which takes ${ways.map(code).join(' or ')}.`,
    );
  }
  const run = pull?.state === 'open' && context.run ? await forge.planRun(pull, context.run.id) : null;
  const heard = `The gate reads this approval of ${prose(errand.name)}`;
  if (run === null) return { reaction: 'seen', blocks: [`${heard} at the next ${code(errand.command)}.`] };
  if (run.finished) await forge.rerun(run.id);
  const next = run.finished ? 'which starts again' : 'which has not ended. Once it has, run it again';
  return { reaction: 'seen', blocks: [`${heard} in ${link("the pull request's run", run.url)}, ${next}.`] };
}
