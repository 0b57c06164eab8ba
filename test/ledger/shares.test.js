import fc from 'fast-check';
import { indexOf, partOf } from '../../src/ledger/waves.js';

test('the shares of a wave have each unit once, in whatever order they are given them', () => {
  const property = fc.property(fc.uniqueArray(fc.string()), fc.integer({ min: 1, max: 9 }), (paths, of) => {
    const order = (index) => (index % 2 ? paths : paths.toReversed());
    const parts = Array.from({ length: of }, (_, place) => partOf(order(place), { index: place + 1, of }));
    expect(parts.flat().sort()).toEqual(paths.toSorted());
    for (const path of paths) expect(parts[indexOf(path, paths, of) - 1]).toContain(path);
  });
  fc.assert(property, { seed: 4 });
});
