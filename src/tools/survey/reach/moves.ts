import path from 'node:path';
import { renamesBetween } from '../../git/changes.js';
import type { Layout } from '../layout.js';
import { isCode, VALUES_FILE } from '../names.js';

interface Candidate {
  name: string;
  module: string;
  /** Null where the unit is committed. */
  generated: { label: string | null; values: string } | null;
  text: string;
}

/** Which of the units that are `gone` became which of the `fresh` ones. Both are directories of their checkouts. */
export async function movesBetween(
  base: Layout,
  gone: string[],
  head: Layout,
  fresh: string[],
): Promise<Map<string, string>> {
  const moves = new Map<string, string>();
  const [old, added] = [candidatesOf(base, gone), candidatesOf(head, fresh)];
  for (const module of new Set(old.map((each) => each.module))) {
    const free = (side: Candidate[], taken: Iterable<string>) => {
      const names = new Set(taken);
      return side.filter((each) => each.module === module && !names.has(each.name));
    };
    // All units of one template look alike to git, so generated ones are paired by their block or their values.
    for (const key of ['label', 'values'] as const) {
      for (const { name, generated, text } of free(old, moves.keys())) {
        const isTwin = (other: Candidate) =>
          other.generated?.[key] === generated?.[key] && (key === 'label' || other.text === text);
        const twin = generated && generated[key] !== null ? free(added, moves.values()).find(isTwin) : undefined;
        if (twin) moves.set(name, twin.name);
      }
    }
    for (const generated of [false, true]) {
      const from = free(old, moves.keys()).filter((each) => (each.generated !== null) === generated);
      const to = free(added, moves.values()).filter((each) => !generated || each.generated === null);
      if (from.length === 0 || to.length === 0) continue;
      const texts = (side: Candidate[]) => new Map(side.map(({ name, text }) => [name, text]));
      const { git, scratch } = head.workspace;
      for (const pair of await renamesBetween(git, scratch, { old: texts(from), new: texts(to) })) moves.set(...pair);
    }
  }
  return moves;
}

function candidatesOf({ tree, units, origins }: Layout, dirs: readonly string[]): Candidate[] {
  return dirs.flatMap((dir) => {
    const reading = units.get(dir);
    if (reading === undefined) return [];
    const textOf = (file: string) => (tree.text(file) ?? '').replaceAll(tree.root, '');
    // A module that is the unit's own directory moves with it.
    const own = ['', tree.inRepository(dir)].includes(reading.module.identity);
    const code = own ? tree.files(dir).filter(isCode).sort() : [];
    const origin = origins.get(dir);
    return {
      name: tree.name(dir),
      module: own ? '' : reading.module.identity,
      generated: origin ? { label: origin.label, values: textOf(path.join(dir, VALUES_FILE)) } : null,
      text: [reading.file, ...code.map((name) => path.join(dir, name))].map(textOf).join('\n'),
    };
  });
}
