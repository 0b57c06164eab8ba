// What `github_app` adds to the workflow. The App's key is an environment's secret, because a pull request can read
// any secret of the repository.
import { APP_VARIABLES } from '../../config/schema.js';
import { UsageError } from '../../lib/errors.js';
import { environmentOf, environmentValue } from './environments.js';
import { block, flat, type Lines, scalar } from './lines.js';
import type { Shape } from './settings.js';

const SECRET = APP_VARIABLES.privateKey;

/**
 * For each step that writes the ledger on an applying branch. zizmor would report the secret in the jobs that share
 * such a step and skip it.
 */
export const appInputs = ({ app }: Shape): Lines =>
  app === null
    ? []
    : [`app-id: ${scalar(app.id)}`, `app-private-key: \${{ secrets.${SECRET} }} # zizmor: ignore[secrets-outside-env]`];

/** For each job that has such a step, and no reviewers. */
export function appEnvironment(shape: Shape): Lines {
  const name = environmentValue(shape, 'apply');
  if (name === null) return [];
  // GitHub Enterprise Server rejects a workflow that has the key `deployment`.
  return block('environment:', `name: ${scalar(name)}`, !shape.enterpriseServer && 'deployment: false');
}

export function refuseUnworkableApp({ app, forge, locksOnPlan, ephemeral }: Shape): void {
  if (app === null) return;
  if (forge !== 'github') {
    throw new UsageError(
      `terragucci.yml: --forge ${forge} cannot have \`github_app\`, as it has no Apps. Remove the key.`,
    );
  }
  const faults = flat([locksOnPlan && '`locks: plan`', ephemeral && '`ephemeral`']);
  if (!app.restrictsLedger || faults.length === 0) return;
  throw new UsageError(
    `terragucci.yml: \`github_app.restrict_ledger\` cannot go with ${faults.join(' or ')}. A pull request's job would have ` +
      "to write the ledger, and any pull request could read the App's key there. " +
      `Remove ${faults.join(' and ')}, or remove \`restrict_ledger\` and its ruleset.`,
  );
}

/** What is left to do in GitHub, a sentence each. */
export function appSetUp(shape: Shape): Lines {
  const { app, environment } = shape;
  if (app === null) return [];
  const perBranch = (branch: string) =>
    `Create the environment ${environmentOf(shape, 'apply', branch) ?? ''} without reviewers, and limit it to ${branch} ` +
    `before any role trusts it. Store the App's private key as the secret ${SECRET} there` +
    (environment ? ` and in ${environmentOf(shape, 'reviewed', branch) ?? ''}.` : '.');
  return [
    `Install the GitHub App ${app.id} on this repository, with write access to contents and pull requests.`,
    [shape.branch, ...shape.mapped].map(perBranch),
    "Keep the key out of the repository's and the organization's secrets, which anyone who can push a branch can read. " +
      'A private repository has environments only with GitHub Pro, Team or Enterprise.',
    app.restrictsLedger &&
      'Add a ruleset that restricts creations and updates of the branch terragucci/ledger, with the App on its bypass list.',
  ];
}
