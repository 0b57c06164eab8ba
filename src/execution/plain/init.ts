// Initializes a plain root, and makes sure that it uses the state that its files name.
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

/** For each directory, the fingerprint of its last `init`. */
const inits = new WeakMap<DriverContext, Map<string, string>>();

/** Runs `init`, unless it has already run in this directory with the same code and settings. */
export async function init(workdir: Workdir): Promise<boolean> {
  const { call, directory, dialect, env } = workdir;
  const known = inits.get(call.context) ?? new Map<string, string>();
  inits.set(call.context, known);
  const backend = await declaredBackend(directory, dialect);
  const variables = Object.entries(env).filter(([name]) => name.startsWith('TF_VAR_'));
  const given = [
    ...[workdir.binary, env.TF_CLI_ARGS, env.TF_CLI_ARGS_init, isHosted(backend) && env.TF_WORKSPACE],
    (await initTakesVariables(directory, dialect)) && [workdir.varFileFlags, variables],
  ];
  // A saved plan brings the lock file that it was made with.
  const [lock, demanded] = [path.join(directory, LOCK_FILE), path.join(workdir.home, 'lock')];
  if (known.get(directory) === fingerprintOf(workdir, given, fs.existsSync(demanded) ? demanded : lock)) return true;

  known.delete(directory);
  // The binary refuses to init into a workspace that does not exist yet.
  const own = isHosted(backend) ? env : { ...env, TF_WORKSPACE: 'default' };
  const flags = ['-input=false', '-no-color', ...forgetBackend(workdir, backend), ...workdir.varFileFlags];
  const succeeded = await workdir.run(['init', ...flags], own);
  if (succeeded) known.set(directory, fingerprintOf(workdir, given, lock));
  // The binary's error is replaced, because it advises -force-copy, with which a pull request would write a state.
  else if (/state migration.* disabled/.test(workdir.shim.trace(workdir.root.path).errors())) {
    fs.writeFileSync(path.join(workdir.home, 'errors'), LEFT_BEHIND);
  }
  return succeeded;
}

/**
 * Covers the code, which a user's step may add to, and the backend's record, since each root may have its own
 * `-backend-config`.
 */
function fingerprintOf({ directory, env }: Workdir, given: unknown[], lock: string): string {
  const textOf = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null);
  const code = fs.readdirSync(directory).filter(isCode);
  const files = [...code.map((name) => path.join(directory, name)), lock, recordFile(directory, env)];
  return JSON.stringify([given, env.TF_DATA_DIR, files.map(textOf), fs.existsSync(dataDirectory(directory, env))]);
}

/**
 * An earlier init may have recorded another backend, and the binary would offer to move the state from there. Only the
 * files may say where the state is, so that record is dropped. Returns the flags that `init` needs for it.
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

/** The settings of a `local` backend, if they are all literals. */
function localSettings(backend: Block | undefined): Record<string, unknown> | undefined {
  if (backend?.labels[0] !== 'local') return undefined;
  const settings: Record<string, unknown> = { path: null, workspace_dir: null };
  for (const { name, value } of backend.attributes) {
    if (value.kind !== 'literal') return undefined;
    settings[name] = value.value;
  }
  return settings;
}

/**
 * The checkout of an older commit has no local state, so this links the working tree's state into it. Returns why the
 * root cannot run, where its plan would miss that state.
 */
export function linkLocalState({ call, root, directory, env }: Workdir, mustExist: boolean): string | undefined {
  const { workspace } = call.context;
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
 * A saved plan holds the path of its state, and may apply after the checkout of an older commit is removed. CDK for
 * Terraform makes that path absolute, so the backend is pointed at the real file. Returns whether that has worked.
 */
export async function pointAtRealState(workdir: Workdir): Promise<boolean> {
  const backend = recordedBackend(workdir.directory, workdir.env);
  const named = localFile(backend);
  const real = realFile(workdir.call.context.workspace, named);
  if (backend.type !== 'local' || backend.workspace !== 'default' || !path.isAbsolute(named) || real === named)
    return true;
  return workdir.run(['init', '-input=false', '-no-color', '-reconfigure', `-backend-config=path=${real}`]);
}
