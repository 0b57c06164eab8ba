import fs from 'node:fs';
import path from 'node:path';
import { isCode, LOCK_FILE } from '../../core/units/file-names.js';
import type { Block } from '../../hcl/syntax.js';
import type { Context } from '../driver/context.js';
import { failureOf } from '../driver/failure.js';
import type { Job } from '../driver/job.js';
import { learn } from '../driver/learn.js';
import type { Failed } from '../types.js';
import { dataDirectory, declaredBackend, initTakesVariables, isHosted, recordFile } from './backend.js';
import { admit, atEach, plainAmong, type Site } from './site.js';

const LEFT_BEHIND =
  'Its directory holds a local state that its backend no longer names, whose resources would be orphaned. ' +
  'Keep the old backend, or move that state first with `init -migrate-state`.';

/** For each directory, what its last init rested on and left. */
const inits = new WeakMap<Context, Map<string, string>>();

/** Inits the roots ahead of their plans. */
export async function initRoots(job: Job, paths: string[]): Promise<Map<string, Failed>> {
  const roots = plainAmong(job, paths);
  await admit(job, roots, 'preview');
  const ready = new Set<string>();
  const runs = await atEach(job, roots, { task: 'preview', slot: () => ({ role: 'member' }) }, async (site) => {
    if (await init(site)) ready.add(site.root.path);
    return undefined;
  });
  for (const ran of runs) await learn(job, ran);
  const failures = runs.filter((ran) => !ready.has(ran.path));
  return new Map(failures.map((ran) => [ran.path, failureOf(job.context, ran, 'It was not initialized.')]));
}

/** Inits the root's directory, unless that was done in the same way for this root or for another entry of it. */
export async function init(site: Site): Promise<boolean> {
  const { job, directory, dialect, env } = site;
  const known = inits.get(job.context) ?? new Map<string, string>();
  inits.set(job.context, known);
  const backend = await declaredBackend(directory, dialect);
  const variables = Object.entries(env).filter(([name]) => name.startsWith('TF_VAR_'));
  const given = [
    ...[site.binary, env.TF_CLI_ARGS, env.TF_CLI_ARGS_init, isHosted(backend) && env.TF_WORKSPACE],
    (await initTakesVariables(directory, dialect)) && [site.variables, variables],
  ];
  // A saved plan brings the lock file that it was made with.
  const [lock, demanded] = [path.join(directory, LOCK_FILE), path.join(site.home, 'lock')];
  if (known.get(directory) === basisOf(site, given, fs.existsSync(demanded) ? demanded : lock)) return true;

  known.delete(directory);
  // The binary refuses to init into a workspace that does not exist yet.
  const own = isHosted(backend) ? env : { ...env, TF_WORKSPACE: 'default' };
  const flags = ['-input=false', '-no-color', ...forgetBackend(site, backend), ...site.variables];
  const succeeded = await site.run(['init', ...flags], own);
  if (succeeded) known.set(directory, basisOf(site, given, lock));
  // The binary's advice is -force-copy, with which a pull request would write a state.
  else if (/state migration.* disabled/.test(site.shim.trace(site.root.path).errors())) {
    fs.writeFileSync(path.join(site.home, 'errors'), LEFT_BEHIND);
  }
  return succeeded;
}

/** A step may write further code, and `env` may give each entry a `-backend-config` of its own. */
function basisOf({ directory, env }: Site, given: unknown[], lock: string): string {
  const textOf = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null);
  const code = fs.readdirSync(directory).filter(isCode);
  const files = [...code.map((name) => path.join(directory, name)), lock, recordFile(directory, env)];
  return JSON.stringify([given, env.TF_DATA_DIR, files.map(textOf), fs.existsSync(dataDirectory(directory, env))]);
}

/**
 * An earlier init may have recorded another backend, and the binary would offer to move the state from there. Only the
 * files say where the state is. Returns the flags that this takes.
 */
function forgetBackend({ directory, env }: Site, backend: Block | undefined): string[] {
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
