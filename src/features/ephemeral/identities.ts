// A copy runs a pull request's code, so whatever identity it needs, every pull request can take.
import type { Workspace } from '../../config/workspace.js';
import { accessOf, rolesSharedWithCopies, type SharedRole } from '../../core/units/identity.js';
import { UserError } from '../../lib/errors.js';
import { sharedWithCopies } from '../../workflow/trust/roles.js';

/**
 * Refuses a copy that would need an identity of real units. An AWS role that terragrunt.credentials gives to the copied
 * units and to none of the `others` reaches no further than those, so it is only warned of.
 */
export function checkIdentities(
  { config, tokens }: Workspace,
  copied: readonly string[],
  others: readonly string[],
): string[] {
  // Without a token no identity of terragucci.yml is used.
  if (!tokens.available) return [];
  const shared = rolesSharedWithCopies(config, copied);
  const wider = new Set(
    [config.oidc, ...others.map((unit) => accessOf(config, unit).logins)].map(({ aws }) => aws?.apply),
  );
  const isWide = ({ cloud, role }: SharedRole) => cloud !== 'aws' || wider.has(role);
  const faults = sharedWithCopies(shared.filter(isWide));
  if (faults.length > 0) throw new UserError([...faults, 'Nothing was applied.'].join('\n'));
  return sharedWithCopies(shared);
}
