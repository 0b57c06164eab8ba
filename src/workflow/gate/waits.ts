// Which units must wait now, whoever has approved them: those that are frozen, or outside their apply window.
import type { Windows } from '../../config/windows.js';
import { windowWaits } from '../../core/gate/windows.js';
import type { Wait } from '../../core/wave-progress.js';
import { LedgerBranch } from '../../ledger/file.js';
import { readFreezes } from '../../ledger/freezes.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Rollout } from '../../ledger/state.js';
import { UserError } from '../../lib/errors.js';
import { append, distinctBy } from '../../lib/group.js';
import type { WaveReport } from '../../report/schema.js';
import { rulesCommits } from '../approvals/rules-commits.js';
import type { Context } from '../context.js';
import type { GateContext } from '../gate-context.js';
import { settingsAt } from '../repository/rules.js';
import { frozenAmong, type FrozenUnits } from './thaws.js';

/** By unit. It has only the units that must wait. */
export type Waits = Map<string, Wait[]>;

/** Gives the waits as of a commit of the ledger. */
export type WaitsAt = (tip: string | null) => Promise<Waits>;

/** For units of a rollout, as of the ledger's last read or write. */
export function waitsOf(gate: GateContext, rollout: Rollout, paths: readonly string[]): Promise<Waits> {
  return waitsInRollout(gate, rollout, paths)(gate.ledger.tip);
}

export function waitsInRollout(gate: GateContext, rollout: Rollout, paths: readonly string[]): WaitsAt {
  return async (tip) => waitsUnder(gate.context, gate.ledger.applying, await rulesCommits(gate, rollout), paths)(tip);
}

/** The windows in terragucci.yml at `commits` and in the checkout all count. With null, only freezes count. */
export function waitsUnder(
  context: Context,
  branch: string,
  commits: readonly (string | null)[] | null,
  paths: readonly string[],
): WaitsAt {
  return async (tip) => {
    const frozen = await frozenAmong(context, await readFreezes(context.workspace, tip), paths, branch);
    return byUnit(frozen, commits === null ? [] : await windowsAt(context, commits), paths);
  };
}

/** To be shown, as in a preview: it checks no thaw at its source, and nothing may apply on its answer. */
export async function waitsAhead(
  context: Context,
  rules: string | null | readonly (string | null)[],
  paths: readonly string[],
  tip?: string | null,
): Promise<Waits> {
  const { workspace } = context;
  const at = tip === undefined ? await new LedgerBranch(workspace.git).tip() : tip;
  const frozen = await frozenAmong(context, await readFreezes(workspace, at, { forDisplay: true }), paths);
  return byUnit(frozen, await windowsAt(context, [rules].flat()), paths);
}

async function windowsAt({ workspace }: Context, commits: readonly (string | null)[]): Promise<Windows[]> {
  const earlier = [];
  for (const commit of commits) earlier.push(await settingsAt(workspace, commit));
  return [...earlier, workspace.config].map(({ apply }) => apply.windows);
}

function byUnit(frozen: readonly FrozenUnits[], windows: readonly Windows[], paths: readonly string[]): Waits {
  const waits: Waits = new Map();
  for (const each of frozen) for (const path of each.paths) append(waits, path, each.wait);
  const windowWaitOf = windowWaits(windows, Date.now());
  for (const path of paths) {
    const wait = windowWaitOf(path);
    if (wait !== null) append(waits, path, wait);
  }
  return waits;
}

/** The waits of those units, or of all, each once. */
export function distinct(waits: Waits, paths: readonly string[] = [...waits.keys()]): Wait[] {
  const all = paths.flatMap((path) => waits.get(path) ?? []);
  return distinctBy(all, ({ reason }) => reason);
}

/** What the report says of a wave that these waits stop. `holds` are its other holds. */
export function heldBy(waits: Wait[], holds: readonly string[] = []): Partial<WaveReport> {
  return { status: 'held', waits, holds: [...holds, ...waits.map(({ reason }) => reason)] };
}

/** A freeze or a window has stopped an apply before it began. */
export class MustWait extends UserError {
  readonly waits: Wait[];

  constructor(readonly byUnit: Waits) {
    const waits = distinct(byUnit);
    super(waits.map(({ reason }) => reason).join(' '));
    this.waits = waits;
  }
}

/**
 * Makes the write that starts an apply, or throws `MustWait`. The waits are read from the very commit that the write
 * builds on, and a freeze is a commit of the same branch. So a freeze either stops the apply or comes after its start.
 */
export function unlessWaiting<T>(ledger: Ledger, waitsAt: WaitsAt, write: () => Promise<T>): Promise<T> {
  const refuse = async (tip: string | null) => {
    const waits = await waitsAt(tip);
    if (waits.size > 0) throw new MustWait(waits);
  };
  return ledger.withPrecondition(refuse, write);
}
