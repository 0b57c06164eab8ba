import type { Selection } from './context.js';

export interface RolloutSelection extends Selection {
  /** For a push: the commit that it started from, or null for a new branch. It stands in for an empty ledger. */
  before?: string | null;
}

export interface StartOptions extends RolloutSelection {
  /** The run only resumes, so an empty ledger is nothing to do and no mistake. */
  resumes?: boolean;
  /** An earlier step of the workflow run has opened the rollout. */
  continues?: boolean;
  /** That step has also set the commit status to pending. */
  isShownPending?: boolean;
  /** The name under which the shares of one wave hold the lease together. They record nothing new. */
  group?: string;
}

export interface ApplyOptions extends StartOptions {
  /** Someone asked for this run by hand. Unless it brings something new, it plans the held waves again. */
  byHand: boolean;
  /** The pull request or issue that got the comment `/terragucci apply`. Its held wave is planned again. */
  about?: number;
  /** Why terragucci started the run. With `push` it stands in for the run of a push which started none. */
  startedFor?: 'push' | 'resume';
}
