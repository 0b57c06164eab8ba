// The workflow that posts the result of a fork's run. It is a file of its own, as a workflow cannot listen to itself.
import { block, flat, ifAll, pattern, scalar } from './lines.js';
import type { Shape } from './settings.js';
import { step } from './steps.js';

/** `planning` is the name of the workflow that plans pull requests. */
export function renderForksWorkflow(shape: Shape, planning: string): string {
  const lines = [
    `name: ${scalar(`forks of ${planning}`)}`,
    '',
    "# A fork's run may not write, so this workflow posts its note and its status. It is safe because it checks out",
    "# nothing, runs none of the fork's code and has no cloud log-in. Add no step to it.",
    block(
      'on: # zizmor: ignore[dangerous-triggers]',
      block('workflow_run:', block('workflows:', `- ${scalar(pattern(planning))}`), 'types: [completed]'),
    ),
    '',
    'permissions: {}',
    '',
    block(
      'jobs:',
      block(
        'post:',
        ifAll(
          "github.event.workflow_run.event == 'pull_request'",
          'github.event.workflow_run.head_repository.full_name != github.repository',
        ),
        'runs-on: ubuntu-latest',
        block('permissions:', 'actions: read', 'contents: read', 'pull-requests: write', 'statuses: write'),
        block('steps:', step(shape, 'root', [], 'command: post-fork')),
      ),
    ),
  ];
  return `${flat(lines).join('\n')}\n`;
}
