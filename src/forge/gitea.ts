import { UserError } from '../lib/errors.js';
import { oneByOne } from './batched.js';
import { apiOf, type ApiSettings } from './client.js';
import type { Forge } from './forge.js';
import { access } from './gitea/access.js';
import { authors } from './gitea/authors.js';
import { comments } from './gitea/comments.js';
import { heardIn } from './gitea/heard.js';
import { issues } from './gitea/issues.js';
import { isMergeable, merge } from './gitea/merge.js';
import { ownPulls } from './gitea/own-pulls.js';
import {
  baseChangedAt,
  fromPull,
  mergedPullRequests,
  openPullRequests,
  pullRequestOf,
  readPull,
  reviews,
} from './gitea/pulls.js';
import { dispatch, hasActiveRun, planAgain, runFinished, workflowFile } from './gitea/runs.js';
import { checks, setStatus, statuses } from './gitea/statuses.js';

/** Gitea or Forgejo. `commentEvent` is the event's file, in a run that a comment started. */
export async function gitea(settings: ApiSettings & { commentEvent?: string | undefined }): Promise<Forge> {
  const api = apiOf(settings, 'Forgejo or Gitea');
  const heard = settings.commentEvent ? await heardIn(settings.commentEvent) : undefined;
  const single = {
    ...comments(api, heard),
    pullRequest: async (number: number) => fromPull(await readPull(api, number)),
    openPullRequests: openPullRequests.bind(null, api),
  };
  return {
    kind: 'gitea',
    forks: null,
    ...single,
    ...oneByOne(single),
    ...access(api, heard),
    ...issues(api),
    ...ownPulls(api),
    authors: authors.bind(null, api),
    pullRequestOf: pullRequestOf.bind(null, api),
    mergedPullRequests: mergedPullRequests.bind(null, api),
    reviews: reviews.bind(null, api),
    baseChangedAt: baseChangedAt.bind(null, api),
    isMergeable: isMergeable.bind(null, api),
    merge: merge.bind(null, api),
    setStatus: setStatus.bind(null, api),
    statuses: statuses.bind(null, api),
    checks: checks.bind(null, api),
    planAgain: planAgain.bind(null, api),
    dispatch: dispatch.bind(null, api),
    workflowFile: workflowFile.bind(null, api),
    hasActiveRun: hasActiveRun.bind(null, api),
    runFinished: runFinished.bind(null, api),
    // What these forges lack. None of the answers lets anything apply.
    planRun: () => Promise.resolve(null),
    rerun: () => Promise.reject(new UserError('Forgejo and Gitea repeat a run only from its page.')),
    deploymentReviews: () => Promise.resolve([]),
    artifactOrigin: () => Promise.resolve(null),
  };
}
