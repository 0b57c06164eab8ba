// The migrations that a change which is not merged has to be planned with.
import { unitsOfMoves } from '../../core/state/moves.js';
import { closure } from '../../core/units/graph.js';
import { Ledger } from '../../ledger/ledger.js';
import { emptyState, type State } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { defaultBranchOf } from '../branches.js';
import { type Change, changeOf, type Extent } from '../change.js';
import type { Checkouts } from '../checkouts.js';
import type { Context } from '../context.js';
import { dueMigrations } from './due.js';
import type { Migration } from './files.js';

export interface Migrating {
  migrations: Migration[];
  /** The branch's ledger, as far as it was needed. */
  state: State;
}

type Place = Pick<Context, 'workspace' | 'defaultBranch'>;

/** The change with its own migrations, and with the unfinished ones of the branch that name what it reaches or reads. */
export async function changeWithMigrations(
  place: Place,
  checkouts: Checkouts,
  branch: string | null,
  extent: Extent,
): Promise<Change & Migrating> {
  const { units } = checkouts.head.discovery;
  const { bases, elsewhere } = extent;
  const unread: string[] = [];
  let state = emptyState();
  const stored = async () => new Ledger(place.workspace, branch ?? (await defaultBranchOf(place))).read();
  const read = async () =>
    (state = await stored().catch((error: unknown) => {
      unread.push(`Only their states tell which migrations have run. ${messageOf(error)}`);
      return emptyState();
    }));
  const { open, emptied, warnings, brought } = await dueMigrations(checkouts, { bases, elsewhere, state: read });

  for (let migrations = open.filter(({ name }) => brought.has(name)); ;) {
    const change = await changeOf(checkouts, { ...extent, migrations, emptied });
    const near = closure(
      change.roots.map(({ path }) => path),
      (path) => units.get(path)?.upstreams ?? [],
    );
    const needed = open.filter(
      (each) => migrations.includes(each) || unitsOfMoves(each.moves).some((it) => near.has(it)),
    );
    if (needed.length === migrations.length) {
      return { ...change, warnings: [...unread, ...warnings, ...change.warnings], migrations, state };
    }
    migrations = needed;
  }
}
