// Signing in to AWS as a unit's tools do. The SDK is large: import this file only where there is something to ask.
import fs from 'node:fs';
import { AssumeRoleCommand, AssumeRoleWithWebIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import type { Role } from '../core/units/backend.js';
import { UserError } from '../lib/errors.js';
import type { Env } from '../lib/process.js';
import { namingToken } from './credentials/claims.js';

export const HTTP = { connectionTimeout: 10_000, requestTimeout: 30_000, throwOnRequestTimeout: true };

export interface Session {
  env: Env;
  /** Assumed in turn. */
  roles: Role[];
  region: string;
  /** Its name, where a role has none of its own. */
  session: string;
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * The SDK takes profiles, token files and endpoints from `process.env` alone, so that is the unit's until `work` ends.
 * These run one after the other, so `work` must not wait for another.
 */
export function inEnvironment<T>(env: Env, work: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    const own = process.env;
    const set = Object.entries(env).filter(([, value]) => value);
    process.env = {
      // A provider that has its keys from elsewhere must not make us borrow the machine's role.
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      ...Object.fromEntries(set),
    };
    // As in the provider, keys win over a profile.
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

/** A client whose credentials are those of the last role. It asks for them when they are first needed. */
export function signedIn({ env, roles, region, session }: Session, signal: AbortSignal): STSClient {
  const settings = { region, requestHandler: HTTP };
  return [...webIdentity(env), ...roles].reduce(
    (sts, role) => new STSClient({ ...settings, credentials: assuming(sts, { session, ...role }, signal) }),
    new STSClient(settings),
  );
}

/** The provider takes it before the default profile, and this SDK after. */
function webIdentity(env: Env): Role[] {
  const { AWS_ROLE_ARN: arn, AWS_WEB_IDENTITY_TOKEN_FILE: token } = env;
  return arn && token && !env.AWS_ACCESS_KEY_ID && !env.AWS_PROFILE ? [{ arn, token }] : [];
}

function assuming(sts: STSClient, { arn, externalId, token, session }: Role, abortSignal: AbortSignal) {
  const role = { RoleArn: arn, RoleSessionName: session };
  return async () => {
    const WebIdentityToken = token && fs.existsSync(token) ? fs.readFileSync(token, 'utf8').trim() : token;
    const { Credentials: given } = await (WebIdentityToken
      ? namingToken(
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
