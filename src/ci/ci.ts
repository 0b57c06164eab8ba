// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/, gitea/ and gitlab/ do, and return it beside the forge
//    from `connect` in ../entry/connect.ts.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts and gitlab/event.ts do, and run the jobs of ../entry/jobs
//    with a `Runner` of your own, as ../entry/actions and ../entry/gitlab do. That interface is in
//    ../entry/jobs/runner.ts, and also supplies the `PlanStore` and the `ShareStore`.
// 4. Add its words for a run and an input to ../lib/ci-terms.ts.
// 5. For `init`, write its files in a new folder, as workflows/ does for Actions and pipelines/ for GitLab, and return
//    them from `automationOf` in automation.ts.
// 6. Add the paths of those files to site.ts, so that a pull request which changes them cannot apply before its merge,
//    and read them in ../workflow/repository/unrecorded-commits.ts.
// 7. Describe the subjects of its OIDC tokens in ../workflow/trust, from which `init` and `doctor` take their advice.
import type { SavedArtifact } from '../ledger/state.js';

/**
 * The CI host's API. `ownRun` is the id of the calling run. It names the workflow, whose file the user may have given
 * any name.
 */
export interface Ci {
  // Runs.

  /** Whether that attempt of a run is over. Null if the run is gone, or the token may not ask. */
  runFinished(id: number, attempt: number): Promise<boolean | null>;
  /** Whether the workflow has another run on the branch that may apply, and is queued or running. */
  hasActiveRun(branch: string, ownRun: number): Promise<boolean>;
  /**
   * The workflow's newest run for the pull request's head. If the branch has several pull requests, it is `notedRun`,
   * the run that wrote this pull request's note.
   */
  planRun(pullRequest: PullRequestHead, ownRun: number, notedRun?: number): Promise<PlanRun | null>;
  /** Who started the run by hand, and when. Null if another event started it, or it is gone. */
  manualRun(id: number): Promise<{ actor: string; createdAt: number } | null>;
  /** The answers that an environment's required reviewers have given in a run. */
  deploymentReviews(run: number): Promise<DeploymentReview[]>;

  // Starting and repeating a run.

  /** Starts the workflow on a branch. It refuses where that branch's workflow would not serve the purpose. */
  startRun(request: RunRequest): Promise<void>;
  rerun(id: number): Promise<void>;
  /** Has the workflow plan the pull request again, in a run that no comment started. */
  planAgain(pullRequest: PullRequestHead, ownRun: number, notedRun?: number): Promise<ReplanResult>;

  /** Names the manual job that resumes a rollout, on a host where a comment starts no run by default. */
  resumeJob?: (directory: string) => string;

  // Artifacts. `PlanStore` below uploads and downloads the saved plans.

  /** The branch and the commit of the run that uploaded an artifact. Null if the artifact is gone. */
  artifactOrigin(id: number): Promise<{ branch: string; commit: string } | null>;
  /** Null if the result of a fork's run cannot be posted on this host. */
  forkRuns: ForkRuns | null;
}

/** The job that this process runs in. In a terminal it has no run, no files and no tokens. */
export interface CiJob {
  run: WorkflowRun | null;
  /** The login of whoever started the run. */
  actor: string | undefined;
  /** The files that the runner publishes or hands to other steps. No secret may be written to them. */
  publishedFiles: string[];
  /** Adds Markdown to the job's summary. */
  addToSummary(content: string | Buffer): void;
  oidc: {
    /** Whether the job may ask for an OIDC token. */
    available: boolean;
    request(audience: string, signal: AbortSignal): Promise<string>;
    /** Why no permission would get this job a token, as for a fork's pull request. Null if a permission would. */
    whyImpossible(): string | null;
    /** A sentence that says how to give the job that permission. */
    howToAllow: string;
  };
}

/** Keeps a wave's saved plans, encrypted, for a later job. The plans open only under the label that they got. */
export interface PlanStore {
  save(directory: string, label: string): Promise<SavedArtifact>;
  /** Throws if the plans have expired or were changed. */
  load(saved: SavedArtifact, label: string, directory: string): Promise<void>;
}

/** Passes a directory, encrypted, to later jobs of the same run. It opens only under the name that it got. */
export interface ShareStore {
  /** Replaces what an earlier attempt of the job has left. */
  put(name: string, directory: string): Promise<void>;
  /** Throws if there is none, or it was changed. */
  get(name: string, directory: string): Promise<void>;
}

/** Reads the result that the run of a fork's pull request has left. */
export interface ForkRuns {
  /** Null if the run is not for a fork's pull request, or the fork is gone. */
  run(id: number): Promise<ForkRun | null>;
  /** For each pull request's run of this commit, oldest first, the id of the repository that its branch is in. */
  repositoriesOfRuns(commit: string): Promise<number[]>;
  /** The archive of the run's newest artifact of that name. No more than `mostBytes` are downloaded. */
  artifact(run: number, name: string, mostBytes: number): Promise<Uint8Array | 'missing' | 'too-large'>;
}

/** What started the job. */
export type Event = {
  name: string;
  defaultBranch: string | undefined;
  /** The branch that was pushed or dispatched, or a pull request's base. Undefined in the run that a comment starts. */
  branch: string | undefined;
} & (
  | { kind: 'proposal'; proposal: Proposal; headBranch: string | null; closed: boolean }
  | { kind: 'push'; before: string | null; deleted: boolean }
  | ({ kind: 'comment' } & CommentEvent)
  | {
      kind: 'other';
      startedFor?: Exclude<Purpose['kind'], 'comment'>;
      chore?: string;
      /** The pull request of which a webhook says that it has changed. */
      pullRequest?: number;
    }
);

/** The names of the events with which a person or terragucci starts a run: that of Actions, and GitLab's two. */
export const STARTED_EVENTS = ['workflow_dispatch', 'web', 'api'];

/** The names of the events whose run has a pull request's code and none of its base branch's privileges. */
export const PULL_REQUEST_EVENTS = ['pull_request', 'merge_request_event'];

/** A pull request, or a merge queue's group of pull requests, as its event describes it. */
export interface Proposal {
  /** Null for a merge group, which has a status and no note. */
  number: number | null;
  head: string;
  baseBranch: string;
  /** Set if the base is a particular commit, as for a merge group. */
  baseCommit?: string;
  /** A fork's token cannot write, so a later job posts its note and its status. See features/forks. */
  fromFork: boolean;
}

/** A comment as its event describes it. */
export interface CommentEvent {
  id: number;
  thread: number;
  body: string;
  author: string;
  bot: boolean;
  /** `created`, `edited` or `deleted`. */
  action: string;
}

/** Why terragucci started a run. `push` stands in for the run that a push did not start. `resume` applies what is owed. */
export type Purpose = { kind: 'push' | 'resume' | 'drift' } | { kind: 'comment'; thread: number; id: number };

export interface RunRequest {
  branch: string;
  ownRun: number;
  purpose: Purpose;
  /** Reads a file of the branch, by its path from the repository's root. Null where there is none. */
  readFile: (file: string) => Promise<Buffer | null>;
}

/** The workflow's input that holds the `Purpose`. */
export const STARTED_FOR = 'started-for';

/** The workflow's input in which a person gives a manual run a command, as they would in a comment. */
export const CHORE = 'chore';

/** On Forgejo and Gitea, the name of the workflow for `apply.windows` is that of the main one with this before `.yml`. */
export const FOR_WINDOWS = '.windows';

/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */
export const REPLAN = 'replan';

export interface WorkflowRun {
  id: number;
  attempt: number;
  url: string;
}

export interface PullRequestHead {
  number: number;
  head: string;
  headBranch: string;
  fromFork: boolean;
}

/** A pull request's run. */
export interface PlanRun {
  id: number;
  finished: boolean;
  /** The run waits for a person to let it start, as after a push with a job's token. */
  unapproved: boolean;
  url: string;
}

/**
 * GitHub repeats the pull request's run, and GitLab starts a new one. Forgejo and Gitea start a new run on its branch,
 * with the input `REPLAN`.
 */
export type ReplanResult =
  | { kind: 'repeated' | 'new' | 'running' | 'unapproved'; url: string }
  | { kind: 'no-run' }
  | { kind: 'started'; input: string }
  | { kind: 'not-started'; why: string };

/** A required reviewer's answer to a job that waited for an environment. */
export interface DeploymentReview {
  author: string;
  bot: boolean;
  approved: boolean;
  environments: string[];
}

/** A run for a fork's pull request, as the host describes it. The fork chooses only the branch and the commit. */
export interface ForkRun {
  id: number;
  url: string;
  /** The host's word, such as `success`, `cancelled` or `action_required`. Null while the run is going on. */
  conclusion: string | null;
  /** The id of the fork. */
  repository: number;
  branch: string;
  head: string;
}
