import { upstreamsRead } from '../../core/units/graph.js';
import type { Unit } from '../../core/units/unit.js';
import type { Planned } from '../../execution/driver.js';
import type { Wave } from '../../ledger/state.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';
import type { Faults } from '../../workflow/safety/addresses.js';

const WHY = { failed: 'whose plan failed', deferred: 'which is deferred', listed: 'which is only listed here' };

/** Which roots of a preview have a plan so far, and why the others have none. */
export class Tally {
  readonly plans = new Map<string, Planned>();
  readonly unplanned = new Map<string, keyof typeof WHY>();
  /** The deleted units whose state another unit has now. */
  readonly kept = new Set<string>();
  readonly waveOf: ReadonlyMap<string, number>;

  constructor(
    private readonly reportBuilder: ReportBuilder,
    waves: readonly Wave[],
  ) {
    this.waveOf = new Map(waves.flatMap(({ number, roots }) => roots.map(({ path }) => [path, number])));
  }

  /** Whether the unit reads no upstream that is left without a plan. If it does, it is deferred. */
  admit(unit: Unit): boolean {
    for (const upstream of upstreamsRead(unit)) {
      const why = this.unplanned.get(upstream);
      if (why === undefined) continue;
      this.defer(unit.path, upstream, `It reads ${upstream}, ${WHY[why]}.`);
      return false;
    }
    return true;
  }

  defer(path: string, upstream: string, reason: string): void {
    this.unplanned.set(path, 'deferred');
    const wave = this.waveOf.get(upstream);
    const cause = wave === undefined ? reason : `${reason} It is planned once wave ${wave} has applied.`;
    this.reportBuilder.ended(null, path, { kind: 'deferred', cause });
  }

  keep(path: string, cause: string): void {
    this.kept.add(path);
    this.plans.delete(path);
    this.reportBuilder.forget(null, path);
    this.reportBuilder.root(null, path, { status: 'unchanged', remarks: [cause] });
  }

  refuse(faults: Faults): void {
    for (const [path, cause] of faults) {
      this.unplanned.set(path, 'failed');
      this.reportBuilder.ended(null, path, { kind: 'failed', cause, log: '' });
    }
  }
}
