import path from 'node:path';
import { configError } from '../../config/load.js';
import { disagreementMessage, type Project, rootNameOf } from '../../config/projects.js';
import type { Workspace } from '../../config/workspace.js';
import { isCode, isInside } from '../../core/units/file-names.js';
import type { Dialect } from '../../hcl/dialect.js';
import { untrackedFiles } from '../../lib/git/changes.js';
import { onPath } from '../../lib/process.js';
import { binaryNamedFor } from '../../toolchain/binary-choice.js';
import type { CheckoutFiles } from '../files/tree.js';
import { parseCdktfStack } from './cdktf.js';
import { type ParsedRoot, parsePlainRoot } from './root.js';
import { findRootModules } from './search.js';

/**
 * The roots of a checkout that run without Terragrunt, by name: those under `projects`, and those that are found. An
 * older commit can no longer be fixed, so there a faulty entry is skipped.
 */
export async function plainRootsOf(
  checkout: CheckoutFiles,
  unitDirs: ReadonlySet<string>,
): Promise<Map<string, ParsedRoot>> {
  const { workspace, tree } = checkout;
  const hasTerragrunt = tree.hasTerragrunt();
  const { projects, roots } = workspace.config;
  const refuse = (keys: PropertyKey[], message: string) => {
    if (workspace.newest === undefined) throw configError(workspace.dir, keys, message);
  };
  if (hasTerragrunt && roots !== undefined) {
    const advice = 'To leave units out, use terragrunt.exclude. Declare plain roots under projects';
    refuse(['roots'], `a Terragrunt repository needs no list of roots. ${advice}`);
  }
  const dialectOf = dialects(workspace);
  const binaryOf = (entry: Project) => entry.binary ?? workspace.config.binary;
  const declared = projects.filter((entry, index) => {
    const disagrees = (other: Project) => other.path === entry.path && binaryOf(other) !== binaryOf(entry);
    if (projects.slice(0, index).some(disagrees))
      refuse(['projects', index, 'binary'], disagreementMessage(entry, 'binary'));
    const fault = faultOf(entry);
    if (fault !== null) refuse(['projects', index, 'path'], fault);
    return fault === null;
  });
  const taken = new Set(projects.map((entry) => path.resolve(tree.dir, entry.path)));
  const found = hasTerragrunt ? [] : findRootModules(tree, roots, (dir) => dialectOf({ path: tree.name(dir) }));
  const entries = (await unignored(checkout, found))
    .filter((dir) => !taken.has(dir))
    .map((dir): Project => ({ path: tree.name(dir), var_files: [], inputs: [], depends_on: [] }));
  return new Map(
    [...declared, ...entries]
      .map((entry) => (entry.wrapper ? parseCdktfStack : parsePlainRoot)(checkout, entry, dialectOf(entry)))
      .sort((one, other) => (one.name < other.name ? -1 : 1))
      .map((root) => [root.name, root]),
  );

  function faultOf(entry: Project): string | null {
    const dir = path.resolve(tree.dir, entry.path);
    if (unitDirs.has(dir)) return `${entry.path} is a Terragrunt unit, and cannot be a project too. Remove the entry`;
    const advice = `To destroy ${rootNameOf(entry)}, remove its entry too`;
    if (tree.kind(dir) !== 'directory') return `there is no directory ${entry.path}. ${advice}`;
    if (tree.real(dir).normalize() !== dir.normalize())
      return `${entry.path} leads through a link. Name the directory itself`;
    return entry.wrapper || tree.files(dir).some(isCode) ? null : `${entry.path} has no .tf or .tofu file. ${advice}`;
  }
}

/** Chooses the binary as the driver does, but without starting any. */
function dialects(workspace: Workspace): (entry: Pick<Project, 'path' | 'binary'>) => Dialect {
  const [first = ''] = ['tofu', 'terraform'].flatMap((name) => onPath([name], workspace));
  return (entry) => {
    const root = { path: entry.path, configFile: '', constraint: null, binary: { kind: 'unset' } } as const;
    const name = entry.binary ?? binaryNamedFor(workspace, root) ?? path.basename(first);
    return name === 'terraform' ? name : 'tofu';
  };
}

/** Drops the directories that git ignores, such as modules that a scanner has fetched. */
async function unignored({ workspace, tree, tracked }: CheckoutFiles, dirs: string[]): Promise<string[]> {
  const filesIn = (dir: string) => tree.files(dir).map((name) => tree.inRepository(path.join(dir, name)) ?? '');
  const untracked = dirs.filter((dir) => !filesIn(dir).some((file) => tracked.has(file)));
  if (untracked.length === 0) return dirs;
  const submodules = [...tracked].flatMap(([file, { kind }]) => (kind === 'submodule' ? file : []));
  const seen = [...(await untrackedFiles(workspace.git)), ...submodules];
  const isSeen = (file: string) => isCode(path.basename(file)) && seen.some((each) => isInside(each, file));
  return dirs.filter((dir) => !untracked.includes(dir) || filesIn(dir).some(isSeen));
}
