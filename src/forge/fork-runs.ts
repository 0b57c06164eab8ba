/** A run for a fork's pull request, as the forge tells it. Only the fork's choice of branch and commit goes into this. */
export interface ForkRun {
  id: number;
  url: string;
  /** The forge's word, such as `success`, `cancelled` or `action_required`. Null while the run is going on. */
  conclusion: string | null;
  /** The id of the fork. */
  repository: number;
  branch: string;
  head: string;
}

/** An open pull request, with where its head comes from. */
export interface PullAtCommit {
  number: number;
  author: string;
  /** The id of the repository that has its branch. Null where that was deleted. */
  repository: number | null;
  branch: string;
}

/** What it takes to post the result of a fork's run. */
export interface ForkRuns {
  /** Null where the run is not one for a fork's pull request, or the fork is gone. */
  run(id: number): Promise<ForkRun | null>;
  /** The open pull requests whose head is this commit, oldest first. */
  pullRequestsAt(commit: string): Promise<PullAtCommit[]>;
  /** For each pull request's run of this commit, oldest first, the id of the repository that its branch is in. */
  repositoriesOfRuns(commit: string): Promise<number[]>;
  /** Whether the commit is the tip of a branch of this repository. */
  isBranchTip(commit: string): Promise<boolean>;
  /** The archive of the run's newest artifact of that name. No more than `mostBytes` are downloaded. */
  artifact(run: number, name: string, mostBytes: number): Promise<Uint8Array | 'missing' | 'too-large'>;
}
