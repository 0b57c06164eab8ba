// Names, reads and sets commit statuses.
import type { Check, CommitStatus, Forge } from '../../forge/forge.js';
import { isGivenUp, type State, type UnsentStatus } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import type { Context } from '../context.js';

type Kind = 'plan' | 'rollout' | 'locks' | 'ephemeral';

/** Each working directory of a repository has statuses of its own. */
export function statusName(prefix: string, kind: Kind): string {
  return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}

/** Opens the description of a status that only repeats what a fork's own run reported. */
export const UNVERIFIED = 'Unverified: ';

export const isUnverified = ({ description }: Check) => description.startsWith(UNVERIFIED);

/**
 * The plan statuses that this repository's own runs have set on a commit, newest first. A fork's statuses prove
 * nothing.
 */
export async function planStatuses(forge: Forge, commit: string, prefix: string): Promise<Check[]> {
  const all = await forge.statuses(commit);
  return all.filter((status) => status.name === statusName(prefix, 'plan') && !isUnverified(status));
}

export async function setStatus(
  { forge, run, workspace: { prefix } }: Context,
  commit: string,
  kind: Kind,
  { state, description }: Pick<CommitStatus, 'state' | 'description'>,
): Promise<void> {
  const context = statusName(prefix, kind);
  await forge?.setStatus(commit, { context, state, description, url: run?.url ?? null });
}

const DESCRIPTIONS = {
  pending: 'The rollout has not ended.',
  success: 'Nothing is left to apply.',
  failure: 'The rollout stopped. The summary of its run says why.',
};

/**
 * Sets the commit statuses of rollouts. A status that the forge refuses goes into the ledger, for a later run to send.
 */
export class StatusOutbox {
  /** By commit. Null where nothing is left to send. */
  private readonly outcomes = new Map<string, UnsentStatus | null>();

  constructor(private readonly context: Context) {}

  async send(commit: string, status: Pick<CommitStatus, 'state' | 'description'>): Promise<void> {
    this.outcomes.set(commit, { commit, state: status.state, at: new Date().toISOString() });
    await setStatus(this.context, commit, 'rollout', status);
    this.outcomes.set(commit, null);
  }

  /** Sends what earlier runs left. It comes before the run's own statuses, which are newer. */
  async resend({ unsentStatuses }: State, warn: (text: string) => void): Promise<void> {
    for (const unsent of this.context.forge ? unsentStatuses : []) {
      const { commit, state } = unsent;
      await this.send(commit, { state, description: DESCRIPTIONS[state] }).catch((error: unknown) => {
        this.outcomes.set(commit, isGivenUp(unsent) ? null : unsent);
        warn(`An earlier run's status is still not on the forge: ${messageOf(error)}`);
      });
    }
  }

  record(state: State): void {
    const untouched = state.unsentStatuses.filter(({ commit }) => !this.outcomes.has(commit));
    state.unsentStatuses = [...untouched, ...[...this.outcomes.values()].filter((unsent) => unsent !== null)];
  }
}
