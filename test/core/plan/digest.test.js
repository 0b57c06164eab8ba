import fc from 'fast-check';
import { digestOf, hashPlans, slowHash } from '../../../src/core/plan/digest.js';
import { parsePlan } from '../../../src/core/plan/plan.js';
import { BINARIES, planOf, recorded, update } from '../../support/plans.js';

const root = (plan, fields = {}) => ({
  path: 'a',
  action: 'apply',
  address: 's3:a',
  fingerprint: 'f',
  plan,
  ...fields,
});
const hash = (plan, checkouts = []) => hashPlans([root(plan)], checkouts);

describe.each(BINARIES)('a plan of %s', (binary) => {
  const text = recorded(binary, 'plan');
  const plan = parsePlan(text);
  const unchanged = root(parsePlan(recorded(binary, 'unchanged')), { path: 'b' });

  function edited(from, to) {
    const other = text.replaceAll(from, to);
    expect(other).not.toBe(text);
    return hash(parsePlan(other));
  }

  test('has a digest that is not the fast hash, and that unchanged roots do not alter', async () => {
    const digest = await digestOf([root(plan)], []);
    expect(digest).toMatch(/^[\da-f]{64}$/);
    expect(digest).not.toBe(hash(plan));
    expect(digest).toBe(slowHash(hash(plan)));
    expect(await digestOf([unchanged, root(plan)], [])).toBe(digest);
    expect(await digestOf([unchanged], [])).toBeNull();
    expect(await digestOf([], [])).toBeNull();
  });

  test.each([
    ['the time', /"timestamp":"[^"]*"/g, '"timestamp":"2001-01-01T00:00:00Z"'],
    ["the binary's version", /"terraform_version":"[^"]*"/g, '"terraform_version":"9.9.9"'],
    ['how "no mark" is spelt', '"before_sensitive":{}', '"before_sensitive":false'],
    ['a resource that stays', '"input":"same"', '"input":"other"'],
  ])('leaves out %s', (_, from, to) => {
    expect(edited(from, to)).toBe(hash(plan));
  });

  test.each([
    ['the last digit of a big number', '"size":9007199254740993', '"size":9007199254740992'],
    ['a secret', 'new-hunter2-pass', 'new-hunter3-pass'],
    ['an old value', '"input":"bye"', '"input":"hello"'],
    ['an import', '"importing":{"id":"i-123"', '"importing":{"id":"i-124"'],
    ['a move', '"previous_address":"terraform_data.old_name"', '"previous_address":"terraform_data.other"'],
    ['a forget', '["forget"]', '["delete"]'],
    ['the order of a replacement', '["delete","create"]', '["create","delete"]'],
    ['an output', '"known":"k"', '"known":"l"'],
    ['what is unknown', '"peer":true', '"pear":true'],
    ['what is sensitive', '"after_sensitive":true', '"after_sensitive":false'],
  ])('binds %s', (_, from, to) => {
    expect(edited(from, to)).not.toBe(hash(plan));
  });

  test.each([{ path: 'b' }, { action: 'destroy' }, { address: 's3:b' }, { fingerprint: 'g' }])('binds %j', (fields) => {
    expect(hashPlans([root(plan, fields)], [])).not.toBe(hash(plan));
  });
});

test('a plan with a fault has no digest, even without changes', async () => {
  await expect(digestOf([root(planOf({ errored: true }))], [])).rejects.toThrow(/plan of a is errored/);
});

describe('two runners', () => {
  const CHECKOUTS = ['/home/runner/work/shop', '/Users/zoë/my (repo)+"x"'];
  const on = (make) => CHECKOUTS.map((checkout, index) => hash(make(checkout, index), [`${checkout}/`]));

  test.each([
    ['a path', (at) => update({}, { x: at, y: `cd\n${at}/a:${at}/b`, [`${at}/k`]: 1, '/b': 2 })],
    ['a cache folder', (at, n) => update({}, { x: `${at}/u/.terragrunt-cache/a-${n}/b_${n}/modules/x.zip` })],
    ["a state that names one's checkout", (at) => update({ x: `${CHECKOUTS[0]}/old` }, { x: `${at}/new` })],
    ["a path that only looks like one's", () => update({}, { x: `/mnt${CHECKOUTS[0]} ${CHECKOUTS[0]}-2` })],
  ])('agree on %s', (_, make) => {
    expect(new Set(on(make)).size).toBe(1);
  });

  test.each([
    ['another file', (at, n) => update({}, { x: `${at}/${n}` })],
    ['another file in the cache', (at, n) => update({}, { x: `.terragrunt-cache/a/b/${n}` })],
    ['a value that imitates the stand-in', (at, n) => update({}, { x: n === 0 ? at : '\u0002' })],
  ])('differ on %s', (_, make) => {
    expect(new Set(on(make)).size).toBe(2);
  });
});

describe('properties', () => {
  const options = { seed: 8, numRuns: 300 };
  const value = fc.jsonValue({ maxDepth: 3 }).map((it) => JSON.parse(JSON.stringify(it)));
  const reversed = (it) => {
    if (Array.isArray(it)) return it.map(reversed);
    if (it === null || typeof it !== 'object') return it;
    return Object.fromEntries(
      Object.entries(it)
        .map(([key, item]) => [key, reversed(item)])
        .reverse(),
    );
  };

  test('the order of roots, resources and keys does not matter', () => {
    const property = fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), (values) => {
      const changes = values.map((after, index) => ({
        address: `a.b${index}`,
        change: { actions: ['create'], after },
      }));
      const roots = (resource_changes) => ['a', 'b'].map((path) => root(planOf({ resource_changes }), { path }));
      expect(hashPlans(roots(reversed(changes).reverse()).reverse(), [])).toBe(hashPlans(roots(changes), []));
    });
    fc.assert(property, options);
  });

  test('different values give different hashes, and so do the two directions of a change', () => {
    const property = fc.property(value, value, (a, b) => {
      fc.pre(![b, reversed(b)].some((it) => JSON.stringify(it) === JSON.stringify(a)));
      expect(hash(update({}, { x: a }), ['/w'])).not.toBe(hash(update({}, { x: b }), ['/w']));
      expect(hash(update(a, b))).not.toBe(hash(update(b, a)));
    });
    fc.assert(property, options);
  });
});
