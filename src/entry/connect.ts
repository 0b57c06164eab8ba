// Connects to the forge, the CI host and git's remote, and decides which account does what.
// With a GitHub App, the App pushes, merges and opens pull requests, since only that starts workflows and can pass a
// ruleset. The token does the rest, so notes have one author in every job.
import type { Ci } from '../ci/ci.js';
import { GITLAB_TOKENS, isGitLabJob, siteOf } from '../ci/site.js';
import { APP_VARIABLES } from '../config/schema.js';
import type { Forge } from '../forge/forge.js';
import type { App, AppSettings } from '../forge/github/app.js';
import type { WaitSettings } from '../lib/api/rate-limit.js';
import { type RenewingToken, TOKEN_REFUSED, withToken } from '../lib/api/token.js';
import { useCiTermsOf } from '../lib/ci-terms.js';
import { messageOf, UsageError } from '../lib/errors.js';
import type { GitLogin } from '../lib/git/git.js';
import type { Env, ProcessResult } from '../lib/process.js';
import { useTermsOf } from '../lib/threads.js';

export interface Access {
  forge: Forge | null;
  ci: Ci | null;
  gitLogin: GitLogin | undefined;
  /** Revokes the App's tokens. Call it after the last write to the ledger. */
  close: () => Promise<void>;
}

/** A GitHub App as the user gave it. Both values are empty where there is none. */
export type GivenApp = Pick<AppSettings, 'id' | 'privateKey' | 'names'>;

export function appOf(env: Env): GivenApp {
  const [id, privateKey] = [env[APP_VARIABLES.id] ?? '', env[APP_VARIABLES.privateKey] ?? ''];
  return { id: id.trim(), privateKey: privateKey.trim(), names: APP_VARIABLES };
}

/** `mask` gets each new secret before it is used. */
export async function openAccess(
  env: Env,
  token: string | undefined,
  given: GivenApp,
  { mask, ...waitSettings }: WaitSettings & { mask?: (secret: string) => void } = {},
): Promise<Access> {
  useTermsOf(siteOf(env).kind);
  useCiTermsOf(siteOf(env).kind);
  const app = await signIn(env, given, !token, mask);
  const close = async () => app?.revoke();
  try {
    const { forge = null, ci = null } = (await connect(env, token, app, waitSettings)) ?? {};
    if (app) return { forge, ci, gitLogin: renewingLogin(env, app), close };
    return { forge, ci, gitLogin: forge && token ? fixedLogin(env, token) : undefined, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For `doctor`: gets a token of the App and revokes it. Null where no App is given. */
export function appSignInCheck(env: Env, token: string | undefined, given: GivenApp): (() => Promise<void>) | null {
  return isGiven(given) ? async () => (await signIn(env, given, !token))?.revoke() : null;
}

const isGiven = ({ id, privateKey }: GivenApp) => id !== '' || privateKey !== '';

async function signIn(
  env: Env,
  given: GivenApp,
  isAlone: boolean,
  mask?: (secret: string) => void,
): Promise<App | undefined> {
  const { id, privateKey, names } = given;
  if (!isGiven(given)) return undefined;
  if (id === '') throw new UsageError(`${names.privateKey} is given without ${names.id}. Give both, or neither.`);
  if (privateKey === '') {
    throw new UsageError(
      `${names.id} is given, but ${names.privateKey} is empty. Check that the secret exists, and that this job names ` +
        "the environment that holds it. Give neither of the two to a pull request's job.",
    );
  }
  const { kind, repository, apiUrl } = siteOf(env);
  const lack = kind === 'gitlab' ? 'GitLab has' : 'Forgejo and Gitea have';
  if (kind !== 'github') throw new UsageError(`${lack} no Apps. Remove ${names.id}, and give a token.`);
  if (!repository) throw new UsageError(`With ${names.id}, set GITHUB_REPOSITORY to OWNER/REPO.`);
  const onToken = (token: string) => {
    mask?.(token);
    mask?.(basicOf(token));
  };
  const { signInAsApp } = await import('../forge/github/app.js');
  return signInAsApp({ ...given, apiUrl, repository, isAlone, onToken });
}

/** On a 401 git looks for a password, and often reports only that it found none. */
const isRefused = ({ code, stderr }: ProcessResult<Buffer>) =>
  code !== 0 && /could not read (Username|Password)|Authentication failed|(error:|HTTP) 401/.test(stderr);

const explained = (result: ProcessResult<Buffer>, cause: string) => ({
  ...result,
  stderr: `${cause}\n${result.stderr}`,
});

/**
 * Any Developer can open a merge request from the ledger's branch into a branch of their own. With merged results, each
 * push to the ledger would then run their jobs with the pusher's rights.
 */
const SKIP_PIPELINES: GitSetting = ['push.pushOption', 'ci.skip'];

function fixedLogin(env: Env, token: string): GitLogin {
  const cause =
    siteOf(env).kind === 'github' ? TOKEN_REFUSED : 'The forge does not accept the token. It is wrong or has expired.';
  const { copies, developer } = GITLAB_TOKENS;
  // On GitLab a push starts a pipeline with the pusher's rights. So of `GITLAB_TOKENS`, the one that writes the ledger
  // never stands in for the Developer's.
  const tokens = { records: [env[copies], token].find(Boolean), proposal: env[developer] };
  const isGitLab = siteOf(env).kind === 'gitlab';
  const isApart = isGitLab && isGitLabJob(env);
  return async (run, purpose) => {
    const own = purpose && isApart ? tokens[purpose] : token;
    const result = await run(gitCredentials(env, own, isGitLab && !purpose ? [SKIP_PIPELINES] : []));
    return isRefused(result) ? explained(result, cause) : result;
  };
}

function renewingLogin(env: Env, token: RenewingToken): GitLogin {
  return async (run) => {
    let last: ProcessResult<Buffer> | undefined;
    try {
      const result = await withToken(token, async (value) => (last = await run(gitCredentials(env, value))), isRefused);
      return isRefused(result) ? explained(result, "GitHub does not accept the App's new token.") : result;
    } catch (error) {
      // A renewal that failed is a failure of the command, which the caller may repeat.
      if (last === undefined) throw error;
      return explained(last, `The App's token has expired. ${messageOf(error)}`);
    }
  };
}

/** The token that the command line uses. */
export function tokenOf(env: Env): string | undefined {
  if (siteOf(env).kind === 'gitlab') return gitLabTokenOf(env);
  const { FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN, GH_TOKEN } = env;
  return (siteOf(env).kind === 'gitea' ? [FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN] : [GITHUB_TOKEN, GH_TOKEN]).find(
    Boolean,
  );
}

/** In a job, `GITLAB_TOKEN` belongs to the Terraform provider for GitLab, and may be another server's. */
function gitLabTokenOf(env: Env): string | undefined {
  const { ledger, notes, personal } = GITLAB_TOKENS;
  if (isGitLabJob(env)) return [env[ledger], env[notes]].find(Boolean);
  if (env[personal] && !env.GITLAB_HOST) {
    throw new UsageError(`Set GITLAB_HOST to the server that ${personal} belongs to, such as gitlab.com.`);
  }
  return env[personal];
}

/** Null without a token or a repository. */
export async function connect(
  env: Env,
  given: string | undefined,
  app?: App,
  waitSettings: WaitSettings = {},
): Promise<{ forge: Forge; ci: Ci } | null> {
  const { kind, repository, apiUrl } = siteOf(env);
  const token = [given, app].find(Boolean);
  if (!token || !repository) return null;
  const settings = { token, repository, apiUrl, ...waitSettings };
  switch (kind) {
    case 'github':
      return (await import('../forge/github/github.js')).gitHub(settings, app);
    case 'gitea': {
      const commentEvent = env.GITHUB_EVENT_NAME === 'issue_comment' ? env.GITHUB_EVENT_PATH : undefined;
      return (await import('../forge/gitea/gitea.js')).gitea({ ...settings, commentEvent });
    }
    case 'gitlab': {
      // Only GitHub has Apps.
      if (!given) return null;
      const [noteToken, developerToken] = isGitLabJob(env)
        ? [env[GITLAB_TOKENS.notes], env[GITLAB_TOKENS.developer]]
        : [];
      const { gitLab } = await import('../forge/gitlab/gitlab.js');
      const { forge, api } = gitLab({ ...settings, token: given, noteToken, developerToken });
      return { forge, ci: (await import('../ci/gitlab/runs.js')).gitLabCi(api, env) };
    }
  }
}

const basicOf = (token: string) => Buffer.from(`x-access-token:${token}`).toString('base64');

type GitSetting = [key: string, value: string];

/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */
export function gitCredentials(env: Env, token: string | undefined, more: GitSetting[] = []): Env {
  const { serverUrl, repository } = siteOf(env);
  if (!token || !repository) return {};
  const header = `http.${serverUrl}/.extraheader`;
  // The empty value drops a header that the checkout left: the forge refuses two.
  const settings: GitSetting[] = [[header, ''], [header, `AUTHORIZATION: basic ${basicOf(token)}`], ...more];
  const count = Number(env.GIT_CONFIG_COUNT ?? 0);
  const variables: Record<string, string> = { GIT_CONFIG_COUNT: String(count + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    variables[`GIT_CONFIG_KEY_${count + index}`] = key;
    variables[`GIT_CONFIG_VALUE_${count + index}`] = value;
  }
  return variables;
}
