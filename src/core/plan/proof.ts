// Whether the code agrees with a migration, by the plans of its units.
import { movedInstances, type AddressMove, type States } from './moves.js';
import { actionOf, type Plan, type PlannedResource } from './plan.js';
import { isManaged } from './stored.js';
import { movedAddress, parseAddressSteps, addressText } from './target.js';

const HARM = { create: 'create', delete: 'destroy', replace: 'replace', forget: 'forget', import: 'import' };

export interface HarmfulChange {
  unit: string;
  address: string;
  verb: string;
  /** Whether it is the address that the instance leaves. */
  atSource: boolean;
}

/** What the plans would do to the instances that the part moves, other than to keep or update them. */
export function findHarmfulChanges(
  states: States,
  part: AddressMove,
  plans: ReadonlyMap<string, Plan>,
): HarmfulChange[] {
  const cargo = movedInstances(states, part).filter(isManaged);
  return [part.to, part.from].flatMap((end) => {
    const atSource = end === part.from;
    const moving = new Set(
      cargo.map(({ steps }) => addressText(atSource ? movedAddress(steps, part.to.target, part.from.target) : steps)),
    );
    // A `moved` block may take the instance further.
    const isMoving = ({ address, previous_address = address }: PlannedResource) =>
      [address, previous_address].some((each) => moving.has(addressText(parseAddressSteps(each) ?? [])));
    return (plans.get(end.unit)?.resource_changes ?? []).flatMap((resource) => {
      const [, verb] = Object.entries(HARM).find(([action]) => action === actionOf(resource)) ?? [];
      // A deposed object is to be destroyed wherever it is.
      if (verb === undefined || resource.deposed !== undefined || !isMoving(resource)) return [];
      return [{ unit: end.unit, address: resource.address, verb, atSource }];
    });
  });
}
