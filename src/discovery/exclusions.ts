import { matcher } from '../core/units/glob.js';
import type { Unit } from '../core/units/unit.js';
import type { Layout } from './layout.js';
import type { Exclusion } from './reading.js';

export function excludes(exclusion: Exclusion | null, ...actions: string[]): boolean {
  return (
    exclusion?.actions.some((each) => ['all', 'all_except_output', ...actions].includes(each.toLowerCase())) ?? false
  );
}

/** Sets `excluded`. A unit that may be planned but not applied, or the reverse, cannot go through a wave. */
export function markExcluded(
  { workspace, tree }: Layout,
  units: ReadonlyMap<string, Unit>,
  blocks: ReadonlyMap<string, Exclusion | null>,
  filteredOut: ReadonlySet<string>,
): void {
  const mark = (name: string, reason: string) => {
    const unit = units.get(name);
    if (unit) unit.excluded ??= reason;
  };
  const isExcluded = matcher(workspace.config.terragrunt.exclude);
  for (const name of units.keys()) if (isExcluded(name)) mark(name, 'terragrunt.exclude matches it');
  for (const dir of filteredOut) mark(tree.name(dir), "Terragrunt's filters leave it out");
  const inForce = [...blocks].filter(([, exclusion]) => excludes(exclusion, 'plan', 'apply'));
  for (const [name] of inForce) mark(name, 'its exclude block is in force');
  for (const [name, exclusion] of inForce) {
    const upstreams = exclusion?.withDependencies ? (units.get(name)?.upstreams ?? []) : [];
    for (const upstream of upstreams) mark(upstream, `the exclude block of ${name} excludes its dependencies`);
  }
}
