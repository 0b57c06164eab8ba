import { describeDrift } from '../../../src/core/diff/describe.js';
import { parseAddress } from '../../../src/core/plan/address.js';
import { driftOf, outdatedValues } from '../../../src/core/plan/drift.js';
import { parsePlan } from '../../../src/core/plan/plan.js';
import { Secrets } from '../../../src/core/secrets/secrets.js';

const ADDRESS = 'module.app["a.b"].thing.main[0]';
const REPLACE = ['delete', 'create'];

const planOf = (list, change) =>
  parsePlan(JSON.stringify({ format_version: '1.2', planned_values: {}, [list]: [{ address: ADDRESS, change }] }));

/** The state has `was`, the refresh finds `live`, and the code plans `code`. */
function found({ was, live, code, actions = ['update'], unknown, forces, sensitive, expressions, ignored = [] }) {
  const drifted = { actions: [live ? 'update' : 'delete'], before: was, after: live, before_sensitive: sensitive };
  const change = { actions, before: live, after: code, after_unknown: unknown, replace_paths: forces };
  const module = { resources: [{ address: 'thing.main', expressions }] };
  return driftOf(planOf('resource_drift', drifted), {
    plan: planOf('resource_changes', change),
    configuration: { root_module: { module_calls: { app: { module } } } },
    ignored: new Map([[ADDRESS, ignored]]),
  });
}

const shown = (drift, secrets = new Secrets(), values = true) => describeDrift(drift, secrets, values).attributes;
const names = (given) => found(given).flatMap((drift) => shown(drift).map(({ name }) => name));
const undone = (was, live) => ({ was, live, code: was });
const sized = { was: { size: 1 }, live: { size: 2 } };

test.each([
  ['a value that the plan puts back', undone({ size: 1, name: 'a' }, { size: 2, name: 'a' }), ['size']],
  ['a value that the code has caught up with', { ...sized, code: { size: 2 }, actions: ['no-op'] }, []],
  ['a resource that the code has dropped', { ...sized, code: null, actions: ['delete'] }, []],
  [
    'an ignored value beside an unapplied change',
    { was: { size: 1, name: 'a' }, live: { size: 2, name: 'a' }, code: { size: 2, name: 'b' } },
    [],
  ],
  [
    'a computed value that an update makes unknown',
    { was: { size: 1, etag: 'a' }, live: { size: 2, etag: 'b' }, code: { size: 1 }, unknown: { etag: true } },
    ['size'],
  ],
  [
    'a value set from a resource that is unknown',
    { ...sized, code: {}, unknown: { size: true }, expressions: { size: { references: ['other.one.size'] } } },
    ['size'],
  ],
  [
    'a value that a null variable leaves to the provider',
    { ...sized, code: {}, unknown: { size: true }, expressions: { size: { references: ['var.size'] } } },
    [],
  ],
  ['null turning into nothing', undone({ tags: null, list: null }, { tags: {}, list: [] }), []],
  ['a policy that is only spelt otherwise', undone({ policy: '{"a":1,"b":2}' }, { policy: '{"b": 2, "a": 1}' }), []],
  [
    'keys that are added, changed and removed',
    undone({ tags: { a: '1', b: '1', c: '1' } }, { tags: { a: '1', b: '2', 'd e': '' } }),
    ['tags.b', 'tags.c', 'tags["d e"]'],
  ],
  ['a first key', undone({ tags: null }, { tags: { a: '1' } }), ['tags.a']],
  [
    'one key ignored',
    { was: { tags: {} }, live: { tags: { a: '1', b: '1' } }, code: { tags: { a: '1' } } },
    ['tags.b'],
  ],
  [
    'tags_all beside tags',
    undone({ tags: { a: '1' }, tags_all: { a: '1' } }, { tags: { a: '2' }, tags_all: { a: '2' } }),
    ['tags.a'],
  ],
  ["a provider's default tag that is gone", undone({ tags_all: { a: '1' } }, { tags_all: {} }), ['tags_all.a']],
  ['a block in its place', undone({ rule: [{ port: 1 }] }, { rule: [{ port: 2 }] }), ['rule[0].port']],
  ['blocks that have shifted', undone({ rule: [{ n: 1 }, { n: 2 }] }, { rule: [{ n: 2 }, { n: 3 }] }), ['rule']],
  ['a list of values', undone({ zones: ['a', 'b'] }, { zones: ['a', 'c'] }), ['zones']],
  [
    'blocks that the code agrees with as far as it is known',
    {
      was: { rule: [] },
      live: { rule: [{ n: 1, id: 'x' }] },
      code: { rule: [{ n: 1 }] },
      unknown: { rule: [{ id: true }] },
    },
    [],
  ],
  [
    'a value that forces a replacement',
    { ...sized, code: { size: 1 }, actions: REPLACE, forces: [['size']] },
    ['size'],
  ],
  ['an ignored value of a replacement', { ...sized, code: { size: 1 }, actions: REPLACE, ignored: [['size']] }, []],
  ['ignore_changes = all on a replacement', { ...sized, code: { size: 1 }, actions: REPLACE, ignored: [[]] }, []],
  ['a zero that a replacement unsets', { ...undone({ on: null }, { on: false }), actions: REPLACE }, []],
  ['a zero that an update unsets', undone({ on: null }, { on: false }), ['on']],
])('%s', (_, given, expected) => {
  expect(names(given)).toEqual(expected);
  expect(found(given)).toHaveLength(expected.length > 0 ? 1 : 0);
});

test('a value that has changed both outside and in the code is drift, and pending', () => {
  const attribute = (size) => found({ ...sized, code: { size } })[0].attributes;
  expect(attribute(3)).toEqual([{ path: ['size'], was: 1, live: 2, sensitive: false, pending: true }]);
  expect(attribute(1)).toMatchObject([{ pending: false }]);
});

test('a deleted resource is drift', () => {
  expect(found({ was: { id: 'x' }, live: null, code: {}, actions: ['create'] })).toEqual([
    {
      address: ADDRESS,
      module: 'module.app["a.b"]',
      type: 'thing',
      name: 'main',
      deleted: true,
      before: { id: 'x' },
      attributes: [],
    },
  ]);
});

test('secrets, the keys of a sensitive map and hidden values are not shown', () => {
  const given = undone(
    { env: { KEY: 'old' }, pass: 'hunter22', size: 1 },
    { env: { OTHER: 'new' }, pass: 'next', size: 2 },
  );
  const [drift] = found({ ...given, sensitive: { env: true } });
  const secrets = new Secrets();
  secrets.add('hunter22');
  expect(shown(drift, secrets)).toEqual([
    { name: 'env', before: '(sensitive)', after: '(sensitive)' },
    { name: 'pass', before: '(sensitive)', after: '(sensitive)' },
    { name: 'size', before: '1', after: '2' },
  ]);
  expect(shown(drift, secrets, false)).toEqual(
    ['env', 'pass', 'size'].map((name) => ({ name, before: null, after: null })),
  );
});

test('an address is split whatever its keys hold', () => {
  expect(parseAddress('module.a["x\\"].module.y"].module.b[0].t.n["k.l"]')).toEqual({
    module: 'module.a["x\\"].module.y"].module.b[0]',
    calls: ['a', 'b'],
    type: 't',
    name: 'n',
  });
  expect(parseAddress('t.n')).toEqual({ module: '', calls: [], type: 't', name: 'n' });
});

test('of a list of blocks, those that differ are shown', () => {
  const [drift] = found(undone({ rule: [{ port: 80 }] }, { rule: [{ port: 22 }, { port: 80 }] }));
  expect(shown(drift)).toEqual([{ name: 'rule', before: '[…]', after: '[…, { port = 22 }]' }]);
});

describe('a value that the state has out of date', () => {
  const planWith = (state, live, code) => {
    const resource = (actions, before, after) => [{ address: ADDRESS, change: { actions, before, after } }];
    const resource_changes = resource([JSON.stringify(live) === JSON.stringify(code) ? 'no-op' : 'update'], live, code);
    const resource_drift = resource(['update'], state, live);
    return parsePlan(JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes, resource_drift }));
  };
  const [old, taken] = [{ tags: { a: '1', b: '1' } }, { tags: { a: '2', b: '1' } }];
  const seen = outdatedValues(planWith(old, taken, taken), () => false);
  const isOutdated = ({ path, value }) => seen.some((each) => `${each.path}` === `${path}` && each.value === value);
  const driftIn = (plan) => driftOf(plan, { plan, ignored: new Map() }, isOutdated).flatMap((each) => shown(each));

  test('is found where the code has taken the live one, and is put back where it has not', () => {
    expect(seen).toMatchObject([{ path: ['tags', 'a'], value: '1', isPutBack: false }]);
    expect(outdatedValues(planWith(old, taken, old), () => false)).toMatchObject([{ isPutBack: true }]);
  });

  test('is drift when the resource goes back to it, unlike a merged change beside it', () => {
    const plan = planWith(old, old, { tags: { a: '2', b: '2' } });
    expect(driftIn(plan)).toEqual([{ name: 'tags.a', before: '"2"', after: '"1"' }]);
    expect(outdatedValues(plan, isOutdated)).toMatchObject(seen);
  });

  test('is forgotten once an apply has written the state', () => {
    const plan = planWith(taken, taken, { tags: { a: '3', b: '1' } });
    expect(driftIn(plan)).toEqual([]);
    expect(outdatedValues(plan, isOutdated)).toEqual([]);
  });
});
