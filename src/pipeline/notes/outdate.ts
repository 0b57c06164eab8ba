import { messageOf } from '../../errors.js';
import type { Root } from '../../ledger/state.js';
import type { Rolling } from '../rollout/rolling.js';
import { findNote, markOutdated } from './marker.js';

/** The newest ones. Each costs a call. */
const MOST_PULL_REQUESTS = 100;

/** Says so on the open pull requests whose plans a push has overtaken: those that show a unit which it reaches. */
export async function outdateNotes({ context, journal, branch, head }: Rolling, roots: readonly Root[]): Promise<void> {
  const { forge, workspace } = context;
  if (forge === null || roots.length === 0) return;
  const reached = new Set(roots.flatMap(({ path, was }) => [path, was?.path]));
  const reason = `The base moved to ${head}, which changes units planned here. Update the branch to plan again.`;
  try {
    for (const { number } of (await forge.openPullRequests(branch)).slice(0, MOST_PULL_REQUESTS)) {
      const note = await findNote(forge, number, workspace.prefix);
      if (note?.marker.outdated !== null) continue;
      if (note.marker.previews?.some(([path]) => reached.has(path)) ?? true) await markOutdated(forge, note, reason);
    }
  } catch (error) {
    journal.warnings.push(`The notes of open pull requests could not be marked as outdated: ${messageOf(error)}`);
  }
}
