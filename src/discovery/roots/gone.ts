import path from 'node:path';
import { isCode } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import { guessRenames } from '../../core/units/lookalike.js';
import { projectOf } from '../../core/units/settings.js';
import { isLocated, mayBeReadAt } from '../../core/units/state-reads.js';
import type { Reach, Vanished } from '../../core/units/survey.js';
import type { Estate } from '../estate.js';
import type { Layout } from '../layout.js';
import type { Base } from '../reach/base.js';
import { codeOfRoot } from '../traits.js';
import type { PlainReading } from './reading.js';

/** The plain roots and stacks of the base that the working tree does not have. */
export async function plainGone(base: Base, { layout: head, units }: Estate): Promise<Omit<Reach, 'direct'>> {
  const old = await base.layout();
  const gone = [...old.plain.values()].filter(({ name }) => !units.has(name));
  const fresh = [...head.plain.values()].filter(({ name }) => !old.plain.has(name));
  const moves = gone.length > 0 && fresh.length > 0 ? movesBetween(old, gone, head, fresh) : undefined;
  const excludes = [old, head].map(({ workspace }) => matcher(workspace.config.terragrunt.exclude));
  const isExcluded = (name: string) => excludes.some((matches) => matches(name));
  const [vanished, warnings]: [Vanished[], string[]] = [[], []];
  for (const reading of gone) {
    const { name } = reading;
    const movedTo = moves?.get(name) ?? null;
    if (movedTo === null && !isDeleted(reading, old, head)) {
      warnings.push(`${name} was a root and is no longer found as one. Whatever it applied is not destroyed.`);
    } else vanished.push({ path: name, movedTo, excluded: base.config === null || isExcluded(name) });
  }
  return { vanished, warnings };
}

function movesBetween(old: Layout, gone: PlainReading[], head: Layout, fresh: PlainReading[]) {
  const moves = new Map<string, string>();
  const pair = (isTwin: (from: PlainReading, to: PlainReading) => boolean) => {
    for (const from of gone.filter(({ name }) => !moves.has(name))) {
      const taken = new Set(moves.values());
      const twin = fresh.find((to) => !taken.has(to.name) && isTwin(from, to));
      if (twin) moves.set(from.name, twin.name);
    }
  };
  const addressesOf = ({ module }: PlainReading) => module?.addresses.filter(isLocated) ?? [];
  pair((from, to) => addressesOf(from).some((address) => addressesOf(to).some((other) => mayBeReadAt(address, other))));
  // The only root of a directory gets a name, or loses it.
  pair(({ entry: from }, { entry: to }) => from.path === to.path && (from.name === undefined || to.name === undefined));

  const codesOf = (layout: Layout, own: PlainReading[], other: Layout, paired: Iterable<string>) => {
    const taken = new Set(paired);
    const shared = new Set([...other.plain.values()].map(({ entry }) => entry.path));
    const alone = own.filter(({ name, entry }) => !taken.has(name) && !shared.has(entry.path));
    return new Map(alone.map(({ name }) => [name, codeOfRoot(layout, name)]));
  };
  const deleted = gone.filter((reading) => isDeleted(reading, old, head));
  const [before, after] = [codesOf(old, deleted, head, moves.keys()), codesOf(head, fresh, old, moves.values())];
  return new Map([...moves, ...guessRenames(before, after)]);
}

/** A root that was only found by its backend is not deleted while its code remains. */
function isDeleted({ name, entry }: PlainReading, old: Layout, { tree }: Layout): boolean {
  return (
    projectOf(old.workspace.config, name) !== undefined || !tree.files(path.resolve(tree.dir, entry.path)).some(isCode)
  );
}
