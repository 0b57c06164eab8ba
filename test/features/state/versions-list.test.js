import { listingOf, renderListing, unitPath } from '../../../src/features/state/versions.js';

const past = (day, states, rest = {}) => ({
  at: `2026-01-0${day}T00:00:00.000Z`,
  commit: String(day).repeat(40),
  approvals: [],
  failed: [],
  migrations: [],
  states: Object.fromEntries(
    Object.entries(states).map(([unit, [address, serial]]) => [unit, { address, lineage: 'l', serial, version: null }]),
  ),
  ...rest,
});

const HISTORY = [
  past(4, { b: ['y', 1], c: ['z', 9] }, { migrations: ['split'] }),
  past(1, { a: ['x', 1], c: ['z', 8] }, { approvals: [{ by: 'ann' }, { by: 'ann' }, { by: 'bo\nb' }] }),
  past(2, { b: ['x', 2] }, { pullRequest: 5 }),
  past(3, { b: ['x', 2] }, { failed: ['b'] }),
];

test('versions follow the addresses that a unit has had, newest first, each under the apply that wrote it', () => {
  expect(listingOf('b', HISTORY).versions).toMatchObject([
    { address: 'y', serial: 1, migrations: ['split'] },
    { address: 'x', serial: 2, commit: '2'.repeat(40), failed: false, pull_request: 5 },
    { address: 'x', serial: 1, unit: 'a', approved_by: ['ann', 'bo\nb'] },
  ]);
  expect(listingOf('constructor', HISTORY).versions).toEqual([]);
});

test('the table has a heading for each address, and a line for each version', () => {
  expect(renderListing(listingOf('b', HISTORY)).split('\n')).toEqual([
    'b at y',
    expect.stringMatching(/time +serial +version +commit +approved by +lineage$/),
    expect.stringMatching(/ migration split$/),
    'b at x',
    expect.stringContaining('serial'),
    expect.stringMatching(/ before the merge of #5$/),
    '  2026-01-01T00:00:00Z  1       -        111111111111  ann, bo\\nb   l        as a',
  ]);
});

test.each(['live/a', './live/a/', 'live//a/.', 'live/a/terragrunt.hcl'])('%s names live/a', (typed) => {
  expect(unitPath(typed)).toBe('live/a');
});
