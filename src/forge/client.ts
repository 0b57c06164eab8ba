import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { UsageError } from '../lib/errors.js';
import { waitOutRateLimits, type WaitSettings } from './rate-limit.js';
import { signingWith, type Token } from './token.js';

export type Client = ReturnType<typeof getOctokit>;
type Plugin = Parameters<typeof getOctokit>[2];

export interface ApiSettings extends WaitSettings {
  token: Token;
  apiUrl: string;
  /** `OWNER/REPO` */
  repository: string;
  /** The first wait before a failed call is repeated, and the length of a second in the wait for a rate limit. */
  backoffMs?: number;
}

/** What every call is made with. */
export interface Api {
  client: Client;
  repository: { owner: string; repo: string };
  backoffMs: number;
  /** The logins whose posts and edits count as ours, beside those of the token's own account. */
  ownAccounts?: readonly string[];
}

export const RETRIES = 3;
const WRITES_AT_ONCE = 20;
/** Answers, not faults. A 429 is repeated after its own wait. */
const FINAL = [400, 401, 403, 404, 405, 409, 410, 412, 422, 423, 429, 451];

/** Octokit hands over a body that was cut short as text, and pages through that as an empty list. */
const refuseCutReplies: Plugin = (octokit) => {
  octokit.hook.after('request', (response, request) => {
    const isBare =
      response.status === 204 || (request.method !== 'GET' && String(response.headers['content-length']) === '0');
    if (!isBare && typeof response.data !== 'object') {
      throw Object.assign(new Error('its reply was not whole JSON'), { status: 502, request });
    }
  });
};

/** GitHub allows 80 writes a minute, and asks for a second between them only where there are many. */
function spaceManyWrites(client: Client, spacingMs: number): void {
  let writes = 0;
  let turn = Promise.resolve();
  client.hook.before('request', async ({ method, url }) => {
    if (method === 'GET' || url.endsWith('/graphql') || ++writes <= WRITES_AT_ONCE) return;
    await (turn = turn.then(() => sleep(spacingMs)));
  });
}

/** A client that keeps to GitHub's rate limits and repeats a call that met a server or network fault. */
function connect(token: Token, apiUrl: string, backoffMs: number, waiting: WaitSettings): Client {
  const id = typeof token === 'string' ? token : token.name;
  const client = getOctokit(
    id,
    {
      ...(typeof token !== 'string' && signingWith(token)),
      baseUrl: apiUrl.replace(/\/+$/, ''),
      userAgent: 'terragucci',
      retry: { retries: RETRIES, retryAfterBaseValue: backoffMs, doNotRetry: FINAL },
    },
    refuseCutReplies,
    retry,
  );
  client.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = '2022-11-28';
  });
  spaceManyWrites(client, backoffMs);
  waitOutRateLimits(client, waiting, backoffMs);
  return client;
}

export function apiOf({ token, apiUrl, repository, backoffMs = 1000, signal, say }: ApiSettings, forge: string): Api {
  const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
  if (!owner || !repo) throw new UsageError(`The repository must be named OWNER/REPO, not "${repository}".`);
  // An invalid header's error would print the token.
  if (typeof token === 'string' && !/^[!-~]+$/.test(token)) {
    throw new UsageError(`The ${forge} token is empty, or holds a space or a line break.`);
  }
  return { client: connect(token, apiUrl, backoffMs, { signal, say }), repository: { owner, repo }, backoffMs };
}
