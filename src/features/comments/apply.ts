import { link } from '../../report/markdown.js';
import type { Report } from '../../report/schema.js';
import { exitCodeOf } from '../../report/summary.js';
import type { Context } from '../../workflow/context.js';
import { withdrawRefusal } from '../../workflow/locks/planned.js';
import { type Answer, type Asking, decline } from './asking.js';
import { standingOf } from './standing.js';
import { branchToResume, ownOpenPull } from './thread.js';

export async function applyCommand(asking: Asking): Promise<Answer> {
  const { context, appliers, pull, thread } = asking;
  const report =
    pull?.state === 'open'
      ? await applyOpen(asking, 'apply')
      : await appliers.resume(await branchToResume(asking), { resumes: true, byHand: false, about: thread });
  if (report === null) {
    return { reaction: 'done', blocks: [`The rollout resumes in ${thisRun(context)}, behind the same gate.`] };
  }
  const reaction = ({ 0: 'done', 1: 'refused', 3: 'seen' } as const)[exitCodeOf(report)];
  const gate = reaction === 'seen' ? ['`apply` approves nothing, so the gate still holds.'] : [];
  return { reaction, blocks: [...standingOf(report), ...gate], report };
}

export async function applyOpen(asking: Asking, name: string): Promise<Report> {
  const { context, appliers, comment } = asking;
  const pull = await ownOpenPull(asking, name);
  const report = await appliers.applyOpen(pull, comment).catch(decline);
  if (report.errors.length === 0) await withdrawRefusal(context, pull.head);
  return report;
}

export const thisRun = ({ run }: Context) => (run ? link('this run', run.url) : 'this run');
