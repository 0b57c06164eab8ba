// How the provider block of a resource signs in, as far as a plan's `configuration` tells.
import { parseAddress } from '../../core/plan/address.js';
import type { Role } from '../../core/units/backend.js';
import { childOf, type Json, keysOf } from '../../lib/json.js';
import type { Env } from '../../lib/process.js';

export interface Access {
  env: Env;
  /** Assumed in turn. */
  roles: Role[];
  /** What the provider block computes, so that the provider may work elsewhere than these say. */
  unread: ('account' | 'region')[];
}

/**
 * Adds the block's settings to the unit's own. `plan` is what `show -json` prints, which has the values of literals and
 * of the root module's variables alone.
 */
export function providerAccess(plan: Json, address: string, unit: Pick<Access, 'env' | 'roles'>): Access {
  const { calls, type, name } = parseAddress(address);
  const module = at(plan, 'configuration', 'root_module', ...calls.flatMap((it) => ['module_calls', it, 'module']));
  const block = items(at(module, 'resources')).find((each) => at(each, 'address') === `${type}.${name}`);
  const key = at(block, 'provider_config_key');
  const provider = at(plan, 'configuration', 'provider_config', typeof key === 'string' ? key : 'aws');
  const unread = new Set<Access['unread'][number]>();
  const setting = (decides: Access['unread'][number] | null, ...steps: (string | number)[]) => {
    const expression = at(provider, 'expressions', ...steps);
    const value = valueOf(expression, at(provider, 'module_address') ? null : at(plan, 'variables'));
    if (decides && expression !== undefined && value === undefined) unread.add(decides);
    return typeof value === 'string' && value !== '' ? value : undefined;
  };

  const keys = {
    AWS_PROFILE: setting('account', 'profile'),
    AWS_ACCESS_KEY_ID: setting('account', 'access_key'),
    AWS_SECRET_ACCESS_KEY: setting(null, 'secret_key'),
    AWS_SESSION_TOKEN: setting(null, 'token'),
  };
  const signsIn = (keys.AWS_PROFILE ?? keys.AWS_ACCESS_KEY_ID) !== undefined;
  const env = {
    ...unit.env,
    ...(signsIn ? keys : {}),
    AWS_REGION: [setting('region', 'region'), unit.env.AWS_REGION, unit.env.AWS_DEFAULT_REGION].find(Boolean),
    AWS_ENDPOINT_URL_STS: setting(null, 'endpoints', 0, 'sts') ?? unit.env.AWS_ENDPOINT_URL_STS,
    AWS_ENDPOINT_URL_CLOUDTRAIL: setting(null, 'endpoints', 0, 'cloudtrail') ?? unit.env.AWS_ENDPOINT_URL_CLOUDTRAIL,
  };
  const roles = keysOf(at(provider, 'expressions', 'assume_role')).flatMap((index) => {
    const arn = setting('account', 'assume_role', index, 'role_arn');
    return arn === undefined ? [] : { arn, externalId: setting(null, 'assume_role', index, 'external_id') };
  });
  return { env, roles: [...(signsIn ? [] : unit.roles), ...roles], unread: [...unread] };
}

const at = (start: Json | undefined, ...steps: (string | number)[]) => steps.reduce(childOf, start);

const items = (list: Json | undefined) => keysOf(list).map((index) => childOf(list, index));

/** A plan tells only which variables an expression reads. One that is a region or a role by itself is taken as it. */
function valueOf(expression: Json | undefined, variables: Json | undefined): Json | undefined {
  const [reference, ...more] = items(at(expression, 'references'));
  if (typeof reference !== 'string') return at(expression, 'constant_value');
  const value = more.length === 0 ? at(variables, reference.replace(/^var\./, ''), 'value') : undefined;
  return typeof value === 'string' && /^(?:[a-z]{2}(?:-[a-z]+)+-\d|arn:aws[\w-]*:iam::\d+:role\/.+)$/.test(value)
    ? value
    : undefined;
}
