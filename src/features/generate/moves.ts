// A unit is its state address, so a new terragucci.hcl must leave each where it is.
import { groupBy } from '../../lib/group.js';
import type { Former } from './former.js';

/** `addresses` are those that the new file gives. A unit without one gets no backend from it. */
export function movesOf(formers: ReadonlyMap<string, Former>, addresses: ReadonlyMap<string, string>) {
  const moves = new Map<string, string>();
  for (const [unit, former] of formers) {
    const address = addresses.get(unit);
    if (former.kind === 'told' && (address === undefined ? former.generated : address !== former.address)) {
      moves.set(unit, `${unit}: from ${former.address} to ${address ?? 'whatever backend it has without the file'}`);
    }
    if (former.kind === 'untold' && address !== undefined) {
      const where = `where it was at ${former.commit.slice(0, 7)} cannot be told`;
      moves.set(unit, `${unit}: to ${address}, and ${where}: ${former.cause.replaceAll('\n', '\n    ')}`);
    }
  }
  return moves;
}

export function refusalOfMoves(moves: readonly string[]): string {
  return [
    'Nothing was written: terragucci.hcl would change the state address of existing units. Their resources would be orphaned and created again.',
    ...moves.map((move) => `  ${move}`),
    'To keep an address, pin it under generate.roots: the old bucket or path, and `key` (`prefix` for gcs), in which {path} is the unit.',
    'To move a state behind the gate, give the unit a new path too, with a migration of the whole state: moves: [{ from: OLD, to: NEW }].',
    'Where there is no state yet, or you move it yourself, run again with --allow-move GLOB.',
  ].join('\n');
}

export function sharedStates(addresses: ReadonlyMap<string, string>): string[] {
  return [...groupBy([...addresses], ([, address]) => address)]
    .filter(([, units]) => units.length > 1)
    .map(([address, units]) => `${units.map(([unit]) => unit).join(' and ')} would share the state at ${address}.`);
}
