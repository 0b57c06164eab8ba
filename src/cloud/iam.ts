// What doctor asks AWS about a role.
import { GetCallerIdentityCommand } from '@aws-sdk/client-sts';
import { UserError } from '../lib/errors.js';
import type { Env } from '../lib/process.js';
import { withProcessEnv, signerFor, stsClientFor } from './aws.js';
import { fetchOk } from './state-stores/store.js';

const TIMEOUT_MS = 15_000;

/** For each partition, IAM's global endpoint and its signing region. */
const PARTITIONS: Record<string, { host: string; region: string } | undefined> = {
  aws: { host: 'iam.amazonaws.com', region: 'us-east-1' },
  'aws-cn': { host: 'iam.cn-north-1.amazonaws.com.cn', region: 'cn-north-1' },
  'aws-us-gov': { host: 'iam.us-gov.amazonaws.com', region: 'us-gov-west-1' },
};

export const ROLE_ARN = /^arn:([\w-]+):iam::(\d{12}):role\/(?:\S*\/)?([\w+=,.@-]+)$/;

function parseRoleArn(arn: string) {
  const [, partition = '', account = '', name = ''] = ROLE_ARN.exec(arn) ?? [];
  const endpoint = PARTITIONS[partition];
  if (endpoint === undefined) throw new UserError(`terragucci does not know the partition ${partition}.`);
  return { ...endpoint, account, name };
}

const withTimeout = (signal: AbortSignal) => AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);

/** The trust policy as JSON text, or null where the role does not exist. */
export function readTrustPolicy(arn: string, env: Env, cancel: AbortSignal): Promise<string | null> {
  const { host, region, account, name } = parseRoleArn(arn);
  return withProcessEnv(env, async () => {
    const signal = withTimeout(cancel);
    const sts = stsClientFor({ env, roles: [], region, sessionName: 'terragucci-doctor' }, signal);
    // IAM looks a role up by its name, in the caller's own account.
    const { Account } = await sts.send(new GetCallerIdentityCommand(), { abortSignal: signal });
    if (Account !== account) throw new UserError(`The credentials at hand are of the account ${Account ?? ''}.`);

    const { config, sign } = signerFor('IAM', region, sts);
    const url = new URL((await config.serviceConfiguredEndpoint?.()) ?? `https://${host}`);
    const body = new URLSearchParams({ Action: 'GetRole', RoleName: name, Version: '2010-05-08' }).toString();
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const request = await sign(url, { method: 'POST', headers, body });
    try {
      return policyIn(await (await fetchOk({ signal }, url, request)).text());
    } catch (error) {
      if (error instanceof UserError && error.message.includes('(NoSuchEntity)')) return null;
      throw error;
    }
  });
}

/** IAM URL-encodes the policy. Emulators of IAM only escape it as XML. */
function policyIn(xml: string): string {
  const text = /<AssumeRolePolicyDocument>([^<]*)/.exec(xml)?.[1]?.trim() ?? '';
  return text.startsWith('{') ? text.replace(/&quot;|&#34;/g, '"').replaceAll('&amp;', '&') : decodeURIComponent(text);
}

/** Whether the token in `tokenFile` may assume the role. The credentials are not used. */
export function acceptsToken(arn: string, tokenFile: string, env: Env, cancel: AbortSignal): Promise<boolean> {
  const region = env.AWS_REGION || parseRoleArn(arn).region;
  return withProcessEnv(env, async () => {
    const session = { env: {}, roles: [{ arn, token: tokenFile }], region, sessionName: 'terragucci-doctor' };
    try {
      await stsClientFor(session, withTimeout(cancel)).config.credentials();
      return true;
    } catch (error) {
      if (/^(?:AccessDenied|InvalidIdentityToken|IDPRejectedClaim)/.test((error as Error).name)) return false;
      throw error;
    }
  });
}
