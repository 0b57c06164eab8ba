import { Refusal } from '../errors.js';

/** The token may not make a call. The message names the permission that it needs. */
export class MissingPermission extends Refusal {}

export interface Comment {
  id: number;
  body: string;
  author: string;
  bot: boolean;
  edited: boolean;
  url: string;
}

export interface PullRequest {
  number: number;
  state: 'open' | 'merged' | 'closed';
  head: string;
  baseBranch: string;
}

export interface CommitStatus {
  context: string;
  state: 'pending' | 'success' | 'failure';
  description: string;
  url: string | null;
}

/**
 * The service that hosts the repository. A thread is a pull request or an issue, by number.
 * A call that the token may not make throws a `Refusal` that names the missing permission.
 */
export interface Forge {
  /** Every comment of a thread, oldest first. */
  comments(thread: number): Promise<Comment[]>;
  /** Those comments of a thread that this token's own account wrote. */
  ownComments(thread: number): Promise<Comment[]>;
  addComment(thread: number, body: string): Promise<void>;
  editComment(id: number, body: string): Promise<void>;
  canWrite(user: string): Promise<boolean>;
  pullRequest(number: number): Promise<PullRequest>;
  /** The open pull requests that ask to be merged into `branch`, newest first. */
  openPullRequests(branch: string): Promise<PullRequest[]>;
  /** The pull requests that were merged into `branch` and brought any of `commits`. */
  mergedPullRequests(commits: string[], branch: string): Promise<number[]>;
  openIssue(title: string, body: string): Promise<number>;
  isDeleted(issue: number): Promise<boolean>;
  closeIssue(number: number): Promise<void>;
  setStatus(commit: string, status: CommitStatus): Promise<void>;
  /** Whether that attempt of a workflow run is over. False where the token may not ask. */
  runFinished(id: number, attempt: number): Promise<boolean>;
  /** The branch and the commit of the workflow run that uploaded an artifact. Null where the artifact is gone. */
  artifactOrigin(id: number): Promise<{ branch: string; commit: string } | null>;
}
