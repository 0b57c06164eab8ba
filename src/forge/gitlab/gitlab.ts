import { refuseOtherRole } from '../../ci/gitlab/merge-request-pipelines.js';
import { GITLAB_TOKENS } from '../../ci/site.js';
import type { ApiSettings } from '../../lib/api/client.js';
import { type GitLabApi, gitLabApi } from '../../lib/api/gitlab.js';
import { messageOf } from '../../lib/errors.js';
import { oneByOne } from '../batched.js';
import type { Forge } from '../forge.js';
import { loginOf } from './accounts.js';
import { authors } from './authors.js';
import { gitLabCodeOwners } from './code-owners.js';
import { issues } from './issues.js';
import { canWrite, isGroup, teamMembers } from './members.js';
import { isMergeable, merge, mergedPullRequests, mergeMethods } from './merges.js';
import { comments } from './notes.js';
import { forks, pullRequests } from './pulls.js';
import { baseChangedAt, reviews } from './reviews.js';
import { statuses } from './statuses.js';

interface GitLabSettings extends ApiSettings {
  /** The strongest token. In a merge request's job it is `noteToken`. */
  token: string;
  noteToken?: string | undefined;
  developerToken?: string | undefined;
}

const NO_DEVELOPER =
  `No merge request is opened without ${GITLAB_TOKENS.developer}, as its pipeline would have the rights of the ledger's ` +
  'account. Store a token of an account with the Developer role in that protected variable.';

export function gitLab(settings: GitLabSettings): { forge: Forge; api: GitLabApi } {
  const api = gitLabApi(settings);
  const apiWith = (token?: string) =>
    token === settings.token ? api : token ? gitLabApi({ ...settings, token }) : null;
  const accounts = { api, notes: apiWith(settings.noteToken), developer: apiWith(settings.developerToken) };
  const single = { ...comments(accounts), ...pullRequests(api) };
  const forge: Forge = {
    ...single,
    ...oneByOne(single),
    ...issues(accounts),
    ...statuses(accounts),
    // Opening one starts its pipeline, whose code anyone who can push may change, with the opener's rights.
    openPullRequest: (...given) => pullRequests(accounts.developer ?? api).openPullRequest(...given),
    async whyNoPullRequest() {
      if (accounts.developer) return refuseOtherRole(accounts.developer).then(() => null, messageOf);
      return accounts.notes && NO_DEVELOPER;
    },
    forks: forks(api),
    codeOwners: gitLabCodeOwners(isGroup.bind(null, api)),
    canWrite: canWrite.bind(null, api),
    doubtAbout: () => null,
    authors: authors.bind(null, api),
    teamMembers: teamMembers.bind(null, api),
    loginOf: loginOf.bind(null, api),
    reviews: reviews.bind(null, accounts),
    baseChangedAt: baseChangedAt.bind(null, api),
    acceptsReviewAfterMerge: false,
    isMergeable: isMergeable.bind(null, api),
    merge: merge.bind(null, api),
    mergeMethods: () => mergeMethods(api),
    mergeStartsRun: true,
    mergedPullRequests: mergedPullRequests.bind(null, api),
  };
  return { forge, api };
}
