import { freeClosedLocks, lockAfterPlan, Locked, takeLocks } from '../../../src/workflow/pull-requests/locks.js';
import { startTalk } from './talk.js';

const [A, B, C] = ['live/a', 'live/b', 'live/c'];
const LOCK = '/terragucci lock';

test('locks are all or none, name their holder, show in status, and are freed by unlock', async () => {
  const { pull, planned, say, locks } = await startTalk();
  const [first, second] = [await planned(pull(), [A, B]), await planned(pull(), [B, C])];
  expect((await say(first, LOCK)).answer).toMatch(/Locked 2 units.*`live\/a`, `live\/b`/);
  const refused = await say(second, LOCK);
  expect(refused).toMatchObject({
    fault: null,
    reaction: 'confused',
    answer: expect.stringContaining('#1 has locked `live/b`\n'),
  });
  expect((await say(second, '/terragucci unlock')).answer).toContain('holds no lock');
  expect((await say(second, '/terragucci status')).answer).toContain('#1 has locked `live/a`, `live/b`');
  expect(await locks()).toEqual({ 1: [A, B] });

  expect((await say(first, '/terragucci unlock')).answer).toMatch(/Unlocked 2 units(?![^]*Warning)/);
  await say(second, LOCK);
  expect(await locks()).toEqual({ 2: [B, C] });
});

test('lock is refused without a plan, after a failed one, and where the head has moved', async () => {
  const { github, pull, planned, say, hear, locks } = await startTalk();
  const change = pull();
  expect((await say(change, LOCK)).answer).toContain('no finished plan');
  await planned(change, [A], { state: 'failure' });
  expect((await say(change, LOCK)).answer).toMatch(/plan of .* failed/);
  await planned(change, [A]);
  const early = github.comment(change, 'writer', LOCK);
  github.pushTo(change, { 'more.md': 'More.' });
  expect((await hear(early)).answer).toContain('head moved');
  await planned(change, [A, B]);
  expect(await hear(early)).toMatchObject({ fault: null, answer: expect.stringContaining('head moved') });
  expect(await locks()).toEqual({});
});

test('pull requests that race for a unit get one winner', async () => {
  const { repo, pull, open, ledger, locks } = await startTalk();
  const context = await open();
  const racers = [];
  for (const own of [A, B, C]) racers.push({ own, number: pull().number, book: await ledger('main', repo.clone()) });
  const results = await Promise.allSettled(
    racers.map(({ own, number, book }) =>
      takeLocks(context, book, { pullRequest: number, by: 'writer', units: [own, 'shared'] }),
    ),
  );
  const [winner, ...others] = racers.filter((_, index) => results[index].status === 'fulfilled');
  expect(others).toEqual([]);
  expect(await locks()).toEqual({ [winner.number]: [winner.own, 'shared'] });
  for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
    expect(reason.message).toContain(`shared is locked by #${winner.number}`);
  }
});

test('a holder whose close was never heard of stops nobody', async () => {
  const { github, pull, open, ledger, locks, say } = await startTalk();
  const [context, book] = [await open(), await ledger()];
  const take = ({ number }, units, alsoFree) =>
    takeLocks(context, book, { pullRequest: number, by: 'writer', units, alsoFree });
  const [closed, merged, next] = [pull(), pull(), pull()];
  await take(closed, [A]);
  await take(merged, [B]);
  await expect(take(next, [C], [A])).rejects.toThrow(Locked);
  github.close(closed);
  await take(next, [C], [A]);
  expect(await locks()).toEqual({ 2: [B], 3: [C] });

  github.merge(merged);
  expect((await say(next, '/terragucci status')).answer).not.toContain('#2');
  await freeClosedLocks(context, book);
  expect(await locks()).toEqual({ 3: [C] });
  const tip = github.origin.tip('terragucci/ledger');
  await freeClosedLocks(context, book);
  await take(next, [C]);
  expect(github.origin.tip('terragucci/ledger')).toBe(tip);
});

test('each applying branch has its own locks, and unlock finds those of a former base', async () => {
  const { github, pull, planned, say, locks } = await startTalk({
    'terragucci.yml': 'apply: { branches: { staging: ["live/**"] } }\n',
  });
  github.branch('staging');
  const change = await planned(pull({ base: 'staging' }), [A]);
  await say(change, LOCK);
  expect(await locks()).toEqual({});
  expect(await locks('staging')).toEqual({ 1: [A] });
  change.base = 'main';
  await say(change, '/terragucci unlock');
  expect(await locks('staging')).toEqual({});
});

describe('locks: plan', () => {
  const proposalOf = ({ number, head, base, fork }) => ({ number, head, baseBranch: base, fromFork: fork });
  async function started(config = 'locks: plan\n') {
    const talk = await startTalk({ 'terragucci.yml': config });
    const context = await talk.open();
    const lock = async (proposal) => (await lockAfterPlan(context, proposal)).kind;
    const plan = async (pull, units, options) => lock(proposalOf(await talk.planned(pull, units, options)));
    const status = (pull) => talk.github.statuses(pull.head)['terragucci/locks'];
    return { ...talk, lock, plan, status };
  }

  test('locks follow the newest push, but what was applied stays locked until an unlock, which warns', async () => {
    const { github, pull, plan, lock, say, ledger, locks } = await started();
    const change = pull();
    await plan(change, [A, B]);
    const applied = { number: 1, head: change.head, base: change.head, closed: false, rollouts: [] };
    await (
      await ledger()
    ).update('Apply', ({ proposals }) => proposals.push({ ...applied, units: [{ path: A, from: change.head }] }));
    const older = proposalOf(change);
    await plan(github.pushTo(change, { 'more.md': 'More.' }), [C]);
    expect(await lock(older)).toBe('idle');
    expect(await plan(change, [], { state: 'failure' })).toBe('idle');
    expect(await locks()).toEqual({ 1: [A, C] });
    expect((await say(change, '/terragucci unlock')).answer).toMatch(
      /Warning.*has applied `live\/a` and is not merged/,
    );
  });

  test('a refusal is a failing status that names the holder, and a later try clears it', async () => {
    const { github, pull, plan, say, status, locks } = await started();
    const [first, second, third] = [pull(), pull(), pull()];
    await plan(first, [A]);
    await plan(second, [B]);
    expect(await plan(github.pushTo(second, { 'more.md': 'More.' }), [A, C])).toBe('refused');
    expect(status(second)).toMatchObject({ state: 'failure', description: 'Locked by #1: live/a' });
    expect(await locks()).toEqual({ 1: [A] });

    github.close(first);
    await say(second, LOCK);
    expect(status(second).state).toBe('success');
    expect(await plan(third, [C])).toBe('refused');
    await say(second, '/terragucci unlock');
    expect(await plan(third, [C])).toBe('locked');
    expect(status(third).state).toBe('success');
    expect(await locks()).toEqual({ 3: [C] });
  });

  test('the base decides, and neither a fork nor a pull request into another branch locks', async () => {
    const { github, pull, plan, locks } = await started('');
    expect(await plan(github.openPullRequest({ 'terragucci.yml': 'locks: plan\n' }), [A])).toBe('idle');
    github.push({ 'terragucci.yml': 'locks: plan\n' });
    github.branch('topic');
    expect(await plan(pull({ fork: true }), [A])).toBe('idle');
    expect(await plan(pull({ base: 'topic' }), [A])).toBe('idle');
    const optingOut = github.openPullRequest({ 'terragucci.yml': 'locks: apply\n' });
    expect(await plan(optingOut, [A])).toBe('locked');
    expect(await locks()).toEqual({ [optingOut.number]: [A] });
  });
});
