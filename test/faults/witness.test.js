// The harness is worth no more than what its witness would notice.
import { breachesIn, gapsIn } from './witness.js';

const estate = { net: ['n'], app: ['a', 'net'] };
const run = (number, of = estate) => ({ run: number, estate: of, gated: true });
const approved = (...units) => ({ approved: units, estate });
const NET = ['1 before tofu apply net', '1 during tofu apply net', { stored: 'net', value: 'n' }];
const logOf = (facts) => facts.map((fact) => (typeof fact === 'string' ? fact : JSON.stringify(fact))).join('\n');

test.each([
  ['nothing in a sound rollout', [approved('net'), approved('app'), run(1), ...NET, '1 before tofu apply app'], []],
  ['an apply without an approval', [approved('app'), run(1), ...NET], ['Unapproved']],
  ['another value than the approved one', [approved('net'), run(1, { net: ['m'] }), NET[0]], ['Unapproved']],
  ['a second run on one approval', [approved('net'), run(1), NET[0], run(2), '2 before tofu apply net'], ['Twice on']],
  ['a resource that is made again', [approved('net'), run(1), ...NET, NET[1]], ['Twice:']],
  ['a reader before its upstream', [approved('app'), run(1), '1 before tofu apply app'], ['Out of order']],
  [
    'a destroy before the others',
    [approved('old'), run(1, { net: ['n'] }), '1 before tofu apply old'],
    ['Out of order'],
  ],
  ['a state that no apply wrote', [run(1), NET[2]], ['No apply']],
])('it finds %s', (_, facts, found) => {
  expect(breachesIn(logOf(facts))).toEqual(found.map((start) => expect.stringContaining(start)));
});

test('each apply that began needs an entry of its own in the history, with its approver', () => {
  const log = logOf([run(1), NET[0], run(2), '2 before tofu apply net']);
  const entry = (fields) => ({ applied: [], failed: [], approvals: [{}], ...fields });
  const ended = entry({ applied: ['live/net'] });
  expect(gapsIn(log, [entry({ unknown: ['live/net'] }), ended])).toEqual([]);
  expect(gapsIn(log, [ended])).toHaveLength(1);
  expect(gapsIn(log, [entry({ unknown: ['live/net'], approvals: [] }), ended])).toHaveLength(1);
});
