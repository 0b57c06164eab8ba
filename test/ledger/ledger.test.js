import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { newSlot, readHistory } from '../../src/ledger/history.js';
import { Lease } from '../../src/ledger/lease.js';
import { Ledger } from '../../src/ledger/ledger.js';
import { approvalsOver } from '../../src/ledger/migrations.js';
import { Git } from '../../src/lib/git/git.js';
import { machineId } from '../../src/lib/process.js';
import { Repo } from '../support/repo.js';

async function ledgerOf(repo, prefix = '.') {
  return new Ledger({ git: await Git.open(repo.dir, repo.env), prefix }, 'main');
}

const add = (run) => (state) => state.runs.push(run);
const terms = (more) => ({
  run: null,
  runFinished: async () => false,
  say: () => undefined,
  signal: new AbortController().signal,
  ...more,
});

/** Replaces a file of the ledger as anyone with push access could. */
function overwrite(repo, text) {
  repo.git('checkout', '--quiet', 'terragucci/ledger');
  repo.commit({ 'main/root/state.json': text });
  repo.git('checkout', '--quiet', 'main');
}

test('writers at once lose nothing, from full and shallow clones, and no working tree is touched', async () => {
  const repo = new Repo().withOrigin();
  const clones = [repo, repo, repo.clone(), repo.clone('--depth=1')];
  await Promise.all(
    clones.map(async (clone, index) => {
      const ledger = await ledgerOf(clone);
      for (const turn of ['a', 'b']) await ledger.update('Add', add(`${index}${turn}`));
    }),
  );
  const { runs } = await (await ledgerOf(repo.clone('--depth=1'))).read();
  expect(runs.sort()).toEqual(['0a', '0b', '1a', '1b', '2a', '2b', '3a', '3b']);
  expect(clones.map((clone) => clone.git('status', '--porcelain'))).toEqual(['', '', '', '']);
  expect(repo.git('rev-parse', '--is-shallow-repository')).toBe('false');
});

test('each working directory has a state of its own', async () => {
  const repo = new Repo();
  for (const prefix of ['.', 'root', 'café/a b']) await (await ledgerOf(repo, prefix)).update('Add', add(prefix));
  for (const prefix of ['.', 'root', 'café/a b'])
    expect((await (await ledgerOf(repo, prefix)).read()).runs).toEqual([prefix]);
});

test('the history recalls an approval after its rollout has ended', async () => {
  const repo = new Repo().withOrigin();
  await (await ledgerOf(repo)).update('Apply', add('comment/1'), { approvals: [{ id: 'comment/12' }] });
  const ledger = await ledgerOf(repo.clone('--depth=1'));
  await ledger.read();
  expect(await ledger.hasSpent('comment/12')).toBe(true);
  expect(await ledger.hasSpent('comment/1')).toBe(false);
});

test('a rejected push names the permission', async () => {
  const repo = new Repo().withOrigin();
  fs.writeFileSync(`${repo.origin}/hooks/pre-receive`, '#!/bin/sh\necho protected >&2\nexit 1\n', { mode: 0o755 });
  await expect((await ledgerOf(repo)).update('Add', add('a'))).rejects.toThrow(/contents: write[^]*protected/);
});

test.each([
  ['{"format": 1, "seen"', /state\.json on the branch terragucci\/ledger is damaged/],
  ['{"format": 1, "seen": "--upload-pack=x"}', /is damaged/],
  ['{"format": 2}', /format 2, from a newer terragucci/],
])('a state of %s stops the run', async (text, message) => {
  const repo = new Repo();
  await (await ledgerOf(repo)).update('Add', add('a'));
  overwrite(repo, text);
  await expect((await ledgerOf(repo)).read()).rejects.toThrow(message);
});

test('a state of format 1 opens whole, with a default for each field that it may lack', async () => {
  const repo = new Repo();
  const text = fs.readFileSync('test/fixtures/ledger/format-1.json', 'utf8');
  await (await ledgerOf(repo)).update('Add', add('a'));
  overwrite(repo, text);
  const expected = {
    ...JSON.parse(text),
    locks: [],
    untold: [],
    outdating: [],
    unsentStatuses: [],
    started: [],
    startedFrom: null,
    backlog: [],
    stacks: [],
    unfinished: null,
    proposals: [],
    errands: [],
    migrations: [],
  };
  Object.assign(expected.lease, { group: null, sharers: [] });
  for (const rollout of expected.rollouts) {
    rollout.bases = [];
    const waiting = rollout.waves.map(({ progress }) => progress).filter((progress) => 'saved' in progress);
    for (const progress of waiting) Object.assign(progress, { holds: [], reviews: [], shown: [], sharing: null });
  }
  expect(JSON.parse(JSON.stringify(await (await ledgerOf(repo)).read()))).toEqual(expected);
});

test('a migration that goes on under new approvals keeps those under which it began, each once', () => {
  const [ann, bob, cy] = ['ann', 'bob', 'cy'].map((by) => ({ mode: 'comment', by, id: `comment/${by}` }));
  const known = [
    { name: 'half done', begun: { approvals: [ann] } },
    { name: 'finished', begun: null },
    { name: 'of another wave', begun: { approvals: [cy] } },
  ];
  const wave = { migrations: known.slice(0, 2) };
  expect(approvalsOver(known, wave, [bob])).toEqual([ann, bob]);
  expect(approvalsOver(known, wave, [ann])).toEqual([ann]);
});

describe('the lease', () => {
  test('a second run waits while the first renews, and goes on when it is released', async () => {
    const repo = new Repo();
    const timing = { renew: 50, expire: 60_000, poll: 50 };
    const [one, other] = [await ledgerOf(repo), await ledgerOf(repo)];
    const first = await Lease.take(one, terms({ timing }));
    const second = Lease.take(other, terms({ timing })).then(async (lease) => {
      await lease.update('Add', add('second'));
      await lease.release();
    });
    const { renewed } = one.state.lease;
    while (one.state.lease.renewed === renewed || other.state.lease === null) await sleep(20);
    await first.update('Add', add('first'));
    await first.release();
    await second;
    expect(other.state).toMatchObject({ runs: ['first', 'second'], lease: null });
  });

  test.each([
    ['a dead process', () => ({ machine: machineId(), pid: spawnSync('true').pid }), {}],
    ['a finished run', () => ({ run: { id: 7, attempt: 1 } }), { runFinished: async (id) => id === 7 }],
    ['a holder that stopped renewing', () => ({ renewed: '2020-01-01T00:00:00.000Z' }), {}],
    [
      'a holder from the future',
      () => ({ renewed: '2999-01-01T00:00:00.000Z' }),
      { timing: { renew: 1e6, expire: 100, poll: 50 } },
    ],
  ])('is taken over from %s, which can then write no more', async (_, holder, more) => {
    const repo = new Repo();
    const ledger = await ledgerOf(repo);
    const first = await Lease.take(ledger, terms());
    await ledger.update('Age', (state) => Object.assign(state.lease, { machine: 'elsewhere' }, holder()));
    const second = await Lease.take(await ledgerOf(repo), terms(more));
    await expect(first.update('Add', add('late'))).rejects.toThrow(/lost its lease/);
    await first.release();
    expect((await second.update('Add', add('second'))).runs).toEqual(['second']);
    await second.release();
  });

  test('whoever takes it puts an apply without an end into the history, until its own run tells better', async () => {
    const repo = new Repo();
    const workspace = { git: await Git.open(repo.dir, repo.env), prefix: '.' };
    const history = async () =>
      (await readHistory(workspace, repo.git('rev-parse', 'terragucci/ledger'), 'main')).applies;
    const approvals = [{ mode: 'comment', by: 'ann', id: 'comment/1' }];
    const start = {
      slot: newSlot(),
      rollout: 'r',
      wave: 1,
      commit: repo.first,
      digest: 'a'.repeat(64),
      approvals,
      run: null,
    };
    const take = async (group) =>
      Lease.take(await ledgerOf(repo), terms({ group, run: { id: 7, attempt: 1 }, runFinished: async () => true }));
    const ledger = await ledgerOf(repo);
    const hasEnded = () => ledger.read().then(() => ledger.hasEnded(start.digest));
    const first = await take('wave');
    await first.update('Start', (state) => state.started.push({ ...start, units: ['a'] }));
    const sharer = await take('wave');
    expect(await history()).toEqual([]);

    const second = await take();
    const told = { approvals: [{ by: 'ann' }], failed: [] };
    expect(await history()).toMatchObject([{ ...told, at: start.slot.at, applied: [], unknown: ['a'] }]);
    expect(await hasEnded()).toBe(false);
    await expect(first.update('Apply', add('late'), { ...start, applied: ['a'], failed: [] })).rejects.toThrow(/lost/);
    expect(await history()).toMatchObject([{ ...told, applied: ['a'], unknown: [] }]);
    expect(await hasEnded()).toBe(true);
    for (const lease of [first, sharer, second]) await lease.release();
  });

  test('a group holds it together until its last member has left', async () => {
    const repo = new Repo();
    const take = async (group) =>
      Lease.take(await ledgerOf(repo), terms({ group, timing: { renew: 1e6, expire: 1e6, poll: 50 } }));
    const [first, second] = await Promise.all([take('wave'), take('wave')]);
    const stranger = take('other').then((lease) => lease.update('Add', add('stranger')).finally(() => lease.release()));
    await first.release();
    await expect(first.update('Add', add('late'))).rejects.toThrow(/lost its lease/);
    await second.update('Add', add('second'));
    await second.release();
    expect((await stranger).runs).toEqual(['second', 'stranger']);
  });

  test.each([
    ['renews it', { renew: 60, expire: 300 }, 5],
    ['renews it too seldom to seem alive', { renew: 1, expire: 1e9 }, 29],
  ])('a run that waits an hour for a holder that %s asks the forge seldom', async (_, seconds, most) => {
    // Each read of the ledger stands for a poll of ten seconds.
    let now = Date.now();
    const end = now + 3_600_000;
    const clock = jest.spyOn(Date, 'now').mockImplementation(() => now);
    const holder = () => {
      const renewed = new Date(now - (now % 60_000)).toISOString();
      return { token: 'other', renewed, machine: 'elsewhere', run: { id: 7, attempt: 1 }, group: null };
    };
    const ledger = {
      state: { lease: holder() },
      read: async () => ((now += 10_000), (ledger.state.lease = now < end ? holder() : null)),
      update: async () => undefined,
    };
    // The pauses between the polls end at once.
    const signal = Object.assign(AbortSignal.abort(), { throwIfAborted: () => undefined });
    const runFinished = jest.fn(async () => false);
    const timing = { renew: seconds.renew * 1000, expire: seconds.expire * 1000, poll: 10_000 };
    const lease = await Lease.take(ledger, terms({ signal, runFinished, timing })).finally(() => clock.mockRestore());
    await lease.release();
    expect(now).toBe(end);
    expect(runFinished.mock.calls.length).toBeLessThanOrEqual(most);
  });

  test('a holder whose run ends during the wait is found before its lease expires', async () => {
    const repo = new Repo();
    const ledger = await ledgerOf(repo);
    const first = await Lease.take(ledger, terms({ run: { id: 7, attempt: 1 } }));
    const answers = [false, false, true];
    const timing = { renew: 1e6, expire: 1e9, poll: 10 };
    const second = await Lease.take(await ledgerOf(repo), terms({ timing, runFinished: async () => answers.shift() }));
    expect(answers).toEqual([]);
    await first.release();
    await second.release();
  });

  test('a cancel ends the wait', async () => {
    const repo = new Repo();
    const first = await Lease.take(await ledgerOf(repo), terms());
    const cancel = new AbortController();
    const waiting = Lease.take(
      await ledgerOf(repo),
      terms({ signal: cancel.signal, say: () => cancel.abort(new Error('Cancelled')) }),
    );
    await expect(waiting).rejects.toThrow('Cancelled');
    await first.release();
  });
});
