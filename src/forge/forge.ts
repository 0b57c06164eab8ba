// The code host: all that terragucci asks of GitHub, GitLab, Gitea or Forgejo about a repository.
//
// To add a forge:
// 1. Implement `Forge` in a new folder, as github/, gitea/ and gitlab/ do: a file for each part of the interface, and a
//    file named after the folder that assembles them. Its API client goes into ../lib/api. `oneByOne` in batched.ts
//    supplies `BatchCalls`.
// 2. Implement `Ci` of ../ci/ci.ts, which lists the further steps for a CI system other than Actions.
// 3. Add a `Site.kind` in ../ci/site.ts, recognize its server there, and construct it in `connect` of
//    ../entry/connect.ts. In that file, `tokenOf` picks its token, and `gitCredentials` signs git in with it.
// 4. If it has other words, refs or page addresses for pull requests, add them to ../lib/threads.ts.
// 5. For `init`, add its name in ../ci/workflows/spec.ts: to `FORGES` if it runs Actions, or else to `ForgeName`.
//    Then have `forgeOf` and `automationOf` in ../ci/automation.ts choose it.
// 6. For `doctor`, implement an interface of settings.ts. If the forge runs Actions, that is `Settings` with a new
//    `kind`, which ../features/doctor/forge.ts constructs. Otherwise it is `Inspector`, which inspector.ts chooses.
// 7. Call `keepsTheContract` with a server of that forge, as test/forge/gitlab/contract.test.js does.
//
// A thread is a pull request or an issue, as one number: see ../lib/threads.ts. Times are in milliseconds, by the
// forge's clock. A call that fails throws a `UserError`, which is a `MissingPermission` if the token may not make it.
import type { MergeMethod } from '../config/rules.js';

export interface Forge extends PullRequests, Merges, Reviews, Comments, Issues, Statuses, Members, BatchCalls {
  /** Null if the result of a fork's run cannot be posted on this forge. */
  forks: Forks | null;
  codeOwners: CodeOwners;
}

export interface PullRequests {
  pullRequest(number: number): Promise<PullRequest>;
  /** Null if the thread is an issue. */
  pullRequestOf(thread: number): Promise<PullRequest | null>;
  /** The open pull requests that ask to be merged into `branch`, newest first. */
  openPullRequests(branch: string): Promise<PullRequest[]>;
  /** The open pull request from a branch of this repository, or else the newest closed one. */
  pullRequestFrom(branch: string): Promise<(Pick<PullRequest, 'number' | 'state' | 'head'> & { body: string }) | null>;
  /** Why this job may not push a branch and open a pull request from it. Null if it may. */
  whyNoPullRequest?: () => Promise<string | null>;
  openPullRequest(branch: string, base: string, text: PullText): Promise<number>;
  editPullRequest(number: number, changes: Partial<PullText> & { state?: 'closed' }): Promise<void>;
}

interface Merges {
  /** Whether the pull request is free of conflicts. Null if the forge cannot tell after a short wait. */
  isMergeable(number: number): Promise<boolean | null>;
  /** Merges the pull request if `head` is still its head. Without a `method`, it takes one that is allowed. */
  merge(number: number, head: string, method?: MergeMethod): Promise<void>;
  /** The methods of merging into the branch, less those that the token can see to be forbidden. */
  mergeMethods(branch: string): Promise<MergeMethod[]>;
  /** Whether a merge starts a run, as that of a GitHub App or of a GitLab token does. One with a job's token does not. */
  mergeStartsRun?: boolean;
  /** The pull requests that were merged into `branch` and brought any of `commits`. */
  mergedPullRequests(commits: string[], branch: string): Promise<number[]>;
}

interface Reviews {
  /** Oldest first, without reviews that only comment or are not yet submitted. It may have only each person's last. */
  reviews(number: number): Promise<Review[]>;
  /** When the pull request last got another base branch. Null if it never did. */
  baseChangedAt(number: number): Promise<number | null>;
  /** Whether a pull request can still be approved once it is merged. */
  acceptsReviewAfterMerge: boolean;
}

export interface Comments {
  /** Every comment of a thread, oldest first. */
  comments(thread: number): Promise<Comment[]>;
  /** The comments of a thread that the token's own account wrote. */
  ownComments(thread: number): Promise<Comment[]>;
  addComment(thread: number, body: string): Promise<void>;
  editComment(id: number, body: string): Promise<void>;
  react(comment: number, reaction: 'seen' | 'done' | 'refused'): Promise<void>;
}

/** The issues that terragucci opens itself. */
export interface Issues {
  /** The open issues that the token's own account wrote and whose body has that line, oldest first. */
  ownIssues(line: string): Promise<{ number: number; body: string }[]>;
  openIssue(title: string, body: string): Promise<number>;
  editIssue(number: number, body: string): Promise<void>;
  closeIssue(number: number): Promise<void>;
  /** Also true if the issue was transferred to another repository, whose comments start no run here. */
  isDeleted(issue: number): Promise<boolean>;
}

export interface Statuses {
  setStatus(commit: string, status: CommitStatus): Promise<void>;
  /** Every status that was ever set on the commit, newest first. */
  statuses(commit: string): Promise<Check[]>;
  /** The newest state of each status and check run of the commit. */
  checks(commit: string): Promise<Check[]>;
}

interface Members {
  canWrite(user: string): Promise<boolean>;
  /** If `canWrite` said no only because the token cannot tell, a sentence that says so and what to do. */
  doubtAbout(user: string): string | null;
  /** The logins of whoever opened these pull requests, or wrote, co-wrote or committed their commits or `commits`. */
  authors(pullRequests: number[], commits: string[]): Promise<string[]>;
  /** The logins that are now in `ORGANIZATION/TEAM`, as the forge counts its members. Null if there is no such team. */
  teamMembers(team: string): Promise<string[] | null>;
  /** The account of an e-mail address in CODEOWNERS. Null if none is known. */
  loginOf(email: string): Promise<string | null>;
}

/** How the forge reads a CODEOWNERS file. */
export interface CodeOwners {
  /** Where it looks for the file. The first that exists counts. */
  files: readonly string[];
  parse(text: string): OwnersOfFile | Promise<OwnersOfFile>;
}

/**
 * The owners of a file of the repository: logins, teams and e-mail addresses, without a leading `@`. There is a list for
 * each section that must approve, and one list on a forge without sections.
 */
type OwnersOfFile = (file: string) => string[][];

/** Calls about many threads at once. On GitHub each takes a few requests in all, as a repository has 1,000 an hour. */
export interface BatchCalls {
  /** `comments` for each of the threads. */
  commentsOn(threads: number[]): Promise<Map<number, Comment[]>>;
  /** `ownComments` for each of the threads. */
  ownCommentsOn(threads: number[]): Promise<Map<number, Comment[]>>;
  /** `ownComments` for each open pull request that asks to be merged into `branch`. */
  ownCommentsOnOpen(branch: string): Promise<Map<number, CommentText[]>>;
  /** A refused edit does not stop the others. Returns the reason for each refusal, by the comment's id. */
  editComments(edits: CommentEdit[]): Promise<Map<number, string>>;
  pullRequestStates(numbers: number[]): Promise<Map<number, PullRequestState>>;
}

/** Tells whose commit a fork's run has planned. */
export interface Forks {
  /** The open pull requests whose head is this commit, oldest first. */
  pullRequestsAt(commit: string): Promise<PullAtCommit[]>;
  /** Whether the commit is the tip of a branch of this repository. */
  isBranchTip(commit: string): Promise<boolean>;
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

export type PullRequestState = Pick<PullRequest, 'state' | 'baseBranch'>;

export interface PullText {
  title: string;
  body: string;
}

/** An open pull request, with where its head comes from. */
export interface PullAtCommit {
  number: number;
  author: string;
  /** The id of the repository that has its branch. Null if that repository was deleted. */
  repository: number | null;
  branch: string;
}

export interface Review {
  id: number;
  author: string;
  bot: boolean;
  state: 'approved' | 'changes-requested' | 'dismissed';
  /** The head that was reviewed. Empty if the forge cannot show which commit that was. */
  commit: string;
  submittedAt: number;
}

export interface Comment {
  id: number;
  /** Its id in GitHub's GraphQL API, if it was read through that API. */
  nodeId?: string;
  body: string;
  author: string;
  bot: boolean;
  /** `unknown` if the forge cannot show that the comment is unedited. */
  edited: boolean | 'unknown';
  /** Whether anyone but its author has ever edited it, as every person with write access may. */
  tampered: boolean;
  createdAt: number;
  updatedAt: number;
  url: string;
}

/** A comment without the fields that only the history of its edits can fill. */
export type CommentText = Pick<Comment, 'id' | 'nodeId' | 'body' | 'updatedAt'>;

export type CommentEdit = Pick<Comment, 'id' | 'nodeId' | 'body'>;

export interface CommitStatus {
  context: string;
  state: 'pending' | 'success' | 'failure';
  description: string;
  url: string | null;
}

/** A commit status or a check run. */
export interface Check {
  name: string;
  state: 'pending' | 'success' | 'failure';
  description: string;
  at: number;
}

/** Writes over our comment on the thread whose text `isSame` knows, or else adds one. */
export async function putComment(forge: Forge, thread: number, body: string, isSame: (text: string) => boolean) {
  const earlier = (await forge.ownComments(thread)).find((comment) => isSame(comment.body));
  await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(thread, body));
}
