import { apiOf, type ApiSettings } from './client.js';
import { useConditionalRequests } from './conditional.js';
import type { Forge } from './forge.js';
import type { App } from './github/app.js';
import { authors } from './github/authors.js';
import { JOB_ACCOUNT } from './github/authorship.js';
import { batched } from './github/batched.js';
import { checks, setStatus, statuses } from './github/checks.js';
import { addComment, comments, editComment, ownComments, react } from './github/comments.js';
import { forkRuns } from './github/fork-runs.js';
import { issues } from './github/issues.js';
import { isMergeable, merge } from './github/merge.js';
import { mergedPullRequests } from './github/merged.js';
import { ownPulls } from './github/own-pulls.js';
import { canWrite } from './github/people.js';
import { openPullRequests, pullRequest, pullRequestOf } from './github/pulls.js';
import { baseChangedAt, reviews } from './github/reviews.js';
import {
  artifactOrigin,
  deploymentReviews,
  dispatch,
  hasActiveRun,
  planAgain,
  planRun,
  rerun,
  runFinished,
  workflowFile,
} from './github/runs.js';

/** An `app` merges and opens pull requests, since those of a job's token start no workflow. */
export function gitHub(settings: ApiSettings, app?: App): Forge {
  const api = { ...apiOf(settings, 'GitHub'), ownAccounts: app ? [app.login, JOB_ACCOUNT] : [] };
  const asApp = app ? apiOf({ ...settings, token: app }, 'GitHub') : api;
  useConditionalRequests(api.client);
  return {
    kind: 'github',
    forks: forkRuns(api),
    doubtAbout: () => null,
    comments: comments.bind(null, api),
    ownComments: ownComments.bind(null, api),
    addComment: addComment.bind(null, api),
    editComment: editComment.bind(null, api),
    react: react.bind(null, api),
    canWrite: canWrite.bind(null, api),
    authors: authors.bind(null, api),
    pullRequest: pullRequest.bind(null, api),
    pullRequestOf: pullRequestOf.bind(null, api),
    openPullRequests: openPullRequests.bind(null, api),
    mergedPullRequests: mergedPullRequests.bind(null, api),
    reviews: reviews.bind(null, api),
    baseChangedAt: baseChangedAt.bind(null, api),
    isMergeable: isMergeable.bind(null, api),
    merge: merge.bind(null, asApp),
    mergesAsApp: app !== undefined,
    ...issues(api),
    ...batched(api),
    setStatus: setStatus.bind(null, api),
    statuses: statuses.bind(null, api),
    checks: checks.bind(null, api),
    planRun: planRun.bind(null, api),
    rerun: rerun.bind(null, api),
    planAgain: planAgain.bind(null, api),
    dispatch: dispatch.bind(null, api),
    workflowFile: workflowFile.bind(null, api),
    hasActiveRun: hasActiveRun.bind(null, api),
    runFinished: runFinished.bind(null, api),
    deploymentReviews: deploymentReviews.bind(null, api),
    artifactOrigin: artifactOrigin.bind(null, api),
    ...ownPulls(asApp),
  };
}
