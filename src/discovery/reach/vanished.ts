import path from 'node:path';
import { isInside } from '../../core/units/file-names.js';
import { matcher } from '../../core/units/glob.js';
import { guessRenames } from '../../core/units/lookalike.js';
import type { Reach } from '../../core/units/survey.js';
import type { Estate } from '../estate.js';
import { excludes } from '../exclusions.js';
import type { Layout } from '../layout.js';
import { codeOfRoot } from '../traits.js';
import type { Base } from './base.js';

/** Whether `vanishedSince` could find anything among the units of `old`. */
export function lacksAny({ layout: head }: Estate, old: Layout): boolean {
  return [...old.units.keys()].some((dir) => !head.units.has(path.join(head.tree.dir, old.tree.name(dir))));
}

/** The units of the base that the working tree does not have. */
export async function vanishedSince(
  base: Base,
  { layout: head, units }: Estate,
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
