// A scratch checkout has no state of its own. One that a root keeps beside its code lies in the working tree.
import fs from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { isInside } from '../../core/units/file-names.js';
import { localFile } from '../binary/address.js';
import { recordedBackend } from './backend.js';
import type { Site } from './site.js';

/** What a path in or beside a scratch checkout would be for the working tree. Any other is itself. */
export function realFile({ git, newest, scratch }: Workspace, file: string): string {
  const isScratch = newest !== undefined && isInside(path.dirname(scratch), file);
  return isScratch ? path.resolve(newest.git.root, path.relative(git.root, file)) : file;
}

/** Links the real state into a scratch checkout. Returns why the root cannot run, where its plan would miss that state. */
export function linkLocalState({ job, root, directory, env }: Site, mustExist: boolean): string | undefined {
  const { workspace } = job.context;
  const backend = recordedBackend(directory, env);
  if (workspace.newest === undefined || backend.type !== 'local') return undefined;
  const named = localFile(backend);
  const file = path.resolve(directory, named);
  const real = realFile(workspace, file);
  if (real === file) {
    if (path.isAbsolute(named)) return undefined;
    return `Its state is at ${named}, too far above the checkout to be found from an older commit. Give it an absolute path.`;
  }

  // A state that the older commit has may be out of date.
  fs.rmSync(file, { force: true });
  if (fs.existsSync(real)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.symlinkSync(real, file);
    return undefined;
  }
  if (!mustExist || !isInside(workspace.git.root, file)) return undefined;
  return (
    `It kept its state in the checkout, at ${path.relative(workspace.newest.dir, real)}, and that file is not there. ` +
    `Put it back, or add ${root.path} to terragrunt.exclude if it has nothing to destroy.`
  );
}

/**
 * A saved plan holds the path of its state, and may apply when this scratch checkout is gone. CDK for Terraform makes
 * that path absolute, so there the backend is turned to the real one. Returns whether that has worked.
 */
export async function outliveCheckout(site: Site): Promise<boolean> {
  const backend = recordedBackend(site.directory, site.env);
  const named = localFile(backend);
  const real = realFile(site.job.context.workspace, named);
  if (backend.type !== 'local' || backend.workspace !== 'default' || !path.isAbsolute(named) || real === named)
    return true;
  return site.run(['init', '-input=false', '-no-color', '-reconfigure', `-backend-config=path=${real}`]);
}
