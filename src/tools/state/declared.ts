// The backends of the roots as their files declare them, without running anything.
import path from 'node:path';
import type { Unit } from '../../estate/unit.js';
import type { Backend } from '../binary/address.js';
import { identityOf } from '../credentials/identity.js';
import { trackedFiles } from '../git/changes.js';
import { dataOf, exactText, is } from '../hcl/value.js';
import type { BackendValues } from '../roots/states.js';
import { Configuration } from '../survey/configuration/configuration.js';
import { layoutOf } from '../survey/layout.js';
import { noStacks } from '../survey/stacks/stacks.js';
import { Tree } from '../survey/tree.js';
import type { Workspace } from '../workspace.js';

export type Declared = Omit<Backend, 'env'>;

/** The settings without which the code leaves the backend to `-backend-config`. */
const REQUIRED: Record<string, string[] | undefined> = {
  s3: ['bucket', 'key'],
  gcs: ['bucket'],
  azurerm: ['storage_account_name', 'container_name', 'key'],
  http: ['address'],
};

/** Null for a root whose backend or log-in only a run can tell. The stacks must have been generated. */
export async function declaredBackends(workspace: Workspace, units: Unit[]): Promise<Map<Unit, Declared | null>> {
  const tree = await Tree.open(workspace);
  const { readings, plain } = await layoutOf(workspace, noStacks(tree), await trackedFiles(workspace.git));
  const backendOf = (unit: Unit): Declared | null => {
    const directory = path.resolve(tree.dir, unit.plain?.directory ?? unit.path);
    if (unit.plain) return known(plain.get(unit.path)?.module?.backend, directory);
    const declared = known(readings.get(directory)?.module.states().backend, directory);
    if (declared === null || declared.type === 'local') return declared;
    const { env } = identityOf(workspace, 'plan', unit.path);
    if (env.TG_AUTH_PROVIDER_CMD) return null;
    const role =
      new Configuration(tree, path.join(directory, unit.configFile), env).setting('iam_role') ?? env.TG_IAM_ASSUME_ROLE;
    if (declared.type !== 's3' || !role) return declared;
    // Terragrunt assumes `iam_role` before the binary starts.
    const arn = exactText(role);
    const { settings } = declared;
    if (arn === null || 'assume_role' in settings || 'role_arn' in settings) return null;
    return { ...declared, settings: { ...settings, assume_role: { role_arn: arn } } };
  };
  return new Map(units.map((unit) => [unit, backendOf(unit)]));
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
