import { CONFIG_FILE } from '../../config/load.js';
import type { Workspace } from '../../config/workspace.js';
import { UserError } from '../../lib/errors.js';
import { onPath } from '../../lib/on-path.js';
import type { Pin } from '../versions/pin.js';
import { pinningOf } from '../versions/pinning.js';
import { ask } from './ask.js';
import { isTool, misfit, stateOf, TOOLS } from './fit.js';
import { obtain } from './obtain.js';
import { permitIn } from './permit.js';
import type { Place } from './places.js';

const CDKTF_SERIES = '0.21';

/** Refuses a program, a name on PATH or a path, that is missing or too old. */
export async function checkBinary(program: string, place: Place): Promise<void> {
  const reason = misfit(program, await ask(program, place));
  if (reason !== undefined) throw new UserError(reason);
}

/** Refuses a cdktf, a name on PATH or a path, of any series but the one whose manifest is understood. */
export async function checkCdktf(program: string, workspace: Workspace): Promise<void> {
  const found = await ask(program, workspace.newest ?? workspace);
  if (found.kind === 'release' && found.version.startsWith(`${CDKTF_SERIES}.`)) return;
  // A wrapper script or a source build tells no number, and the manifest is checked anyway.
  if (found.kind === 'unnumbered') return;
  const state = stateOf(program, found);
  throw new UserError(`cdktf ${state}. terragucci runs cdktf ${CDKTF_SERIES}: install cdktf-cli@${CDKTF_SERIES}.`);
}

/** Refuses where the Terragrunt that lists the units is missing, too old or not the pinned release. */
export async function checkTerragrunt(workspace: Workspace): Promise<void> {
  if ((await pinnedTerragrunt(workspace)) === undefined) await checkBinary('terragrunt', workspace.newest ?? workspace);
}

/** The Terragrunt for what concerns no single unit. Why it cannot be had is for `checkTerragrunt` to say. */
export async function usualTerragrunt(workspace: Workspace): Promise<string> {
  return (await pinnedTerragrunt(workspace).catch(() => undefined)) ?? 'terragrunt';
}

/** The release to install of a tool that setting up has left out, since only a deleted root still needs it. */
export function unforeseen(program: string, place: Place): Pin | undefined {
  if (!isTool(program) || onPath([program], place).length > 0 || !permitIn(place.env)) return undefined;
  return { kind: 'exact', version: TOOLS[program].preferred, source: CONFIG_FILE };
}

async function pinnedTerragrunt(checkout: Workspace): Promise<string | undefined> {
  const workspace = checkout.newest ?? checkout;
  const pin = pinningOf(workspace)().terragrunt ?? unforeseen('terragrunt', workspace);
  return pin && obtain({ program: 'terragrunt', pin, isUsual: true }, workspace, permitIn(workspace.env));
}
