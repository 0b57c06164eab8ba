// While a migration is pending or half done, a plan of its units would create or destroy what it moves.
import type { Workspace } from '../../config/workspace.js';
import { unitsOfMoves } from '../../core/state/moves.js';
import type { State } from '../../ledger/state.js';
import { UserError } from '../../lib/errors.js';
import { isFinished } from './due.js';
import { type Migration, readMigrations } from './files.js';

/** The migrations of the working tree that name one of the units, and that the ledger does not know as finished. */
export function unfinishedFor(workspace: Workspace, state: State, paths: readonly string[]): Migration[] {
  const { migrations } = readMigrations(workspace);
  return migrations.filter(
    (each) => !isFinished(state, each, migrations) && unitsOfMoves(each.moves).some((unit) => paths.includes(unit)),
  );
}

export function refuseUnmigrated(workspace: Workspace, state: State, paths: readonly string[]): void {
  const [first] = unfinishedFor(workspace, state, paths);
  if (first === undefined) return;
  const units = unitsOfMoves(first.moves).join(' and ');
  throw new UserError(
    `${first.file} has not finished, and ${units} wait for it. Run terragucci apply to go on with it.`,
  );
}
