import { DAILY, SCHEDULE } from './conditions.js';
import { appEnvironment, appInputs } from './github-app.js';
import { block, type Lines } from './lines.js';
import { hasBranchRuns, type Shape } from './settings.js';
import { checkout, place, step } from './steps.js';

/** It has no cloud log-in, and only starts runs. `contents: write` counts those in the ledger. */
export function catchUpJobs(shape: Shape): Lines[] {
  if (shape.planOnly) return [];
  return [
    [
      '# Starts the run that a merge with GITHUB_TOKEN does not, and takes up what a lost run left.',
      block(
        'catch-up:',
        `if: ${SCHEDULE}`,
        appEnvironment(shape),
        place(shape),
        block('permissions:', 'actions: write', 'contents: write', 'issues: read', 'pull-requests: read'),
        block('steps:', catchUpSteps(shape, `\${{ !cancelled() && ${DAILY} }}`)),
      ),
    ],
  ];
}

/** `daily` is the condition under which the mapped branches are checked for drift. */
export const catchUpSteps = (shape: Shape, daily: string): Lines => [
  checkout(shape),
  step(shape, 'root', [], 'command: catch-up', appInputs(shape)),
  hasBranchRuns(shape) && step(shape, 'root', [`if: ${daily}`], 'command: drift-branches'),
];
