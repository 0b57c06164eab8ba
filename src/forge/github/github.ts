import type { Ci } from '../../ci/ci.js';
import { gitHubActions } from '../../ci/github/runs.js';
import { apiOf, type ApiSettings, useConditionalRequests } from '../../lib/api/client.js';
import type { Forge } from '../forge.js';
import type { App } from './app.js';
import { JOB_ACCOUNT } from './authorship.js';
import { batched } from './batched.js';
import { gitHubCodeOwners } from './code-owners.js';
import { comments } from './comments.js';
import { issues } from './issues.js';
import { authors, canWrite } from './members.js';
import { isMergeable, merge, mergedPullRequests, mergeMethods } from './merges.js';
import {
  baseChangedAt,
  isBranchTip,
  openPullRequests,
  ownPulls,
  pullRequest,
  pullRequestOf,
  pullRequestsAt,
  reviews,
} from './pulls.js';
import { statuses } from './statuses.js';
import { loginOf, teamMembers } from './teams.js';

/** An `app` merges and opens pull requests, since those of a job's token start no workflow. It also reads teams. */
export function gitHub(settings: ApiSettings, app?: App): { forge: Forge; ci: Ci } {
  const api = { ...apiOf(settings, 'GitHub'), ownAccounts: app ? [app.login, JOB_ACCOUNT] : [] };
  const asApp = app ? apiOf({ ...settings, token: app }, 'GitHub') : api;
  useConditionalRequests(api.client);
  const single = {
    ...comments(api),
    pullRequest: pullRequest.bind(null, api),
    openPullRequests: openPullRequests.bind(null, api),
  };
  const forge: Forge = {
    ...single,
    ...batched(api, single),
    ...ownPulls(asApp),
    ...issues(api),
    ...statuses(api),
    forks: { pullRequestsAt: pullRequestsAt.bind(null, api), isBranchTip: isBranchTip.bind(null, api) },
    doubtAbout: () => null,
    canWrite: canWrite.bind(null, api),
    authors: authors.bind(null, api),
    teamMembers: teamMembers.bind(null, app?.readsTeams ? asApp : api),
    loginOf: loginOf.bind(null, api),
    codeOwners: gitHubCodeOwners,
    pullRequestOf: pullRequestOf.bind(null, api),
    reviews: reviews.bind(null, api),
    baseChangedAt: baseChangedAt.bind(null, api),
    acceptsReviewAfterMerge: true,
    mergedPullRequests: mergedPullRequests.bind(null, api),
    isMergeable: isMergeable.bind(null, api),
    merge: merge.bind(null, asApp),
    mergeMethods: mergeMethods.bind(null, asApp),
    mergeStartsRun: app !== undefined,
  };
  // One client serves both, so that they share the waits for the rate limit.
  return { forge, ci: gitHubActions(api) };
}
