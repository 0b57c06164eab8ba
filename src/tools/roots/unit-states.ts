import path from 'node:path';
import { ANY } from '../../estate/pattern.js';
import { valueAt } from '../hcl/value.js';
import type { Configuration } from '../survey/configuration/configuration.js';
import { generatedFiles } from '../survey/configuration/generate-blocks.js';
import type { ModuleInstance } from '../survey/modules/module.js';
import { isCode } from '../survey/names.js';
import { backendBlockOf } from './code.js';
import { addressesOf, backendOf, remoteStatesIn, type States } from './states.js';

/** Where a Terragrunt unit keeps its state, and whose it reads. `instances` are its modules, the root first. */
export function statesOfUnit(config: Configuration, instances: readonly ModuleInstance[]): States {
  const { tree, env } = config.findings;
  // A relative path starts in Terragrunt's copy of the module.
  const directory = path.join(config.dir, '.terragrunt-cache', '*', '*');
  const place = { checkout: tree.root, directory, env, workspace: env.TF_WORKSPACE || 'default' };
  return { addresses: addresses(), reads: remoteStatesIn(instances, place) };

  function addresses(): string[] {
    const whole = config.setting('remote_state');
    const part = (name: string) => (whole === undefined ? config.setting(name, 'remote_state') : valueAt(whole, name));
    const type = part('backend');
    if (type !== undefined) return addressesOf(type, part('config') ?? null, place.workspace, place);
    const generated = [...generatedFiles(config, /backend|cloud/)].filter(([name]) => isCode(name));
    const files = new Map(generated.map(([name, text]) => [name, tree.parse(name, text)]));
    const [root] = instances;
    const block = backendBlockOf({ files }) ?? (root && backendBlockOf(root.code));
    return root && block ? backendOf(root, block, place) : [ANY];
  }
}
