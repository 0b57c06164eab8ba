// Which commands take -var and -var-file besides `plan`. That differs between the binaries and their releases.
import lt from 'semver/functions/lt.js';
import type { Found } from '../../toolchain/install/fit.js';

export interface VariableFlags {
  /** Those of `output`, `show` and `state` that take them. */
  readers: string[];
  /**
   * What the `apply` of a saved plan does about variables.
   * - `all`: it takes the flags, and refuses any value that differs from the plan's, also one from the environment.
   * - `ephemeral`: it takes the flags, and needs only the variables that the plan does not hold.
   * - `none`: it refuses the flags, and reads the environment only to decrypt the plan and the state.
   * - `unknown`: it may do any of these.
   */
  apply: 'all' | 'ephemeral' | 'none' | 'unknown';
}

/** `found` is what the binary has said of itself. */
export function variableFlagsOf(found: Found | undefined): VariableFlags {
  const release = found?.kind === 'release' ? found : undefined;
  const isBefore = (next: string) => release !== undefined && lt(release.version, `${next}-0`, { loose: true });
  if (release?.tool === 'terraform')
    return { readers: isBefore('1.15.0') ? [] : ['show', 'state'], apply: 'ephemeral' };
  const readers = ['output', 'show', 'state'];
  return { readers, apply: release?.tool !== 'tofu' ? 'unknown' : isBefore('1.11.0') ? 'none' : 'all' };
}
