import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../errors.js';
import type { Comment, CommitStatus, Forge, PullRequest } from './forge.js';
import { withAuthorship } from './github/authorship.js';
import { type Client, connect, RETRIES } from './github/client.js';
import { lacksPermission, on, refusalOf, statusOf } from './github/failure.js';
import { mergedPullRequests } from './github/merged.js';

export interface GitHubSettings {
  token: string;
  apiUrl: string;
  /** `OWNER/REPO` */
  repository: string;
  /** The first wait before a failed call is repeated. */
  backoffMs?: number;
}

export function gitHub({ token, apiUrl, repository, backoffMs = 1000 }: GitHubSettings): Forge {
  const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
  if (!owner || !repo) throw new UsageError(`The repository must be named OWNER/REPO, not "${repository}".`);
  // An invalid header's error would print the token.
  if (!/^[!-~]+$/.test(token)) throw new UsageError('The GitHub token is empty, or holds a space or a line break.');
  return new GitHub(connect(token, apiUrl, backoffMs), { owner, repo }, backoffMs);
}

const READ_THREAD = '`pull-requests: read` (for an issue, `issues: read`)';
const WRITE_THREAD = '`pull-requests: write` (for an issue, `issues: write`)';
const READ_PULLS = '`pull-requests: read`';

class GitHub implements Forge {
  constructor(
    private readonly client: Client,
    private readonly repository: { owner: string; repo: string },
    private readonly backoffMs: number,
  ) {}

  async comments(thread: number): Promise<Comment[]> {
    return (await this.thread(thread)).map(({ comment }) => comment);
  }

  async ownComments(thread: number): Promise<Comment[]> {
    return (await this.thread(thread)).filter(({ own }) => own).map(({ comment }) => comment);
  }

  async addComment(thread: number, body: string): Promise<void> {
    await asking(`comment on #${thread}`, WRITE_THREAD, () =>
      this.createOnce(
        (request) => this.client.rest.issues.createComment({ ...this.repository, issue_number: thread, body, request }),
        async () => (await this.ownComments(thread)).slice(-1).find((last) => last.body.trim() === body.trim()),
      ),
    );
  }

  async editComment(id: number, body: string): Promise<void> {
    await asking(`edit comment ${id}`, WRITE_THREAD, () =>
      this.client.rest.issues.updateComment({ ...this.repository, comment_id: id, body }),
    );
  }

  canWrite(user: string): Promise<boolean> {
    return asking(`look up the access of ${user}`, '`metadata: read`', () =>
      this.client.rest.repos
        .getCollaboratorPermissionLevel({ ...this.repository, username: user })
        // `maintain` and custom roles are given as the role that they build on.
        .then(({ data }) => ['admin', 'write'].includes(data.permission), on([404], false)),
    );
  }

  pullRequest(number: number): Promise<PullRequest> {
    return asking(`read pull request #${number}`, READ_PULLS, async () =>
      pullRequestOf((await this.client.rest.pulls.get({ ...this.repository, pull_number: number })).data),
    );
  }

  openPullRequests(branch: string): Promise<PullRequest[]> {
    const query = { ...this.repository, base: branch, state: 'open', per_page: 100 } as const;
    return asking(`list the pull requests into ${branch}`, READ_PULLS, async () =>
      (await this.client.paginate(this.client.rest.pulls.list, query)).map(pullRequestOf),
    );
  }

  mergedPullRequests(commits: string[], branch: string): Promise<number[]> {
    return asking(`find the pull requests that were merged into ${branch}`, READ_PULLS, () =>
      mergedPullRequests(this.client, this.repository, commits, branch),
    );
  }

  async openIssue(title: string, body: string): Promise<number> {
    const { issues } = this.client.rest;
    const issue = await asking('open an issue', '`issues: write`', () =>
      this.createOnce(
        async (request) => (await issues.create({ ...this.repository, title, body, request })).data,
        async () => {
          const { data: newest } = await issues.listForRepo({ ...this.repository, state: 'open', per_page: 100 });
          const same = newest.filter((each) => each.title.trim() === title.trim() && each.body?.trim() === body.trim());
          return (await withAuthorship(this.client, same)).find(({ own }) => own);
        },
      ),
    );
    return issue.number;
  }

  async closeIssue(number: number): Promise<void> {
    await asking(`close issue #${number}`, '`issues: write`', () =>
      this.client.rest.issues.update({ ...this.repository, issue_number: number, state: 'closed' }),
    );
  }

  async setStatus(commit: string, { context, state, description, url }: CommitStatus): Promise<void> {
    await asking(`set the status of ${commit.slice(0, 12)}`, '`statuses: write`', () =>
      this.client.rest.repos.createCommitStatus({
        ...this.repository,
        sha: commit,
        state,
        context: statusText(context, 255),
        description: statusText(description, 140),
        target_url: url,
      }),
    );
  }

  runFinished(id: number, attempt: number): Promise<boolean> {
    return asking(`look up workflow run ${id}`, '`actions: read`', () =>
      this.client.rest.actions.getWorkflowRunAttempt({ ...this.repository, run_id: id, attempt_number: attempt }).then(
        ({ data }) => data.status === 'completed',
        (error: unknown) => (lacksPermission(error) ? false : on([404], false)(error)),
      ),
    );
  }

  isDeleted(issue: number): Promise<boolean> {
    return asking(`look up issue #${issue}`, '`issues: read`', () =>
      this.client.rest.issues
        .listComments({ ...this.repository, issue_number: issue, per_page: 1 })
        .then(() => false, on([410], true)),
    );
  }

  artifactOrigin(id: number): Promise<{ branch: string; commit: string } | null> {
    return asking(`look up artifact ${id}`, '`actions: read`', async () => {
      const query = { ...this.repository, artifact_id: id };
      const found = await this.client.rest.actions.getArtifact(query).catch(on([404, 410], null));
      const { head_branch: branch, head_sha: commit } = found?.data.workflow_run ?? {};
      return branch && commit && !found?.data.expired ? { branch, commit } : null;
    });
  }

  private thread(number: number): Promise<{ own: boolean; comment: Comment }[]> {
    return asking(`read the comments of #${number}`, READ_THREAD, async () => {
      const query = { ...this.repository, issue_number: number, per_page: 100 };
      const listed = await this.client.paginate(this.client.rest.issues.listComments, query);
      return (await withAuthorship(this.client, listed)).map(({ id, body, user, own, edited, html_url: url }) => ({
        own,
        comment: { id, body: body ?? '', author: user?.login ?? 'ghost', bot: user?.type === 'Bot', edited, url },
      }));
    });
  }

  /** A POST whose reply was lost may have been carried out, so it is repeated only where `find` does not see it. */
  private async createOnce<Made, Found>(
    create: (request: { retries: number }) => Promise<Made>,
    find: () => Promise<Found | undefined>,
  ): Promise<Made | Found> {
    for (let tries = 1; ; tries++) {
      try {
        return await create({ retries: 0 });
      } catch (error) {
        if ((statusOf(error) ?? 0) < 500) throw error;
        await sleep(this.backoffMs * tries ** 2);
        const found = await find();
        if (found !== undefined) return found;
        if (tries > RETRIES) throw error;
      }
    }
  }
}

async function asking<T>(deed: string, needs: string, call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw refusalOf(error, deed, needs);
  }
}

function pullRequestOf(pull: {
  number: number;
  state: string;
  merged_at: string | null;
  head: { sha: string };
  base: { ref: string };
}): PullRequest {
  const closed = pull.merged_at ? 'merged' : 'closed';
  const state = pull.state === 'open' ? 'open' : closed;
  return { number: pull.number, state, head: pull.head.sha, baseBranch: pull.base.ref };
}

/** GitHub rejects a status whose text is too long or has a character of four bytes. */
function statusText(text: string, limit: number): string {
  const narrow = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
  return narrow.length > limit ? `${narrow.slice(0, limit - 1)}…` : narrow;
}
