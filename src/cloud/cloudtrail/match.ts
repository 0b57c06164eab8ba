// Whether an event changed one very resource. A lookup by name also gives namesakes, and calls that only used it.
import type { TrailEvent } from './event.js';
import type { Subject } from './subject.js';

/** The event source of a service that an ARN or a resource type calls otherwise. */
const SOURCES: [RegExp, string][] = [
  [/^(?:vpc|route(?!53)|security|network_(?:acl|interface)|default|main_route|ebs|eip|volume|nat)/, 'ec2'],
  [/^(?:instance|subnet|internet_gateway|vpn)/, 'ec2'],
  [/^a?lb(?:_|$)/, 'elasticloadbalancing'],
  [/^api_?gateway/, 'apigateway'],
  [/^cloudwatch_log/, 'logs'],
  [/^cloudwatch_event/, 'events'],
  [/^cloudwatch/, 'monitoring'],
  [/^db_/, 'rds'],
  [/^efs_/, 'elasticfilesystem'],
  [/^mq(?:_|$)/, 'amazonmq'],
];

/** `AWS::EC2::SecurityGroup` and `security-group` both give `securitygroup`. */
const squash = (text: string) => (text.split('::').at(-1) ?? '').replace(/[^a-z\d]/gi, '').toLowerCase();

export function isOn(event: TrailEvent, subject: Subject): boolean {
  const { type, arn, names, within } = subject;
  const named = event.resources.filter(({ name }) => names.includes(name));
  const service = event.service ?? named[0]?.type?.split('::')[1]?.toLowerCase();
  if (service !== undefined && service !== serviceOf(subject)) return false;
  if (named.length === 0 || (within !== null && !event.resources.some(({ name }) => name === within))) return false;

  const call = squash(event.name);
  const kinds = [squash(arn?.kind ?? ''), type.split('_').at(-1) ?? ''].filter(Boolean);
  const isOwnKind = (kind: string) =>
    squash(type).endsWith(kind.replace(/^db/, '')) || (!!arn?.kind && kind.endsWith(squash(arn.kind)));
  const own = named.find(({ type: listed, name }) => {
    if (name === arn?.text) return true;
    if (listed !== null) return isOwnKind(squash(listed));
    return /^(?:https?:|[a-z-]+-[\da-f]{8,}$)/.test(name) || kinds.some((kind) => call.includes(kind));
  });
  if (arn === null && (own === undefined || within !== null)) return isAboutPart(event.name, type);
  if (own === undefined) return false;

  // RunInstances lists the subnet and the security groups too, and changes none of them.
  const kind = own.type === null ? kinds[0] : squash(own.type);
  const others = event.resources.flatMap(({ type: listed }) => (listed === null ? [] : squash(listed)));
  const targets = others.filter((other) => other !== kind && call.includes(other));
  return kind !== undefined && call.includes(kind)
    ? !targets.some((other) => other.includes(kind))
    : targets.length === 0;
}

function serviceOf({ type, arn }: Subject): string {
  const name = arn?.service ?? type.replace(/^aws_/, '');
  const renamed = arn === null || /^(?:cloudwatch|mq)$/.test(name) ? SOURCES.find(([it]) => it.test(name)) : undefined;
  return renamed?.[1] ?? name.replace(/_.*/, '');
}

/** A setting such as `aws_s3_bucket_versioning` has its parent's name. Only the call tells: PutBucketVersioning. */
function isAboutPart(call: string, type: string): boolean {
  const [verb = '', ...nouns] = call.match(/[A-Z]+[a-z]*/g) ?? [];
  const isAttachment = /^(?:At|De)tach$/.test(verb);
  if (type.startsWith('aws_iam_') && isAttachment !== type.endsWith('_attachment')) return false;
  if (call === 'SetQueueAttributes') return type.startsWith('aws_sqs_queue_');
  return nouns.length > 0 && nouns.every((noun) => squash(type).includes(noun.toLowerCase()));
}
