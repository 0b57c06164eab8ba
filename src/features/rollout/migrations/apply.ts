// The only way to a migration's writes.
import { isDeepStrictEqual } from 'node:util';
import { endText, stageOf, type States } from '../../../core/state/moves.js';
import { stateFileText } from '../../../core/state/state-file.js';
import type { ExpectedState } from '../../../execution/driver.js';
import { asSpent } from '../../../ledger/entry.js';
import { approvalsOver } from '../../../ledger/migrations.js';
import type { Begun } from '../../../ledger/state.js';
import { type ActiveWave, waveName } from '../../../ledger/waves.js';
import type { Checkout } from '../../../workflow/checkouts.js';
import { type Examined, isUnfinished } from '../../../workflow/migrations/examine.js';
import { pullSides, statesOf } from '../../../workflow/pulled-states.js';
import type { Faults } from '../../../workflow/safety/addresses.js';
import type { Applying } from '../apply-turn.js';
import { askGate } from '../clearance.js';
import { type RolloutRun, writeWave } from '../rolling.js';
import type { SavedWave } from '../saved.js';
import { recordApplied, recordFailure, type Stamps, withMigrations } from './outcome.js';

/** What was proven, and the states that its digest names. */
export type Moving = Examined & Pick<Begun, 'before'>;

/**
 * Writes every destination, and only then the sources, so that at each moment some state has each resource.
 * The approvals are spent at the end: the digest names the serials, so they can only serve to finish these writes.
 */
export async function applyMigrations(
  rolling: RolloutRun,
  turn: ActiveWave,
  saved: SavedWave,
  moving: Moving,
): Promise<Applying> {
  const { context, ledger } = rolling;
  const { digest } = saved;
  const clearance = await askGate(rolling, turn, saved);
  if (typeof clearance === 'string') return clearance;
  const earlier = ledger.state.migrations;
  const approvals = approvalsOver(earlier, turn.wave, clearance.approvals.map(asSpent));
  const begun: Begun = { digest, approvals, approvedBy: clearance.by, before: moving.before };

  context.workspace.signal.throwIfAborted();
  await writeWave(rolling, turn, 'Start', (wave, _, state) => {
    state.migrations = withMigrations(state.migrations, turn, begun);
    // So that any run that comes next takes it up.
    wave.progress = { status: 'pending' };
  });

  context.logger.say(`Moving state in ${waveName(turn)}.`);
  const writer = new Writer(rolling, moving);
  const faults = await writer.write();
  if (faults.size === 0) {
    await recordApplied(rolling, turn, moving, begun, writer.pushed);
    return 'applied';
  }
  await recordFailure(rolling, turn, faults);
  // Its file may then still be edited or deleted.
  if (await writer.isUntouched())
    await writeWave(rolling, turn, 'Stop', (_, __, state) => (state.migrations = earlier));
  return 'failed';
}

class Writer {
  readonly pushed: Stamps = {};

  constructor(
    private readonly rolling: RolloutRun,
    private readonly moving: Moving,
  ) {}

  /** Stops at the first fault. */
  async write(): Promise<Faults> {
    const { now, copied, after } = this.moving;
    const fault = (await this.push(now, copied)) ?? (await this.confirm()) ?? (await this.push(copied, after));
    const safe = 'No resource is lost, and the next run goes on from here.';
    return new Map(fault ? [[fault[0], `${fault[1]}\n${safe}`]] : []);
  }

  async isUntouched(): Promise<boolean> {
    const { sides } = await this.pull([...this.moving.sides.keys()]);
    return [...this.moving.sides].every(([unit, { stamp }]) => isDeepStrictEqual(sides.get(unit)?.stamp, stamp));
  }

  private async push(from: States, to: States): Promise<[string, string] | undefined> {
    const { context, reportBuilder } = this.rolling;
    for (const [unit, { checkout }] of this.moving.sides) {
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
    const { parts, now } = this.moving;
    const crossing = parts.filter((part) => isUnfinished(part) && part.from.unit !== part.to.unit);
    const { sides, unread } = await this.pull(crossing.map(({ to }) => to.unit));
    for (const part of crossing) {
      const { unit } = part.to;
      const there = statesOf(sides).get(unit);
      if (there && stageOf(new Map([...now, [unit, there]]), part, true) === 'copied') continue;
      return [unit, unread.get(unit) ?? `The state of ${unit} was written, and yet lacks ${endText(part.from)}.`];
    }
    return undefined;
  }

  private pull(units: readonly string[]) {
    const homes = new Map<Checkout, string[]>();
    for (const [unit, { checkout }] of this.moving.sides) {
      if (units.includes(unit)) homes.set(checkout, [...(homes.get(checkout) ?? []), unit]);
    }
    return pullSides(homes);
  }

  private expected(unit: string): ExpectedState {
    const stamp = this.pushed[unit] ?? this.moving.sides.get(unit)?.stamp;
    return stamp ? { lineage: stamp.lineage, serial: stamp.serial } : null;
  }
}
