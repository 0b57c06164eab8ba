// Invented states, and what moves make of them.
import { parseMigration } from '../../../src/core/state/migration-file.js';
import { afterCopying, afterRemoving, splitMoves, stageOf } from '../../../src/core/state/moves.js';
import { parseAddressSteps, addressText } from '../../../src/core/plan/address.js';

export const FILE = 'migrations/m.yml';
export const movesOf = (...moves) => parseMigration(JSON.stringify({ moves }), FILE);
export const ab = (...addresses) => ({ from: 'a', to: 'b', ...(addresses.length > 0 && { addresses }) });

const RESOURCE = { provider: 'provider["terraform.io/builtin/terraform"]' };
export const stateOf = (addresses, owner, outputs = {}) => ({
  head: { version: 4, terraform_version: '1.5.0', serial: 1, lineage: owner },
  outputs,
  instances: addresses.map((address) => ({
    steps: parseAddressSteps(address),
    resource: RESOURCE,
    object: { schema_version: 0, attributes: { id: `${owner} ${address}` } },
  })),
});
export const statesOf = (units) => new Map(Object.entries(units).map(([unit, list]) => [unit, stateOf(list, unit)]));
export const listOf = ({ instances }) =>
  instances.map((it) => `${addressText(it.steps)} = ${it.object.attributes.id}`).sort();

/** The states after each of the two rounds of writes. */
export function run(states, moves) {
  const parts = splitMoves(moves).map((part) => ({ ...part, stage: stageOf(states, part, false) }));
  const at = (...stages) => parts.filter(({ stage }) => stages.includes(stage));
  const copied = afterCopying(states, at('pending'));
  return { parts, now: states, copied, after: afterRemoving(copied, at('pending', 'copied')) };
}

export const HAD = [
  'x.one',
  'x.many[0]',
  'x.many[1]',
  'x.map["k.\\"1"]',
  'module.m.x.y',
  'module.m.module.n.data.x.y[0]',
  'module.each["k"].x.y',
];
