// What starts a workflow run: the event's name, its payload, and the commit and ref that the run is on.
import * as view from './views.js';

export function eventsOf(github) {
  const event = (name, ref, sha, payload, actor = 'writer') => ({
    name,
    ref,
    sha,
    actor,
    payload: { ...payload, repository: view.repository(github), sender: view.user(actor) },
  });
  const on = (branch, name, payload, actor) =>
    event(name, `refs/heads/${branch}`, github.origin.tip(branch), payload, actor);
  const onDefault = (...args) => on(github.defaultBranch, ...args);
  const ofPull = (pull, action) => ({ action, number: pull.number, pull_request: view.pull(github, pull) });

  return {
    /** On the test merge of the pull request's head into its base, both as they are now. Once merged, on its base. */
    pullRequest(pull, action = 'synchronize') {
      if (pull.state === 'merged') {
        return event('pull_request', `refs/heads/${pull.base}`, pull.mergeCommit, ofPull(pull, action), pull.mergedBy);
      }
      const ref = `refs/pull/${pull.number}/merge`;
      pull.mergeCommit = github.testMerge(pull, ref);
      return event('pull_request', ref, pull.mergeCommit, ofPull(pull, action), pull.author);
    },
    mergeGroup(pull) {
      const ref = `refs/heads/gh-readonly-queue/${pull.base}/pr-${pull.number}-${github.origin.tip(pull.base)}`;
      const sha = github.testMerge(pull, ref);
      const group = { head_sha: sha, head_ref: ref, base_sha: pull.baseCommit, base_ref: `refs/heads/${pull.base}` };
      return event('merge_group', ref, sha, { action: 'checks_requested', merge_group: group });
    },
    /** By default: of the default branch's newest commit, as its first push. */
    push({ branch = github.defaultBranch, before = '0'.repeat(40), after = github.origin.tip(branch) } = {}) {
      const ref = `refs/heads/${branch}`;
      const flags = { created: /^0+$/.test(before), deleted: false, forced: false };
      return event('push', ref, after, { ref, before, after, ...flags, head_commit: { id: after } });
    },
    comment(comment, action = 'created') {
      const issue = view.issue(github, github.threads.get(comment.thread));
      const association = ['admin', 'maintain', 'write'].includes(github.users[comment.author]) ? 'MEMBER' : 'NONE';
      const shown = { ...view.comment(github, comment), author_association: association };
      return onDefault('issue_comment', { action, issue, comment: shown }, comment.author);
    },
    /** Ends a run. What listens to it runs on the default branch, with a token that may write. */
    workflowRun(run, conclusion = 'success') {
      Object.assign(run, { status: 'completed', conclusion });
      return onDefault('workflow_run', { action: 'completed', workflow_run: view.run(github, run) });
    },
    dispatch: (inputs = {}, branch = github.defaultBranch) =>
      on(branch, 'workflow_dispatch', { inputs, ref: `refs/heads/${branch}` }),
    schedule: (cron = '0 6 * * *') => onDefault('schedule', { schedule: cron }),
  };
}
