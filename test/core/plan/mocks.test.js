import { mayReadMock, mocksRead } from '../../../src/core/plan/outputs.js';

const outputs = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
const REAL = outputs({ id: 'real', none: null, net: { name: 'real', zone: null, tags: { a: 'real' } }, list: [1] });
const MOCKS = { id: 'm', none: 'm', extra: 'm', net: { name: 'm', zone: 'm', tags: { a: 'm', b: 'm' } }, list: [1, 2] };

function dependency(reference, mergeStrategy = null, attributes = ['mock_outputs']) {
  const keys = reference === '' ? [] : reference.split('.');
  const set = mergeStrategy === null ? attributes : [...attributes, 'mock_outputs_merge_strategy_with_state'];
  return { name: 'up', upstream: 'up', references: [{ keys }], attributes: set, mergeStrategy };
}

const mocking = (merge, more) => ({ mocks: MOCKS, intended: false, allowed: true, merge, ...more });

test.each([
  ['no_merge', 'extra', []],
  ['no_merge', '', []],
  ['shallow', 'id', []],
  ['shallow', 'extra', ['extra']],
  ['shallow', 'none', ['none']],
  ['shallow', 'absent', []],
  ['shallow', 'net.zone', []],
  ['shallow', '', ['none', 'extra']],
  ['deep_map_only', 'net.name', []],
  ['deep_map_only', 'net.zone', ['net.zone']],
  ['deep_map_only', 'net.tags', ['net.tags.b']],
  ['deep_map_only', 'net', ['net.zone', 'net.tags.b']],
  ['deep_map_only', 'list', []],
])('under %s, outputs.%s gets the mocks %j', (merge, reference, expected) => {
  expect(mocksRead(dependency(reference, merge), mocking(merge), REAL)).toEqual(expected);
  // The shortcut that saves a process must never hide one.
  if (expected.length > 0) expect(mayReadMock(dependency(reference, merge), REAL)).toBe(true);
});

test('an upstream without outputs gives its mocks, unless they are meant or not allowed', () => {
  const read = (more) => mocksRead(dependency('net.name'), mocking('no_merge', more), {});
  expect(read()).toEqual(['net']);
  expect(read({ intended: true })).toEqual([]);
  expect(read({ allowed: false })).toEqual([]);
});

test('a unit is evaluated only where the real outputs leave a doubt', () => {
  expect(mayReadMock(dependency('net.name', 'shallow'), REAL)).toBe(false);
  expect(mayReadMock(dependency('absent', null, []), REAL)).toBe(false);
  const computed = dependency('net', null, ['mock_outputs', 'mock_outputs_merge_strategy_with_state']);
  expect(mayReadMock(computed, REAL)).toBe(true);
});
