import fc from 'fast-check';
import { begin, end, indexOf, partOf, sharingOf } from '../../src/ledger/waves.js';

const DIGEST = 'a'.repeat(64);
const PATHS = ['a', 'b', 'c'];
const begun = { run: '1/1', roots: PATHS, approvals: ['comment/1'], approvedBy: ['writer'] };
const share = (index) => ({ index, of: 2 });
const planned = () => ({
  roots: PATHS.map((path) => ({ path, state: 'due' })),
  progress: { status: 'held', digest: DIGEST, sharing: null },
});
const ended = (done, failed = []) => ({ digest: DIGEST, run: '1/1', approvedBy: ['writer'], done, failed });

test('the shares of a wave have each unit once, in whatever order they are given them', () => {
  const property = fc.property(fc.uniqueArray(fc.string()), fc.integer({ min: 1, max: 9 }), (paths, of) => {
    const order = (index) => (index % 2 ? paths : paths.toReversed());
    const parts = Array.from({ length: of }, (_, place) => partOf(order(place), { index: place + 1, of }));
    expect(parts.flat().sort()).toEqual(paths.toSorted());
    for (const path of paths) expect(parts[indexOf(path, paths, of) - 1]).toContain(path);
  });
  fc.assert(property, { seed: 4 });
});

test.each([
  [ended(['a', 'c']), { status: 'applied', digest: DIGEST, approvedBy: ['writer'] }],
  [ended(['a'], ['c']), { status: 'failed', run: '1/1', roots: ['c'] }],
  [ended(['a']), { status: 'pending' }],
])('only the last share to end gives the wave its outcome (%#)', (first, progress) => {
  const wave = planned();
  begin(wave, share(1), DIGEST, begun);
  end(wave, share(1), first);
  expect(sharingOf(wave)).toMatchObject({ approvals: ['comment/1'], ended: [1] });
  begin(wave, share(2), DIGEST, begun);
  end(wave, share(2), ended(['b']));
  expect(wave.progress).toEqual(progress);
});

test.each([
  ['twice', share(1), DIGEST, begun],
  ['as part of another cut', { index: 2, of: 3 }, DIGEST, begun],
  ['as the whole', { index: 1, of: 1 }, DIGEST, begun],
  ['in another attempt', share(2), DIGEST, { ...begun, run: '1/2' }],
  ['with another digest', share(2), 'b'.repeat(64), begun],
])('a share does not begin %s', (_, ...args) => {
  const wave = planned();
  begin(wave, share(1), DIGEST, begun);
  expect(() => begin(wave, ...args)).toThrow(/does not fit|planned this wave again/);
});
