// A fetched module may read a state where the parser cannot see it. Only the plan tells of such a read.
import { changesOutputs } from '../../core/plan/outputs.js';
import { ancestors } from '../../core/units/graph.js';
import type { Deferred, Failed, Planned } from '../types.js';
import type { Context } from './context.js';
import { failed } from './failure.js';
import { remoteStates } from './preview.js';
import type { Ran } from './run-all.js';

/** Fails each plan that has read outputs which its own wave is about to change. The others get a remark. */
export function vetUndeclaredReads(
  context: Context,
  runs: ReadonlyMap<string, Ran>,
  results: Map<string, Planned | Failed | Deferred>,
): void {
  const { discovery } = context;
  const planned = new Map(
    [...results].flatMap(([unit, result]) => (result.kind === 'planned' ? [[unit, result]] : [])),
  );
  for (const [unit, result] of planned) {
    const ran = runs.get(unit);
    const addresses = ran?.kind === 'ran' ? remoteStates(context, ran, result.plan) : [];
    if (addresses.length === 0) continue;
    const { plain, unordered = [] } = discovery.units.get(unit) ?? {};
    const known = new Set([unit, ...ancestors(discovery.units, unit), ...unordered]);
    const owners = new Set(addresses.flatMap((address) => discovery.ownerOf(address) ?? []));
    for (const owner of [...owners].filter((each) => !known.has(each))) {
      const read = `${unit} reads the state of ${owner} through terraform_remote_state, in code or by an address that only a plan shows`;
      const advice = `Name ${owner} in its ${plain ? 'depends_on' : 'dependencies block'}`;
      const upstream = planned.get(owner)?.plan;
      if (upstream && changesOutputs(upstream)) {
        results.set(unit, failed(`${read}, and the outputs there change in the same wave. ${advice}.`));
      } else result.remarks = [...result.remarks, `${read}. ${advice}, or a change there does not reach it.`];
    }
  }
}
