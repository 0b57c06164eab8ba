// How GitHub counts an account's requests, and how it refuses them. A test has it as `github.quota`.
import { createHash } from 'node:crypto';

const HOUR = 3_600_000;
const SECONDARY = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';

export class Quota {
  /** What all accounts have spent: REST requests, GraphQL points, and the requests that were free or refused. */
  spent = { core: 0, graphql: 0, notModified: 0, refused: 0 };
  /** How many comments may be written in a minute. Each mutation of a request counts, which is the stricter reading. */
  commentsPerMinute = Infinity;
  /** GitHub has been seen to send `RATE_LIMIT` too. */
  errorType = 'RATE_LIMITED';
  /** REST refuses with 403 or 429. */
  status = 403;
  #clock = { real: Date.now(), shown: Date.now(), speed: 1 };
  #windows = new Map();
  #written = [];

  /** The server's clock. */
  now() {
    const { real, shown, speed } = this.#clock;
    return shown + (Date.now() - real) * speed;
  }

  /** Moves the server's clock by `seconds`. From then on it runs `speed` times as fast as the real one. */
  advance(seconds, speed = this.#clock.speed) {
    this.#clock = { shown: this.now() + seconds * 1000, real: Date.now(), speed };
  }

  /** Other runs have used up `core` or `graphql`, but for `left`, until the reset in `seconds`. */
  exhaust(resource, { seconds = 3600, left = 0, login = 'github-actions[bot]' } = {}) {
    const window = this.#window(login, resource);
    Object.assign(window, { used: window.limit - left, reset: Math.ceil(this.now() / 1000 + seconds) });
  }

  /** What is spent while `work` runs. `total` adds up the two quotas. */
  async during(work) {
    const before = { ...this.spent };
    await work();
    const spent = Object.fromEntries(Object.entries(this.spent).map(([key, count]) => [key, count - before[key]]));
    return { ...spent, total: spent.core + spent.graphql };
  }

  /** Counts a comment that is written or edited. False where that is one too many. */
  admitsComment() {
    this.#written = this.#written.filter((at) => this.now() - at < 60_000);
    return this.#written.length < this.commentsPerMinute && this.#written.push(this.now()) > 0;
  }

  /** The reply of `work`, with GitHub's headers, or the refusal in its place. */
  meter(login, line, { headers: sent, body: asked }, work) {
    const resource = line === 'POST /graphql' ? 'graphql' : 'core';
    const window = this.#window(login, resource);
    const reply = (status, body, headers) => [status, body, { ...this.#headers(window, resource), ...headers }];
    if (window.used >= window.limit) {
      this.spent.refused++;
      const message = 'API rate limit exceeded for installation ID 1.';
      if (resource === 'graphql') return reply(200, { errors: [{ type: this.errorType, message }] });
      return reply(this.status, { message });
    }
    if (/^(POST|PATCH) .*\/comments(\/\d+)?$/.test(line) && !this.admitsComment()) {
      this.spent.refused++;
      return reply(this.status, { message: SECONDARY }, { 'retry-after': '60' });
    }

    const [status, body, headers] = work();
    // The tag is of the body alone, so it stays the same when a full page gets a next one.
    const isTagged = line.startsWith('GET ') && status === 200;
    const tag = isTagged && { etag: `W/"${createHash('sha256').update(JSON.stringify(body)).digest('hex')}"` };
    if (tag && sent['if-none-match'] === tag.etag) {
      this.spent.notModified++;
      return reply(304, undefined, tag);
    }
    const cost = resource === 'graphql' ? costOf(asked).points : 1;
    window.used += cost;
    this.spent[resource] += cost;
    return reply(status, body, { ...tag, ...headers });
  }

  #window(login, resource) {
    const key = `${login} ${resource}`;
    if (!(this.#windows.get(key)?.reset * 1000 > this.now())) {
      const limit = login === 'github-actions[bot]' ? 1000 : 5000;
      this.#windows.set(key, { limit, used: 0, reset: Math.ceil((this.now() + HOUR) / 1000) });
    }
    return this.#windows.get(key);
  }

  #headers({ limit, used, reset }, resource) {
    return {
      date: new Date(this.now()).toUTCString(),
      'x-ratelimit-limit': limit,
      'x-ratelimit-used': used,
      'x-ratelimit-remaining': Math.max(limit - used, 0),
      'x-ratelimit-reset': reset,
      'x-ratelimit-resource': resource,
    };
  }
}

/** A connection takes one request for each node above it, as if every page were full. 100 requests are a point. */
export function costOf({ query, variables = {} }) {
  const above = [1];
  let [requests, nodes] = [0, 0];
  for (const [token, args = ''] of query.slice(query.indexOf('{')).matchAll(/(?:\(([^()]*)\)\s*)?\{|\}/g)) {
    if (token === '}') {
      above.pop();
      continue;
    }
    const [, size] = /\b(?:first|last): (\$?\w+)/.exec(args) ?? [];
    const [, ids] = /\bids: \$(\w+)/.exec(args) ?? [];
    const count = size ? Number(variables[size.slice(1)] ?? size) : (variables[ids]?.length ?? 1);
    if (size) [requests, nodes] = [requests + above.at(-1), nodes + above.at(-1) * count];
    above.push(above.at(-1) * count);
  }
  return { points: Math.max(1, Math.round(requests / 100)), nodes };
}
