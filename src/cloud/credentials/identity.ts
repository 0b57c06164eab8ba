import fs from 'node:fs';
import type { Workspace } from '../../config/workspace.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import { accessOf, globVariables, type UnitAccess } from '../../core/units/identity.js';
import type { Unit } from '../../core/units/unit.js';
import type { Env } from '../../lib/process.js';
import { type Login, loginsFor, type Purpose } from './clouds.js';

/**
 * As whom, and with which variables, a process runs. Units that differ in it never share a Terragrunt process.
 * `--auth-provider-cmd` cannot stand in for that: it unsets nothing, comes after an upstream is evaluated, and lets a
 * unit go on with the job's credentials where its role is refused.
 */
export interface Identity {
  /** The same for equal identities of one workspace. */
  key: string;
  env: Env;
  /** Empty where the job has no OIDC token to sign in with. */
  logins: Login[];
}

type Holder = Pick<Unit, 'path'> & Partial<Pick<Unit, 'chainsRole' | 'upstreamEnv'>>;

/** The variables by which a job is signed in to AWS. */
const SIGNED_IN = [
  'AWS_ACCESS_KEY_ID',
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AWS_CONTAINER_CREDENTIALS_FULL_URI',
  'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
];

const known = new WeakMap<Workspace, Map<string, Identity>>();

/** Equal identities are one object. For `paths`, see `grantOf`. */
export function identityOf(workspace: Workspace, purpose: Purpose, ...paths: string[]): Identity {
  return identityWith(workspace, purpose, accessOf(workspace.config, ...paths));
}

/** For a unit's Terragrunt. Its `iam_role` wins: a role of ours only serves to assume it where the job has nothing. */
export function identityOfUnit(workspace: Workspace, purpose: Purpose, { path, chainsRole }: Holder): Identity {
  const { variables, logins } = accessOf(workspace.config, path);
  const keepsOwn = chainsRole && SIGNED_IN.some((name) => variables[name] ?? workspace.env[name]);
  return identityWith(workspace, purpose, { variables, logins: keepsOwn ? { ...logins, aws: undefined } : logins });
}

function identityWith(workspace: Workspace, purpose: Purpose, grant: UnitAccess): Identity {
  const { env, tokens } = workspace;
  const own = () => ({ ...env, ...grant.variables });
  const logins = tokens.available ? loginsFor(grant.logins, purpose, tokens, own()) : [];
  const identities = known.get(workspace) ?? new Map<string, Identity>();
  const key = JSON.stringify([grant.variables, logins]);
  const identity = identities.get(key) ?? {
    key,
    env: logins.reduce<Env>((all, login) => ({ ...all, ...login.env }), own()),
    logins,
  };
  known.set(workspace, identities.set(key, identity));
  return identity;
}

/** For a Terragrunt that also parses the unit's upstreams. */
export function identityOfReader(workspace: Workspace, purpose: Purpose, unit: Holder): Identity {
  const { upstreamEnv: loan } = unit;
  const own = identityOfUnit(workspace, purpose, unit);
  if (loan === undefined || Object.keys(loan).length === 0) return own;
  return { ...own, key: own.key + JSON.stringify(loan), env: { ...own.env, ...loan } };
}

/** Makes the files that the identity's variables name. No cloud is asked: its SDK does that when it has to. */
export async function signIn({ tokens }: Workspace, { env, logins }: Identity): Promise<Env> {
  for (const { audience, files = {} } of logins) {
    await tokens.keep(audience);
    for (const [file, text] of Object.entries(files))
      if (!fs.existsSync(file)) fs.writeFileSync(file, text, { mode: 0o600 });
  }
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}

/** Tells `secrets` of the tokens, and of the variables of all units. */
export function addSecretsOf({ config, env, tokens }: Workspace, secrets: Secrets): void {
  tokens.tell(secrets);
  secrets.addEnv(env);
  for (const [, variables] of globVariables(config)) secrets.addEnv(variables);
}
