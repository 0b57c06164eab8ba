// Compares the plan of edited inputs with the plan from before the edits.
import { type Side, sideAt } from '../../../core/plan/marks.js';
import { actionOf, type Plan, type PlannedResource } from '../../../core/plan/plan.js';
import { isObject, keysOf } from '../../../lib/json.js';
import { alike, keysOfBoth, overlap, type Path } from './values.js';

/** An attribute of a resource. An empty path stands for the resource itself. */
export interface Target {
  address: string;
  path: Path;
}

interface Effect extends Target {
  /** Whether the plan changed it before too, to another value. */
  wasPending: boolean;
}

export function resourcesIn(plan: Plan): Map<string, PlannedResource> {
  return new Map(plan.resource_changes.flatMap((each) => (each.deposed === undefined ? [[each.address, each]] : [])));
}

/** Whether the plan keeps the attribute as it is live. */
export function settles(plan: Plan, { address, path }: Target): boolean {
  const resource = resourcesIn(plan).get(address);
  return resource !== undefined && !pendingIn(resource).some((each) => overlap(each.path, path));
}

/** What `trial` would do to resources that `baseline` would not. Outputs may follow the inputs. */
export function effectsOf(baseline: Plan, trial: Plan): Effect[] {
  const [old, next] = [resourcesIn(baseline), resourcesIn(trial)];
  // One that was to be created is in no plan once its `count` is 0.
  const lost = [...old].filter(([address, each]) => !next.has(address) && actionOf(each) === 'create');
  const effects = [...next].flatMap(([address, resource]): Effect[] => {
    const before = old.get(address);
    const [was, is] = [before ? actionOf(before) : null, actionOf(resource)];
    if (is === null || is === 'read') return [];
    const pending = before && was !== null ? pendingIn(before) : [];
    const changed = pendingIn(resource).flatMap(({ path, after }) => {
      const earlier = pending.filter((each) => overlap(each.path, path));
      const planned = path.reduce<Side>(sideAt, before ? afterOf(before) : { value: null });
      const isSame = planned.unknown === true || (after.unknown !== true && alike(planned.value, after.value));
      // What the provider computes turns unknown with any change, and that change is named by itself.
      if (after.unknown === true && was === null) return [];
      return earlier.length > 0 && isSame ? [] : { address, path, wasPending: earlier.length > 0 };
    });
    const isMilder = is === was || (was === 'replace' && is === 'update') || ['import', 'move'].includes(is);
    return isMilder || (is === 'update' && changed.length > 0) ? changed : [...changed, whole(address)];
  });
  return [...effects, ...lost.map(([address]) => whole(address))];
}

const whole = (address: string): Effect => ({ address, path: [], wasPending: false });
const afterOf = ({ change }: PlannedResource): Side => ({ value: change.after, unknown: change.after_unknown });

function pendingIn(resource: PlannedResource): { path: Path; after: Side }[] {
  const within = (path: Path, before: Side, after: Side): { path: Path; after: Side }[] => {
    const [one = null, other = null] = [before.value, after.value];
    const areMaps = [one, other].every((value) => value === null || isObject(value));
    const areLists = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    if (after.unknown === true) return [{ path, after }];
    if (!areMaps && !areLists) return alike(one, other) ? [] : [{ path, after }];
    const keys = new Set([...keysOfBoth(one, other), ...keysOf(after.unknown)]);
    return [...keys].flatMap((key) => within([...path, key], sideAt(before, key), sideAt(after, key)));
  };
  return actionOf(resource) === null ? [] : within([], { value: resource.change.before }, afterOf(resource));
}
