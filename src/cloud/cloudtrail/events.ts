// Reads events from CloudTrail within its rate limit. The AWS SDK is large, so load this file only when it is needed.
import { setTimeout as sleep } from 'node:timers/promises';
import { CloudTrailClient, type Event, LookupEventsCommand } from '@aws-sdk/client-cloudtrail';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import { z } from 'zod';
import { UserError } from '../../lib/errors.js';
import { HTTP_TIMEOUTS, withProcessEnv, stsClientFor } from '../aws.js';
import type { ProviderAccess } from './provider.js';

export interface Trail {
  /** Whom the lookups run as. Null if STS does not answer. */
  caller: { account: string; arn: string } | null;
  /** The events that list a resource of that name, newest first. */
  events(name: string, since: number): AsyncGenerator<TrailEvent>;
}

export interface TrailEvent {
  name: string;
  /** The `sqs` of `sqs.amazonaws.com`. */
  service: string | null;
  /** In milliseconds, though CloudTrail has only whole seconds. */
  time: number;
  /** Whether the call wrote something: it was not read-only, and it did not fail. */
  changed: boolean;
  principal: string | null;
  /** The name of the role session. */
  session: string | null;
  userAgent: string;
  account: string | null;
  resources: { type: string | null; name: string }[];
}

const MAX_PAGES = 40;
const SESSION_NAME = 'terragucci-plan-cloudtrail';

export function openTrail(
  { env, roles }: ProviderAccess,
  region: string,
  limiter: RateLimiter,
  signal: AbortSignal,
): Promise<Trail> {
  return withProcessEnv(env, async () => {
    const settings = { region, requestHandler: HTTP_TIMEOUTS };
    const options = { abortSignal: signal };
    const sts = stsClientFor({ env, roles, region, sessionName: SESSION_NAME }, signal);
    const { credentials } = sts.config;
    await credentials();
    const caller = await sts.send(new GetCallerIdentityCommand(), options).then(
      ({ Account, Arn }) => (Account && Arn ? { account: Account, arn: Arn } : null),
      () => null,
    );
    // The SDK's own retries would ignore the rate limit.
    const client = new CloudTrailClient({ ...settings, credentials, maxAttempts: 1 });

    async function* events(name: string, since: number): AsyncGenerator<TrailEvent> {
      const query = {
        LookupAttributes: [{ AttributeKey: 'ResourceName' as const, AttributeValue: name }],
        StartTime: new Date(since),
        MaxResults: 50,
      };
      for (let pages = 0, token: string | undefined; pages < MAX_PAGES; pages++) {
        const command = new LookupEventsCommand({ ...query, NextToken: token });
        const request = () => withProcessEnv(env, () => client.send(command, options));
        const { Events = [], NextToken } = await limiter.call(`${caller?.account ?? ''} ${region}`, request);
        yield* Events.map(parseEvent).sort((one, other) => other.time - one.time);
        if (!NextToken) return;
        token = NextToken;
      }
      throw new TooManyEvents(`The newest ${MAX_PAGES} pages of events with its name hold no change to it.`);
    }
    return { caller, events };
  });
}

/** The region that the unit's variables or its AWS profile set. */
export function defaultRegion({ env }: ProviderAccess): Promise<string | null> {
  return withProcessEnv(env, () => new STSClient().config.region().catch(() => null));
}

/** This error is about a single resource. Unlike after a refusal by AWS, lookups for other resources may still work. */
export class TooManyEvents extends UserError {}

const text = z.string().min(1).optional().catch(undefined);

const recordSchema = z.object({
  userIdentity: z.object({ type: text, arn: text, userName: text, invokedBy: text, principalId: text }).nullish(),
  eventName: text,
  eventSource: text,
  userAgent: text,
  errorCode: text,
  recipientAccountId: text,
  readOnly: z.unknown().optional(),
});

const READ_ONLY_CALL = /^(?:Describe|Get|List|Head|Lookup|BatchGet)[A-Z]/;

/** Treat the result as untrusted: whoever made the call chose much of its text. */
function parseEvent(event: Event): TrailEvent {
  const record = recordSchema.parse(JSON.parse(event.CloudTrailEvent ?? '{}'));
  const { arn, userName, invokedBy, principalId, type } = record.userIdentity ?? {};
  const name = event.EventName ?? record.eventName ?? '';
  const readOnly = event.ReadOnly ?? (typeof record.readOnly === 'boolean' ? String(record.readOnly) : undefined);
  const session = /:assumed-role\/.+\/([^/]+)$/.exec(arn ?? '')?.[1];
  return {
    name,
    service: (event.EventSource ?? record.eventSource)?.replace(/\.amazonaws\.com.*/, '') ?? null,
    time: event.EventTime?.getTime() ?? 0,
    changed:
      record.errorCode === undefined && (readOnly === undefined ? !READ_ONLY_CALL.test(name) : readOnly !== 'true'),
    principal: arn ?? userName ?? invokedBy ?? event.Username ?? principalId ?? null,
    session: session ?? (type === 'IAMUser' ? null : (event.Username ?? null)),
    userAgent: record.userAgent ?? '',
    account: record.recipientAccountId ?? null,
    resources: (event.Resources ?? []).flatMap(({ ResourceType, ResourceName }) =>
      ResourceName ? { type: ResourceType ?? null, name: ResourceName } : [],
    ),
  };
}

/** CloudTrail allows two lookups a second for each account and region. */
const GAP_MS = 510;
const MAX_ATTEMPTS = 6;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

export const clockOf = (signal: AbortSignal): Clock => ({
  now: () => performance.now(),
  sleep: (ms) => sleep(ms, undefined, { signal }),
});

/** Spaces out sequential calls. Other clients in the account share the limit, so it also retries with a backoff. */
export class RateLimiter {
  private readonly lastResponseAt = new Map<string, number>();

  constructor(private readonly clock: Clock) {}

  /** Calls with the same `scope`, an account and a region, share a limit. */
  async call<T>(scope: string, request: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      // The gap counts from the last response, since AWS may have received that request at any time until then.
      const wait = (this.lastResponseAt.get(scope) ?? -Infinity) + GAP_MS * 2 ** (attempt - 1) - this.clock.now();
      if (wait > 0) await this.clock.sleep(wait);
      try {
        return await request();
      } catch (error) {
        if (attempt === MAX_ATTEMPTS || !isTransient(error)) throw error;
      } finally {
        this.lastResponseAt.set(scope, this.clock.now());
      }
    }
  }
}

function isTransient(error: unknown): boolean {
  const { name, code, $metadata } = error as { name?: string; code?: string; $metadata?: { httpStatusCode?: number } };
  const status = $metadata?.httpStatusCode ?? 0;
  const isBusy = /Throttl|RequestLimit|TooManyRequests/.test(name ?? '') || [429, 500, 502, 503, 504].includes(status);
  return isBusy || code === 'ECONNRESET';
}
