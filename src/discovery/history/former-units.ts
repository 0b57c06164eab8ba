// What the history says of an `exclude` that matches no unit of the working tree.
import path from 'node:path';
import { folderOf, parseGlob } from '../../config/globs.js';
import type { Workspace } from '../../config/workspace.js';
import { isCode, STACK_DIRECTORY, STACK_FILE } from '../../core/units/file-names.js';
import { namedBy, withoutName } from '../../core/units/glob.js';
import { filesAt, isUnitFile, likelyUnits, unitOfStack } from './likely-units.js';

interface Folder {
  path: string;
  /** The last commit that had a unit's file there. */
  commit: string;
}

export class FormerUnits {
  private known?: Promise<Folder[]>;

  constructor(private readonly workspace: Workspace) {}

  /** Whether the glob matches a folder that has or had a configuration or a module, or a unit that a stack had. */
  async explains(glob: string): Promise<boolean> {
    const { text } = parseGlob(glob);
    const names = namedBy(withoutName(text));
    if ((await this.folders()).some((folder) => names(folder.path))) return true;
    const [stack = '', ...below] = (folderOf(text) ?? text).split(`${STACK_DIRECTORY}/`);
    const name = below.at(-1)?.split('/').at(-1);
    if (name === undefined) return false;
    // Its stack is there or was, but only the stack file's history has the names of the units.
    const { git, prefix } = this.workspace;
    const isStack = namedBy(`${stack}${STACK_DIRECTORY}/*`);
    const stacks = (await this.folders()).filter((folder) => folder.path.endsWith('\0') && isStack(folder.path));
    const files = stacks.map((folder) => path.posix.join(prefix, folder.path, '../..', STACK_FILE));
    return (
      files.length > 0 && (await git.run(['log', '-1', '--format=%H', `-S${name}`, 'HEAD', '--', ...files])) !== ''
    );
  }

  /** Whether the glob matches what was a unit, and no mere root configuration. */
  async hadUnit(glob: string): Promise<boolean> {
    const names = namedBy(glob);
    const commits = (await this.folders()).filter((folder) => names(folder.path)).map(({ commit }) => commit);
    for (const commit of new Set(commits)) {
      if ((await likelyUnits(this.workspace, commit, this.workspace.config)).some(names)) return true;
    }
    return false;
  }

  private folders(): Promise<Folder[]> {
    return (this.known ??= this.read());
  }

  private async read(): Promise<Folder[]> {
    const { workspace } = this;
    const { git, prefix } = workspace;
    if ((await git.commit('HEAD')) === null) return [];
    const files = (await filesAt(workspace, 'HEAD')).map((file) => ({ file, commit: 'HEAD' }));
    const deletions = ['log', '-z', '--name-only', '--no-renames', '--diff-filter=D', '--format=/%H', 'HEAD'];
    let commit = '';
    for (const entry of await git.list([...deletions, '--', prefix])) {
      // No path in a commit begins with a slash.
      if (entry.startsWith('/')) commit = `${entry.slice(1)}^`;
      else files.push({ file: path.posix.relative(`/${prefix}`, `/${entry.replace(/^\n/, '')}`), commit });
    }
    return files.flatMap(({ file, commit }) => {
      const [folder, name] = [path.posix.dirname(file), path.basename(file)];
      if (name === STACK_FILE) return [folder, unitOfStack(folder)].map((each) => ({ path: each, commit }));
      return isUnitFile(workspace, file) || isCode(name) ? { path: folder, commit } : [];
    });
  }
}
