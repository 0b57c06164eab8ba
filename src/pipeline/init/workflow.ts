import { stringify } from 'yaml';
import { UsageError } from '../../errors.js';

export interface Shape {
  /** The root action alone, or a job a wave. */
  single: boolean;
  planOnly: boolean;
  waves: number;
  branch: string;
  /** The working directory, from the repository's root. */
  directory: string;
  image: string | undefined;
  /** `OWNER/REPO@REF`, where the actions are folders of one repository. */
  actionsFrom: string | undefined;
}

/** A blank line is kept; `false` leaves a part out. */
type Lines = (string | false | Lines)[];

const flat = (lines: Lines): string[] =>
  lines.flatMap((line) => (Array.isArray(line) ? flat(line) : line === false ? [] : line));
const indent = (...lines: Lines) => flat(lines).map((line) => line && `  ${line}`);
const block = (head: string, ...lines: Lines) => [head, ...indent(lines)];
const scalar = (text: string) =>
  stringify(text, { version: '1.1', lineWidth: 0, blockQuote: false, singleQuote: true }).trim();

const PULL_REQUEST = "github.event_name == 'pull_request' || github.event_name == 'merge_group'";
const PLAN_KEY = 'plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }}';
const SAVED_PLANS = ['digest: ${{ steps.plan.outputs.digest }}', 'plans: ${{ steps.plan.outputs.plans }}'];
const WAKES = block(
  'if: >-',
  "github.event_name == 'push' || github.event_name == 'workflow_dispatch' ||",
  "(github.event_name == 'issue_comment' && github.event.comment.user.type != 'Bot' &&",
  "contains(github.event.comment.body, '/terragucci'))",
);

/**
 * GitHub has YAML anchors but no merge keys, so lists cannot be joined. For a log-in to be added in one place,
 * the jobs share one list of steps, and each picks its own with a variable.
 */
export function renderWorkflow(shape: Shape): string {
  for (const text of [shape.directory, shape.branch]) {
    if (/\$\{\{|\p{Cc}/u.test(text)) throw new UsageError(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
  }
  const jobs = [firstJob(shape), ...(shape.single ? [] : pullRequestJobs(shape)), ...applyingJobs(shape)];
  const lines = [
    `name: ${scalar(shape.directory === '.' ? 'terragucci' : `terragucci ${shape.directory}`)}`,
    '',
    block('on:', 'pull_request:', 'merge_group:', !shape.planOnly && applyingEvents(shape)),
    '',
    'permissions: {}',
    '',
    block(
      'jobs:',
      jobs.map((job, index) => [index > 0 && '', job]),
    ),
  ];
  return `${flat(lines).join('\n')}\n`;
}

function applyingEvents({ branch }: Shape): Lines {
  const all = ['description: Roll out every unit', 'type: boolean', 'default: false'];
  return [
    block('push:', block('branches:', `- ${scalar(branch.replace(/[!+\]]/g, '\\$&'))}`)),
    block('issue_comment:', 'types: [created]'),
    block('workflow_dispatch:', block('inputs:', block('all:', all))),
  ];
}

/** It defines the anchors. */
function firstJob(shape: Shape): Lines {
  // actionlint rejects an anchor that nothing uses.
  const shared = !(shape.single && shape.planOnly);
  const anchor = (name: string) => (shared ? ` &${name}` : '');
  return block(
    'plan:',
    `if: ${PULL_REQUEST}`,
    `runs-on:${anchor('runner')} ubuntu-latest # of every job`,
    !!shape.image && `container:${anchor('container')} ${scalar(shape.image)}`,
    block(
      'permissions:',
      'contents: read',
      'pull-requests: write',
      'statuses: write',
      `id-token:${anchor('id-token')} none # "write" for a cloud log-in with OIDC`,
    ),
    block('env:', 'TERRAGUCCI_JOB: plan'),
    shared && '# The jobs share these steps, and TERRAGUCCI_JOB picks among them.',
    block(
      `steps:${anchor('steps')}`,
      checkout(shape),
      '',
      '# Add your cloud log-in, or a key for private modules, here.',
      '',
      shape.single ? singleSteps(shape) : chainedSteps(shape),
    ),
  );
}

function checkout({ image }: Shape, ...inputs: Lines): Lines {
  return [
    block('- uses: actions/checkout@v6', block('with:', inputs, 'persist-credentials: false')),
    !!image && [
      '# In a container the checkout belongs to another user.',
      '- run: git config --global --add safe.directory "$GITHUB_WORKSPACE"',
    ],
  ];
}

function singleSteps(shape: Shape): Lines {
  return [
    step(shape, 'root', [when('plan')]),
    !shape.planOnly && step(shape, 'root', [when('apply')], 'all: ${{ inputs.all == true }}', PLAN_KEY),
  ];
}

function chainedSteps(shape: Shape): Lines {
  const first = "all: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.all == true }}";
  return [
    step(shape, 'setup', [!shape.planOnly && "if: env.TERRAGUCCI_JOB != 'apply'"]),
    step(shape, 'check', ['id: check', when('check')]),
    step(shape, 'plan-wave', [when('plan')]),
    !shape.planOnly && [
      step(shape, 'plan-wave', ['id: plan', when('wave')], 'wave: ${{ env.TERRAGUCCI_WAVE }}', first, PLAN_KEY),
      step(shape, 'gate', ['id: gate', "if: steps.plan.outputs.digest != ''"], SAVED_PLANS),
      step(shape, 'apply-wave', ["if: steps.gate.outputs.approved == 'true'"], SAVED_PLANS, PLAN_KEY),
      step(shape, 'root', [when('apply')], PLAN_KEY),
    ],
  ];
}

function pullRequestJobs(shape: Shape): Lines[] {
  const check = block(
    'check:',
    `if: ${PULL_REQUEST}`,
    place(shape),
    block('permissions:', 'contents: read', 'id-token: *id-token'),
    block('env:', 'TERRAGUCCI_JOB: check'),
    !shape.planOnly && block('outputs:', 'format: ${{ steps.check.outputs.format }}'),
    'steps: *steps',
  );
  const fmt = block(
    'fmt:',
    'needs: check',
    block(
      'if: >-',
      "!cancelled() && needs.check.outputs.format == 'failed' &&",
      "github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository",
    ),
    place(shape),
    block('permissions:', 'contents: write'),
    block('steps:', checkout(shape, 'ref: ${{ github.head_ref }}'), step(shape, 'setup', []), step(shape, 'fmt', [])),
  );
  return shape.planOnly ? [check] : [check, fmt];
}

function applyingJobs(shape: Shape): Lines[] {
  if (shape.planOnly) return [];
  const permissions = (anchor: string) =>
    block(
      `permissions:${anchor}`,
      'actions: read',
      'contents: write',
      'issues: write',
      'pull-requests: write',
      'statuses: write',
      'id-token: *id-token',
    );
  const warning = '# Give the applying jobs no concurrency group: it would drop runs. They take turns by themselves.';
  const apply = [block('env:', 'TERRAGUCCI_JOB: apply'), 'steps: *steps'];
  if (shape.single) return [[warning, block('apply:', WAKES, place(shape), permissions(''), apply)]];

  const names = Array.from({ length: Math.max(shape.waves, 1) }, (_, index) => `wave-${index + 1}`);
  const waves = names.map((name, index) => [
    index === 0 && warning,
    block(
      `${name}:`,
      index === 0 ? WAKES : [`needs: wave-${index}`, `if: needs.wave-${index}.outputs.approved != 'false'`],
      place(shape),
      index === 0 ? permissions(' &applying') : 'permissions: *applying',
      block('env:', 'TERRAGUCCI_JOB: wave', `TERRAGUCCI_WAVE: ${index + 1}`),
      index < names.length - 1 && block('outputs:', 'approved: ${{ steps.gate.outputs.approved }}'),
      'steps: *steps',
    ),
  ]);
  const rest = block(
    'rest:',
    `needs: [${names.join(', ')}]`,
    "if: ${{ !cancelled() && needs.wave-1.result != 'skipped' }}",
    place(shape),
    'permissions: *applying',
    apply,
  );
  return [...waves, ['# Deeper waves, and whatever else is owed.', rest]];
}

const when = (job: string) => `if: env.TERRAGUCCI_JOB == '${job}'`;
const place = ({ image }: Shape): Lines => ['runs-on: *runner', !!image && 'container: *container'];

function step({ actionsFrom, directory }: Shape, action: string, keys: Lines, ...inputs: Lines): Lines {
  const given = flat([directory !== '.' && `working-directory: ${scalar(directory)}`, inputs]);
  const uses =
    action === 'root'
      ? (actionsFrom ?? 'terragucci/terragucci@v1')
      : (actionsFrom?.replace('@', `/actions/${action}@`) ?? `terragucci/${action}@v1`);
  return block(`- uses: ${uses}`, keys, given.length > 0 && block('with:', given));
}
