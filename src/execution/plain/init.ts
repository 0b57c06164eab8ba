import fs from 'node:fs';
import path from 'node:path';
import { isCode, isInside, LOCK_FILE } from '../../core/units/file-names.js';
import type { Block } from '../../hcl/syntax.js';
import { localFile } from '../binary/address.js';
import {
  dataDirectory,
  declaredBackend,
  initTakesVariables,
  isHosted,
  recordedBackend,
  recordFile,
} from '../binary/backend.js';
import { type DriverContext, realFile } from '../call/context.js';
import type { Workdir } from './workdir.js';

const LEFT_BEHIND =
  'Its directory holds a local state that its backend no longer names, whose resources would be orphaned. ' +
  'Keep the old backend, or move that state first with `init -migrate-state`.';

/** For each directory, what its last init rested on and left. */
const inits = new WeakMap<DriverContext, Map<string, string>>();

/** Inits the root's directory, unless that was done in the same way for this root or for another entry of it. */
export async function init(site: Workdir): Promise<boolean> {
  const { job, directory, dialect, env } = site;
  const known = inits.get(job.context) ?? new Map<string, string>();
  inits.set(job.context, known);
  const backend = await declaredBackend(directory, dialect);
  const variables = Object.entries(env).filter(([name]) => name.startsWith('TF_VAR_'));
  const given = [
    ...[site.binary, env.TF_CLI_ARGS, env.TF_CLI_ARGS_init, isHosted(backend) && env.TF_WORKSPACE],
    (await initTakesVariables(directory, dialect)) && [site.varFileFlags, variables],
  ];
  // A saved plan brings the lock file that it was made with.
  const [lock, demanded] = [path.join(directory, LOCK_FILE), path.join(site.home, 'lock')];
  if (known.get(directory) === fingerprintOf(site, given, fs.existsSync(demanded) ? demanded : lock)) return true;

  known.delete(directory);
  // The binary refuses to init into a workspace that does not exist yet.
  const own = isHosted(backend) ? env : { ...env, TF_WORKSPACE: 'default' };
  const flags = ['-input=false', '-no-color', ...forgetBackend(site, backend), ...site.varFileFlags];
  const succeeded = await site.run(['init', ...flags], own);
  if (succeeded) known.set(directory, fingerprintOf(site, given, lock));
  // The binary's advice is -force-copy, with which a pull request would write a state.
  else if (/state migration.* disabled/.test(site.shim.trace(site.root.path).errors())) {
    fs.writeFileSync(path.join(site.home, 'errors'), LEFT_BEHIND);
  }
  return succeeded;
}

/** A step may write further code, and `env` may give each entry a `-backend-config` of its own. */
function fingerprintOf({ directory, env }: Workdir, given: unknown[], lock: string): string {
  const textOf = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null);
  const code = fs.readdirSync(directory).filter(isCode);
  const files = [...code.map((name) => path.join(directory, name)), lock, recordFile(directory, env)];
  return JSON.stringify([given, env.TF_DATA_DIR, files.map(textOf), fs.existsSync(dataDirectory(directory, env))]);
}

/**
 * An earlier init may have recorded another backend, and the binary would offer to move the state from there. Only the
 * files say where the state is. Returns the flags that this takes.
 */
function forgetBackend({ directory, env }: Workdir, backend: Block | undefined): string[] {
  const record = recordFile(directory, env);
  const config = localSettings(backend);
  const isGiven = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`.includes('-backend-config');
  if (config && !isGiven && fs.existsSync(path.join(directory, 'terraform.tfstate.d'))) {
    // Without a record the binary asks whether to move these workspaces to where they already are.
    fs.mkdirSync(path.dirname(record), { recursive: true });
    fs.writeFileSync(record, JSON.stringify({ version: 3, backend: { type: 'local', config, hash: 0 } }));
    return [];
  }
  if (backend?.type === 'backend') return ['-reconfigure'];
  fs.rmSync(record, { force: true });
  return [];
}

/** Where the backend is `local` and its settings are spelled out. */
function localSettings(backend: Block | undefined): Record<string, unknown> | undefined {
  if (backend?.labels[0] !== 'local') return undefined;
  const settings: Record<string, unknown> = { path: null, workspace_dir: null };
  for (const { name, value } of backend.attributes) {
    if (value.kind !== 'literal') return undefined;
    settings[name] = value.value;
  }
  return settings;
}

/** Links the real state into a scratch checkout. Returns why the root cannot run, where its plan would miss that state. */
export function linkLocalState({ job, root, directory, env }: Workdir, mustExist: boolean): string | undefined {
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
export async function pointAtRealState(site: Workdir): Promise<boolean> {
  const backend = recordedBackend(site.directory, site.env);
  const named = localFile(backend);
  const real = realFile(site.job.context.workspace, named);
  if (backend.type !== 'local' || backend.workspace !== 'default' || !path.isAbsolute(named) || real === named)
    return true;
  return site.run(['init', '-input=false', '-no-color', '-reconfigure', `-backend-config=path=${real}`]);
}
