// The policy and the cost command as a rules commit has them.
import path from 'node:path';
import type { Config } from '../../config/schema.js';
import { checkoutAt, type Workspace } from '../../config/workspace.js';
import { parentsOf } from '../../core/units/claim.js';
import { isAncestor } from '../../lib/git/history.js';
import { configAt } from '../repository/rules.js';
import type { Scene } from '../steps/wave-context.js';

export interface Rulebook extends Pick<Config, 'policy' | 'cost'> {
  commit: string;
  /** A checkout of the commit, with the job's variables and its own. It is made when first asked for. */
  open(): Promise<Workspace>;
}

const known = new WeakMap<Workspace, Map<string, Promise<Rulebook | null>>>();

/**
 * In the order of `commits`, and then that of the run's own commit: the ledger names the others, and a forged one could
 * name a commit from before the policy. The default rules, for which null stands, have neither a policy nor a cost.
 */
export async function rulebooksOf(scene: Scene, commits: readonly (string | null)[]): Promise<Rulebook[]> {
  const { workspace } = scene.context;
  const books = known.get(workspace) ?? new Map<string, Promise<Rulebook | null>>();
  known.set(workspace, books);
  const found: Rulebook[] = [];
  const { commit: head } = scene.reportBuilder;
  for (const commit of new Set([...commits, head])) {
    if (commit === null) continue;
    if (!books.has(commit)) books.set(commit, read(workspace, commit));
    const book = await books.get(commit);
    if (!book || (book.policy === undefined && book.cost === undefined)) continue;
    // The head of a pull request that is behind its base has older rules, not newer ones.
    const [ruling] = commits;
    if (commit === head && ruling && !(await isAncestor(workspace.git, ruling, head))) continue;
    const repeats = await Promise.all(found.map((earlier) => isSameBook(scene, earlier, book)));
    if (!repeats.includes(true)) found.push(book);
  }
  return found;
}

/** A cost command may run any file of its commit. So two commits agree only where they differ in the units' code alone. */
async function isSameBook({ context, checkout }: Scene, one: Rulebook, other: Rulebook): Promise<boolean> {
  const { git, prefix } = context.workspace;
  const changed = await git.list(['diff-tree', '-r', '-z', '--name-only', '--no-renames', one.commit, other.commit]);
  const units = new Set([...checkout.discovery.units.keys()].map((unit) => path.posix.join(prefix, unit)));
  units.delete(prefix);
  const policy = one.policy && path.posix.join(prefix, one.policy.path, '.').replace(/\/$/, '');
  return changed.every((file) => {
    const folders = parentsOf(file);
    if (policy === '.' || folders.some((folder) => folder === policy)) return /\.md$/.test(file);
    const isData = /\.(ya?ml|json)$/.test(file) && folders.some((folder) => units.has(folder));
    return isData || /\.(hcl|tf|tofu|tfvars|md)$/.test(file);
  });
}

async function read(workspace: Workspace, commit: string): Promise<Rulebook | null> {
  const config = await configAt(workspace, commit);
  if (config === null) return null;
  let checkout: Promise<Workspace> | undefined;
  const open = () => (checkout ??= checkoutAt(workspace, commit, config));
  return { commit, policy: config.policy, cost: config.cost, open };
}
