import { ANY } from '../../../src/core/units/pattern.js';
import { findClashes } from '../../../src/workflow/checks/addresses.js';

test.each([
  [true, [expect.stringContaining('Whether db keeps its state at local:/states/db, as copy now does, cannot be told')]],
  [false, []],
])('a new address beside a later unit that cannot be located yet, if occupied is %s', async (isOccupied, expected) => {
  const locate = async (paths) => new Map(paths.map((path) => [path, { kind: 'failed', cause: 'No outputs yet.' }]));
  const discovery = {
    units: new Map([['db', { excluded: null, plain: null }]]),
    stateHint: () => ({ patterns: [`local:/states/${ANY}`], isFetched: false }),
    problems: () => ({ stacks: null }),
  };
  const head = { discovery, driver: { addresses: locate, locate } };
  const news = new Map([['copy', { address: 'local:/states/db', isOccupied }]]);
  const faults = await findClashes(head, news, { paths: ['db'], later: new Set(['db']), warn: () => undefined });
  expect([...faults.values()]).toEqual(expected);
});
