// Writes every destination state, and only then the sources, so that at each moment some state has each resource.
import { isDeepStrictEqual } from 'node:util';
import { endText, stageOf, type States } from '../../core/state/moves.js';
import { stateFileText } from '../../core/state/state-file.js';
import type { ExpectedState } from '../../execution/driver.js';
import type { Entry } from '../../ledger/history.js';
import type { BegunMigration } from '../../ledger/state.js';
import type { Faults } from '../checks/input.js';
import { pullStates, statesOf } from '../checks/pulled-states.js';
import type { Context } from '../context.js';
import type { ReportBuilder } from '../report-builder.js';
import type { Checkout } from '../repository/checkouts.js';
import { isUnfinished, type MigrationAnalysis } from './examine.js';

/** What was proven, and the states that its digest names. */
export type ProvenMigrations = MigrationAnalysis & Pick<BegunMigration, 'before'>;

export type StateVersions = NonNullable<Entry['states']>;

export class StateWriter {
  readonly pushed: StateVersions = {};

  constructor(
    private readonly run: { context: Context; reportBuilder: ReportBuilder },
    private readonly proven: ProvenMigrations,
  ) {}

  /** Stops at the first fault. */
  async write(): Promise<Faults> {
    const { now, copied, after } = this.proven;
    const fault = (await this.push(now, copied)) ?? (await this.confirm()) ?? (await this.push(copied, after));
    const safe = 'No resource is lost, and the next run goes on from here.';
    return new Map(fault ? [[fault[0], `${fault[1]}\n${safe}`]] : []);
  }

  async isUntouched(): Promise<boolean> {
    const { byUnit } = await this.pull([...this.proven.byUnit.keys()]);
    return [...this.proven.byUnit].every(([unit, { stamp }]) => isDeepStrictEqual(byUnit.get(unit)?.stamp, stamp));
  }

  private async push(from: States, to: States): Promise<[string, string] | undefined> {
    const { context, reportBuilder } = this.run;
    for (const [unit, { checkout }] of this.proven.byUnit) {
      const state = to.get(unit);
      if (state === undefined || state === from.get(unit)) continue;
      context.workspace.signal.throwIfAborted();
      const pushed = await checkout.driver.push(unit, stateFileText(state), this.expected(unit));
      if (pushed.kind === 'failed') {
        reportBuilder.log(unit, pushed.log, true);
        return [unit, `The state of ${unit} was not written. ${pushed.cause}`];
      }
      const { address, lineage, serial, version, warning } = pushed;
      this.pushed[unit] = { address, lineage, serial, version };
      if (warning !== undefined) reportBuilder.warnings.push(warning);
    }
    return undefined;
  }

  /** No source loses anything before its destination has been read back. */
  private async confirm(): Promise<[string, string] | undefined> {
    const { parts, now } = this.proven;
    const crossing = parts.filter((part) => isUnfinished(part) && part.from.unit !== part.to.unit);
    const { byUnit, unread } = await this.pull(crossing.map(({ to }) => to.unit));
    for (const part of crossing) {
      const { unit } = part.to;
      const there = statesOf(byUnit).get(unit);
      if (there && stageOf(new Map([...now, [unit, there]]), part, true) === 'copied') continue;
      return [unit, unread.get(unit) ?? `The state of ${unit} was written, and yet lacks ${endText(part.from)}.`];
    }
    return undefined;
  }

  private pull(units: readonly string[]) {
    const homes = new Map<Checkout, string[]>();
    for (const [unit, { checkout }] of this.proven.byUnit) {
      if (units.includes(unit)) homes.set(checkout, [...(homes.get(checkout) ?? []), unit]);
    }
    return pullStates(homes);
  }

  private expected(unit: string): ExpectedState {
    const stamp = this.pushed[unit] ?? this.proven.byUnit.get(unit)?.stamp;
    return stamp ? { lineage: stamp.lineage, serial: stamp.serial } : null;
  }
}
