import { execFileSync } from 'node:child_process';
import { contentsOf, howToUndo } from '../../../src/features/estate-page/contents.js';
import { selectUnits } from '../../../src/workflow/selection/unit-flag.js';
import { check, DIGEST, held, past, records, rollout, unitsOf } from '../../support/estates.js';

function contents(fields, units = unitsOf({ vpc: [], db: ['vpc'], web: ['db'] }), canary = []) {
  const made = contentsOf({ units, canary, otherBranchOf: () => null, records: [records(fields)] });
  const unit = (name) => made.units.find(({ path }) => path === name);
  return { ...made, unit };
}
const commandsOf = ({ nextSteps }) => nextSteps.map(({ command }) => command);

test('the columns are the waves of all units, canaries first, and then the units in no wave', () => {
  const units = unitsOf({ vpc: [], db: ['vpc'], web: ['db'], dev: [] });
  units.get('db').excluded = 'terragrunt.exclude matches it';
  const owing = rollout([['new'], ['old']], { status: 'pending' });
  owing.waves[1].roots[0].destroy = { from: '', reads: [] };
  const { columns, units: shown } = contents({ rollouts: [owing] }, units, ['dev']);
  expect(Object.fromEntries(shown.map(({ path, column }) => [path, columns[column]]))).toEqual({
    dev: 'Wave 1',
    vpc: 'Wave 2',
    web: 'Wave 3',
    old: 'To destroy',
    new: 'Not in this commit',
    db: 'Excluded',
  });
});

test('a held wave has each way to approve it, and says what it destroys', () => {
  const owing = rollout([['db'], ['web']], held('comment', 'sealed', 'environment'), [7]);
  owing.waves[0].roots[0].counts = { delete: 1, replace: 2 };
  const { blockers, unit } = contents({ rollouts: [owing] });
  expect(blockers).toMatchObject([{ kind: 'held', units: ['db'], reasons: ['It destroys or replaces 3 resources.'] }]);
  expect(commandsOf(blockers[0])).toEqual([
    `/terragucci approve ${DIGEST}`,
    `terragucci approve ${DIGEST} --sign KEY`,
    null,
  ]);
  expect(blockers[0].nextSteps[0].instruction).toBe('comment on #7');
  expect(unit('vpc').owed).toEqual([]);
  expect(unit('web').owed).toEqual([expect.stringContaining('wave 2')]);
});

test('a wave that has passed the gate waits for nobody', () => {
  expect(contents({ rollouts: [rollout([['db']], { ...held('comment'), status: 'planned' })] }).blockers).toEqual([]);
});

test('a failed wave, a parked unit and an open pull request each have their way on', () => {
  const failed = { status: 'failed', run: null, roots: ['db'] };
  const parked = rollout([['vpc']], { status: 'pending' });
  parked.waves[0].roots[0].state = 'parked';
  const proposal = { number: 9, units: [{ path: 'db' }], closed: false, rollouts: [rollout([['db']], failed, [9])] };
  const { blockers, unit } = contents({ rollouts: [parked, rollout([['db', 'web']], failed)], proposals: [proposal] });
  expect(blockers).toMatchObject([
    { kind: 'failed', units: ['db'], nextSteps: [{ command: 'terragucci apply' }] },
    { kind: 'failed', units: ['db'], nextSteps: [{ command: '/terragucci apply' }] },
    { kind: 'parked', units: ['vpc'], nextSteps: [{ command: null }] },
  ]);
  expect(unit('db').appliedBy).toEqual([9]);
});

test('a history is cut short, but never loses the last apply', () => {
  const failures = Array.from({ length: 50 }, (_, index) => past(index + 1, [], ['ana'], { failed: ['db'] }));
  const { unit, applies } = contents({
    applies: [past(99, ['db'], ['old']), past(60, ['db'], ['bo', 'bo']), ...failures],
  });
  expect(unit('db').history.map(({ outcome }) => outcome)).toEqual([...Array(20).fill('failed'), 'applied']);
  expect(applies).toHaveLength(21);
  expect(applies[unit('db').history[20].apply].approvers).toEqual(['bo']);
});

test('an interrupted apply is shown with its approver, as neither applied nor failed', () => {
  const { unit, applies } = contents({ applies: [past(1, [], ['ana'], { unknown: ['db'] })] });
  expect(unit('db').history).toEqual([{ apply: 0, outcome: 'unknown' }]);
  expect(applies).toMatchObject([{ approvers: ['ana'], applied: 0, failed: 0, unknown: 1 }]);
});

test('an apply outdates the check before it, and a failed one does not', () => {
  const drift = ['vpc', 'db', 'web', 'gone'].map((path) => [path, check(5, 'drifted')]);
  const { unit } = contents({ drift, applies: [past(9, ['vpc'], []), past(1, ['db'], [], { failed: ['web'] })] });
  expect(unit('vpc').drift.outdated).toBe(false);
  expect(unit('db').drift.outdated).toBe(true);
  expect(unit('web').drift.outdated).toBe(false);
});

test('the command that undoes drift, pasted into a shell, chooses that unit alone', () => {
  const odd = ['a/*', 'a/[b]', 'a/{b,c}', '!a', 'a/(b|c)', 'a/+(b)', 'a/?', "a/it's $HOME `b`", 'a/"b"', '-a', 'a/é'];
  const units = unitsOf(Object.fromEntries([...odd, 'a/b', 'a/c'].map((path) => [path, []])));
  const script = ['terragucci() { printf "%s\\n" "$3"; }', ...odd.map((path) => howToUndo(records(), path).command)];
  const globs = execFileSync('sh', ['-c', script.join('\n')], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');
  expect(globs.map((glob) => [...selectUnits([glob], units).keys()])).toEqual(odd.map((path) => [path]));
  expect(globs.filter((glob) => glob.startsWith('-'))).toEqual([]);
});
