// What happens to units with a cloud identity where GitHub gives the job no OIDC token.
import fs from 'node:fs';
import { z } from 'zod';
import type { Workspace } from '../../config/workspace.js';
import { accessOf } from '../../core/units/identity.js';
import { siteOf } from '../../forge/site.js';
import { UserError } from '../../lib/errors.js';
import type { Env } from '../../lib/process.js';

/** A job that could have had a token must not fall back on whatever else it can reach. */
export function refuseWithoutToken(workspace: Workspace, units: Iterable<string>): void {
  const unit = firstInNeed(workspace, units);
  if (unit === undefined || excuseOf(workspace.tokens.env) !== null) return;
  const advice =
    siteOf(workspace.tokens.env).kind === 'gitea'
      ? 'On Forgejo, add `enable-openid-connect: true` to the workflow. Gitea has no OIDC.'
      : 'Add `id-token: write` to the `permissions` of the job.';
  throw new UserError(
    `terragucci.yml gives ${unit} a cloud identity, and this job cannot ask for an OIDC token. ${advice}`,
  );
}

export function warnWithoutToken(workspace: Workspace, units: Iterable<string>): string[] {
  const excuse = firstInNeed(workspace, units) === undefined ? null : excuseOf(workspace.tokens.env);
  if (excuse === null) return [];
  return [`${excuse}, so the units run with the credentials at hand, not with the roles in terragucci.yml.`];
}

function firstInNeed({ config, tokens }: Workspace, units: Iterable<string>): string | undefined {
  if (tokens.available) return undefined;
  return [...units].find((unit) => Object.values(accessOf(config, unit).logins).some(Boolean));
}

const side = z.object({ repo: z.object({ full_name: z.string() }).nullable() });
const eventSchema = z.object({ pull_request: z.object({ head: side, base: side }) });

/** Why no permission would help, or null. */
function excuseOf({ GITHUB_ACTIONS, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH }: Env): string | null {
  if (GITHUB_ACTIONS !== 'true') return 'There is no OIDC token outside GitHub Actions';
  if (GITHUB_EVENT_NAME !== 'pull_request' || !GITHUB_EVENT_PATH) return null;
  const pull = eventSchema.safeParse(JSON.parse(fs.readFileSync(GITHUB_EVENT_PATH, 'utf8'))).data?.pull_request;
  const isFork = pull !== undefined && pull.head.repo?.full_name !== pull.base.repo?.full_name;
  return isFork ? "GitHub gives a fork's pull request no OIDC token" : null;
}
