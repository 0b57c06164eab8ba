import type { Workspace } from '../workspace.js';
import { probe } from './probe.js';

/** The binaries that the units will run. */
export async function binariesOf(workspace: Workspace): Promise<string[]> {
  const { config, dir, env, signal } = workspace;
  const chosen = config.binary ?? env.TG_TF_PATH;
  if (chosen) return [chosen];
  // Terragrunt's order. A Terraform that is too old is replaced by a newer one, never by OpenTofu.
  for (const program of ['tofu', 'terraform']) {
    if ((await probe(program, { cwd: dir, env, signal })).kind !== 'missing') return [program];
  }
  return ['tofu'];
}
