import { more } from '../../report/markdown.js';
import { defaultBranchOf } from '../../workflow/branches.js';
import { status } from '../status/status.js';
import { type Answer, type Asking, series } from './asking.js';
import { standingOf } from './standing.js';
import { applyingBase, branchAsking } from './thread.js';

const MOST_HOLDERS = 20;

export async function statusCommand({ context, pull, thread }: Asking): Promise<Answer> {
  const branch = pull ? await applyingBase(context, pull) : await branchAsking(context, thread);
  const report = await status({ ...context, branch: branch ?? (await defaultBranchOf(context)) });
  if (report.errors.length > 0) return { reaction: 'refused', blocks: standingOf(report), report };

  const locks = report.locks.toSorted((a, b) => Number(b.pull_request === thread) - Number(a.pull_request === thread));
  const lines = locks.slice(0, MOST_HOLDERS).map((lock) => `- #${lock.pull_request} has locked ${series(lock.roots)}`);
  if (locks.length > lines.length) lines.push(`- ${more(locks.length - lines.length)}`);
  return { reaction: 'done', blocks: [...standingOf(report), lines.join('\n') || 'No unit is locked.'] };
}
