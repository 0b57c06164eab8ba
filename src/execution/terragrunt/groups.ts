import { type Context, parallelismOf } from '../driver/context.js';
import { askedFor } from './foreign.js';

/** Units that one process can run together: they have the same tools, variables and role. */
export interface Group {
  binary: string;
  configFile: string;
  /** The same for groups that differ only in their identity. */
  tools: string;
  paths: string[];
}

/** Which groups run at the same time, so that a wave with one unit in each account does not run them one by one. */
export function sideBySide(context: Context, groups: readonly Group[]): Group[][] {
  const batches: { groups: Group[]; size: number; touched: Set<string> }[] = [];
  for (const group of groups) {
    const { paths, tools } = group;
    // To read such an upstream Terragrunt writes into its cache, and two processes do not wait for each other.
    const touched = paths
      .flatMap((unit) => [unit, ...askedFor(context, unit)])
      .filter((unit) => paths.includes(unit) || !context.discovery.units.get(unit)?.readByState);
    const batch = batches.find(
      (each) =>
        each.groups[0]?.tools === tools &&
        each.size + paths.length <= parallelismOf(context) &&
        !touched.some((unit) => each.touched.has(unit)),
    );
    if (batch === undefined) batches.push({ groups: [group], size: paths.length, touched: new Set(touched) });
    else {
      batch.groups.push(group);
      batch.size += paths.length;
      for (const unit of touched) batch.touched.add(unit);
    }
  }
  return batches.map((batch) => batch.groups);
}
