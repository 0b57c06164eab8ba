import type { Api, Client } from '../client.js';
import type { PullRequest } from '../forge.js';
import { on, statusOf } from '../replies.js';
import { asking } from './failure.js';
import { authorOf } from './people.js';

export const READ_PULLS = '`pull-requests: read`';

export type Pull = Awaited<ReturnType<Client['rest']['pulls']['get']>>['data'];

export function readPull({ client, repository }: Api, number: number): Promise<Pull> {
  return asking(
    `read pull request #${number}`,
    READ_PULLS,
    async () => (await client.rest.pulls.get({ ...repository, pull_number: number })).data,
  );
}

export async function pullRequest(api: Api, number: number): Promise<PullRequest> {
  return fromPull(await readPull(api, number));
}

export function pullRequestOf({ client, repository }: Api, thread: number): Promise<PullRequest | null> {
  return asking(`look up #${thread}`, `${READ_PULLS} (for an issue, \`issues: read\`)`, async () => {
    try {
      return fromPull((await client.rest.pulls.get({ ...repository, pull_number: thread })).data);
    } catch (error) {
      if (statusOf(error) !== 404) throw error;
      // That is also the answer about a pull request that the token may not see.
      const issue = await client.rest.issues.get({ ...repository, issue_number: thread }).catch(on([410], null));
      if (issue?.data.pull_request) throw error;
      return null;
    }
  });
}

export function openPullRequests({ client, repository }: Api, branch: string): Promise<PullRequest[]> {
  const query = { ...repository, base: branch, state: 'open', per_page: 100 } as const;
  return asking(`list the pull requests into ${branch}`, READ_PULLS, async () =>
    (await client.paginate(client.rest.pulls.list, query)).map(fromPull),
  );
}

export function fromPull(pull: {
  number: number;
  state: string;
  merged_at: string | null;
  draft?: boolean;
  user: { login: string; type: string } | null;
  /** The repository is null where the fork was deleted. */
  head: { sha: string; ref: string; repo: { full_name: string } | null };
  base: { ref: string; repo: { full_name: string } };
}): PullRequest {
  const closed = pull.merged_at ? 'merged' : 'closed';
  return {
    number: pull.number,
    state: pull.state === 'open' ? 'open' : closed,
    head: pull.head.sha,
    headBranch: pull.head.ref,
    baseBranch: pull.base.ref,
    author: authorOf(pull.user).author,
    // Not `fork`, which is also true of a branch in a repository that is itself a fork.
    fromFork: pull.head.repo?.full_name !== pull.base.repo.full_name,
    draft: pull.draft ?? false,
  };
}
