// What the command line and the actions both take from the process that they run in.
import type { Ci } from '../ci/ci.js';
import { siteOf } from '../ci/site.js';
import type { Forge } from '../forge/forge.js';
import type { App } from '../forge/github/app.js';
import type { WaitSettings } from '../lib/api/rate-limit.js';
import { UserError } from '../lib/errors.js';
import type { Env } from '../lib/process.js';

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
      controller.abort(new UserError('The run was cancelled. The next one takes up what it left.'));
    });
  }
  // A reader that has gone, such as `head`, must not end an apply half way.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return controller.signal;
}

/** The token that the command line goes by. */
export function tokenOf(env: Env): string | undefined {
  const { FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN, GH_TOKEN } = env;
  return (siteOf(env).kind === 'gitea' ? [FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN] : [GITHUB_TOKEN, GH_TOKEN]).find(
    Boolean,
  );
}

/** Null without a token or a repository. */
export async function connect(
  env: Env,
  given: string | undefined,
  app?: App,
  waiting: WaitSettings = {},
): Promise<{ forge: Forge; ci: Ci } | null> {
  const { kind, repository, apiUrl } = siteOf(env);
  const token = [given, app].find(Boolean);
  if (!token || !repository) return null;
  if (kind === 'github')
    return (await import('../forge/github/github.js')).gitHub({ token, repository, apiUrl, ...waiting }, app);
  const commentEvent = env.GITHUB_EVENT_NAME === 'issue_comment' ? env.GITHUB_EVENT_PATH : undefined;
  return (await import('../forge/gitea/gitea.js')).gitea({ token, repository, apiUrl, commentEvent, ...waiting });
}

export const basicOf = (token: string) => Buffer.from(`x-access-token:${token}`).toString('base64');

/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */
export function gitCredentials(env: Env, token: string | undefined): Env {
  const { serverUrl, repository } = siteOf(env);
  if (!token || !repository) return {};
  const key = `http.${serverUrl}/.extraheader`;
  const count = Number(env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(count + 2),
    // The empty value drops a header that the checkout left: the forge refuses two.
    [`GIT_CONFIG_KEY_${count}`]: key,
    [`GIT_CONFIG_VALUE_${count}`]: '',
    [`GIT_CONFIG_KEY_${count + 1}`]: key,
    [`GIT_CONFIG_VALUE_${count + 1}`]: `AUTHORIZATION: basic ${basicOf(token)}`,
  };
}
