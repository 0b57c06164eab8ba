// The jobs for Forgejo and Gitea. Their servers hand a runner each job alone, so no two share an anchor. They have
// no environments and pass no saved plans on, so a job for each wave would gain nothing: each job is the root action.
import { REPLAN } from '../../forge/gitea/names.js';
import { catchUpSteps } from './catch-up-job.js';
import { BASE_REF, COMMAND, COPY_REF, FOR_DRIFT, NOT_FOR_DRIFT, OWN, PULL, PURPOSE, SCHEDULE } from './expressions.js';
import { block, ifAll, type Lines, scalar } from './lines.js';
import { hasBranchRuns, type Shape } from './shape.js';
import { branchRuns, checkout, step } from './steps.js';

const REPLANS = `github.event.inputs.${REPLAN}`;

export function giteaJobs(shape: Shape): Lines[] {
  const { planOnly, ephemeral, branch, mapped } = shape;
  const root = (...inputs: Lines) => step(shape, 'root', [], inputs);
  const logIn = (role: string) => ['', `# Add your cloud log-in for ${role} here.`, ''];
  const proposed = planOnly ? PULL : `(${PULL} && github.event.action != 'closed') || ${REPLANS}`;
  const plan = job(shape, 'plan', [`if: ${proposed}`], [checkout(shape), logIn('plans'), root()]);
  if (planOnly) return [plan];

  const isApart = hasBranchRuns(shape);
  const daily = `if: ${SCHEDULE}${isApart ? ` || ${FOR_DRIFT}` : ''}`;
  const started = block(
    'if: >-',
    "github.event_name == 'push' ||",
    `(github.event_name == 'workflow_dispatch' && !${REPLANS}${isApart ? ` && ${NOT_FOR_DRIFT}` : ''}) ||`,
    `(github.event_name == 'issue_comment' && ${COMMAND})`,
  );
  const chosen = ['all: ${{ github.event.inputs.all }}', 'unit: ${{ github.event.inputs.unit }}'];
  const branches = block(
    'branch:',
    [branch, ...mapped].map((name) => `- ${scalar(name)}`),
  );
  const isMatrix = mapped.length > 0 && !isApart;
  const copying = (...inputs: Lines) => [
    checkout(shape, inputs),
    logIn('the copies'),
    root('command: ephemeral', branchRuns(shape)),
  ];
  return [
    plan,
    job(shape, 'close', ifAll("github.event.action == 'closed'", OWN), [
      checkout(shape, `ref: ${BASE_REF}`),
      root('command: close'),
    ]),
    job(shape, 'apply', started, [checkout(shape), logIn('applies'), root(chosen, branchRuns(shape))]),
    job(shape, 'catch-up', [`if: ${SCHEDULE}`], catchUpSteps(shape, '${{ !cancelled() }}')),
    job(
      shape,
      'drift',
      [daily, isMatrix && block('strategy:', 'fail-fast: false', block('matrix:', branches))],
      [checkout(shape, isMatrix && 'ref: ${{ matrix.branch }}'), logIn('plans'), root()],
    ),
    ...(ephemeral
      ? [
          job(shape, 'ephemeral', ifAll(PULL, OWN), copying(`ref: ${COPY_REF}`)),
          job(shape, 'sweep', [daily], copying()),
        ]
      : []),
  ];
}

function job({ forge, image }: Shape, name: string, keys: Lines, steps: Lines): Lines {
  // To set a status is to write the repository there.
  const permissions = ['contents: write', 'issues: write', 'pull-requests: write'];
  return block(
    `${name}:`,
    keys,
    `runs-on: ${forge === 'forgejo' ? 'docker' : 'ubuntu-latest'}`,
    !!image && `container: ${scalar(image)}`,
    block('permissions:', ['apply', 'catch-up', 'close'].includes(name) && 'actions: write', permissions),
    block('steps:', steps),
  );
}

/** What stands between the events and the jobs. */
export function giteaSettings(shape: Shape): Lines {
  const { oidc, planOnly } = shape;
  const names = ['workflow', 'sha', 'event_name', 'event.comment.id'].map((name) => `github.${name}`);
  // A group keeps one waiting run, and a forwarded comment has only the input to tell it from the next.
  const group = [...names, ...(hasBranchRuns(shape) ? [PURPOSE] : [])].map((name) => `\${{ ${name} }}`);
  return [
    !planOnly && [
      '# By default a push cancels the run of the push before it, in the middle of its apply.',
      block('concurrency:', `group: ${group.join('-')}`, 'cancel-in-progress: false'),
      '',
    ],
    oidc && ['enable-openid-connect: true # for the roles in terragucci.yml', ''],
    '# Where the server ignores permissions, every job but that of a fork can write.',
  ];
}
