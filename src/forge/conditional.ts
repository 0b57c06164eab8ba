import type { Client } from './client.js';
import { statusOf } from './replies.js';

type Response = Awaited<ReturnType<Client['request']>>;

const MOST_KEPT = 200;
const DEFAULT_PAGE = 30;

/**
 * Repeats a read with the ETag of its last answer, since GitHub does not count a 304 against the quota.
 * GitHub is asked every time, so no answer is older than its call.
 */
export function useConditionalRequests(client: Client): void {
  const kept = new Map<string, Response>();
  client.hook.wrap('request', async (request, options) => {
    if (options.method !== 'GET') return request(options);
    const { url } = client.request.endpoint.parse(options);
    const earlier = kept.get(url);
    // The inner hooks are bound to this very object, so a copy would not reach them.
    if (earlier) options.headers['if-none-match'] = earlier.headers.etag;
    else delete options.headers['if-none-match'];
    try {
      const response = await request(options);
      kept.delete(url);
      // Copied, as Octokit's paging rewrites a reply.
      if (response.headers.etag && !isFullPage(url, response)) kept.set(url, structuredClone(response));
      for (const oldest of kept.keys()) if (kept.size > MOST_KEPT) kept.delete(oldest);
      return response;
    } catch (error) {
      if (earlier && statusOf(error) === 304) return structuredClone(earlier);
      throw error;
    }
  });
}

/** A full page stays the same when a next page begins, and only its `link` header would tell of that. */
function isFullPage(url: string, { data }: Response): boolean {
  return Array.isArray(data) && data.length >= Number(new URL(url).searchParams.get('per_page') ?? DEFAULT_PAGE);
}
