import { parse } from 'yaml';
import { counted, found, paged, Rejection, REPO } from '../calls.js';
import * as view from '../views.js';

function runOf({ github, needs, params }, level) {
  needs('actions', level);
  return found(github.runs.get(Number(params.run_id)));
}

/** A run that waits for approval is `completed`, with the conclusion `action_required`. */
function listedRun(github, record) {
  const { head_sha: commit, head_branch: name } = record.head;
  // Every open pull request with that head, and not only the one that the run is for.
  const pulls = github.pulls.filter(
    ({ state, head, branch }) => state === 'open' && head === commit && branch === name,
  );
  const shown = view.run(github, record);
  const conclusion = record.conclusion ?? shown.conclusion ?? null;
  return { ...shown, conclusion, pull_requests: pulls.map(({ number }) => ({ number })) };
}

function listRuns(call) {
  call.needs('actions', 'read');
  const wanted = ({ workflow, event, head }) =>
    Object.entries({ workflow_id: String(workflow), event, head_sha: head.head_sha, branch: head.head_branch }).every(
      ([key, value]) => [undefined, value].includes(call.params[key]),
    );
  return counted(call, 'workflow_runs', [...call.github.runs.values()].filter(wanted).reverse(), listedRun);
}

/** GitHub goes by the workflow as the branch has it. A repository whose test wrote no workflow takes any dispatch. */
function checkDispatch({ origin, defaultBranch }, branch, file, inputs) {
  const has = (name) => origin.git('ls-tree', `refs/heads/${name}`, '--', file) !== '';
  if (!has(defaultBranch)) return;
  const trigger = has(branch)
    ? parse(origin.git('show', `refs/heads/${branch}:${file}`)).on.workflow_dispatch
    : undefined;
  if (trigger === undefined) throw new Rejection(422, "Workflow does not have 'workflow_dispatch' trigger");
  const unknown = Object.keys(inputs).filter((name) => !Object.hasOwn(trigger?.inputs ?? {}, name));
  if (unknown.length > 0) throw new Rejection(422, `Unexpected inputs provided: ${JSON.stringify(unknown)}`);
}

export default {
  [`GET ${REPO}/actions/runs`]: listRuns,
  [`GET ${REPO}/actions/workflows/{workflow_id}/runs`]: listRuns,
  [`GET ${REPO}/actions/runs/{run_id}`]: (call) => [200, view.run(call.github, runOf(call, 'read'))],

  [`GET ${REPO}/actions/runs/{run_id}/approvals`]: (call) => [
    200,
    runOf(call, 'read').reviews.map(({ user, state, environment }) => ({
      user: view.user(user),
      state,
      environments: [{ name: environment }],
    })),
  ],

  [`POST ${REPO}/actions/runs/{run_id}/rerun`](call) {
    const run = runOf(call, 'write');
    if (run.status !== 'completed') throw new Rejection(403, 'This workflow is already running');
    if (run.old) throw new Rejection(403, 'Unable to retry this workflow run because it was created over a month ago');
    Object.assign(run, { attempt: run.attempt + 1, status: 'queued' });
    call.github.reruns.push(run.id);
    return [201, {}];
  },

  [`POST ${REPO}/actions/workflows/{workflow_id}/dispatches`]({ github, needs, params, body: { ref, inputs = {} } }) {
    needs('actions', 'write');
    const [branch, workflow] = [ref.replace('refs/heads/', ''), Number(params.workflow_id)];
    if (!github.origin.has(`refs/heads/${branch}`)) throw new Rejection(422, `No ref found for: ${ref}`);
    checkDispatch(github, branch, view.workflowPath(workflow), inputs);
    github.dispatches.push({ branch, inputs, workflow });
    github.startRun(github.events.dispatch(inputs, branch), { workflow }).status = 'queued';
    return [204];
  },

  [`GET ${REPO}/actions/runs/{run_id}/attempts/{attempt_number}`]({ github, needs, params }) {
    needs('actions', 'read');
    const [run, attempt] = [found(github.runs.get(Number(params.run_id))), Number(params.attempt_number)];
    found(attempt <= run.attempt);
    return [200, { id: run.id, run_attempt: attempt, status: attempt < run.attempt ? 'completed' : run.status }];
  },

  [`GET ${REPO}/actions/runs/{run_id}/artifacts`](call) {
    const { run_id: run, name } = call.params;
    call.needs('actions', 'read');
    const all = call.github.artifacts.stored.filter(
      (each) => each.run === Number(run) && (!name || each.name === name),
    );
    const [status, artifacts, headers] = paged(call, all, (_, each) => ({
      id: each.id,
      name: each.name,
      size_in_bytes: each.content.length,
      expired: each.expired,
      digest: each.digest,
      created_at: each.createdAt,
    }));
    return [status, { total_count: all.length, artifacts }, headers];
  },

  [`GET ${REPO}/actions/artifacts/{artifact_id}`]({ github, needs, params }) {
    needs('actions', 'read');
    const { id, name, expired, run } = found(
      github.artifacts.stored.find(({ id }) => id === Number(params.artifact_id)),
    );
    return [200, { id, name, expired, workflow_run: { id: run, ...github.runs.get(run).head } }];
  },

  [`GET ${REPO}/actions/artifacts/{artifact_id}/{archive_format}`]({ github, needs, params }) {
    needs('actions', 'read');
    const artifact = found(github.artifacts.stored.find(({ id }) => id === Number(params.artifact_id)));
    if (artifact.expired) throw new Rejection(410, 'Artifact has expired');
    return [302, undefined, { location: github.artifacts.urlOf(artifact) }];
  },
};
