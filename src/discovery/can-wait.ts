import type { Workspace } from '../config/workspace.js';
import { STACK_FILE } from '../core/units/file-names.js';
import { Tree } from './tree.js';

/** Whether Terragrunt alone can tell what a change reaches, so that the other tools can wait until that is known. */
export async function binariesCanWait(workspace: Workspace): Promise<boolean> {
  const { projects, generate, ephemeral } = workspace.config;
  const tree = await Tree.open(workspace);
  if (projects.length > 0 || generate !== undefined || ephemeral !== undefined || !tree.hasTerragrunt()) return false;
  // A command may run any tool, and a stack may read outputs through another file.
  const wordsFor = (file: string) => ['run_cmd', ...(file.endsWith(STACK_FILE) ? ['read_terragrunt_config'] : [])];
  const files = await workspace.git.list(['ls-files', '-z']);
  return !files
    .filter((file) => /\.hcl(\.json)?$/.test(file))
    .some((file) => wordsFor(file).some((word) => tree.text(`${tree.root}/${file}`)?.includes(word)));
}
