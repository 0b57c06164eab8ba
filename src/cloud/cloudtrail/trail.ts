// CloudTrail through AWS's SDK, which is large. Import this file only where there is something to ask.
import { CloudTrailClient, LookupEventsCommand } from '@aws-sdk/client-cloudtrail';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import { UserError } from '../../lib/errors.js';
import { HTTP, inEnvironment, signedIn } from '../aws.js';
import { eventOf, type TrailEvent } from './event.js';
import type { Pace } from './pace.js';
import type { Access } from './provider.js';

export interface Trail {
  /** Null where STS does not say. */
  caller: { account: string; arn: string } | null;
  /** The events that list a resource of that name, newest first. */
  events(name: string, since: number): AsyncGenerator<TrailEvent>;
}

const MOST_PAGES = 40;
const SESSION = 'terragucci-plan-cloudtrail';

/** The region of the variables or of the profile. */
export function usualRegion({ env }: Access): Promise<string | null> {
  return inEnvironment(env, () => new STSClient().config.region().catch(() => null));
}

export function openTrail({ env, roles }: Access, region: string, pace: Pace, signal: AbortSignal): Promise<Trail> {
  return inEnvironment(env, async () => {
    const settings = { region, requestHandler: HTTP };
    const options = { abortSignal: signal };
    const sts = signedIn({ env, roles, region, session: SESSION }, signal);
    const { credentials } = sts.config;
    await credentials();
    const caller = await sts.send(new GetCallerIdentityCommand(), options).then(
      ({ Account, Arn }) => (Account && Arn ? { account: Account, arn: Arn } : null),
      () => null,
    );
    // The SDK's own retries would not keep the pace.
    const client = new CloudTrailClient({ ...settings, credentials, maxAttempts: 1 });

    async function* events(name: string, since: number): AsyncGenerator<TrailEvent> {
      const query = {
        LookupAttributes: [{ AttributeKey: 'ResourceName' as const, AttributeValue: name }],
        StartTime: new Date(since),
        MaxResults: 50,
      };
      for (let pages = 0, token: string | undefined; pages < MOST_PAGES; pages++) {
        const command = new LookupEventsCommand({ ...query, NextToken: token });
        const request = () => inEnvironment(env, () => client.send(command, options));
        const { Events = [], NextToken } = await pace.call(`${caller?.account ?? ''} ${region}`, request, mayPass);
        yield* Events.map(eventOf).sort((one, other) => other.time - one.time);
        if (!NextToken) return;
        token = NextToken;
      }
      throw new TooMany(`The newest ${MOST_PAGES} pages of events with its name hold no change to it.`);
    }
    return { caller, events };
  });
}

/** Says nothing of other resources, unlike a refusal by AWS. */
export class TooMany extends UserError {}

function mayPass(error: unknown): boolean {
  const { name, code, $metadata } = error as { name?: string; code?: string; $metadata?: { httpStatusCode?: number } };
  const status = $metadata?.httpStatusCode ?? 0;
  const isBusy = /Throttl|RequestLimit|TooManyRequests/.test(name ?? '') || [429, 500, 502, 503, 504].includes(status);
  return isBusy || code === 'ECONNRESET';
}
