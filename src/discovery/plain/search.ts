// Which directories of a repository without Terragrunt are root modules.
import path from 'node:path';
import { CDKTF_FILE, isCode, NOT_SOURCES } from '../../core/units/file-names.js';
import { fileMatcher } from '../../core/units/glob.js';
import { backendBlockOf, type Dialect } from '../../hcl/dialect.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import type { Tree } from '../files/tree.js';
import { calledBy, codeOf } from '../modules/code.js';

/**
 * The modules that `globs` match, or without globs those that have a backend. A module that another module calls is no
 * root.
 */
export function findRootModules(
  tree: Tree,
  globs: string[] | undefined,
  dialectAt: (dir: string) => Dialect,
): string[] {
  const isInstalled = (dir: string) =>
    NOT_SOURCES.includes(path.basename(dir)) ||
    (path.basename(dir) === '.gen' && tree.files(path.dirname(dir)).includes(CDKTF_FILE));
  const modules = tree
    .directories(tree.dir, isInstalled)
    .filter((dir) => tree.files(dir).some(isCode))
    .map((dir) => ({ dir, code: codeOf(tree, dir, undefined, dialectAt(dir)) }))
    .filter(({ code }) => code.files.size > 0);
  const called = new Set(modules.flatMap(({ dir, code }) => calledBy(tree, dir, code)));
  const isListed = globs && listedBy(globs);
  return modules
    .filter(({ dir, code }) => {
      const name = tree.name(dir);
      if (isListed) return isListed(name) && (!called.has(dir) || globs.some((glob) => isPathOf(glob, name)));
      if (called.has(dir)) return false;
      const block = backendBlockOf(code);
      // A file that does not parse must not make its root disappear.
      if (block === undefined)
        return [...code.files].some(([file, { errorLine }]) => errorLine && mentionsBackend(dir, file));
      // An empty backend block is there for Terragrunt to fill in. Deleting the last unit must not turn its modules
      // into roots.
      return block.attributes.length + block.blocks.length > 0 || !fillsBackends(tree);
    })
    .map(({ dir }) => dir);

  function mentionsBackend(dir: string, file: string): boolean {
    return ['backend', 'cloud'].some((word) => tree.text(path.join(dir, file))?.includes(word) ?? true);
  }
}

/** Whether a root.hcl is left that fills in empty backend blocks. A root.hcl that generates the block does not. */
function fillsBackends(tree: Tree): boolean {
  const hcl = tree.hcl(path.join(tree.dir, 'root.hcl'));
  return !!hcl && !blocksOf(hcl, 'remote_state').some((block) => attributeOf(block, 'generate'));
}

const isPathOf = (glob: string, name: string) => path.posix.join(glob, '.').replace(/\/$/, '') === name;

/** A glob that begins with `!` takes away what the others match. */
function listedBy(globs: readonly string[]): (name: string) => boolean {
  const tests = (list: string[]) =>
    list.map((glob) => (name: string) => isPathOf(glob, name) || fileMatcher(glob)(name));
  const wanted = tests(globs.filter((glob) => !glob.startsWith('!')));
  const unwanted = tests(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (name) => wanted.some((test) => test(name)) && !unwanted.some((test) => test(name));
}
