// `update_source_with_cas` turns a relative `source` into an address in Terragrunt's content store. That address is a hash
// of all that lies before the `//` of the stack's source, which may be the whole checkout with its `.git`. So it changes
// when the module does not, and is traced back to the directory that it was made of.
import path from 'node:path';
import { STACK_FILE, UNIT_FILE } from '../../core/units/file-names.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import { CAS_PREFIX } from '../configuration/source.js';
import type { Tree } from '../tree.js';

/** Adds to `tree.addresses` those in the copy of `template` at `place`. */
export function traceAddresses(tree: Tree, place: string, template: string): void {
  const addresses = new Map<string, string>();
  for (const name of [UNIT_FILE, STACK_FILE].filter((each) => tree.text(`${place}/${each}`)?.includes(CAS_PREFIX))) {
    const originals = sourcesIn(tree, path.join(template, name));
    for (const [block, source] of sourcesIn(tree, path.join(place, name))) {
      const original = originals.get(block);
      if (!source.startsWith(CAS_PREFIX) || original === undefined || original === source) continue;
      // A module keeps its part after `//`. The address of a template stands for all of its path.
      const [address = '', inside] = source.split('//');
      const [stored = ''] = inside === undefined ? [original] : original.split('//');
      addresses.set(address, path.resolve(template, stored));
    }
  }
  if (addresses.size > 0) tree.addresses.set(place, addresses);
}

/** Only a literal source can be rewritten. */
function sourcesIn(tree: Tree, file: string): Map<string, string> {
  const hcl = tree.hcl(file);
  return new Map(
    (hcl ? blocksOf(hcl, 'terraform', 'unit', 'stack') : []).flatMap((block) => {
      const source = attributeOf(block, 'source')?.value;
      return source?.kind === 'literal' ? [[[block.type, ...block.labels].join(' '), String(source.value)]] : [];
    }),
  );
}

/** Rewrites a generated file, given as Latin-1, so that it is the same in every checkout. */
export type Normalizer = (bytes: string) => string;

export function normalizerOf(tree: Tree): Normalizer {
  const latin1 = (text: string) => Buffer.from(text).toString('latin1');
  const stored = new Map([...tree.addresses.values()].flatMap((each) => [...each]));
  const root = latin1(tree.root);
  return (bytes) =>
    bytes
      .replace(/cas::\w+:[\da-f]+/g, (address) => latin1(stored.get(address) ?? address))
      // Values may hold `get_repo_root()`.
      .replaceAll(root, '\0');
}
