// The wave of migrations in a preview. The plans of the later waves, made on copies, are its proof.
import { owedMigrations } from '../../ledger/migrations.js';
import { plannedRootsOf } from '../../ledger/state.js';
import type { Context } from '../context.js';
import type { Detected } from '../detect.js';
import type { Digested } from '../digest.js';
import type { ReportBuilder } from '../report-builder.js';
import { digestMigrations } from './digest.js';
import { examine, type Examined } from './examine.js';
import type { Migration } from './files.js';

export function examineAhead(context: Context, reportBuilder: ReportBuilder, detected: Detected): Promise<Examined> {
  const { checkouts, base, migrations, state } = detected;
  const known = state.rollouts.flatMap(owedMigrations);
  const brings = ({ name, fresh }: Migration) => fresh && !known.some((each) => each.name === name);
  return examine({
    scene: { context, reportBuilder, checkout: checkouts.head, rollout: null, wave: 1 },
    checkouts,
    migrations,
    state,
    owed: new Set(plannedRootsOf(detected).flatMap(({ path, destroy }) => (destroy ? [] : [path]))),
    unmerged: { bases: base === null ? [] : [base], brings },
  });
}

export function digestAhead(examined: Examined, { state, waves }: Detected): Digested | null {
  const digested = digestMigrations(
    examined,
    state.migrations.flatMap(({ begun }) => begun ?? []),
  );
  const changing = (waves[0]?.roots ?? []).map(({ path }) => ({ path, destroys: true }));
  return digested && { digest: digested.digest, changing };
}
