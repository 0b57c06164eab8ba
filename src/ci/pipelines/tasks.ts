// The tokens, variables and protections that the pipeline counts on, in the order in which to set them up.
import type { Config } from '../../config/schema.js';
import { JOB_PREFIX, jobName, suffixOf } from '../gitlab/names.js';
import { GITLAB_TOKENS } from '../site.js';
import type { WorkflowSpec } from '../workflows/spec.js';
import { withLines } from './conflicts.js';
import { schedulesOf } from './schedules.js';
import { MAIN_FILE } from './written.js';

const token = (role: string) => `an access token with the role ${role} and the scope api`;
const PROTECTED = 'masked, protected variable';

/** A comment reaches the pipeline of a mapped branch as a variable, which the ledger's account must be allowed to set. */
export const handsCommentsOn = ({ mapped }: WorkflowSpec, { comments }: Config) => comments && mapped.length > 0;

/** Protections come before the secrets that they guard. */
export function beforeMerging(spec: WorkflowSpec, config: Config): string[] {
  const { planOnly, branch, mapped, webhooks } = spec;
  const notes =
    `Make ${token('Reporter')}, and store it as the masked variable ${GITLAB_TOKENS.notes}, not protected. ` +
    "Where the project has no access tokens, as on gitlab.com's free tier, use an account that you make for it.";
  const key = (kind: string) => `".${JOB_PREFIX}${kind}${suffixOf(spec.directory)}"`;
  const logIn = spec.oidc
    ? 'Have each cloud role trust what is listed above, and nothing else.'
    : `Add your cloud log-in to ${MAIN_FILE}, as before_script of the key ${key('')}` +
      (planOnly ? '.' : `, and the one that applies under ${key('-apply')}. Protect every variable of the second.`);
  if (planOnly) return [notes, logIn];
  const isOwner = handsCommentsOn(spec, config);
  const variablesRole = isOwner ? 'Owner' : 'no one, or to Owner where you need them';
  const developer = `${token('Developer')} as the ${PROTECTED} ${GITLAB_TOKENS.developer}`;
  const planKey = `the ${PROTECTED} TERRAGUCCI_PLAN_KEY (openssl rand -hex 32)`;
  return [
    withLines('Protect these branches, and let Developers push to no protected branch or tag:', [
      ...[branch, ...mapped].map((name) => `${name}: push by no one, no force push`),
      'terragucci/ledger: push by Maintainers, merge by no one, no force push',
    ]),
    withLines("In the project's settings:", [
      'turn on "Pipelines must succeed", and do not count skipped pipelines as successful',
      `set the minimum role to use pipeline variables to ${variablesRole}`,
      "give merge requests' pipelines no protected variables, and job tokens no right to push",
      "keep the caches of protected branches apart, and forks' pipelines out of this project",
    ]),
    notes,
    `Make ${token(isOwner ? 'Owner' : 'Maintainer')}, and store it as the ${PROTECTED} ${GITLAB_TOKENS.ledger}.`,
    spec.shares
      ? `Set ${planKey}. Without it one job plans and applies each wave, whatever waves.jobs says.`
      : `Optionally set ${planKey}, so that an approval applies the very files that were planned.`,
    config.respond.drift !== 'issue'
      ? `Store ${developer}: respond.drift asks for a merge request, and that account opens it.`
      : spec.ephemeral
        ? `Store ${developer}: with that account the sweep starts the job that destroys a copy.`
        : config.comments && `Optionally store ${developer}, for /terragucci plan and to have formatting pushed.`,
    spec.ephemeral &&
      'In the project that ephemeral.ledger names, make an access token that can push, and store it here as the masked ' +
        `variable ${GITLAB_TOKENS.copies}, not protected.`,
    webhooks.map((name) => `Set the ${PROTECTED} ${name} to the URL that notify posts to.`),
    logIn,
  ]
    .flat()
    .filter((task) => task !== false);
}

/** These would start pipelines that have no job until the merge. */
export function afterMerging(spec: WorkflowSpec, config: Config, projectApi: string): string[] {
  if (spec.planOnly) return [];
  return [
    withLines(
      'After the merge, create these pipeline schedules as a Maintainer, in the time zone UTC:',
      schedulesOf(spec).map(({ description, cron, branch }) => `"${description}" at ${cron} on ${branch}`),
    ),
    config.comments
      ? withLines(
          'Then make a pipeline trigger token, and a webhook for comments and merge request events with this URL. ' +
            'Mask the token in it, and test the webhook with a comment, so that doctor can tell whether GitLab takes its calls:',
          [`${projectApi}/ref/${encodeURIComponent(spec.branch)}/trigger/pipeline?token=TOKEN`],
        )
      : `GitLab starts no pipeline for a comment, so after an approval run the job ${jobName('resume', suffixOf(spec.directory))}. ` +
        'For commands that work at once, set `comments: true` and run init again.',
  ];
}
