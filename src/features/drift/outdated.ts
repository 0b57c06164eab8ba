// Once the code has taken a live value nothing applies, and the state keeps the old one. A refresh then finds nothing
// where the resource goes back to that old value. So the ledger remembers which values of a state are out of date.
import { isDeepStrictEqual } from 'node:util';
import { changedOutside, type IsOutdated, outdatedValues, type StateValue } from '../../core/plan/drift.js';
import type { Plan } from '../../core/plan/plan.js';
import { driftFile, withOutdated } from '../../ledger/drift.js';
import { messageOf } from '../../lib/errors.js';
import { canonical } from '../../lib/json.js';
import type { Checkouts } from '../../workflow/checkouts.js';
import type { Context } from '../../workflow/context.js';
import type { Plans } from '../../workflow/digest.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';
import { shortHash } from './short-hash.js';

interface Run {
  context: Context;
  reportBuilder: ReportBuilder;
  checkouts: Checkouts;
}

/** What the ledger has for one unit: a hash for each attribute whose value in the state is out of date. */
export class Outdated {
  constructor(
    private readonly run: Run,
    private readonly unit: string,
    readonly hashes: readonly string[] = [],
  ) {}

  readonly has: IsOutdated = (value) =>
    this.hashes.includes(this.#hash(value, true)) || this.hashes.includes(this.#hash(value, false));

  /**
   * The hashes as of this plan. `isApplied` says that the plan is about to be applied, so that the values which it puts
   * back do not count.
   */
  after(plan: Plan, isApplied: boolean): string[] {
    const { reportBuilder, checkouts } = this.run;
    const shows = reportBuilder.showsValues(this.unit, checkouts.head);
    const hashes = outdatedValues(plan, this.has)
      .filter(({ isPutBack }) => !(isApplied && isPutBack))
      .map((each) => this.#hash(each, shows && !each.sensitive && !reportBuilder.secrets.isIn(each.value)));
    return [...new Set(hashes)].sort();
  }

  /** With the value in it, a hash no longer matches once an apply writes another. A secret could be guessed from it. */
  #hash({ address, path, value }: StateValue, withValue: boolean): string {
    const place = this.run.reportBuilder.secrets.redact(JSON.stringify([address, path]));
    return shortHash(place, withValue ? canonical(value) : '');
  }
}

/** Records what the plans of a rollout's wave have found. It reads the ledger only where a refresh found anything. */
export async function recordOutdated(run: Run & { branch: string }, plans: Plans): Promise<void> {
  const changed = [...plans].filter(([, { plan }]) => changedOutside(plan).length > 0);
  if (changed.length === 0) return;
  const file = driftFile(run.context.workspace, run.branch);
  try {
    const record = await file.read();
    const known = new Map(record.outdated.map(({ path, hashes }) => [path, hashes]));
    const found = new Map(
      changed.map(([unit, { plan }]) => [unit, new Outdated(run, unit, known.get(unit)).after(plan, true)]),
    );
    if (isDeepStrictEqual(withOutdated(record, found), record)) return;
    await file.update('Record the values that states have out of date', (data) => withOutdated(data, found));
  } catch (error) {
    run.reportBuilder.warnings.push(
      `Drift checks may miss a change back to a value that a state still has. ${messageOf(error)}`,
    );
  }
}
