// Matches a resource in the state to CloudTrail's events: by which names, in which region, and which calls changed it.
import { childOf, type Json } from '../../lib/json.js';
import type { TrailEvent } from './events.js';

export interface AwsResource {
  /** Such as `aws_sqs_queue`. */
  type: string;
  arn: Arn | null;
  /** Services list a resource by its ARN, its id or its name. */
  names: string[];
  /** For an inline policy: the role, user or group within which its name is unique. */
  owner: string | null;
  account: string | null;
  region: string | null;
}

interface Arn {
  text: string;
  service: string;
  region: string;
  account: string;
  /** The `role` of `role/admin`, or ''. */
  kind: string;
}

const NAME_ATTRIBUTES = ['id', 'name', 'bucket', 'identifier', 'cluster_identifier', 'queue_url'];
const OWNER_ATTRIBUTES = ['role', 'user', 'group'];

export function awsResourceOf(type: string, state: Json): AwsResource {
  const texts = (...keys: string[]) =>
    keys
      .map((key) => childOf(state, key))
      .filter((value): value is string => typeof value === 'string' && value !== '');
  const arn = parseArn(texts('arn')[0] ?? '');
  const owner = type.startsWith('aws_iam_') && arn === null ? texts(...OWNER_ATTRIBUTES)[0] : undefined;
  const names = owner === undefined ? texts('arn', ...NAME_ATTRIBUTES) : texts('name', 'policy_arn');
  const [account] = [arn?.account, ...texts('owner_id')].filter((each) => /^\d{12}$/.test(each ?? ''));
  const [region] = [arn?.region, ...texts('bucket_region', 'region')].filter(Boolean);
  return {
    type,
    arn,
    names: [...new Set(names)],
    owner: owner ?? null,
    account: account ?? null,
    region: region ?? null,
  };
}

function parseArn(text: string): Arn | null {
  const [, service, region = '', account = '', kind = ''] =
    /^arn:aws[\w-]*:([\w-]+):([\w-]*):(\w*):(?:\/?([\w-]+)[:/])?/.exec(text) ?? [];
  return service === undefined ? null : { text, service, region, account, kind };
}

const GLOBAL_IN_US_EAST_1 = ['iam', 'cloudfront', 'route53', 'organizations', 'waf', 'shield'];
const GLOBAL_IN_US_WEST_2 = ['globalaccelerator', 'networkmanager'];

/** A global service records its events in one region of each partition. */
export function trailRegion({ type, arn, region }: AwsResource, defaultRegion: string | null): string | null {
  const service = arn?.service ?? (type.startsWith('aws_route53_resolver') ? '' : (type.split('_')[1] ?? ''));
  if (GLOBAL_IN_US_WEST_2.includes(service)) return 'us-west-2';
  const own = region ?? defaultRegion;
  if (!GLOBAL_IN_US_EAST_1.includes(service)) return own;
  if (arn?.text.startsWith('arn:aws-us-gov:') || own?.startsWith('us-gov-')) return 'us-gov-west-1';
  if (arn?.text.startsWith('arn:aws-cn:') || own?.startsWith('cn-')) {
    return service === 'iam' ? 'cn-north-1' : 'cn-northwest-1';
  }
  return 'us-east-1';
}

/** A lookup by name also returns events of other resources with that name, and calls that only used the resource. */
export function isEventAbout(event: TrailEvent, resource: AwsResource): boolean {
  const { type, arn, names, owner } = resource;
  const named = event.resources.filter(({ name }) => names.includes(name));
  const service = event.service ?? named[0]?.type?.split('::')[1]?.toLowerCase();
  if (service !== undefined && service !== serviceOf(resource)) return false;
  if (named.length === 0 || (owner !== null && !event.resources.some(({ name }) => name === owner))) return false;

  const call = normalize(event.name);
  const kinds = [normalize(arn?.kind ?? ''), type.split('_').at(-1) ?? ''].filter(Boolean);
  const isOwnKind = (kind: string) =>
    normalize(type).endsWith(kind.replace(/^db/, '')) || (!!arn?.kind && kind.endsWith(normalize(arn.kind)));
  const own = named.find(({ type: listed, name }) => {
    if (name === arn?.text) return true;
    if (listed !== null) return isOwnKind(normalize(listed));
    return /^(?:https?:|[a-z-]+-[\da-f]{8,}$)/.test(name) || kinds.some((kind) => call.includes(kind));
  });
  if (arn === null && (own === undefined || owner !== null)) return isCallAboutSetting(event.name, type);
  if (own === undefined) return false;

  // RunInstances lists the subnet and the security groups too, and changes none of them.
  const kind = own.type === null ? kinds[0] : normalize(own.type);
  const others = event.resources.flatMap(({ type: listed }) => (listed === null ? [] : normalize(listed)));
  const targets = others.filter((other) => other !== kind && call.includes(other));
  return kind !== undefined && call.includes(kind)
    ? !targets.some((other) => other.includes(kind))
    : targets.length === 0;
}

/** A setting such as `aws_s3_bucket_versioning` is named after its bucket, so only the call's name identifies it. */
function isCallAboutSetting(call: string, type: string): boolean {
  const [verb = '', ...nouns] = call.match(/[A-Z]+[a-z]*/g) ?? [];
  const isAttachment = /^(?:At|De)tach$/.test(verb);
  if (type.startsWith('aws_iam_') && isAttachment !== type.endsWith('_attachment')) return false;
  if (call === 'SetQueueAttributes') return type.startsWith('aws_sqs_queue_');
  return nouns.length > 0 && nouns.every((noun) => normalize(type).includes(noun.toLowerCase()));
}

/** The services whose name in CloudTrail differs from their name in an ARN or in a resource type. */
const EVENT_SOURCES: [RegExp, string][] = [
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

function serviceOf({ type, arn }: AwsResource): string {
  const name = arn?.service ?? type.replace(/^aws_/, '');
  const renamed =
    arn === null || /^(?:cloudwatch|mq)$/.test(name) ? EVENT_SOURCES.find(([it]) => it.test(name)) : undefined;
  return renamed?.[1] ?? name.replace(/_.*/, '');
}

/** `AWS::EC2::SecurityGroup` and `security-group` both give `securitygroup`. */
const normalize = (text: string) => (text.split('::').at(-1) ?? '').replace(/[^a-z\d]/gi, '').toLowerCase();
