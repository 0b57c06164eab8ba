import { appInputs } from './github-app.js';
import { block, flat, type Lines, scalar } from './lines.js';
import { hasBranchRuns, type Shape } from './settings.js';

// The key cannot be an environment's secret: the jobs that plan, and those of a free wave, have no environment.
const PLAN_KEY = 'plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }} # zizmor: ignore[secrets-outside-env]';
const applying = (shape: Shape) => [PLAN_KEY, appInputs(shape)];
const SAVED_PLANS = ['digest: ${{ steps.plan.outputs.digest }}', 'plans: ${{ steps.plan.outputs.plans }}'];

/** plan-wave's `shares` for a wave that one job applies, as a string of an expression. */
export const ONE_SHARE = `'["1/1"]'`;

/**
 * The steps of every job that runs the repository's code. GitHub has YAML anchors but no merge keys, so lists cannot
 * be joined. For a log-in to be added in one place, the jobs share one list, and each picks its own with a variable.
 */
export function sharedSteps(shape: Shape): Lines {
  const { single, planOnly, chained } = shape;
  const chosen = ['all: ${{ inputs.all == true }}', 'unit: ${{ inputs.unit }}'];
  const share = shape.driftShares > 1 && 'share: ${{ env.TERRAGUCCI_SHARE }}';
  return [
    checkout(shape, shape.ephemeral && 'ref: ${{ env.TERRAGUCCI_BRANCH }}'),
    '',
    '# Add your cloud log-in, or a key for private modules, here.',
    '',
    // Unlike `setup`, the root action installs no binary for a pull request that reaches nothing.
    step(shape, 'root', [when('plan')], !single && 'command: plan'),
    !single && step(shape, 'root', ['id: check', when('check')], 'command: check'),
    chained && setup(shape),
    chained && shape.beforeMerge && answer(shape, [when('comment')], applying(shape)),
    chained && waveSteps(shape),
    // Without a command it would answer a comment, which in a chain an earlier job has done.
    !planOnly &&
      step(shape, 'root', [when('apply')], chained ? 'command: apply' : [chosen, branchRuns(shape)], applying(shape)),
    !planOnly && step(shape, single ? 'root' : 'drift', [when('drift')], share, appInputs(shape)),
    shape.ephemeral && step(shape, 'root', [when('ephemeral')], 'command: ephemeral', branchRuns(shape)),
  ];
}

/** The root action sets the tools up itself. */
function setup(shape: Shape): Lines {
  const jobs = flat(['wave', (shape.shares || shape.environment) && 'apply-wave', !shape.single && 'drift']);
  return step(shape, 'setup', [`if: ${jobs.map((job) => `env.TERRAGUCCI_JOB == '${job}'`).join(' || ')}`]);
}

function waveSteps(shape: Shape): Lines {
  const { shares, environment } = shape;
  const number = !environment && 'wave: ${{ env.TERRAGUCCI_WAVE }}';
  const all = "all: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.all == true }}";
  const unit = "unit: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.unit || '' }}";
  const narrow = shares ? ` && steps.plan.outputs.shares == ${ONE_SHARE}` : '';
  const handed = ['digest: ${{ env.TERRAGUCCI_DIGEST }}', shares && 'share: ${{ env.TERRAGUCCI_SHARE }}'];
  return [
    step(shape, 'plan-wave', ['id: plan', when('wave')], number, all, unit, applying(shape)),
    step(shape, 'gate', ['id: gate', "if: steps.plan.outputs.digest != ''"], SAVED_PLANS),
    step(shape, 'apply-wave', [`if: steps.gate.outputs.approved == 'true'${narrow}`], SAVED_PLANS, applying(shape)),
    (shares || environment) && step(shape, 'apply-wave', [when('apply-wave')], handed, applying(shape)),
  ];
}

export const answer = (shape: Shape, keys: Lines, ...inputs: Lines) =>
  step(shape, 'root', ['id: comment', keys], 'command: comment', branchRuns(shape), inputs);

export const branchRuns = (shape: Shape) => hasBranchRuns(shape) && 'branch-runs: true';

export function checkout({ image, forge }: Shape, ...inputs: Lines): Lines {
  return [
    block(`- uses: ${located(forge, 'actions/checkout@v6')}`, block('with:', inputs, 'persist-credentials: false')),
    !!image && [
      '# In a container the checkout belongs to another user.',
      '- run: git config --global --add safe.directory "$GITHUB_WORKSPACE"',
    ],
  ];
}

export function step({ actionsFrom, directory, forge }: Shape, action: string, keys: Lines, ...inputs: Lines): Lines {
  const given = flat([directory !== '.' && `working-directory: ${scalar(directory)}`, inputs]);
  const uses =
    action === 'root'
      ? (actionsFrom ?? 'terragucci/terragucci@v1')
      : (actionsFrom?.replace('@', `/actions/${action}@`) ?? `terragucci/${action}@v1`);
  return block(`- uses: ${located(forge, uses)}`, keys, given.length > 0 && block('with:', given));
}

/** Any other server looks for a short name where its admin has told it to. */
const located = (forge: Shape['forge'], uses: string) =>
  forge === 'github' || uses.startsWith('https://') ? uses : `https://github.com/${uses}`;

/** Where a job runs, by the first job's anchors. */
export const place = ({ image }: Shape): Lines => ['runs-on: *runner', !!image && 'container: *container'];

const when = (job: string) => `if: env.TERRAGUCCI_JOB == '${job}'`;
