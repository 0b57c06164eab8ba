import { Refusal } from '../errors.js';
import type { Batched } from './batched.js';
import type { ForkRuns } from './fork-runs.js';
import type { Issues } from './issues.js';
import type { OwnPulls } from './own-pulls.js';

/** The token may not make a call. The message names the permission that it needs. */
export class MissingPermission extends Refusal {}

export interface Comment {
  id: number;
  /** Its id in GitHub's GraphQL API, where it was read through that. */
  nodeId?: string;
  body: string;
  author: string;
  bot: boolean;
  /** `unknown` where the forge cannot show that it was not. */
  edited: boolean | 'unknown';
  /** Whether anyone but its author has ever edited it, as every person with write access may. */
  tampered: boolean;
  /** In milliseconds, by the forge's clock, as are all times here. */
  createdAt: number;
  updatedAt: number;
  url: string;
}

export interface PullRequest {
  number: number;
  state: 'open' | 'merged' | 'closed';
  head: string;
  headBranch: string;
  baseBranch: string;
  author: string;
  fromFork: boolean;
  draft: boolean;
}

export interface Review {
  id: number;
  author: string;
  bot: boolean;
  state: 'approved' | 'changes-requested' | 'dismissed';
  /** The head that was reviewed. Empty where the forge cannot show which one that was. */
  commit: string;
  submittedAt: number;
  url: string;
}

/** A commit status or a check run. */
export interface Check {
  name: string;
  state: 'pending' | 'success' | 'failure';
  description: string;
  at: number;
}

/** A required reviewer's answer to a job that waited for an environment. */
export interface DeploymentReview {
  author: string;
  bot: boolean;
  approved: boolean;
  environments: string[];
}

export interface CommitStatus {
  context: string;
  state: 'pending' | 'success' | 'failure';
  description: string;
  url: string | null;
}

/** A pull request's workflow run. */
export interface PlanRun {
  id: number;
  finished: boolean;
  /** It waits for a person to let it start, as after a push with a job's token. */
  unapproved: boolean;
  url: string;
}

/** GitHub repeats the pull request's run. Forgejo and Gitea start one on its branch, with an input that names it. */
export type Replanning =
  | { kind: 'repeated' | 'running' | 'unapproved'; url: string }
  | { kind: 'no-run' }
  | { kind: 'started'; input: string }
  | { kind: 'not-started'; why: string };

/**
 * The service that hosts the repository. A thread is a pull request or an issue, by number.
 * A call that the token may not make throws a `Refusal` that names the missing permission.
 */
export interface Forge extends Batched, Issues, OwnPulls {
  /** Forgejo has Gitea's API. */
  kind: 'github' | 'gitea';
  /** Null where the result of a fork's run cannot be posted. */
  forks: ForkRuns | null;
  /** Every comment of a thread, oldest first. */
  comments(thread: number): Promise<Comment[]>;
  /** Those comments of a thread that this token's own account wrote. */
  ownComments(thread: number): Promise<Comment[]>;
  addComment(thread: number, body: string): Promise<void>;
  editComment(id: number, body: string): Promise<void>;
  canWrite(user: string): Promise<boolean>;
  /** Where `canWrite` has said no only because the token cannot tell: that, and what to do. */
  doubtAbout(user: string): string | null;
  pullRequest(number: number): Promise<PullRequest>;
  /** The open pull requests that ask to be merged into `branch`, newest first. */
  openPullRequests(branch: string): Promise<PullRequest[]>;
  /** The pull requests that were merged into `branch` and brought any of `commits`. */
  mergedPullRequests(commits: string[], branch: string): Promise<number[]>;
  /** Null where the thread is an issue. */
  pullRequestOf(thread: number): Promise<PullRequest | null>;
  /** Oldest first, less those that only comment and those that are not submitted. */
  reviews(number: number): Promise<Review[]>;
  /** When the pull request last got another base branch. Null where it never did. */
  baseChangedAt(number: number): Promise<number | null>;
  /** Whether it is free of conflicts. Null where the forge cannot tell after a short wait. */
  isMergeable(number: number): Promise<boolean | null>;
  /** Merges it by a method that the repository allows, and only if `head` is still its head. */
  merge(number: number, head: string): Promise<void>;
  /** Whether a GitHub App does that. Its merge starts a workflow, and that of a job's token does not. */
  mergesAsApp?: boolean;
  /** The logins of whoever opened these pull requests, or wrote, co-wrote or committed their commits or `commits`. */
  authors(pullRequests: number[], commits: string[]): Promise<string[]>;
  react(comment: number, reaction: 'seen' | 'done' | 'refused'): Promise<void>;
  /** Every status that was ever set on the commit, newest first. */
  statuses(commit: string): Promise<Check[]>;
  /** The newest state of each status and check run of the commit. */
  checks(commit: string): Promise<Check[]>;
  /**
   * The pull request's newest run for its head, of the workflow that `ownRun` belongs to. Where its branch has several
   * pull requests, it is `notedRun`, the one that wrote its note.
   */
  planRun(pullRequest: PullRequest, ownRun: number, notedRun?: number): Promise<PlanRun | null>;
  rerun(id: number): Promise<void>;
  /** Has the workflow that `ownRun` belongs to plan the pull request again, in a run that is not a comment's. */
  planAgain(pullRequest: PullRequest, ownRun: number, notedRun?: number): Promise<Replanning>;
  /** Starts the workflow that `ownRun` belongs to on a branch. */
  dispatch(branch: string, ownRun: number, inputs?: Record<string, string>): Promise<void>;
  /** The name of the file of the workflow that `ownRun` belongs to, without its folder. */
  workflowFile(ownRun: number): Promise<string>;
  /** Whether that workflow has another run on the branch that may apply, and is queued or running. */
  hasActiveRun(branch: string, ownRun: number): Promise<boolean>;
  deploymentReviews(run: number): Promise<DeploymentReview[]>;
  setStatus(commit: string, status: CommitStatus): Promise<void>;
  /** Whether that attempt of a workflow run is over. Null where the run is gone, or the token may not ask. */
  runFinished(id: number, attempt: number): Promise<boolean | null>;
  /** The branch and the commit of the workflow run that uploaded an artifact. Null where the artifact is gone. */
  artifactOrigin(id: number): Promise<{ branch: string; commit: string } | null>;
}
