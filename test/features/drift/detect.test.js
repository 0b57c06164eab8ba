// Applies beside a check. The driver is a table of plans, and the ledger a list of what each read finds.
import { parsePlan } from '../../../src/core/plan/plan.js';
import { Secrets } from '../../../src/core/secrets/secrets.js';
import { detectDrift } from '../../../src/features/drift/detect.js';
import { emptyState } from '../../../src/ledger/state.js';
import { UserError } from '../../../src/lib/errors.js';

function planned(list, before, after) {
  const change = { actions: ['update'], before: { size: before }, after: { size: after } };
  const json = JSON.stringify({ format_version: '1.2', planned_values: {}, [list]: [{ address: 't.n', change }] });
  return { kind: 'planned', plan: parsePlan(json), json: () => json };
}

/** The state has size 1. `lives` are what each refresh of a unit finds, and `states` what the ledger has, in turn. */
async function check({ states, lives = [2], code = 1, refused }) {
  const rounds = new Map();
  const next = (unit) => lives[Math.min(rounds.set(unit, (rounds.get(unit) ?? -1) + 1).get(unit), lives.length - 1)];
  const driver = {
    async refresh(paths) {
      if (paths.includes(refused)) throw new UserError('No token.');
      return new Map(paths.map((unit) => [unit, planned('resource_drift', 1, next(unit))]));
    },
    compare: async (paths) => new Map(paths.map((unit) => [unit, planned('resource_changes', 2, code)])),
  };
  const left = states.map((state) => ({ ...emptyState(), ...state }));
  const ledger = { state: left.shift(), read: async () => (ledger.state = left.shift() ?? ledger.state) };
  const discovery = { units: new Map(['a', 'b'].map((unit) => [unit, { upstreams: [] }])) };
  const context = { workspace: { signal: new AbortController().signal } };
  const driftRun = { context, reportBuilder: { secrets: new Secrets() }, checkouts: { head: { driver, discovery } } };
  const outcomes = await detectDrift(driftRun, ledger, ['a', 'b']);
  const statusOf = ({ kind, drift }) => (drift ? (drift.length > 0 ? 'drifted' : 'clean') : kind);
  return Object.fromEntries([...outcomes].map(([unit, outcome]) => [unit, statusOf(outcome)]));
}

const owing = (status) => [{ waves: [{ roots: [{ path: 'a', state: 'due' }], progress: { status } }] }];
const lease = { token: 't', renewed: new Date().toISOString() };
const stale = { token: 't', renewed: '2020-01-01T00:00:00.000Z' };
const proposals = [{ number: 7, units: [{ path: 'a' }], rollouts: [] }];

test.each([
  [
    'a unit that is being applied',
    { states: [{ lease, rollouts: owing('pending') }] },
    { a: 'deferred', b: 'drifted' },
  ],
  ['a held unit beside an apply', { states: [{ lease, rollouts: owing('held') }] }, { a: 'drifted', b: 'drifted' }],
  [
    'a lease that nobody renews',
    { states: [{ lease: stale, rollouts: owing('pending') }] },
    { a: 'drifted', b: 'drifted' },
  ],
  ['an apply that came and went', { states: [{}, { seen: 'b' }], lives: [2, 1] }, { a: 'clean', b: 'clean' }],
  ['drift that outlasts it', { states: [{}, { seen: 'b' }] }, { a: 'drifted', b: 'drifted' }],
  ['applies without end', { states: [...'abcd'].map((seen) => ({ seen })) }, { a: 'deferred', b: 'deferred' }],
  ['a value that a pull request has applied', { states: [{ proposals }], code: 3 }, { a: 'deferred', b: 'drifted' }],
  ['a value that it has left alone', { states: [{ proposals }] }, { a: 'drifted', b: 'drifted' }],
  ['a unit for which the driver refuses', { states: [{}], refused: 'a' }, { a: 'failed', b: 'drifted' }],
])('%s', async (_, given, expected) => {
  expect(await check(given)).toEqual(expected);
});
