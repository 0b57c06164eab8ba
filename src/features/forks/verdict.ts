import type { CommitStatus } from '../../forge/forge.js';
import { inMegabytes, LIMITS } from '../../lib/limits.js';
import type { ForkResult } from './result.js';

/** `unsupported` on a server that has no artifacts, and `foreign` for the result of another pull request. */
export type Received = ForkResult | 'missing' | 'too-large' | 'malformed' | 'foreign' | 'unsupported';

export interface Verdict {
  state: CommitStatus['state'];
  /** One of the sentences below. It never has text of the fork's. */
  reason: string;
}

const ENDINGS: Partial<Record<string, string>> = {
  cancelled: 'was cancelled',
  timed_out: 'timed out',
  skipped: 'skipped all its jobs',
  startup_failure: 'could not start',
};

const FAULTS = {
  missing: 'left no result',
  'too-large': `left a result of more than ${inMegabytes(LIMITS.forkResultBytes)}`,
  malformed: 'left a result that is not valid',
  foreign: 'left the result of another pull request',
};

/** A success takes both GitHub's word that the run succeeded and, where there are artifacts, a result that says so. */
export function verdictOf(conclusion: string, received: Received): Verdict {
  const said = (state: Verdict['state'], words: string) => ({ state, reason: `The fork's own run ${words}.` });
  if (conclusion === 'action_required') return said('pending', "waits for a maintainer's approval");
  const ending = ENDINGS[conclusion];
  if (ending !== undefined) return said('failure', ending);
  const hasPassed = conclusion === 'success';
  if (received === 'unsupported') return hasPassed ? said('success', 'passed') : said('failure', 'failed');
  if (typeof received === 'string') return said('failure', `${hasPassed ? '' : 'failed and '}${FAULTS[received]}`);
  if (received.failed) return said('failure', 'could not plan');
  return hasPassed ? said('success', 'passed') : said('failure', 'planned, but another of its steps or jobs failed');
}
