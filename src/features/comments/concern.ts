// Every working directory of a repository hears every comment.
import type { Forge, PullRequest } from '../../forge/forge.js';
import { Ledger } from '../../ledger/ledger.js';
import { lockedBy } from '../../ledger/pull-requests.js';
import { allRollouts, threadsOf } from '../../ledger/state.js';
import type { Context } from '../../workflow/context.js';
import type { Note } from '../../workflow/notes/marker.js';
import { planStatuses } from '../../workflow/notes/statuses.js';
import type { Command } from './command.js';
import { digestsOf } from './digests.js';
import { branchAsking } from './thread.js';

interface Hearing {
  context: Context;
  forge: Forge;
  thread: number;
  pull: PullRequest | null;
}

const hasUnits = ({ marker }: Note) => marker.phase === 'rollout' || marker.previews?.length !== 0;

/** Whether this directory has nothing to say, and another one is sure to answer. */
export async function isForOthers(hearing: Hearing, notes: readonly Note[], command: Command): Promise<boolean> {
  const { context, forge, thread, pull } = hearing;
  const own = notes.find(({ marker }) => marker.directory === context.workspace.prefix);
  const others = notes.filter(({ marker }) => marker.directory !== context.workspace.prefix);
  if (command.name === 'approve' && command.digits.length >= 12) {
    const shows = (note: Note) => digestsOf(note).some((digest) => digest.startsWith(command.digits));
    if (others.some(shows)) return !(own && shows(own));
  }
  if (!others.some(hasUnits) || (own && hasUnits(own))) return false;
  if (pull === null) return (await branchAsking(context, thread)) === null;

  const state = await new Ledger(context.workspace, pull.baseBranch).read();
  if (lockedBy(state.locks, thread).length > 0 || allRollouts(state).flatMap(threadsOf).includes(thread)) return false;
  // A plan that is under way, or that broke off, has named no units yet.
  const [plan] = await planStatuses(forge, pull.head, context.workspace.prefix);
  return plan === undefined || plan.state === 'success';
}
