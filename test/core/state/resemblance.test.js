import { resemblanceOf } from '../../../src/core/state/resemblance.js';
import { parseStateFile } from '../../../src/core/state/state-file.js';
import { guessRenames } from '../../../src/core/units/lookalike.js';
import { planOf } from '../../support/plans.js';

describe('deleted and new units are paired', () => {
  const COMMON = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';
  const codes = (texts, module = 'm') =>
    new Map(Object.entries(texts).map(([path, text]) => [path, { module, text: COMMON + text }]));

  test.each([
    ['live/dev/cache', 'live/prod/cache', 'live/dev/redis', 'live/prod/redis'],
    ['cache-dev', 'cache-prod', 'redis-dev', 'redis-prod'],
    ['dev/db', 'prod/db', 'eu/dev/db', 'eu/prod/db'],
    ['live/dev/db', 'live/prod/db', 'live/development/db', 'live/production/db'],
    ['app:dev', 'app:prod', 'web:dev', 'web:prod'],
  ])('by their paths where their texts cross: %s', (dev, prod, newDev, newProd) => {
    const pairs = guessRenames(codes({ [dev]: 'one', [prod]: 'two' }), codes({ [newProd]: 'one', [newDev]: 'two' }));
    expect(Object.fromEntries(pairs)).toEqual({ [dev]: newDev, [prod]: newProd });
  });

  test('by their text where the paths are equally near, whatever the line ends', () => {
    const pairs = guessRenames(
      codes({ 'l/a': 'one\n', 'l/b': 'two\n' }),
      codes({ 'l/x': 'two\r\n', 'l/y': 'one\r\n' }),
    );
    expect(Object.fromEntries(pairs)).toEqual({ 'l/a': 'l/y', 'l/b': 'l/x' });
  });

  test('never across modules, nor where most of the text differs', () => {
    expect(guessRenames(codes({ a: '' }), codes({ b: '' }, 'other')).size).toBe(0);
    expect(guessRenames(codes({ a: 'x'.repeat(99) }), codes({ b: 'y'.repeat(99) })).size).toBe(0);
  });
});

describe('the plan of a new unit against the state of a deleted one', () => {
  const stateOf = (objects) => {
    const resources = Object.entries(objects).map(([name, attributes]) => ({
      ...{ mode: 'managed', type: 't', name },
      instances: [{ attributes: { id: `id-${name}`, ...attributes } }],
    }));
    return parseStateFile(JSON.stringify({ version: 4, resources }), 'old');
  };
  const create = (name, after, unknown = {}) => ({
    address: `t.${name}`,
    change: { actions: ['create'], after, after_unknown: { id: true, ...unknown } },
  });
  const has = (before) => ({ address: 'module.m.t.x', change: { actions: ['no-op'], before, after: before } });

  test.each([
    ['equal values', { a: { n: 'x' } }, [create('a', { n: 'x' })], 'same'],
    ['another address', { a: { n: 'x' } }, [create('b', { n: 'x' })], 'same'],
    ['unset attributes', { a: { n: 'x', tags: {}, d: '' } }, [create('a', { n: 'x', tags: null, d: null })], 'same'],
    ['a policy in another layout', { a: { p: '{"a":1,"b":2}' } }, [create('a', { p: '{ "b": 2, "a": 1 }' })], 'same'],
    [
      'a set in another order',
      {
        a: {
          s: [
            { k: 1, id: 'i' },
            { k: 2, id: 'j' },
          ],
        },
      },
      [create('a', { s: [{ k: 2 }, { k: 1 }] }, { s: [{ id: true }, { id: true }] })],
      'same',
    ],
    ['another value', { a: { n: 'x' } }, [create('a', { n: 'y' })], 'addresses'],
    ['another value and address', { a: { n: 'x' } }, [create('b', { n: 'y' })], 'none'],
    ['a tag less', { a: { tags: { k: 'v', l: 'w' } } }, [create('a', { tags: { k: 'v' } })], 'addresses'],
    ['one of two', { a: { n: 'x' }, b: { n: 'x' } }, [create('a', { n: 'x' })], 'partly'],
    ['no values, at another address', { a: {} }, [create('b', {})], 'none'],
    ['the very resource', { a: { arn: 'r' } }, [has({ id: 'id-a', arn: 'r' })], 'shared'],
    ['its namesake in another account', { a: { arn: 'r' } }, [has({ id: 'id-a', arn: 's' })], 'none'],
  ])('with %s', (_, held, changes, kind) => {
    expect(resemblanceOf(stateOf(held), planOf({ resource_changes: changes })).kind).toBe(kind);
  });
});
