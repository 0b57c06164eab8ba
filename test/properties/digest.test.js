// Whole waves, from the text of their plans. test/core/plan/digest.test.js has the recorded plans and single values.
import fc from 'fast-check';
import { hashPlans } from '../../src/core/plan/digest.js';
import { parsePlan } from '../../src/core/plan/plan.js';
import { planText } from '../support/plans.js';
import { search } from './search.js';

const word = fc.string({ unit: fc.constantFrom(...'ab0 "\\,:[{\né'), maxLength: 4 });
const ACTIONS = ['create', 'update', 'delete', 'forget', 'delete,create', 'create,delete'];
const CHANGE = {
  address: word,
  actions: fc.constantFrom(...ACTIONS),
  before: word,
  after: word,
  file: word,
  movedFrom: word,
  imported: word,
  // Few enough that no double tells two of them apart.
  number: fc.bigInt(2n ** 70n, 2n ** 70n + 999n),
  sign: fc.constantFrom('', '-', '0.', '-1.'),
  unknown: fc.boolean(),
  sensitive: fc.boolean(),
};
const ROOT = {
  path: word,
  address: word,
  fingerprint: word,
  action: fc.constantFrom('apply', 'destroy'),
  output: word,
};
const some = (item, key) => fc.uniqueArray(item, { minLength: 1, maxLength: 3, selector: (it) => it[key] });
const wave = some(fc.record({ ...ROOT, changes: some(fc.record(CHANGE), 'address') }), 'path');

const runner = fc.record({
  checkout: fc.constantFrom('/w', '/home/runner/work/shop/shop', '/Users/zoë/my (repo)+"x"', '/tmp/a.b/$1'),
  cache: fc.stringMatching(/^[\w-]{1,27}$/),
  version: fc.constantFrom('1.6.0', '1.11.5', '1.14.0-rc1'),
  time: fc.nat(),
  turn: fc.nat(2),
  isReversed: fc.boolean(),
  indent: fc.constantFrom(0, 2),
});

/** What a runner hashes for the wave. */
function hashOn(roots, { checkout, cache, version, time, turn, isReversed, indent }) {
  const ordered = (list) => {
    const turned = [...list.slice(turn), ...list.slice(0, turn)];
    return isReversed ? turned.reverse() : turned;
  };
  const object = (fields) => Object.fromEntries(ordered(Object.entries(fields)));
  const resourceOf = (it) => ({
    address: `a.b[${JSON.stringify(it.address)}]`,
    previous_address: `a.old[${JSON.stringify(it.movedFrom)}]`,
    change: {
      actions: it.actions.split(','),
      before: { text: it.before },
      after: object({
        text: it.after,
        size: `NUMBER ${it.sign}${it.number}`,
        files: object({ [`${checkout}/${it.file}`]: 1, '/m': 2 }),
        zip: `${checkout}/live/.terragrunt-cache/${cache}/${cache}/x.zip`,
      }),
      after_unknown: { id: it.unknown },
      after_sensitive: { text: it.sensitive },
      importing: { id: it.imported },
    },
  });
  const planned = roots.map(({ changes, output, ...root }) => {
    const fields = {
      terraform_version: version,
      timestamp: new Date(time).toISOString(),
      resource_changes: ordered(changes.map(resourceOf)),
      output_changes: object({ o: { actions: ['update'], after: output }, p: { actions: ['delete'] } }),
    };
    const text = JSON.stringify(JSON.parse(planText(fields)), null, indent).replace(/"NUMBER (.*?)"/g, '$1');
    return { ...root, plan: parsePlan(text) };
  });
  return hashPlans(ordered(planned), [checkout]);
}

test('two runners agree on a wave, whatever their order, checkout, cache, time and release', () => {
  const property = fc.property(wave, runner, runner, (roots, one, other) => {
    expect(hashOn(roots, one)).toBe(hashOn(roots, other));
  });
  fc.assert(property, search(200));
});

const anyOf = (fields) => fc.oneof(...Object.entries(fields).map(([key, value]) => fc.tuple(fc.constant(key), value)));

test.each([
  ['a root', ROOT, (roots) => roots.at(-1)],
  ['a change', CHANGE, (roots) => roots[0].changes.at(-1)],
])('any other field of %s gives another digest', (_, fields, partOf) => {
  const property = fc.property(wave, runner, anyOf(fields), (roots, on, [key, value]) => {
    fc.pre(partOf(roots)[key] !== value);
    const edited = structuredClone(roots);
    partOf(edited)[key] = value;
    expect(hashOn(edited, on)).not.toBe(hashOn(roots, on));
  });
  fc.assert(property, search(200));
});

test('so does a change that is dropped, made twice, or made by another root', () => {
  const property = fc.property(wave, runner, ([first, second], on) => {
    fc.pre(second !== undefined);
    const [change, ...rest] = first.changes;
    const waves = [
      [first, second],
      [{ ...first, changes: rest }, second],
      [{ ...first, changes: [change, change, ...rest] }, second],
      [
        { ...first, changes: rest },
        { ...second, changes: [change, ...second.changes] },
      ],
    ];
    expect(new Set(waves.map((roots) => hashOn(roots, on))).size).toBe(waves.length);
  });
  fc.assert(property, search(50));
});
