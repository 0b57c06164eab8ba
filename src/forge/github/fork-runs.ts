import type { Api } from '../client.js';
import type { ForkRun, ForkRuns, PullAtCommit } from '../fork-runs.js';
import { on } from '../replies.js';
import { asking } from './failure.js';
import { authorOf } from './people.js';
import { READ_PULLS } from './pulls.js';

const READ_RUNS = '`actions: read`';

export function forkRuns(api: Api): ForkRuns {
  return {
    run: run.bind(null, api),
    pullRequestsAt: pullRequestsAt.bind(null, api),
    repositoriesOfRuns: repositoriesOfRuns.bind(null, api),
    isBranchTip: isBranchTip.bind(null, api),
    artifact: artifact.bind(null, api),
  };
}

/** GitHub's description of its API leaves out that a deleted fork is null. */
const idOf = (repository: { id: number } | null) => repository?.id ?? null;

function run({ client, repository }: Api, id: number): Promise<ForkRun | null> {
  return asking(`look up workflow run ${id}`, READ_RUNS, async () => {
    const { data } = await client.rest.actions.getWorkflowRun({ ...repository, run_id: id });
    const { event, status, head_branch: branch, head_sha: head, html_url: url } = data;
    const fork = idOf(data.head_repository);
    if (event !== 'pull_request' || branch === null || fork === null || fork === data.repository.id) return null;
    return { id, url, conclusion: status === 'completed' ? data.conclusion : null, repository: fork, branch, head };
  });
}

/** A fork's run lists no pull request, and GitHub's look-up by commit does not find those of forks. */
function pullRequestsAt({ client, repository }: Api, commit: string): Promise<PullAtCommit[]> {
  return asking('list the open pull requests', READ_PULLS, async () => {
    const open = await client.paginate(client.rest.pulls.list, { ...repository, state: 'open', per_page: 100 });
    return open
      .filter(({ head }) => head.sha === commit)
      .sort((one, other) => one.number - other.number)
      .map(({ number, user, head }) => ({
        number,
        author: authorOf(user).author,
        repository: idOf(head.repo),
        branch: head.ref,
      }));
  });
}

function repositoriesOfRuns({ client, repository }: Api, commit: string): Promise<number[]> {
  return asking(`list the workflow runs of ${commit.slice(0, 12)}`, READ_RUNS, async () => {
    const query = { ...repository, event: 'pull_request', head_sha: commit, per_page: 100 };
    const runs = await client.paginate(client.rest.actions.listWorkflowRunsForRepo, query);
    return runs.sort((one, other) => one.id - other.id).flatMap((each) => idOf(each.head_repository) ?? []);
  });
}

function isBranchTip({ client, repository }: Api, commit: string): Promise<boolean> {
  return asking(`find the branches at ${commit.slice(0, 12)}`, '`contents: read`', async () => {
    const { data } = await client.rest.repos.listBranchesForHeadCommit({ ...repository, commit_sha: commit });
    return data.length > 0;
  });
}

function artifact(api: Api, run: number, name: string, mostBytes: number): ReturnType<ForkRuns['artifact']> {
  const { actions } = api.client.rest;
  return asking(`download the artifact of workflow run ${run}`, READ_RUNS, async () => {
    // One page, so that a run with very many artifacts cannot use up the repository's quota.
    const { data } = await actions.listWorkflowRunArtifacts({ ...api.repository, run_id: run, name, per_page: 100 });
    const [newest] = data.artifacts.sort((one, other) => other.id - one.id);
    if (newest === undefined || newest.expired) return 'missing';
    const query = { ...api.repository, artifact_id: newest.id, archive_format: 'zip' };
    const reply = await actions
      .downloadArtifact({ ...query, request: { parseSuccessResponseBody: false } })
      .catch(on([404, 410], null));
    if (reply === null) return 'missing';
    // The listed size is what the uploader said, so the bytes are counted as they come.
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of reply.data as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > mostBytes) return 'too-large';
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}
