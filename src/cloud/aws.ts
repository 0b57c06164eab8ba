// Signs in to AWS as a unit's tools do. The AWS SDK is large, so load this file only when it is needed.
import fs from 'node:fs';
import { AssumeRoleCommand, AssumeRoleWithWebIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import type { Role } from '../core/units/backend.js';
import { UserError } from '../lib/errors.js';
import type { Env } from '../lib/process.js';
import { withClaimsOnRefusal } from './credentials/tokens.js';

export const HTTP_TIMEOUTS = { connectionTimeout: 10_000, requestTimeout: 30_000, throwOnRequestTimeout: true };

export interface AwsSession {
  env: Env;
  /** A chain: each role is assumed with the credentials of the role before it. */
  roles: Role[];
  region: string;
  /** Used for each role that sets no session name. */
  sessionName: string;
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * The SDK reads profiles, token files and endpoints only from `process.env`, so this replaces it with the unit's
 * variables until `work` ends. Calls run one at a time, so `work` must not wait for another call of this function.
 */
export function withProcessEnv<T>(env: Env, work: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    const own = process.env;
    const set = Object.entries(env).filter(([, value]) => value);
    process.env = {
      // If the provider gets its keys in a way that terragucci cannot see, the machine's role must not be used instead.
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      ...Object.fromEntries(set),
    };
    // The AWS provider prefers keys to a profile, and this SDK does the opposite.
    if (env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY) delete process.env.AWS_PROFILE;
    try {
      return await work();
    } finally {
      process.env = own;
    }
  });
  queue = done.catch(() => undefined);
  return done;
}

/** A client with the credentials of the session's last role. The roles are assumed when it first needs them. */
export function stsClientFor({ env, roles, region, sessionName }: AwsSession, signal: AbortSignal): STSClient {
  const settings = { region, requestHandler: HTTP_TIMEOUTS };
  return [...webIdentityRole(env), ...roles].reduce(
    (sts, role) =>
      new STSClient({ ...settings, credentials: assumeRole(sts, { session: sessionName, ...role }, signal) }),
    new STSClient(settings),
  );
}

/** The AWS provider prefers a web identity to the default profile, and this SDK does the opposite. */
function webIdentityRole(env: Env): Role[] {
  const { AWS_ROLE_ARN: arn, AWS_WEB_IDENTITY_TOKEN_FILE: token } = env;
  return arn && token && !env.AWS_ACCESS_KEY_ID && !env.AWS_PROFILE ? [{ arn, token }] : [];
}

function assumeRole(sts: STSClient, { arn, externalId, token, session }: Role, abortSignal: AbortSignal) {
  const role = { RoleArn: arn, RoleSessionName: session };
  return async () => {
    const WebIdentityToken = token && fs.existsSync(token) ? fs.readFileSync(token, 'utf8').trim() : token;
    const { Credentials: given } = await (WebIdentityToken
      ? withClaimsOnRefusal(
          WebIdentityToken,
          sts.send(new AssumeRoleWithWebIdentityCommand({ ...role, WebIdentityToken }), { abortSignal }),
        )
      : sts.send(new AssumeRoleCommand({ ...role, ExternalId: externalId }), { abortSignal }));
    const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = given ?? {};
    if (!AccessKeyId || !SecretAccessKey || !SessionToken || !Expiration) {
      throw new UserError(`STS gave no credentials for ${arn}.`);
    }
    return {
      accessKeyId: AccessKeyId,
      secretAccessKey: SecretAccessKey,
      sessionToken: SessionToken,
      expiration: Expiration,
    };
  };
}

/**
 * The SDK's endpoint settings and SigV4 signer for another service, with the credentials of `sts`. Use it inside
 * `withProcessEnv`. The SDK's own S3 and IAM clients would add megabytes to the bundle, for one call each.
 */
export function signerFor(serviceId: 'S3' | 'IAM', region: string, sts: STSClient) {
  const { credentials } = sts.config;
  const { config } = new STSClient({ serviceId, region, credentials, signingEscapePath: serviceId !== 'S3' });
  async function sign(url: URL, init: { method: string; headers: Record<string, string>; body?: string }) {
    const { protocol, hostname, host, pathname: path, searchParams } = url;
    const query = Object.fromEntries(searchParams);
    const request = { ...init, protocol, hostname, path, query, headers: { host, ...init.headers } };
    const { headers } = await (await config.signer()).sign(request, { signingService: serviceId.toLowerCase() });
    return { ...init, headers };
  }
  return { config, sign };
}
