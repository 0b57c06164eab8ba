import { ANY } from '../core/units/pattern.js';
import { type Block, blocksOf, type HclFile } from './syntax.js';

/** Which files a binary reads. Terraform reads no `.tofu` file, and for OpenTofu `x.tofu` hides `x.tf`. */
export type Dialect = 'tofu' | 'terraform';

export function isReadBy(dialect: Dialect, name: string, siblings: readonly string[]): boolean {
  if (/\.tofu(\.json)?$/.test(name)) return dialect === 'tofu';
  return dialect === 'terraform' || !siblings.includes(name.replace(/\.tf(\.json)?$/, '.tofu$1'));
}

/** Patterns for the files that the binary ignores in every directory. */
export function unreadBy(dialect: Dialect | undefined): string[] | undefined {
  return dialect === 'terraform' ? [`${ANY}.tofu`, `${ANY}.tofu.json`] : undefined;
}

/** The `backend` or `cloud` block that counts in a module. A block in an override file wins. */
export function backendBlockOf({ files }: { files: ReadonlyMap<string, HclFile> }): Block | undefined {
  const rank = (name: string) => Number(/(^|[_/])override\.(tf|tofu)(\.json)?$/.test(name));
  return [...files]
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([, file]) => backendBlocksIn(file))
    .at(-1);
}

export function backendBlocksIn(file: HclFile): Block[] {
  return blocksOf(file, 'terraform').flatMap((block) => blocksOf(block, 'backend', 'cloud'));
}
