// What a run on the branch makes of migrations/, before anything runs.
import path from 'node:path';
import { emptiedBy, owedMigrations, withdraw } from '../../../ledger/migrations.js';
import type { Listed, State } from '../../../ledger/state.js';
import type { Elsewhere } from '../../../workflow/branches.js';
import { refuseAny } from '../../../workflow/commit-position.js';
import { refuseDeletedHalfDone, strandedBy } from '../../../workflow/migrations/deleted-files.js';
import { dueMigrations, isFinished, refuseAbandoned } from '../../../workflow/migrations/due.js';
import { filesAt, type Migration } from '../../../workflow/migrations/files.js';
import type { RolloutRun } from '../rolling.js';

export interface Arrivals {
  /** Those that no rollout owes yet. */
  migrations: Migration[];
  emptied: Set<string>;
  /** See `Extent.stranded`. */
  stranded: Map<string, string>;
  /** Forgets the migrations whose files are gone or say something else now. */
  tidy: (state: State) => void;
}

export async function arrivingMigrations(
  rolling: RolloutRun,
  bases: string[],
  elsewhere: Elsewhere,
): Promise<Arrivals> {
  const { context, checkouts, ledger, reportBuilder, head } = rolling;
  const { workspace } = context;
  const { open, all, emptied, warnings } = await dueMigrations(checkouts, {
    bases,
    elsewhere,
    state: () => Promise.resolve(ledger.state),
  });
  reportBuilder.warnings.push(...warnings);
  refuseAbandoned(ledger.state, all);
  if (!(await ledger.hasHistory())) await refuseDeletedHalfDone(checkouts, all);
  const committed = open.length > 0 ? await filesAt(workspace, head) : new Set();
  const loose = open.filter(({ file }) => !committed.has(file));
  refuseAny(
    'These migrations are not committed',
    loose.map(({ file }) => path.posix.join(workspace.prefix, file)),
  );

  const isSame = (one: Listed) => (other: Listed) => one.name === other.name && one.hash === other.hash;
  const owed = ledger.state.rollouts.flatMap(owedMigrations);
  for (const { file, moves } of owed.filter(({ name }) => !all.some((each) => each.name === name))) {
    const sources = [...new Set(moves.map(({ from }) => from))].join(' and ');
    reportBuilder.warnings.push(`${file} was deleted before it ran. What it named stays in the state of ${sources}.`);
  }
  // A file that was only found may have run long ago.
  const withdrawn = owed.filter((each) => each.fresh && !open.some(isSame(each)));
  const stranded = await strandedBy(checkouts, withdrawn);
  for (const unit of emptiedBy(open)) stranded.delete(unit);
  const tidy = (state: State) => {
    withdraw(state.rollouts, (each) => open.some(isSame(each)), checkouts.head.discovery.units);
    state.migrations = all.flatMap((file) => {
      const known = state.migrations.find(({ name }) => name === file.name);
      return known ?? (isFinished(state, file, all) ? { name: file.name, hash: file.hash, begun: null } : []);
    });
  };
  return { migrations: open.filter((each) => !owed.some(isSame(each))), emptied, stranded, tidy };
}
