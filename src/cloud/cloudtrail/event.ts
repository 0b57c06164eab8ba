// One entry of a `LookupEvents` answer. Whoever made the call chose much of its text.
import type { Event } from '@aws-sdk/client-cloudtrail';
import { z } from 'zod';

export interface TrailEvent {
  name: string;
  /** The `sqs` of `sqs.amazonaws.com`. */
  service: string | null;
  /** In milliseconds, though CloudTrail has only whole seconds. */
  time: number;
  /** Neither read-only nor refused. */
  changed: boolean;
  principal: string | null;
  /** The name of the role session. */
  session: string | null;
  agent: string;
  account: string | null;
  resources: { type: string | null; name: string }[];
}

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

const READING = /^(?:Describe|Get|List|Head|Lookup|BatchGet)[A-Z]/;

export function eventOf(event: Event): TrailEvent {
  const record = recordSchema.parse(JSON.parse(event.CloudTrailEvent ?? '{}'));
  const { arn, userName, invokedBy, principalId, type } = record.userIdentity ?? {};
  const name = event.EventName ?? record.eventName ?? '';
  const readOnly = event.ReadOnly ?? (typeof record.readOnly === 'boolean' ? String(record.readOnly) : undefined);
  const session = /:assumed-role\/.+\/([^/]+)$/.exec(arn ?? '')?.[1];
  return {
    name,
    service: (event.EventSource ?? record.eventSource)?.replace(/\.amazonaws\.com.*/, '') ?? null,
    time: event.EventTime?.getTime() ?? 0,
    changed: record.errorCode === undefined && (readOnly === undefined ? !READING.test(name) : readOnly !== 'true'),
    principal: arn ?? userName ?? invokedBy ?? event.Username ?? principalId ?? null,
    session: session ?? (type === 'IAMUser' ? null : (event.Username ?? null)),
    agent: record.userAgent ?? '',
    account: record.recipientAccountId ?? null,
    resources: (event.Resources ?? []).flatMap(({ ResourceType, ResourceName }) =>
      ResourceName ? { type: ResourceType ?? null, name: ResourceName } : [],
    ),
  };
}
