// Where a release may already be.
import fs from 'node:fs';
import path from 'node:path';
import rcompare from 'semver/functions/rcompare.js';
import valid from 'semver/functions/valid.js';
import type { Workspace } from '../../config/workspace.js';
import { isProgram } from '../../lib/on-path.js';
import { isTool, TOOLS } from './fit.js';

export type Place = Pick<Workspace, 'dir' | 'env' | 'scratch' | 'signal'>;

/** The releases that the runner's tool cache and the version managers hold, newest first. */
export function shelved(program: string, { env }: Pick<Place, 'env'>): { version: string; file: string }[] {
  const under = (parent: string | undefined, ...names: string[]) => parent && path.join(parent, ...names);
  const home = (variable: string, folder: string) => env[variable] || under(env.HOME, folder);
  const cache = under(env.RUNNER_TOOL_CACHE, program);
  const shelves = [cache];
  if (isTool(program)) {
    const { title } = TOOLS[program];
    const manager = { tofu: 'tofuenv', terraform: 'tfenv', terragrunt: 'tgenv' }[program];
    shelves.push(
      under(home('TENV_ROOT', '.tenv'), title),
      under(env.MISE_DATA_DIR || under(home('XDG_DATA_HOME', '.local/share'), 'mise'), 'installs', title.toLowerCase()),
      under(home('ASDF_DATA_DIR', '.asdf'), 'installs', title.toLowerCase()),
      under(home(`${manager.toUpperCase()}_ROOT`, `.${manager}`), 'versions'),
    );
  }
  const found = shelves.flatMap((shelf) => {
    if (!shelf || !fs.existsSync(shelf)) return [];
    return fs.readdirSync(shelf).flatMap((name) => {
      const [version, folder] = [valid(name), path.join(shelf, name)];
      // The tool cache marks an entry once all of it is there.
      const complete = fs.existsSync(path.join(folder, `${process.arch}.complete`)) ? [process.arch] : [];
      const file = (shelf === cache ? complete : ['.', 'bin']).map((each) => path.join(folder, each, program));
      return version === null ? [] : file.filter(isProgram).map((each) => ({ version, file: each }));
    });
  });
  return found.sort((one, other) => rcompare(one.version, other.version));
}

/** Whether the program may be a version manager's, which picks a release by the directory that it is started in. */
export function mayBeProxy(file: string): boolean {
  const real = fs.realpathSync(file);
  if (path.basename(real) !== path.basename(file) || fs.existsSync(path.join(path.dirname(real), 'tenv'))) return true;
  const [start, handle] = [Buffer.alloc(2), fs.openSync(real, 'r')];
  try {
    fs.readSync(handle, start);
    return start.toString() === '#!';
  } finally {
    fs.closeSync(handle);
  }
}
