// Waiting out the forge's rate limits. Octokit's throttling plugin is not used, as a cancel cannot end its waits.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { Refusal } from '../errors.js';
import type { Client } from './client.js';

export interface WaitSettings {
  /** A cancel ends the wait, and no other begins after it. Without a signal, no wait is longer than a minute. */
  signal?: AbortSignal;
  /** Tells the user of a wait. */
  say?: (text: string) => void;
}

/** The forge refused a call for a rate limit, and the run does not wait, or waits no longer. */
export class RateLimited extends Refusal {
  /** The same error, with what could not be done in front. */
  about(deed: string): this {
    if (!this.message.startsWith('Could not ')) this.message = `Could not ${deed}: ${this.message}`;
    return this;
  }
}

/** The call was refused and the wait is over, but what was read before it may have changed. */
class StartOver extends RateLimited {}

/** GitHub's quotas are reset every hour. */
const LONGEST_WAIT_SECONDS = 3900;
const LONGEST_UNCANCELLABLE_SECONDS = 60;
const MOST_SECONDS_IN_ALL = 3 * 3600;
/** Where the forge names no time, the waits double from a minute. Six of them outlast an hour. */
const MOST_WAITS_IN_A_ROW = 6;

const scope = new AsyncLocalStorage<'start-over' | 'no-wait'>();

/**
 * For reads that must still hold when `work` ends: those that a decision rests on, or that an edit is made from.
 * After a wait, all of `work` runs again, and not only the call that was refused. It must be safe to repeat.
 */
export async function startingOverAfterWait<T>(work: () => Promise<T>): Promise<T> {
  if (scope.getStore() !== undefined) return work();
  for (;;) {
    try {
      return await scope.run('start-over', work);
    } catch (error) {
      if (!(error instanceof StartOver)) throw error;
    }
  }
}

/** For an answer that is not worth a wait. A call in `work` that meets a limit throws `RateLimited` at once. */
export function withoutWaiting<T>(work: () => Promise<T>): Promise<T> {
  return scope.run('no-wait', work);
}

const replySchema = z.object({
  status: z.number(),
  headers: z.record(z.string(), z.unknown()),
  data: z
    .object({
      message: z.string().optional(),
      errors: z.array(z.object({ type: z.string().optional(), message: z.string().optional() })).optional(),
    })
    .catch({}),
});

const LIMIT_WORDS = /rate.limit|abuse detection|submitted too quickly/i;

interface Limit {
  /** Null where the forge does not say how long it lasts. */
  seconds: number | null;
  /** The forge's time at the reply. */
  now: number;
  name: string;
}

/** The limit that a reply tells of. GraphQL tells of one with status 200, also beside the fields that succeeded. */
function limitIn(reply: unknown): Limit | null {
  const { status, headers, data } = replySchema.safeParse(reply).data ?? {};
  if (status === undefined || !headers || !data || ![200, 403, 422, 429].includes(status)) return null;
  const texts = [
    status === 200 ? '' : data.message,
    ...(data.errors ?? []).flatMap((each) => [each.type, each.message]),
  ];
  const said = texts.join(' ');
  // The last request of a quota also has none remaining, and may be refused for a missing permission.
  if (status !== 429 && !LIMIT_WORDS.test(said)) return null;

  const now = Date.parse(String(headers.date)) || Date.now();
  const retryAfter = String(headers['retry-after']);
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
  // A GraphQL query is also refused where some points remain, but fewer than it costs.
  const isSpent = headers['x-ratelimit-remaining'] === '0' || /API rate limit (already )?exceeded/i.test(said);
  // Both times are in whole seconds.
  const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - now / 1000 + 1 : NaN;
  const known = [asked, untilReset].filter((each) => each > 0);
  const api = headers['x-ratelimit-resource'] === 'graphql' ? 'GraphQL' : 'REST';
  return {
    seconds: known.length > 0 ? Math.ceil(Math.max(...known)) : null,
    now,
    name: isSpent ? `the rate limit of the ${api} API` : 'a rate limit on bursts of requests',
  };
}

/** Has each call that meets a rate limit wait until the limit ends. `secondMs` is the length of a second. */
export function waitOutRateLimits(client: Client, { signal, say }: WaitSettings, secondMs: number): void {
  const longest = signal ? LONGEST_WAIT_SECONDS : LONGEST_UNCANCELLABLE_SECONDS;
  let secondsInAll = 0;
  let waiting: Promise<void> | undefined;
  /** By call, and not in the call's own loop, so that the count lasts when its work starts over. */
  const refusals = new Map<string, number>();

  async function waitFor(limit: Limit, call: string): Promise<void> {
    const earlier = refusals.get(call) ?? 0;
    const seconds = limit.seconds ?? 60 * 2 ** Math.min(earlier, MOST_WAITS_IN_A_ROW - 1);
    const end = new Date(limit.now + seconds * 1000).toISOString().replace(/\.\d+/, '');
    const reached = `the token has reached ${limit.name}`;
    const isTooLong =
      seconds > longest || secondsInAll + seconds > MOST_SECONDS_IN_ALL || earlier >= MOST_WAITS_IN_A_ROW;
    // Calls that are refused at the same time share one wait, which counts once.
    const isFirst = waiting === undefined;
    if ((isFirst && isTooLong) || scope.getStore() === 'no-wait')
      throw new RateLimited(`${reached}. Run again after ${end}.`);
    if (isFirst && !signal?.aborted) {
      const length = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
      say?.(`The token has reached ${limit.name}. Waiting ${length}, until ${end}.`);
      secondsInAll += seconds;
      refusals.set(call, earlier + 1);
      waiting = sleep(seconds * secondMs, undefined, { signal })
        .catch(() => undefined)
        .finally(() => (waiting = undefined));
    }
    await waiting;
    if (signal?.aborted) throw new RateLimited(`${reached} until ${end}, and the run was cancelled.`);
  }

  client.hook.wrap('request', async (request, options) => {
    const call = `${options.method} ${options.url} ${typeof options.query === 'string' ? options.query.slice(0, 24) : ''}`;
    for (;;) {
      let limit: Limit | null;
      try {
        const response = await request(options);
        limit = options.url.endsWith('/graphql') ? limitIn(response) : null;
        if (limit === null) {
          refusals.delete(call);
          return response;
        }
      } catch (error) {
        limit = limitIn((error as { response?: unknown }).response);
        if (limit === null) throw error;
      }
      await waitFor(limit, call);
      if (scope.getStore() === 'start-over') throw new StartOver('a rate limit interrupted the call.');
    }
  });
}
