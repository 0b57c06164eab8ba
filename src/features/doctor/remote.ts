// Finds the repository on its forge. A token goes only to the server that the variables name.
import { remoteOf, siteOf } from '../../ci/site.js';
import type { Workspace } from '../../config/workspace.js';
import { giteaSettings } from '../../forge/gitea/settings.js';
import { gitHubSettings } from '../../forge/github/settings.js';
import { acceptsPush, type ActionsSettings, type RepositorySettings, type Settings } from '../../forge/settings.js';
import { apiOf } from '../../lib/api/client.js';
import { RateLimited } from '../../lib/api/rate-limit.js';
import { messageOf } from '../../lib/errors.js';
import type { Check } from '../../report/doctor.js';
import { named } from './check.js';

const PATIENCE_MS = 20_000;

export interface Remote {
  settings: Settings;
  repository: RepositorySettings;
  actions: ActionsSettings;
  /** Whether the other commands would write the ledger with this token. Else it only serves doctor to read. */
  isForApplying: boolean;
}

/** Without a remote, the checks say why there is none. */
export async function openRemote(
  { git, signal, tokens: { env } }: Workspace,
  token: string | undefined,
): Promise<Remote | Check[]> {
  const site = siteOf(env);
  const origin = remoteOf(await git.originUrl());
  const repository = site.repository ?? origin?.repository;
  const unchecked = (why: string) => [
    named('token').skipped(why),
    named('branches').skipped('The protection of the branches and the settings of Actions need a token that works.'),
  ];
  const host = new URL(site.serverUrl).hostname;
  // Where no variable names a server, github.com is only a guess. A host without a dot is an alias of SSH.
  const isNamed =
    site.repository !== undefined && (host !== 'github.com' || !!env.GITHUB_SERVER_URL || !!env.GITHUB_API_URL);
  if (
    origin !== null &&
    origin.host !== host &&
    !isNamed &&
    (site.repository === undefined || origin.host.includes('.'))
  ) {
    const api = 'and for Forgejo or Gitea GITHUB_API_URL, which ends in /api/v1';
    return unchecked(
      `origin is on ${origin.host}, and a token would go to ${host}. Set GITHUB_SERVER_URL and GITHUB_REPOSITORY, ${api}.`,
    );
  }
  if (repository === undefined)
    return unchecked('The remote origin names no repository on a forge. Set GITHUB_REPOSITORY and GITHUB_TOKEN.');
  if (!token) {
    const how =
      site.kind === 'github'
        ? 'GITHUB_TOKEN or GH_TOKEN, as in: GH_TOKEN=$(gh auth token) terragucci doctor'
        : 'FORGEJO_TOKEN or GITEA_TOKEN.';
    return unchecked(`There is no token for ${repository}. Set ${how}`);
  }
  try {
    const api = apiOf({ token, repository, apiUrl: site.apiUrl, backoffMs: 200 }, 'forge');
    api.client.hook.before('request', ({ request }) => {
      request.signal = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    });
    const canPush = () => acceptsPush(`${site.serverUrl}/${repository}.git`, token);
    const settings = (site.kind === 'github' ? gitHubSettings : giteaSettings)(api, canPush);
    const isProposal = /^(?:pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? '');
    const isForApplying = site.repository !== undefined && !isProposal;
    return { settings, repository: await settings.repository(), actions: await settings.actions(), isForApplying };
  } catch (error) {
    return [
      error instanceof RateLimited ? named('token').skipped(error.message) : named('token').failed(messageOf(error)),
      ...unchecked('').slice(1),
    ];
  }
}
