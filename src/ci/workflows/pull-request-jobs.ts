import { BASE_REF, OWN, PULL } from './conditions.js';
import { block, ifAll, type Lines, scalar } from './lines.js';
import type { Shape } from './settings.js';
import { checkout, place, sharedSteps, step } from './steps.js';

const OWN_PULL = `${PULL} && ${OWN}`;

export function pullRequestJobs(shape: Shape): Lines[] {
  return [
    plan(shape),
    ...(shape.single ? [] : [check(shape)]),
    ...(shape.single || shape.planOnly ? [] : [fmt(shape)]),
    ...(shape.locksOnPlan ? [lock(shape)] : []),
    ...(shape.planOnly ? [] : [close(shape)]),
  ];
}

function proposed({ planOnly }: Shape): string {
  return `if: ${planOnly ? PULL : `(${PULL} && github.event.action != 'closed')`} || github.event_name == 'merge_group'`;
}

/** It defines the anchors. */
function plan(shape: Shape): Lines {
  // actionlint rejects an anchor that nothing uses.
  const shared = !(shape.single && shape.planOnly);
  const anchor = (name: string) => (shared ? ` &${name}` : '');
  const idToken = shape.oidc
    ? 'write # for the roles in terragucci.yml'
    : 'none # "write" for a cloud log-in with OIDC';
  return block(
    'plan:',
    proposed(shape),
    `runs-on:${anchor('runner')} ubuntu-latest # of every job`,
    !!shape.image && `container:${anchor('container')} ${scalar(shape.image)}`,
    block(
      'permissions:',
      'contents: read',
      'pull-requests: write',
      'statuses: write',
      `id-token:${anchor('id-token')} ${idToken}`,
    ),
    block('env:', 'TERRAGUCCI_JOB: plan'),
    shared && '# The jobs share these steps, and TERRAGUCCI_JOB picks among them.',
    block(`steps:${anchor('steps')}`, sharedSteps(shape)),
  );
}

function check(shape: Shape): Lines {
  return block(
    'check:',
    proposed(shape),
    place(shape),
    block('permissions:', 'contents: read', 'id-token: *id-token'),
    block('env:', 'TERRAGUCCI_JOB: check'),
    !shape.planOnly && block('outputs:', 'format: ${{ steps.check.outputs.format }}'),
    'steps: *steps',
  );
}

function fmt(shape: Shape): Lines {
  return block(
    'fmt:',
    'needs: check',
    ifAll("!cancelled() && needs.check.outputs.format == 'failed'", OWN_PULL),
    place(shape),
    block('permissions:', 'contents: write'),
    block('steps:', checkout(shape, 'ref: ${{ github.head_ref }}'), step(shape, 'setup', []), step(shape, 'fmt', [])),
  );
}

function lock(shape: Shape): Lines {
  return block(
    'lock:',
    'needs: plan',
    ifAll("!cancelled() && needs.plan.result != 'skipped'", OWN_PULL),
    place(shape),
    block('permissions:', 'contents: write', 'pull-requests: write', 'statuses: write'),
    onBase(shape, 'lock'),
  );
}

function close(shape: Shape): Lines {
  return block(
    'close:',
    ifAll("github.event.action == 'closed'", OWN_PULL),
    place(shape),
    // What a pull request applied and did not merge is undone by a run that this job starts.
    block('permissions:', shape.beforeMerge && 'actions: write', 'contents: write', 'pull-requests: write'),
    onBase(shape, 'close'),
  );
}

/** A job that writes the ledger has none of the pull request's files. */
const onBase = (shape: Shape, command: string) =>
  block('steps:', checkout(shape, `ref: ${BASE_REF}`), step(shape, 'root', [], `command: ${command}`));
