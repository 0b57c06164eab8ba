// The action of a wave of saved plans, in a rollout or in an ephemeral copy.
import type { OnLock } from '../../execution/driver.js';
import { stopApply } from '../../execution/shim/inputs.js';
import type { AfterApply } from '../steps/after-apply.js';
import type { WaveContext } from '../steps/wave-context.js';
import type { Outcome } from './apply.js';

interface SavedPlans {
  paths: string[];
  directory: string;
  isRestored?: boolean;
  onLock?: OnLock;
}

interface AppliedPlans {
  outcome: Outcome;
  /** The units whose new state the binary could not save. */
  unsaved: string[];
}

/** Applies the plans in `directory`, then the steps after them. A stale plan `isRestored` from an earlier run is no failure. */
export async function applyPlans(
  { reportBuilder, checkout, guard, rollout }: WaveContext,
  after: AfterApply,
  { paths, directory, isRestored = false, onLock }: SavedPlans,
): Promise<AppliedPlans> {
  const stopWatching = guard?.watch((change) => {
    stopApply(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
  });
  const outcomes = await checkout.driver.apply(paths, directory, onLock).finally(stopWatching);
  const applied = paths.filter((path) => outcomes.get(path)?.kind === 'applied');
  const left = paths.filter((path) => outcomes.get(path)?.kind !== 'applied');
  const isStale = isRestored && [...outcomes.values()].every((each) => each.kind === 'applied' || each.stale);
  for (const [path, outcome] of outcomes) {
    if (isStale && outcome.kind === 'failed') reportBuilder.forget(rollout, path);
    else reportBuilder.ended(rollout, path, outcome);
    if (outcome.warning) reportBuilder.warnings.push(`${path}: ${outcome.warning}`);
  }
  if (isStale && left.length > 0) {
    reportBuilder.warnings.push(
      `The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`,
    );
  }

  const { faults, record } = await after.finish(applied);
  for (const [path, cause] of faults) reportBuilder.ended(rollout, path, { kind: 'failed', cause, log: '' });
  const states = Object.fromEntries([...outcomes].flatMap(([path, { state }]) => (state ? [[path, state]] : [])));
  const unsaved = [...outcomes].flatMap(([path, each]) => (each.kind === 'failed' && each.unsaved ? path : []));
  const failed = [...(isStale ? [] : left), ...faults.keys()];
  return { outcome: { applied, failed, states, edit: record }, unsaved };
}
