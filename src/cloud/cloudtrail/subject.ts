// What CloudTrail calls a resource of the state, and where it keeps its events.
import { childOf, type Json } from '../../lib/json.js';

export interface Subject {
  /** Such as `aws_sqs_queue`. */
  type: string;
  arn: Arn | null;
  /** Services list a resource by its ARN, its id or its name. */
  names: string[];
  /** For an inline policy: the role, user or group within which its name is unique. */
  within: string | null;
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

const NAMING = ['id', 'name', 'bucket', 'identifier', 'cluster_identifier', 'queue_url'];
const OWNERS = ['role', 'user', 'group'];
const IN_VIRGINIA = ['iam', 'cloudfront', 'route53', 'organizations', 'waf', 'shield'];
const IN_OREGON = ['globalaccelerator', 'networkmanager'];

function parseArn(text: string): Arn | null {
  const [, service, region = '', account = '', kind = ''] =
    /^arn:aws[\w-]*:([\w-]+):([\w-]*):(\w*):(?:\/?([\w-]+)[:/])?/.exec(text) ?? [];
  return service === undefined ? null : { text, service, region, account, kind };
}

export function subjectOf(type: string, state: Json): Subject {
  const texts = (...keys: string[]) =>
    keys
      .map((key) => childOf(state, key))
      .filter((value): value is string => typeof value === 'string' && value !== '');
  const arn = parseArn(texts('arn')[0] ?? '');
  const owner = type.startsWith('aws_iam_') && arn === null ? texts(...OWNERS)[0] : undefined;
  const names = owner === undefined ? texts('arn', ...NAMING) : texts('name', 'policy_arn');
  const [account] = [arn?.account, ...texts('owner_id')].filter((each) => /^\d{12}$/.test(each ?? ''));
  const [region] = [arn?.region, ...texts('bucket_region', 'region')].filter(Boolean);
  return {
    type,
    arn,
    names: [...new Set(names)],
    within: owner ?? null,
    account: account ?? null,
    region: region ?? null,
  };
}

/** A global service records its events in one region of each partition. */
export function trailRegion({ type, arn, region }: Subject, usual: string | null): string | null {
  const service = arn?.service ?? (type.startsWith('aws_route53_resolver') ? '' : (type.split('_')[1] ?? ''));
  if (IN_OREGON.includes(service)) return 'us-west-2';
  const own = region ?? usual;
  if (!IN_VIRGINIA.includes(service)) return own;
  if (arn?.text.startsWith('arn:aws-us-gov:') || own?.startsWith('us-gov-')) return 'us-gov-west-1';
  if (arn?.text.startsWith('arn:aws-cn:') || own?.startsWith('cn-')) {
    return service === 'iam' ? 'cn-north-1' : 'cn-northwest-1';
  }
  return 'us-east-1';
}
