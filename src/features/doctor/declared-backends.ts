// The backends of the roots as their files declare them. No binary is started.
import path from 'node:path';
import { z } from 'zod';
import { identityOfUnit } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import type { Backend } from '../../core/units/backend.js';
import type { Unit } from '../../core/units/unit.js';
import { Configuration } from '../../discovery/configuration/configuration.js';
import { openCheckout } from '../../discovery/files/tree.js';
import { layoutOf } from '../../discovery/graph/layout.js';
import type { BackendValues } from '../../discovery/modules/state.js';
import { noStacks } from '../../discovery/stacks/stacks.js';
import { queryTerragrunt } from '../../discovery/terragrunt/run.js';
import { dataOf, exactText, fromData, is, textOf, valueAt } from '../../hcl/value.js';
import { groupBy } from '../../lib/group.js';
import { embeddedJson } from '../../lib/json.js';

export type Declared = Omit<Backend, 'env'>;

/** The settings without which the code leaves the backend to `-backend-config`. */
const REQUIRED: Record<string, string[] | undefined> = {
  s3: ['bucket', 'key'],
  gcs: ['bucket'],
  azurerm: ['storage_account_name', 'container_name', 'key'],
  http: ['address'],
};

const PATIENCE_MS = 30_000;

const renderedSchema = z.object({
  remote_state: z.object({ backend: z.string(), config: z.record(z.string(), z.unknown()) }),
  iam_role: z.string().nullish(),
});

/**
 * Null for a root whose backend or log-in only a run can tell. Of the units whose settings look alike and only
 * Terragrunt can evaluate, one stands for all and the others are left out. The stacks must have been generated.
 */
export async function declaredBackends(workspace: Workspace, units: Unit[]): Promise<Map<Unit, Declared | null>> {
  const { tree, candidates, plain } = await layoutOf(noStacks(await openCheckout(workspace)));
  const backends = new Map<Unit, Declared | null>();
  const open: { unit: Unit; values: BackendValues; look: string }[] = [];
  for (const unit of units) {
    const directory = path.resolve(tree.dir, unit.plain?.directory ?? unit.path);
    const values = (unit.plain ? plain.get(unit.path)?.module : candidates.get(directory)?.module.states())?.backend;
    const { env, key } = identityOfUnit(workspace, 'plan', unit);
    const declared = known(values, directory);
    if (unit.plain || values === undefined || declared?.type === 'local') backends.set(unit, declared);
    else if (env.TG_AUTH_PROVIDER_CMD) backends.set(unit, null);
    else {
      const config = new Configuration(tree, path.join(directory, unit.configFile), env);
      const role = config.setting('iam_role') ?? env.TG_IAM_ASSUME_ROLE ?? '';
      const arn = exactText(role);
      if (declared && arn !== null) backends.set(unit, withRole(declared, arn));
      else open.push({ unit, values, look: JSON.stringify([key, textOf(role), lookOf(values)]) });
    }
  }
  for (const alike of groupBy(open, ({ look }) => look).values()) {
    // For any other unit, Terragrunt would run hooks or read outputs.
    const alone = alike.find(({ unit }) => unit.upstreams.length + unit.dependencies.length === 0 && !unit.hasHooks);
    const backend = alone && (await rendered(workspace, alone.unit, alone.values));
    if (alone && backend) backends.set(alone.unit, backend);
    else for (const { unit } of alike) backends.set(unit, null);
  }
  return backends;
}

/** The settings that name a backend, with their unknown parts. */
const lookOf = ({ type, config }: BackendValues) =>
  [type, ...['bucket', 'storage_account_name', 'container_name'].map((name) => valueAt(config, name))].map(textOf);

async function rendered(workspace: Workspace, unit: Unit, values: BackendValues): Promise<Declared | null> {
  const directory = path.join(workspace.dir, unit.path);
  const identity = identityOfUnit(workspace, 'plan', unit);
  const signal = AbortSignal.any([workspace.signal, AbortSignal.timeout(PATIENCE_MS)]);
  const answer = await queryTerragrunt({ ...workspace, dir: directory, signal }, ['render', '--json'], {
    identity,
  }).catch(() => null);
  const config = renderedSchema.safeParse(answer?.ok ? embeddedJson(answer.stdout) : undefined).data;
  if (config === undefined) return null;
  const { backend: type, config: settings } = config.remote_state;
  const declared = known({ ...values, type, config: fromData(settings) }, directory);
  return declared && withRole(declared, config.iam_role || identity.env.TG_IAM_ASSUME_ROLE || '');
}

/** Terragrunt assumes `iam_role` before the binary starts. A chain of two roles is not followed here. */
function withRole(declared: Declared, arn: string): Declared | null {
  const { type, settings } = declared;
  if (type !== 's3' || arn === '') return declared;
  if ('assume_role' in settings || 'role_arn' in settings) return null;
  return { ...declared, settings: { ...settings, assume_role: { role_arn: arn } } };
}

function known(values: BackendValues | undefined, directory: string): Declared | null {
  const [type, workspace] = [exactText(values?.type), exactText(values?.workspace)];
  if (type === 'local') return { type, settings: {}, workspace: workspace ?? 'default', directory };
  if (!values || type === null || workspace === null || !is(values.config, 'fields') || values.config.open) return null;
  // Tags are for the bucket that Terragrunt would create.
  const entries = [...values.config.entries].filter(([name]) => !/(?:tags|labels)$/.test(name));
  const settings = Object.fromEntries(entries.map(([name, get]) => [name, dataOf(get())]));
  const isWhole =
    !Object.values(settings).includes(undefined) && (REQUIRED[type] ?? []).every((name) => settings[name]);
  return isWhole ? { type, settings, workspace: workspace || 'default', directory } : null;
}
