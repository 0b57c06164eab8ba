// What happens to units with a cloud identity where GitHub gives the job no OIDC token.
import { ciJobOf } from '../../ci/job.js';
import type { Workspace } from '../../config/workspace.js';
import { accessOf } from '../../core/units/identity.js';
import { UserError } from '../../lib/errors.js';

/** A job that could have had a token must not fall back on whatever else it can reach. */
export function refuseWithoutToken(workspace: Workspace, units: Iterable<string>): void {
  const unit = firstInNeed(workspace, units);
  const { oidc } = ciJobOf(workspace.tokens.env);
  if (unit === undefined || oidc.whyImpossible() !== null) return;
  throw new UserError(
    `terragucci.yml gives ${unit} a cloud identity, and this job cannot ask for an OIDC token. ${oidc.howToAllow}`,
  );
}

export function warnWithoutToken(workspace: Workspace, units: Iterable<string>): string[] {
  const excuse =
    firstInNeed(workspace, units) === undefined ? null : ciJobOf(workspace.tokens.env).oidc.whyImpossible();
  if (excuse === null) return [];
  return [`${excuse}, so the units run with the credentials at hand, not with the roles in terragucci.yml.`];
}

function firstInNeed({ config, tokens }: Workspace, units: Iterable<string>): string | undefined {
  if (tokens.available) return undefined;
  return [...units].find((unit) => Object.values(accessOf(config, unit).logins).some(Boolean));
}
