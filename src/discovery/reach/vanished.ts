import path from 'node:path';
import { isCode, isInside } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import { guessRenames } from '../../core/units/lookalike.js';
import type { Reach, VanishedUnit } from '../../core/units/reach.js';
import { projectOf } from '../../core/units/settings.js';
import { isLocated, mayBeReadAt } from '../../core/units/state-reads.js';
import { codeOfRoot, type Layout } from '../graph/layout.js';
import { type UnitGraph, excludes } from '../graph/unit-graph.js';
import type { ParsedRoot } from '../plain/root.js';
import type { Base } from './base.js';

/** Whether `vanishedSince` could find anything among the units of `old`. */
export function lacksAny({ layout: head }: UnitGraph, old: Layout): boolean {
  return [...old.units.keys()].some((dir) => !head.units.has(path.join(head.tree.dir, old.tree.name(dir))));
}

/** The units of the base that the working tree does not have. */
export async function vanishedSince(
  base: Base,
  { layout: head, units }: UnitGraph,
): Promise<Pick<Reach, 'vanished' | 'warnings'>> {
  const old = await base.layout();
  const here = (dir: string) => path.join(head.tree.dir, old.tree.name(dir));
  const there = (dir: string) => path.join(old.tree.dir, head.tree.name(dir));
  const warnings: string[] = [];
  const gone = [...old.units.keys()].filter((dir) => {
    const now = head.others.get(here(dir));
    if (now === undefined || now === 'leftover')
      return !head.units.has(here(dir)) && !head.plain.has(old.tree.name(dir));
    const kind = now === 'root' ? 'only included by others' : 'a template';
    warnings.push(`${old.tree.name(dir)} was a unit and is now ${kind}. Whatever it applied is not destroyed.`);
    return false;
  });
  if (gone.length === 0) return { vanished: [], warnings };

  const fresh = [...head.units.keys()].filter((dir) => units.has(head.tree.name(dir)) && !old.units.has(there(dir)));
  const codesOf = (layout: Layout, dirs: string[]) =>
    new Map(dirs.map((dir) => layout.tree.name(dir)).map((name) => [name, codeOfRoot(layout, name)]));
  const moves = guessRenames(codesOf(old, gone), codesOf(head, fresh));
  const estate = await base.estate();
  const isExcluded = matcher(head.workspace.config.terragrunt.exclude);
  const vanished = gone.map((dir) => {
    const name = old.tree.name(dir);
    // Where it cannot be told that a unit was ours to run, it is not ours to destroy.
    const ran = base.config !== null && estate?.units.get(name)?.excluded === null;
    const spared = excludes(estate?.exclusions.get(name) ?? null, 'destroy');
    const unseen = old.origins.has(dir) && [...head.stacks.skipped.keys()].some((stack) => isInside(stack, here(dir)));
    return { path: name, movedTo: moves.get(name) ?? null, excluded: !ran || spared || unseen || isExcluded(name) };
  });
  return { vanished, warnings };
}

/** The plain roots and stacks of the base that the working tree does not have. */
export async function plainGone(base: Base, { layout: head, units }: UnitGraph): Promise<Omit<Reach, 'direct'>> {
  const old = await base.layout();
  const gone = [...old.plain.values()].filter(({ name }) => !units.has(name));
  const fresh = [...head.plain.values()].filter(({ name }) => !old.plain.has(name));
  const moves = gone.length > 0 && fresh.length > 0 ? movesBetween(old, gone, head, fresh) : undefined;
  const excludes = [old, head].map(({ workspace }) => matcher(workspace.config.terragrunt.exclude));
  const isExcluded = (name: string) => excludes.some((matches) => matches(name));
  const [vanished, warnings]: [VanishedUnit[], string[]] = [[], []];
  for (const reading of gone) {
    const { name } = reading;
    const movedTo = moves?.get(name) ?? null;
    if (movedTo === null && !isDeleted(reading, old, head)) {
      warnings.push(`${name} was a root and is no longer found as one. Whatever it applied is not destroyed.`);
    } else vanished.push({ path: name, movedTo, excluded: base.config === null || isExcluded(name) });
  }
  return { vanished, warnings };
}

function movesBetween(old: Layout, gone: ParsedRoot[], head: Layout, fresh: ParsedRoot[]) {
  const moves = new Map<string, string>();
  const pair = (isTwin: (from: ParsedRoot, to: ParsedRoot) => boolean) => {
    for (const from of gone.filter(({ name }) => !moves.has(name))) {
      const taken = new Set(moves.values());
      const twin = fresh.find((to) => !taken.has(to.name) && isTwin(from, to));
      if (twin) moves.set(from.name, twin.name);
    }
  };
  const addressesOf = ({ module }: ParsedRoot) => module?.addresses.filter(isLocated) ?? [];
  pair((from, to) => addressesOf(from).some((address) => addressesOf(to).some((other) => mayBeReadAt(address, other))));
  // The only root of a directory gets a name, or loses it.
  pair(({ entry: from }, { entry: to }) => from.path === to.path && (from.name === undefined || to.name === undefined));

  const codesOf = (layout: Layout, own: ParsedRoot[], other: Layout, paired: Iterable<string>) => {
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
function isDeleted({ name, entry }: ParsedRoot, old: Layout, { tree }: Layout): boolean {
  return (
    projectOf(old.workspace.config, name) !== undefined || !tree.files(path.resolve(tree.dir, entry.path)).some(isCode)
  );
}
