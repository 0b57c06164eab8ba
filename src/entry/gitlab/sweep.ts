// The sweep's job sees the protected variables, so each copy is destroyed in the pipeline of its own merge request.
import { runManualJob } from '../../ci/gitlab/merge-request-pipelines.js';
import { jobName, suffixOf } from '../../ci/gitlab/names.js';
import { GITLAB_TOKENS, siteOf } from '../../ci/site.js';
import { sweepElsewhere } from '../../features/ephemeral/down.js';
import { gitLabApi } from '../../lib/api/gitlab.js';
import { messageOf, UserError } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import type { Job } from '../jobs/job.js';
import { ownBranch } from '../jobs/request.js';

export async function runSweep(job: Job): Promise<Report> {
  const context = await job.opened();
  const { prefix, signal } = context.workspace;
  const { env } = process;
  const { apiUrl, repository = '' } = siteOf(env);
  const api = gitLabApi({ apiUrl, repository, signal, token: env[GITLAB_TOKENS.ledger] ?? '' });
  const name = jobName('copy-down', suffixOf(prefix));
  return sweepElsewhere(context, await ownBranch(job), async (number) => {
    const byHand = `This command also destroys it: terragucci ephemeral down --pr ${number}`;
    const { url, earlier } = await runManualJob(api, env, number, name).catch((error: unknown) => {
      throw new UserError(`${messageOf(error)} ${byHand}`);
    });
    // That job is allowed to fail, so nobody else would hear of a copy that stays.
    if (earlier === undefined) return url;
    throw new UserError(
      `The job ${earlier} has left the copy, and its log says why. It runs again as ${url}. ${byHand}`,
    );
  });
}
