// Whether a unit that reads a dependency gets a value from `mock_outputs`.
import { childOf, isObject, type Json, keysOf } from '../../lib/json.js';
import type { Dependency } from '../units/unit.js';
import { lookUp, type Outputs } from './outputs.js';

/** A `dependency` block as Terragrunt evaluates it, its includes merged. */
export interface MockSettings {
  mocks: Json;
  /** `skip_outputs` or `enabled = false`: the upstream is not read, and the mocks are the values that the user means. */
  intended: boolean;
  /** Whether `mock_outputs_allowed_terraform_commands` lets a plan have them. */
  allowed: boolean;
  merge: 'no_merge' | 'shallow' | 'deep_map_only';
}

export function maySkipUpstream({ attributes }: Dependency): boolean {
  return attributes.includes('skip_outputs') || attributes.includes('enabled');
}

/** False where the real outputs alone prove that no mock is read. Evaluating the block costs a process. */
export function mayReadMock(dependency: Dependency, real: Outputs): boolean {
  const { attributes, mergeStrategy, references } = dependency;
  if (!attributes.includes('mock_outputs')) return false;
  const mayMergeDeep =
    attributes.includes('mock_outputs_merge_strategy_with_state') &&
    mergeStrategy !== 'no_merge' &&
    mergeStrategy !== 'shallow';
  return references.some(({ keys }) => mayMergeDeep || keys.length === 0 || lookUp(real, keys) === undefined);
}

/** The outputs, as `name` or `name.key`, for which these references get a mock. */
export function mocksRead({ references }: Dependency, mocking: MockSettings, real: Outputs): string[] {
  const values = lookUp(real, []) ?? {};
  if (mocking.intended || !mocking.allowed) return [];
  if (mocking.merge === 'no_merge' && keysOf(values).length > 0) return [];
  const filled = gaps(mocking.mocks, values, mocking.merge === 'deep_map_only');
  const read = filled.filter((gap) => references.some(({ keys }) => overlap(gap, keys)));
  return read.map((gap) => gap.join('.'));
}

/** What a `dependency` on a stack gets: the outputs of each unit that has any, under that unit's label. */
export function stackOutputs(units: readonly (readonly [string, Outputs])[]): Outputs {
  const filled = units.filter(([, outputs]) => Object.keys(outputs).length > 0);
  return Object.fromEntries(
    filled.map(([label, outputs]) => [label, { sensitive: false, value: lookUp(outputs, []) ?? {} }]),
  );
}

/** The paths at which `mocks` has a value and `real` has none. */
function gaps(mocks: Json | undefined, real: Json, deep: boolean): string[][] {
  if (!isObject(mocks)) return [];
  return Object.entries(mocks).flatMap(([key, mock]) => {
    const value = childOf(real, key) ?? null;
    // A null output is absent, so a null mock is a stand-in too. Inside a map, null over null changes nothing.
    if (value === null) return mock === null && childOf(real, key) === null ? [] : [[key]];
    return deep && isObject(value) ? gaps(mock, value, deep).map((gap) => [key, ...gap]) : [];
  });
}

function overlap(one: readonly string[], other: readonly string[]): boolean {
  return one.every((key, index) => index >= other.length || key === other[index]);
}
