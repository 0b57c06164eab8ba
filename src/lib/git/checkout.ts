import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { loadConfig } from '../../config/load.js';
import type { Config } from '../../config/schema.js';
import type { Workspace } from '../../config/workspace.js';
import { sharedVariables } from '../../core/units/identity.js';
import { CHECKOUT_VARIABLE } from '../../features/generate/hcl/names.js';
import { UserError } from '../errors.js';
import type { Env } from '../process.js';
import { Git } from './git.js';

/** Variables that would point git back at the user's repository. */
const REDIRECTS = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_OBJECT_DIRECTORY'];

/**
 * A scratch checkout of `commit`, with that commit's settings unless `config` is given. It is a repository of its
 * own that borrows the objects: a worktree would leave an entry behind, and would run the user's hooks.
 */
export async function checkoutAt(workspace: Workspace, commit: string, config?: Config): Promise<Workspace> {
  const { prefix, tokens, signal, newest = workspace } = workspace;
  // A variable that only the newer settings set goes back to what the job has.
  const names = Object.keys(sharedVariables(workspace.config));
  const restored = Object.fromEntries(names.map((name) => [name, tokens.env[name]]));
  const inherited = withoutRedirects({ ...workspace.env, ...restored });
  const home = await mkdtemp(path.join(workspace.scratch, 'checkout-'));
  // A state key may be made from the folder's name, and a relative path may lead out of the folder.
  const root = path.join(home, 'tree', newest.git.root);
  const git = await borrow(workspace.git, commit, root, inherited);
  const dir = path.join(root, prefix);
  const scratch = path.join(home, 'scratch');
  await Promise.all([mkdir(dir, { recursive: true }), mkdir(scratch, { mode: 0o700 })]);
  const settings = config ?? (await loadConfig(dir));
  const env = { [CHECKOUT_VARIABLE]: newest.dir, ...inherited, ...sharedVariables(settings), TF_IN_AUTOMATION: '1' };
  return { dir, prefix, git, config: settings, env, tokens, scratch, signal, newest };
}

async function borrow(source: Git, commit: string, root: string, env: Env): Promise<Git> {
  const [id, facts, origin] = await Promise.all([
    source.commit(commit),
    source.run(['rev-parse', '--show-object-format', '--git-common-dir']),
    source.originUrl(),
  ]);
  if (id === null) throw new UserError(`This clone does not have the commit ${commit}. Fetch it and run again.`);
  const [format = 'sha1', common = '.git'] = facts.split('\n');
  const store = path.resolve(source.root, common);

  await mkdir(root, { recursive: true });
  const unset = Object.fromEntries(REDIRECTS.map((name) => [name, undefined]));
  await source.run(['init', '--quiet', '--template=', `--object-format=${format}`, root], { env: unset });
  await writeFile(path.join(root, '.git/objects/info/alternates'), `${path.join(store, 'objects')}\n`);
  if (existsSync(path.join(store, 'shallow'))) await copyFile(path.join(store, 'shallow'), `${root}/.git/shallow`);

  const git = await Git.open(root, env);
  // Configurations ask git for the repository's name.
  if (origin !== null) await git.run(['config', 'remote.origin.url', origin]);
  await git.run(['update-ref', '--no-deref', 'HEAD', id]);
  // The source's git writes the files: it has the filters, and can fetch what a partial clone lacks.
  const into = { GIT_WORK_TREE: root, GIT_INDEX_FILE: path.join(root, '.git/index') };
  const whole = ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'submodule.recurse'];
  const plain = [...whole.flatMap((key) => ['-c', `${key}=false`]), '-c', 'core.hooksPath=/dev/null'];
  await source.run([...plain, 'read-tree', '--reset', '-u', id], { env: into });

  if (existsSync(path.join(root, '.gitmodules'))) await borrowSubmodules(source, git, env);
  return git;
}

async function borrowSubmodules(source: Git, target: Git, env: Env): Promise<void> {
  for (const entry of await target.list(['ls-files', '--stage', '-z'])) {
    const [mode, id = ''] = entry.split(' ');
    const name = entry.slice(entry.indexOf('\t') + 1);
    if (mode !== '160000' || !existsSync(path.join(source.root, name, '.git'))) continue;
    const inner = await Git.open(path.join(source.root, name), env);
    if ((await inner.commit(id)) === null) await inner.attempt(['fetch', '--quiet', '--no-tags', 'origin', id]);
    // Left empty, it fails the units that need it, and only those.
    if ((await inner.commit(id)) !== null) await borrow(inner, id, path.join(target.root, name), env);
  }
}

function withoutRedirects(env: Env): Env {
  const isKept = (name: string) => env[name] !== undefined && !REDIRECTS.includes(name) && !name.startsWith('INPUT_');
  return Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)));
}
