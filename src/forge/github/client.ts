import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';

export type Client = ReturnType<typeof getOctokit>;
type Plugin = Parameters<typeof getOctokit>[2];

export const RETRIES = 3;
/** A spent hourly quota is not waited out: the run may hold the lease. */
const LONGEST_WAIT_SECONDS = 300;

/** Octokit hands over a body that was cut short as text, and pages through that as an empty list. */
const refuseCutReplies: Plugin = (octokit) => {
  octokit.hook.after('request', (response, request) => {
    if (response.status !== 204 && typeof response.data !== 'object') {
      throw Object.assign(new Error('its reply was not whole JSON'), { status: 502, request });
    }
  });
};

/** A client that keeps to GitHub's rate limits and repeats a call that met a server or network fault. */
export function connect(token: string, apiUrl: string, backoffMs: number): Client {
  const wait = (seconds: number, _request: unknown, _client: unknown, tries: number) =>
    seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
  const client = getOctokit(
    token,
    {
      baseUrl: apiUrl.replace(/\/+$/, ''),
      userAgent: 'terragucci',
      retry: { retries: RETRIES, retryAfterBaseValue: backoffMs },
      throttle: { id: token, retryAfterBaseValue: backoffMs, onRateLimit: wait, onSecondaryRateLimit: wait },
    },
    refuseCutReplies,
    throttling,
    retry,
  );
  client.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = '2022-11-28';
  });
  return client;
}
