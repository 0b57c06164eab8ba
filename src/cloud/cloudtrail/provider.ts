// How the provider block of a resource signs in, as far as a plan's `configuration` tells.
import { parseAddress } from '../../core/plan/address.js';
import type { Role } from '../../core/units/backend.js';
import { childOf, type Json, keysOf } from '../../lib/json.js';
import type { Env } from '../../lib/process.js';

export interface ProviderAccess {
  env: Env;
  /** A chain: each role is assumed with the credentials of the role before it. */
  roles: Role[];
  /** What the provider block sets by an expression that the plan does not evaluate. It is therefore unknown. */
  computed: Computed[];
}

type Computed = 'account' | 'region';

/**
 * Adds the provider block's settings to the unit's credentials. `plan` is the output of `show -json`, which has values
 * only for literals and for the root module's variables.
 */
export function providerAccess(
  plan: Json,
  address: string,
  unit: Pick<ProviderAccess, 'env' | 'roles'>,
): ProviderAccess {
  const { calls, type, name } = parseAddress(address);
  const module = at(plan, 'configuration', 'root_module', ...calls.flatMap((it) => ['module_calls', it, 'module']));
  const block = items(at(module, 'resources')).find((each) => at(each, 'address') === `${type}.${name}`);
  const key = at(block, 'provider_config_key');
  const provider = at(plan, 'configuration', 'provider_config', typeof key === 'string' ? key : 'aws');
  const computed = new Set<Computed>();
  const setting = (decides: Computed | null, ...steps: (string | number)[]) => {
    const expression = at(provider, 'expressions', ...steps);
    const value = valueOf(expression, at(provider, 'module_address') ? null : at(plan, 'variables'));
    if (decides && expression !== undefined && value === undefined) computed.add(decides);
    return typeof value === 'string' && value !== '' ? value : undefined;
  };

  const keys = {
    AWS_PROFILE: setting('account', 'profile'),
    AWS_ACCESS_KEY_ID: setting('account', 'access_key'),
    AWS_SECRET_ACCESS_KEY: setting(null, 'secret_key'),
    AWS_SESSION_TOKEN: setting(null, 'token'),
  };
  const hasOwnCredentials = (keys.AWS_PROFILE ?? keys.AWS_ACCESS_KEY_ID) !== undefined;
  const env = {
    ...unit.env,
    ...(hasOwnCredentials ? keys : {}),
    AWS_REGION: [setting('region', 'region'), unit.env.AWS_REGION, unit.env.AWS_DEFAULT_REGION].find(Boolean),
    AWS_ENDPOINT_URL_STS: setting(null, 'endpoints', 0, 'sts') ?? unit.env.AWS_ENDPOINT_URL_STS,
    AWS_ENDPOINT_URL_CLOUDTRAIL: setting(null, 'endpoints', 0, 'cloudtrail') ?? unit.env.AWS_ENDPOINT_URL_CLOUDTRAIL,
  };
  const roles = keysOf(at(provider, 'expressions', 'assume_role')).flatMap((index) => {
    const arn = setting('account', 'assume_role', index, 'role_arn');
    return arn === undefined ? [] : { arn, externalId: setting(null, 'assume_role', index, 'external_id') };
  });
  return { env, roles: [...(hasOwnCredentials ? [] : unit.roles), ...roles], computed: [...computed] };
}

const at = (start: Json | undefined, ...steps: (string | number)[]) => steps.reduce(childOf, start);

const items = (list: Json | undefined) => keysOf(list).map((index) => childOf(list, index));

/**
 * A plan lists only the variables that an expression reads. If it reads a single variable whose value is a whole region
 * or role ARN, that is taken to be the expression's value.
 */
function valueOf(expression: Json | undefined, variables: Json | undefined): Json | undefined {
  const [reference, ...more] = items(at(expression, 'references'));
  if (typeof reference !== 'string') return at(expression, 'constant_value');
  const value = more.length === 0 ? at(variables, reference.replace(/^var\./, ''), 'value') : undefined;
  return typeof value === 'string' && /^(?:[a-z]{2}(?:-[a-z]+)+-\d|arn:aws[\w-]*:iam::\d+:role\/.+)$/.test(value)
    ? value
    : undefined;
}
