// Which migrations have yet to run, as far as git and the ledger tell. Their states have the last word.
import { unitsOfMoves } from '../../core/state/moves.js';
import { emptiedBy, owedMigrations } from '../../ledger/migrations.js';
import type { State } from '../../ledger/state.js';
import { UserError } from '../../lib/errors.js';
import type { Elsewhere } from '../branches.js';
import type { Checkouts } from '../checkouts.js';
import { filesAt, FOLDER, isSameAt, type Migration, readMigrations } from './files.js';
import { homeOf } from './home.js';

export interface Due {
  /** Those of this branch that the ledger does not know as finished. */
  open: Migration[];
  /** The names of those that differ from a base. */
  brought: Set<string>;
  /** Every file, open or not. */
  all: Migration[];
  /** The units whose whole state a migration of the change takes away. */
  emptied: Set<string>;
  warnings: string[];
}

export interface Asked {
  /** The commits that the working tree is compared with. */
  bases: readonly string[];
  elsewhere: Elsewhere;
  /** Called only where there are migrations. */
  state: () => Promise<State>;
}

/** A file that was only renamed has run too. */
export function isFinished({ migrations }: State, { name, hash }: Migration, all: readonly Migration[]): boolean {
  const own = migrations.find((each) => each.name === name);
  const isRenamed = (each: (typeof migrations)[number]) =>
    each.hash === hash && !all.some((file) => file.name === each.name);
  return (own ?? migrations.find(isRenamed))?.begun === null;
}

export async function dueMigrations(checkouts: Checkouts, { bases, elsewhere, ...asked }: Asked): Promise<Due> {
  const { workspace } = checkouts.head;
  const { migrations: all, others } = readMigrations(workspace);
  const due: Due = { open: [], brought: new Set(), all, emptied: new Set(), warnings: [] };
  if (all.length + others.length === 0) return due;
  const listings = await Promise.all(bases.map((base) => filesAt(workspace, base)));
  const isAdded = (file: string) => listings.some((files) => !files.has(file));
  due.warnings = others.filter(isAdded).map((file) => `${file} has no key moves, so it is not read as a migration.`);
  if (all.length === 0) return due;

  const state = await asked.state();
  const owed = state.rollouts.flatMap(owedMigrations);
  const isChanged = async (migration: Migration) =>
    (await Promise.all(bases.map((base) => isSameAt(workspace, base, migration)))).includes(false);
  for (const migration of all) {
    const { name, file, hash } = migration;
    const ran = state.migrations.find((each) => each.name === name);
    if (ran && ran.hash !== hash && (await isChanged(migration))) throw ran.begun ? halfDone(name) : finished(file);
    if (isFinished(state, migration, all)) continue;
    const isNews = await isChanged(migration);
    const fresh = isNews || owed.some((each) => each.name === name && each.fresh);
    if (!isOwn(migration, elsewhere, isNews)) continue;
    if (isNews) {
      await refuseUnknown(checkouts, migration, bases);
      due.brought.add(name);
    }
    due.open.push({ ...migration, fresh });
  }
  due.emptied = emptiedBy([...due.open.filter(({ fresh }) => fresh), ...all.filter(({ file }) => isAdded(file))]);
  return due;
}

/** While both states hold what moves, only the file tells which of them is to lose it. */
export function refuseAbandoned({ migrations }: State, all: readonly Migration[]): void {
  for (const { name, hash, begun } of migrations) {
    if (begun && !all.some((file) => file.name === name && file.hash === hash)) throw halfDone(name);
  }
}

export const halfDone = (name: string) =>
  new UserError(
    `The migration ${name} is half done, and its file in ${FOLDER}/ is edited or deleted. Restore it was and let it finish. Then make further moves in a new file.`,
  );

const finished = (file: string) =>
  new UserError(`${file} has run, and a migration runs once. Restore its moves, and put the new ones in a new file.`);

function isOwn({ file, moves }: Migration, elsewhere: Elsewhere, isNews: boolean): boolean {
  const owners = new Set(unitsOfMoves(moves).map(elsewhere));
  if (owners.size === 1 || !isNews) return owners.has(null);
  throw new UserError(
    `${file} names units that different branches apply: see apply.branches. One branch must have all.`,
  );
}

async function refuseUnknown(checkouts: Checkouts, migration: Migration, bases: readonly string[]): Promise<void> {
  for (const { from, to, at } of migration.moves) {
    if (!checkouts.head.discovery.units.has(to)) {
      throw new UserError(`${at}: to: ${to} is not a unit. Give its path as terragucci detect --all lists it.`);
    }
    if ((await homeOf(checkouts, from, migration.file, bases)) === null) {
      throw new UserError(`${at}: from: ${from} is not a unit, and no earlier commit shows it as one. Check its path.`);
    }
  }
}
