import { movesWholeState, unitsOfMoves } from '../../core/state/moves.js';
import { closure, readersOf } from '../../core/units/graph.js';
import type { State } from '../../ledger/state.js';
import type { Checkouts } from '../checkouts.js';
import { pullSides } from '../pulled-states.js';
import { stagedParts } from './examine.js';
import { unfinishedFor } from './guard.js';
import { homesOf } from './sides.js';

/** Why a unit cannot be checked for drift: its state and its code disagree until a migration has run. */
export async function awaitingMigration(checkouts: Checkouts, state: State, paths: readonly string[]) {
  const { workspace, discovery } = checkouts.head;
  const causes = new Map<string, string>();
  const migrations = unfinishedFor(workspace, state, [...discovery.units.keys()]);
  if (migrations.length === 0) return causes;
  const pulled = await pullSides(await homesOf(checkouts, migrations));
  const readers = readersOf(discovery.units);
  for (const migration of migrations) {
    const left = stagedParts(migration, pulled, false).filter(
      ({ stage, from }) => (stage !== 'done' && stage !== 'absent') || pulled.unread.has(from.unit),
    );
    // The outputs that these read have yet to arrive.
    const reading = closure(
      left.filter(movesWholeState).map(({ to }) => to.unit),
      (path) => readers.get(path) ?? [],
    );
    const waiting = new Set([...unitsOfMoves(left.map(({ move }) => move)), ...reading]);
    const cause = `${migration.file} has not finished. The first check after that takes it up.`;
    for (const path of paths) if (waiting.has(path)) causes.set(path, cause);
  }
  return causes;
}
