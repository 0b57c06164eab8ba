// When the code is changed to match a live value, nothing is applied and the state keeps the old value. If the resource
// later goes back to that old value, a refresh sees no drift. So the ledger remembers the outdated state values.
import { isDeepStrictEqual } from 'node:util';
import { changedOutside, type IsOutdated, outdatedValues, type StateValue } from '../../core/plan/drift.js';
import type { Plan } from '../../core/plan/plan.js';
import { driftFile, shortHash, withOutdated } from '../../ledger/drift.js';
import { messageOf } from '../../lib/errors.js';
import { canonical } from '../../lib/json.js';
import type { Context } from '../context.js';
import type { Plans } from '../digest.js';
import type { ReportBuilder } from '../report-builder.js';
import type { Checkouts } from '../repository/checkouts.js';

interface Run {
  context: Context;
  reportBuilder: ReportBuilder;
  checkouts: Checkouts;
}

/** What the ledger has for one unit: a hash for each attribute whose value in the state is out of date. */
export class OutdatedValues {
  constructor(
    private readonly run: Run,
    private readonly unit: string,
    readonly hashes: readonly string[] = [],
  ) {}

  readonly has: IsOutdated = (value) =>
    this.hashes.includes(this.#hash(value, true)) || this.hashes.includes(this.#hash(value, false));

  /** The hashes as of this plan. With `isApplied`, the values that applying the plan puts back are left out. */
  after(plan: Plan, isApplied: boolean): string[] {
    const { reportBuilder, checkouts } = this.run;
    const shows = reportBuilder.showsValues(this.unit, checkouts.head);
    const hashes = outdatedValues(plan, this.has)
      .filter(({ isPutBack }) => !(isApplied && isPutBack))
      .map((each) => this.#hash(each, shows && !each.sensitive && !reportBuilder.secrets.isIn(each.value)));
    return [...new Set(hashes)].sort();
  }

  /** With the value in it, a hash expires when an apply changes the value. A secret could be guessed from it. */
  #hash({ address, path, value }: StateValue, withValue: boolean): string {
    const attribute = this.run.reportBuilder.secrets.redact(JSON.stringify([address, path]));
    return shortHash(attribute, withValue ? canonical(value) : '');
  }
}

/** Records what the plans of a rollout's wave have found. It reads the ledger only if a refresh found a change. */
export async function recordOutdated(run: Run & { branch: string }, plans: Plans): Promise<void> {
  const changed = [...plans].filter(([, { plan }]) => changedOutside(plan).length > 0);
  if (changed.length === 0) return;
  const file = driftFile(run.context.workspace, run.branch);
  try {
    const record = await file.read();
    const known = new Map(record.outdated.map(({ path, hashes }) => [path, hashes]));
    const found = new Map(
      changed.map(([unit, { plan }]) => [unit, new OutdatedValues(run, unit, known.get(unit)).after(plan, true)]),
    );
    if (isDeepStrictEqual(withOutdated(record, found), record)) return;
    await file.update('Record the values that states have out of date', (data) => withOutdated(data, found));
  } catch (error) {
    run.reportBuilder.warnings.push(
      `Drift checks may miss a change back to a value that a state still has. ${messageOf(error)}`,
    );
  }
}
