import fs from 'node:fs';
import { transition } from '../../src/core/wave-progress.js';

const DIGEST = 'a'.repeat(64);
const PENDING = { status: 'pending' };
const HELD = { status: 'held', digest: DIGEST, commit: 'old', holds: [], shown: [], sharing: null };
const APPLIED = { status: 'applied', digest: DIGEST, approvedBy: ['writer'] };
const WHOLE = { index: 1, of: 1 };
const half = (index) => ({ index, of: 2 });
const common = { digest: DIGEST, run: '1/1', approvedBy: ['writer'] };
const started = (share, more) => ({
  kind: 'started',
  share,
  ...common,
  commit: 'new',
  roots: ['a', 'b', 'c'],
  approvals: ['comment/1'],
  ...more,
});
const ended = (share, more) => ({ kind: 'ended', share, ...common, failed: [], hasRootsLeft: false, ...more });
const after = (progress, ...events) => events.reduce((now, event) => transition(now, event), progress);
const SHARED = after(HELD, started(half(1)));

test('a wave is pending while it applies, so a run that dies leaves it to be planned again', () => {
  expect(after(PENDING, { kind: 'planned', waiting: HELD }, started(WHOLE))).toEqual(PENDING);
});

describe.each([
  { name: 'applied', end: {}, progress: APPLIED },
  {
    name: 'failed',
    end: { failed: ['c'], hasRootsLeft: true },
    progress: { status: 'failed', run: '1/1', roots: ['c'] },
  },
  { name: 'stale', end: { hasRootsLeft: true }, progress: PENDING },
])('an apply whose roots are $name', ({ end, progress }) => {
  test('gives the wave its outcome', () => expect(after(HELD, started(WHOLE), ended(WHOLE, end))).toEqual(progress));

  test('gives a shared wave its outcome only when the last share ends', () => {
    const first = after(SHARED, ended(half(1), { ...end, hasRootsLeft: true }));
    expect(first).toMatchObject({
      status: 'planned',
      commit: 'new',
      sharing: { approvals: ['comment/1'], ended: [1] },
    });
    expect(after(first, started(half(2)), ended(half(2), { ...end, failed: [] }))).toEqual(progress);
  });
});

test.each([
  ['twice', started(half(1))],
  ['as part of another cut', started({ index: 2, of: 3 })],
  ['as the whole', started(WHOLE)],
  ['in another attempt', started(half(2), { run: '1/2' })],
  ['with another digest', started(half(2), { digest: 'b'.repeat(64) })],
])('a share does not start %s', (_, event) => {
  expect(() => transition(SHARED, event)).toThrow(/does not fit|planned this wave again/);
});

test.each([
  ['start without plans', PENDING, started(WHOLE)],
  ['start with other plans than it waits with', HELD, started(WHOLE, { digest: 'b'.repeat(64) })],
  ['start again once it has applied', APPLIED, started(WHOLE)],
  ['end before it has started', HELD, ended(WHOLE)],
  ['be planned once it has applied', APPLIED, { kind: 'planned', waiting: HELD }],
  ['be planned while shares apply it', SHARED, { kind: 'planned', waiting: HELD }],
  ['be held once it has applied', APPLIED, { kind: 'held', holds: [], approval: [] }],
])('a wave cannot %s', (_, progress, event) => {
  expect(() => transition(progress, event)).toThrow(/cannot record|planned this wave again/);
});

test('shares that are abandoned leave the wave failed where a share failed, and else pending', () => {
  const abandoned = { kind: 'shares-abandoned' };
  expect(after(SHARED, abandoned)).toEqual(PENDING);
  expect(after(SHARED, { kind: 'failed', run: '1/1', roots: ['a'] }, abandoned)).toEqual({
    status: 'failed',
    run: '1/1',
    roots: ['a'],
  });
});

test('a share may be held or drop the plans after another share has stopped the wave', () => {
  const failed = after(HELD, { kind: 'failed', run: '1/1', roots: ['a'] });
  expect(after(failed, { kind: 'held', holds: ['a step'], approval: [] })).toEqual(failed);
  expect(after(HELD, { kind: 'plans-dropped' }, { kind: 'plans-dropped' })).toEqual(PENDING);
});

test('nothing but the state machine assigns the progress of a wave', () => {
  const files = fs.readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const writers = files.filter((file) => /wave\??\.progress = /.test(fs.readFileSync(`src/${file}`, 'utf8')));
  expect(writers).toEqual(['core/wave-progress.ts']);
});
