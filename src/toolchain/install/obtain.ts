import { CONFIG_FILE } from '../../config/load.js';
import { UserError } from '../../lib/errors.js';
import { onPath } from '../../lib/on-path.js';
import { admits, faultOf, type Pin, titled } from '../versions/pin.js';
import { ask } from './ask.js';
import { isTool, misfit, stateOf } from './fit.js';
import { installTool } from './install.js';
import type { Permit } from './permit.js';
import { type Place, shelved } from './places.js';

export interface Want {
  /** A name, or the path of the only program that will do. */
  program: string;
  pin: Pin;
  /** Where a version manager is asked. */
  directory?: string;
  /** Whether it is the working directory's own pin, and not that of some units. */
  isUsual?: boolean;
}

/** The path of a program that meets the pin: one that is there, else with a `permit` its maker's release. */
export async function obtain(want: Want, place: Place, permit: Permit | undefined): Promise<string> {
  const { program, pin, directory } = want;
  const fault = faultOf(program, pin);
  if (fault !== undefined) throw new UserError(fault);

  const isPath = program.includes('/');
  const folders = isPath ? [] : shelved(program, place).filter(({ version }) => admits(pin, version));
  const inFolders = folders.map(({ file }) => file);
  const names = pin.kind === 'exact' ? ['-', '_', ''].map((joint) => program + joint + pin.version) : [];
  const usual = isPath ? [program] : [...onPath([program], place), ...onPath(names, place)];
  // A version manager's own folder comes before its proxy, which may pick another release in a module's directory.
  const files = pin.kind === 'exact' ? [...inFolders, ...usual] : [...usual, ...inFolders];
  let unnumbered: string | undefined;
  for (const file of files) {
    const found = await ask(file, place, directory);
    if (misfit(program, found) !== undefined) continue;
    if (found.kind === 'release' ? admits(pin, found.version) : inFolders.includes(file)) return file;
    if (found.kind === 'unnumbered') unnumbered ??= file;
  }

  // Terragrunt takes such a build for 0.0.0, so it meets no constraint.
  const isEnforced = pin.kind === 'exact' && pin.key === 'terragrunt_version_constraint';
  if (unnumbered !== undefined && program === 'terragrunt' && !isEnforced) {
    if (want.isUsual || pin.kind === 'loose' || !permit) return unnumbered;
  }
  if (permit && isTool(program)) {
    if (pin.kind === 'exact') return installTool(program, pin.version, place, permit);
    if (pin.kind === 'loose') {
      const { newestRelease } = await import('./newest.js');
      return installTool(
        program,
        await newestRelease(program, pin, { ...permit, scratch: place.scratch }),
        place,
        permit,
      );
    }
  }
  throw new UserError(await absenceOf(want, place));
}

async function absenceOf({ program, pin, directory }: Want, place: Place): Promise<string> {
  const found = await ask(program, place, directory);
  const isUsable = found.kind === 'release' && misfit(program, found) === undefined;
  const isSetting = pin.kind === 'exact' && pin.source === CONFIG_FILE;
  const mismatch = isUsable && isSetting ? misfit(program, found, pin.version) : undefined;
  const asked = `${pin.source} pins ${titled(program, pin)}${pin.kind === 'exact' && pin.key ? ` in ${pin.key}` : ''}`;
  const advice = `Install ${pin.kind === 'exact' ? 'that release' : 'a release that fits'}, or change the pin.`;
  return mismatch ?? `${asked}, but ${program} ${stateOf(program, found)}. ${advice}`;
}
