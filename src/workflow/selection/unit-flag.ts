import { parseGlob } from '../../config/globs.js';
import { checkGlob, matcher } from '../../core/units/glob.js';
import type { Units } from '../../core/units/unit.js';
import { UsageError } from '../../lib/errors.js';
import type { OtherBranchOf } from '../repository/branches.js';

/**
 * The units that `--unit` names, each with its reason. A glob that names no unit is probably a typo, and stops the run.
 */
export function selectUnits(
  globs: readonly string[],
  units: Units,
  otherBranchOf: OtherBranchOf = () => null,
): Map<string, string> {
  const all = [...units.keys()];
  const running = all.filter((path) => units.get(path)?.excluded === null);
  refuseWrongFlag('--unit', globs, all);
  const isSelected = matcher(globs);
  const selected = new Map(running.filter(isSelected).map((path) => [path, 'it was asked for']));
  for (const glob of globs) {
    const matches = matcher([glob]);
    const paths = running.filter(matches);
    if (paths.length === 0) {
      const why = all.some(matches) ? 'only excluded units' : 'no unit';
      throw new UsageError(`${glob} matches ${why}. ${LIST_THEM}`);
    }
    const [owner = null] = paths.some((path) => otherBranchOf(path) === null) ? [] : paths.map(otherBranchOf);
    if (owner !== null) throw new UsageError(`${glob} matches only units that the branch ${owner} applies. Run there.`);
  }
  if (globs.length > 0 && selected.size === 0) throw new UsageError(`Together, ${globs.join(' and ')} leave no unit.`);
  return selected;
}

const LIST_THEM = 'List the units with: terragucci detect --all';

/** Refuses the globs of a flag where one is empty, names a folder of units, or leaves out no unit with its `!`. */
export function refuseWrongFlag(flag: string, globs: readonly string[], units: readonly string[]): void {
  if (globs.includes('')) throw new UsageError('A glob of units is empty. Give a path, such as live/app.');
  const fits = globs.map((glob) => ({ glob, fit: checkGlob(glob, units) }));
  const problems = fits.flatMap(({ fit }) => ('problem' in fit ? `${flag}: ${fit.problem}` : []));
  const unmatched = fits.filter(({ fit }) => fit.kind === 'unmatched').map(({ glob }) => glob);
  if (problems.length === 0 && !unmatched.some((glob) => parseGlob(glob).negated)) return;
  throw new UsageError([...problems, ...unmatched.map((glob) => `${glob} matches no unit. ${LIST_THEM}`)].join('\n'));
}
