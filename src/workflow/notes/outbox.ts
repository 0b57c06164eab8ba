import type { CommitStatus } from '../../forge/forge.js';
import { isGivenUp, type State, type UnsentStatus } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import type { Context } from '../context.js';
import { setStatus } from './statuses.js';

const DESCRIPTIONS = {
  pending: 'The rollout has not ended.',
  success: 'Nothing is left to apply.',
  failure: 'The rollout stopped. The summary of its run says why.',
};

/** Sets the commit statuses of rollouts. One that the forge does not take goes into the ledger, for a later run. */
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
