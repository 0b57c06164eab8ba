// What a migration moves between states, how far each move has come, and whether the code agrees with it.
import { z } from 'zod';
import { childOf, isEqual } from '../../lib/json.js';
import {
  addressText,
  coveringNames,
  covers,
  movedAddress,
  type MoveTarget,
  parseAddressSteps,
  targetName,
  targetsOf,
  WHOLE_STATE,
} from '../plan/address.js';
import { actionOf, type Plan, type PlannedResource } from '../plan/plan.js';
import { type Instance, isManaged, type StateFile } from './state-file.js';

export const moveSchema = z.object({
  from: z.string(),
  to: z.string(),
  addresses: z
    .array(z.object({ from: z.string(), to: z.string() }))
    .nullable()
    .describe('Null for the whole state.'),
});

export type Move = z.output<typeof moveSchema>;

interface MoveEnd {
  unit: string;
  target: MoveTarget;
}

/** The move of one address, or of a whole state. */
export interface AddressMove<M extends Move = Move> {
  move: M;
  from: MoveEnd;
  to: MoveEnd;
}

export function splitMoves<M extends Move>(moves: readonly M[]): AddressMove<M>[] {
  return moves.flatMap((move) =>
    (move.addresses?.map(targetsOf) ?? [{ from: WHOLE_STATE, to: WHOLE_STATE }]).map(({ from, to }) => ({
      move,
      from: { unit: move.from, target: from },
      to: { unit: move.to, target: to },
    })),
  );
}

export const unitsOfMoves = (moves: readonly Move[]) =>
  [...new Set(moves.flatMap(({ from, to }) => [from, to]))].sort();

export const movesWholeState = ({ move }: AddressMove) => move.addresses === null;

/** Such as `aws_vpc.main of live/a`. */
export function endText({ unit, target }: MoveEnd): string {
  return `${target.steps.length > 0 ? addressText(target.steps) : 'the whole state'} of ${unit}`;
}

/** The first two moves that name one address, as source or destination. The result would depend on their order. */
export function findOverlap<M extends Move>(parts: readonly AddressMove<M>[]): { moves: [M, M]; text: string } | null {
  const ends = parts.flatMap(({ move, from, to }) => [from, to].map((end) => ({ ...end, move })));
  // For each name, the index of the first end that has that name, and of the first end that lies inside it.
  const [owners, within] = [new Map<string, number>(), new Map<string, number>()];
  for (const [index, end] of ends.entries()) {
    const own = `${end.unit}\0${targetName(end.target)}`;
    const covering = coveringNames(end.target.steps).map((name) => `${end.unit}\0${name}`);
    const other = ends[Math.min(within.get(own) ?? Infinity, ...covering.map((name) => owners.get(name) ?? Infinity))];
    owners.set(own, index);
    for (const name of covering) if (!within.has(name)) within.set(name, index);
    if (other === undefined) continue;
    const [one, two] = [endText(end), endText(other)];
    return { moves: [other.move, end.move], text: one === two ? `${one} is named twice` : `${one} overlaps ${two}` };
  }
  return null;
}

/**
 * `pending`: only the source has it. `copied`: both have the same, as between the two writes. `done`: only the
 * destination has it. `taken`: the destination has something else there. `absent`: neither has it.
 */
export type MoveStage = 'pending' | 'copied' | 'done' | 'taken' | 'absent';

export type States = ReadonlyMap<string, StateFile>;

export function instancesAt(states: States, { unit, target }: MoveEnd): Instance[] {
  return states.get(unit)?.instances.filter(({ steps }) => covers(target, steps)) ?? [];
}

/** The instances that move, under their new addresses. Once the source has none, those at the destination. */
export function movedInstances(states: States, part: AddressMove): Instance[] {
  const { from, to } = part;
  const left = instancesAt(states, from);
  if (left.length === 0) return instancesAt(states, to);
  return left.map((instance) => ({ ...instance, steps: movedAddress(instance.steps, from.target, to.target) }));
}

/**
 * `begun` says that the first write has happened. Two objects with one id are then the same, even if a refresh has
 * changed either since.
 */
export function stageOf(states: States, part: AddressMove, begun: boolean): MoveStage {
  const { from, to } = part;
  const outputsAt = ({ unit }: MoveEnd) => (movesWholeState(part) ? (states.get(unit)?.outputs ?? {}) : {});
  const has = (end: MoveEnd) => instancesAt(states, end).length + Object.keys(outputsAt(end)).length > 0;
  if (!has(from)) return has(to) ? 'done' : 'absent';

  const [moved, there] = [movedInstances(states, part), instancesAt(states, to)];
  const byKey = new Map(there.map((instance) => [instanceKey(instance), instance]));
  const isCopy =
    moved.length === there.length && moved.every((each) => isSame(each, byKey.get(instanceKey(each)), begun));
  // Within one state a move is one write, so it is never half done.
  if (isCopy && from.unit !== to.unit && (moved.length > 0 || isEqual(outputsAt(from), outputsAt(to)))) return 'copied';
  return (movesWholeState(part) ? there.filter(isManaged) : there).length > 0 ? 'taken' : 'pending';
}

export const instanceKey = ({ steps, object }: Instance) =>
  JSON.stringify([addressText(steps), object.deposed ?? null]);

function isSame(one: Instance, other: Instance | undefined, begun: boolean): boolean {
  const [mine, theirs] = [one, other].map((each) => each?.object.attributes ?? each?.object.attributes_flat);
  const id = childOf(mine, 'id');
  return other !== undefined && (isEqual(mine, theirs) || (begun && Boolean(id) && id === childOf(theirs, 'id')));
}

/** The states after a migration's first step, which copies to each destination and leaves the sources alone. */
export function afterCopying(states: States, pending: readonly AddressMove[]): States {
  const next = new Map(states);
  for (const part of pending.filter(({ from, to }) => from.unit !== to.unit)) {
    const [source, destination] = [states.get(part.from.unit), next.get(part.to.unit)];
    if (source === undefined || destination === undefined) continue;
    const instances = [...(movesWholeState(part) ? [] : destination.instances), ...movedInstances(states, part)];
    const outputs = (movesWholeState(part) ? source : destination).outputs;
    next.set(part.to.unit, { head: destination.head ?? source.head, outputs, instances });
  }
  return next;
}

/** The states after the second step, which removes from each source. An unchanged state stays the same object. */
export function afterRemoving(states: States, unfinished: readonly AddressMove[]): States {
  const next = new Map(states);
  for (const part of unfinished) {
    const source = next.get(part.from.unit);
    if (source === undefined) continue;
    const kept = source.instances.filter(({ steps }) => !covers(part.from.target, steps));
    const instances = part.from.unit === part.to.unit ? [...kept, ...movedInstances(states, part)] : kept;
    next.set(part.from.unit, { ...source, instances, outputs: movesWholeState(part) ? {} : source.outputs });
  }
  return next;
}

const HARMFUL_VERBS = { create: 'create', delete: 'destroy', replace: 'replace', forget: 'forget', import: 'import' };

interface HarmfulChange {
  unit: string;
  address: string;
  verb: string;
  /** Whether it is the address that the instance leaves. */
  atSource: boolean;
}

/** What the plans would do to the moved instances, other than keep or update them. */
export function findHarmfulChanges(
  states: States,
  part: AddressMove,
  plans: ReadonlyMap<string, Plan>,
): HarmfulChange[] {
  const moved = movedInstances(states, part).filter(isManaged);
  return [part.to, part.from].flatMap((end) => {
    const atSource = end === part.from;
    const moving = new Set(
      moved.map(({ steps }) => addressText(atSource ? movedAddress(steps, part.to.target, part.from.target) : steps)),
    );
    // A `moved` block may take the instance further.
    const isMoving = ({ address, previous_address = address }: PlannedResource) =>
      [address, previous_address].some((each) => moving.has(addressText(parseAddressSteps(each) ?? [])));
    return (plans.get(end.unit)?.resource_changes ?? []).flatMap((resource) => {
      const [, verb] = Object.entries(HARMFUL_VERBS).find(([action]) => action === actionOf(resource)) ?? [];
      // A deposed object is to be destroyed wherever it is.
      if (verb === undefined || resource.deposed !== undefined || !isMoving(resource)) return [];
      return [{ unit: end.unit, address: resource.address, verb, atSource }];
    });
  });
}
