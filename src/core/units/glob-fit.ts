// Whether a glob stands for what its author is likely to have meant.
import { folderOf, parseGlob, tidyPath, withAllBelow } from '../../config/glob-syntax.js';
import { exactGlob } from './exact-glob.js';
import { literalMatcher, matcher, namedBy, withoutName } from './glob.js';

export type GlobCheck =
  | { kind: 'matches' }
  | { kind: 'unmatched' }
  /** It matches no unit, and names a folder of units. */
  | { kind: 'folder'; problem: string }
  /** It is the path of some units, and as a pattern it matches others. */
  | { kind: 'ambiguous'; problem: string };

export function checkGlob(glob: string, units: readonly string[]): GlobCheck {
  const isLiteral = literalMatcher(glob);
  if (/[*?[{(|!"]/.test(folderOf(glob) ?? glob) && units.some((unit) => isLiteral(withoutName(unit)))) {
    const matches = matcher([glob]);
    const other = units.find((unit) => matches(unit) && !isLiteral(unit) && !isLiteral(withoutName(unit)));
    if (other !== undefined || parseGlob(glob).negated) {
      const folder = folderOf(tidyPath(glob));
      const exact = folder === null ? exactGlob(tidyPath(glob)) : `${exactGlob(folder)}/**`;
      const reading = other === undefined ? 'it is a negation' : `it also matches ${other}`;
      const problem = `${glob} is a path here, but as a pattern ${reading}. For the path alone, write '${exact}'`;
      return { kind: 'ambiguous', problem };
    }
  }
  const names = namedBy(glob);
  if (units.some(names)) return { kind: 'matches' };
  if (![...foldersOf(units)].some(names)) return { kind: 'unmatched' };
  return {
    kind: 'folder',
    problem: `${glob} names a folder of units, and matches no unit. Write ${withAllBelow(glob)}`,
  };
}

function foldersOf(units: readonly string[]): Set<string> {
  const folders = new Set(units.length > 0 ? ['.'] : []);
  for (const unit of units) {
    for (const { index } of unit.matchAll(/\//g)) folders.add(unit.slice(0, index));
  }
  return folders;
}
