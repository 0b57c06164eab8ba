import { UsageError } from '../../lib/errors.js';
import { REPLAN, STARTED_FOR } from '../ci.js';
import { applyingJobs } from './applying-jobs.js';
import { catchUpJobs } from './catch-up-job.js';
import { CATCH_UP_CRON, DAILY_CRON } from './conditions.js';
import { driftJobs } from './drift-job.js';
import { ephemeralJobs } from './ephemeral-jobs.js';
import { refuseUnworkable } from './forges.js';
import { giteaJobs, giteaSettings } from './gitea-jobs.js';
import { refuseUnworkableApp } from './github-app.js';
import { block, flat, type Lines, pattern, scalar } from './lines.js';
import { pullRequestJobs } from './pull-request-jobs.js';
import type { Shape } from './settings.js';

export function renderWorkflow(shape: Shape): string {
  for (const text of [shape.directory, shape.branch, ...shape.mapped]) {
    if (/\$\{\{|\p{Cc}/u.test(text)) throw new UsageError(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
  }
  refuseUnworkable(shape);
  refuseUnworkableApp(shape);
  const isGitHub = shape.forge === 'github';
  const jobs = isGitHub
    ? [
        ...pullRequestJobs(shape),
        ...applyingJobs(shape),
        ...catchUpJobs(shape),
        ...driftJobs(shape),
        ...ephemeralJobs(shape),
      ]
    : giteaJobs(shape);
  const lines = [
    `name: ${scalar(shape.directory === '.' ? 'terragucci' : `terragucci ${shape.directory}`)}`,
    '',
    block('on:', events(shape)),
    '',
    !isGitHub && giteaSettings(shape),
    'permissions: {}',
    '',
    block(
      'jobs:',
      jobs.map((job, index) => [index > 0 && '', job]),
    ),
  ];
  return `${flat(lines).join('\n')}\n`;
}

function events({ planOnly, branch, mapped, forge }: Shape): Lines {
  const queue = forge === 'github' && 'merge_group:';
  if (planOnly) return ['pull_request:', queue];
  const replan = forge !== 'github' && block(`${REPLAN}:`, 'description: Only plan this pull request', 'type: string');
  const branches = [branch, ...mapped].map((name) => `- ${scalar(pattern(name))}`);
  const all = ['description: Roll out every unit', 'type: boolean', 'default: false'];
  const unit = ['description: Bring the units of this glob back to the code', 'type: string'];
  const purpose = block(
    `${STARTED_FOR}:`,
    'description: Leave this empty. It is for the runs that terragucci starts',
    'type: string',
  );
  return [
    block('pull_request:', 'types: [opened, synchronize, reopened, closed]'),
    queue,
    block('push:', block('branches:', branches)),
    block('issue_comment:', 'types: [created]'),
    block('workflow_dispatch:', block('inputs:', block('all:', all), block('unit:', unit), replan, purpose)),
    block(
      'schedule:',
      `- cron: '${DAILY_CRON}' # the check for drift`,
      // Not every release of Forgejo and Gitea tells a job which of two schedules started it.
      forge === 'github' && `- cron: '${CATCH_UP_CRON}' # catch-up alone. The conditions below repeat this text`,
    ),
  ];
}
