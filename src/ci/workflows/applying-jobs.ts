// GitHub skips a job if any job before it was skipped, however far back, unless its `if` calls a status function.
// So each `if` here begins with `!cancelled()`, and spells out the results that it needs.
import { COMMAND, FOR_COMMENT, NOT_FOR_DRIFT } from './conditions.js';
import { environmentValue } from './environments.js';
import { appEnvironment, appInputs } from './github-app.js';
import { block, flat, ifAll, type Lines, scalar } from './lines.js';
import { hasBranchRuns, type Shape } from './settings.js';
import { answer, checkout, ONE_SHARE, place } from './steps.js';

const PUSH = "github.event_name == 'push'";
const DISPATCH = "github.event_name == 'workflow_dispatch'";
const COMMENT = "github.event_name == 'issue_comment' && github.event.comment.user.type != 'Bot'";
const WARNING = '# Give the applying jobs no concurrency group: it would drop runs. They take turns by themselves.';
const WRITING = ['contents: write', 'issues: write', 'pull-requests: write', 'statuses: write'];
const APPLYING = [...WRITING, 'id-token: *id-token'];

export function applyingJobs(shape: Shape): Lines[] {
  if (shape.planOnly) return [];
  if (!shape.chained) return [[WARNING, apply(shape)]];
  // The last job cannot pass a held wave through an environment, so a spare stage takes a destroy or another rollout.
  const length = Math.max(shape.waves, 1) + (shape.environment ? 1 : 0);
  const numbers = Array.from({ length }, (_, index) => index + 1);
  const stages = numbers.flatMap((number) => [
    wave(shape, number, number === length),
    ...(shape.shares ? [shares(shape, number)] : []),
    ...(shape.environment ? [reviewed(shape, number)] : []),
  ]);
  return [comment(shape), ...stages, rest(shape, numbers)];
}

/** A push, or a dispatch. On a mapped branch the dispatches that are for other jobs must be told apart by `terms`. */
const started = (shape: Shape, ...terms: string[]) =>
  hasBranchRuns(shape) ? [`${PUSH} ||`, `(${[DISPATCH, ...terms].join(' && ')}) ||`] : [`${PUSH} || ${DISPATCH} ||`];

/** `actions: write` reruns a pull request's plan, and starts a run on a mapped branch. */
const answering = ({ beforeMerge }: Shape) => ['actions: write', beforeMerge && 'checks: read'];

const running = (job: string, ...variables: Lines): Lines => [
  block('env:', `TERRAGUCCI_JOB: ${job}`, variables),
  'steps: *steps',
];

function apply(shape: Shape): Lines {
  return block(
    'apply:',
    block('if: >-', started(shape, NOT_FOR_DRIFT), `(${COMMENT} &&`, `${COMMAND})`),
    appEnvironment(shape),
    place(shape),
    block('permissions:', answering(shape), APPLYING),
    running('apply'),
  );
}

/** Anyone can start this job, so it gets the cloud log-in only where it has to apply. */
function comment(shape: Shape): Lines {
  const applies = shape.beforeMerge;
  return block(
    'comment:',
    hasBranchRuns(shape) ? block('if: >-', `(${COMMENT} &&`, `${COMMAND}) ||`, FOR_COMMENT) : ifAll(COMMENT, COMMAND),
    appEnvironment(shape),
    place(shape),
    block('permissions:', answering(shape), applies ? APPLYING : WRITING),
    block('outputs:', 'resume: ${{ steps.comment.outputs.resume }}'),
    applies ? running('comment') : block('steps:', checkout(shape), answer(shape, [], appInputs(shape))),
  );
}

function wave(shape: Shape, number: number, isLast: boolean): Lines {
  const handsOver = shape.shares || shape.environment;
  const outputs = flat([
    (handsOver || !isLast) && 'approved: ${{ steps.gate.outputs.approved }}',
    handsOver && 'digest: ${{ steps.plan.outputs.digest }}',
    shape.shares && 'shares: ${{ steps.plan.outputs.shares }}',
  ]);
  const body = [
    outputs.length > 0 && block('outputs:', outputs),
    running('wave', (number === 1 || !shape.environment) && `TERRAGUCCI_WAVE: ${number}`),
  ];
  if (number > 1) {
    return block(
      `wave-${number}:`,
      after(shape, number - 1),
      appEnvironment(shape),
      place(shape),
      'permissions: *applying',
      body,
    );
  }
  return [
    WARNING,
    shape.environment && '# Each wave job takes whichever wave is next, of any rollout.',
    block(
      'wave-1:',
      'needs: comment',
      block(
        'if: >-',
        '!cancelled() &&',
        `(${started(shape, NOT_FOR_DRIFT, `!${FOR_COMMENT}`).join(' ')} needs.comment.outputs.resume == 'true')`,
      ),
      appEnvironment(shape),
      place(shape),
      block('permissions: &applying', 'actions: read', APPLYING),
      body,
    ),
  ];
}

/** When the wave job that follows a stage runs. */
function after(shape: Shape, number: number): Lines {
  const { result, output } = needed(number);
  // A failure or a rejection stops only its own rollout, by the ledger. The others need these jobs to get a reviewer.
  if (shape.environment) {
    return [
      needs(stage(shape, number)),
      ifAll('!cancelled()', `(${result} == 'failure' || (${result} == 'success' && ${output('digest')} != ''))`),
    ];
  }
  return [
    needs(stage(shape, number)),
    ifAll(
      `!cancelled() && ${result} == 'success' && ${output('approved')} != 'false'`,
      shape.shares && `contains(fromJSON('["success", "skipped"]'), needs.share-${number}.result)`,
    ),
  ];
}

function shares(shape: Shape, number: number): Lines {
  const { output } = needed(number);
  const wide = [`${output('approved')} == 'true'`, `${output('shares')} != ${ONE_SHARE}`];
  return block(`share-${number}:`, handed(shape, number, wide, appEnvironment(shape)));
}

function reviewed(shape: Shape, number: number): Lines {
  const held = [`${needed(number).output('approved')} == 'false'`];
  return block(
    `reviewed-${number}:`,
    handed(shape, number, held, `environment: ${scalar(environmentValue(shape, 'reviewed') ?? '')}`),
  );
}

/** A job that applies what a wave job planned. */
function handed(shape: Shape, number: number, terms: string[], ...keys: Lines): Lines {
  const { result, output } = needed(number);
  // A matrix may not be empty. act works it out even for a job that it skips, from a skipped job's raw outputs.
  const list = `${result} == 'success' && ${output('shares')} || ${ONE_SHARE}`;
  const matrix = block('matrix:', `share: \${{ fromJSON(${list}) }}`);
  return [
    `needs: wave-${number}`,
    ifAll(`!cancelled() && ${result} == 'success'`, terms.join(' && ')),
    keys,
    shape.shares && block('strategy:', 'fail-fast: false', matrix),
    place(shape),
    'permissions: *applying',
    running(
      'apply-wave',
      `TERRAGUCCI_DIGEST: \${{ ${output('digest')} }}`,
      shape.shares && 'TERRAGUCCI_SHARE: ${{ matrix.share }}',
    ),
  ];
}

function rest(shape: Shape, numbers: number[]): Lines {
  return [
    '# Deeper waves, and whatever else is owed.',
    block(
      'rest:',
      needs(numbers.flatMap((number) => stage(shape, number))),
      "if: ${{ !cancelled() && needs.wave-1.result != 'skipped' }}",
      appEnvironment(shape),
      place(shape),
      'permissions: *applying',
      running('apply'),
    ),
  ];
}

/** The jobs that take one wave. */
const stage = ({ shares: isShared, environment }: Shape, number: number) =>
  flat([`wave-${number}`, isShared && `share-${number}`, environment && `reviewed-${number}`]);

const needs = (jobs: string[]) => `needs: ${jobs.length === 1 ? jobs.join() : `[${jobs.join(', ')}]`}`;

const needed = (number: number) => ({
  result: `needs.wave-${number}.result`,
  output: (name: string) => `needs.wave-${number}.outputs.${name}`,
});
