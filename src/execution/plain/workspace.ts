import type { PlainRootSettings } from '../../core/units/unit.js';
import type { Dialect } from '../../hcl/dialect.js';
import type { Env } from '../../lib/process.js';
import { declaredBackend, isHosted } from './backend.js';

/** `env` with the root's workspace. One that was selected by hand in `directory` is no part of any commit. */
export async function inWorkspace(
  plain: PlainRootSettings,
  directory: string,
  dialect: Dialect,
  env: Env,
): Promise<Env> {
  const named = plain.workspace ?? env.TF_WORKSPACE;
  if (named) return { ...env, TF_WORKSPACE: named };
  return isHosted(await declaredBackend(directory, dialect)) ? env : { ...env, TF_WORKSPACE: 'default' };
}
