import { approves } from '../../src/gate/comment.js';
import { decide } from '../../src/gate/decide.js';
import { rulesOf, sameSettings } from '../../src/gate/rules.js';

const DIGEST = 'ab'.repeat(32);
const updates = (path) => ({ path, destroys: false });
const destroys = (path) => ({ path, destroys: true });
const BY_GLOB = { 'live/prod/db': 'always', 'live/prod/**': 'on-destroy', 'live/dev/**': 'never' };

test.each([
  ['always', 'always', [updates('a')], 'held'],
  ['never', 'never', [destroys('a')], 'free'],
  ['on-destroy', 'on-destroy', [updates('a')], 'free'],
  ['on-destroy', 'on-destroy', [updates('a'), destroys('b')], 'held'],
  ['always', 'never', [updates('a')], 'held'],
  ['never', 'always', [updates('a')], 'held'],
  [BY_GLOB, 'never', [updates('live/prod/db')], 'held'],
  [BY_GLOB, 'never', [updates('live/prod/web'), destroys('live/dev/web')], 'free'],
  [BY_GLOB, 'never', [destroys('live/prod/.terragrunt-stack/web')], 'held'],
  [BY_GLOB, 'never', [updates('elsewhere')], 'held'],
])('under %j, then %j, %j is %s', (ruling, newest, changing, kind) => {
  expect(decide(DIGEST, changing, rulesOf({ gate: ruling }, { gate: newest }, false), []).kind).toBe(kind);
});

test.each([
  [undefined, true, 'comment', DIGEST, 'approved'],
  [undefined, true, 'ledger', DIGEST, 'held'],
  [undefined, false, 'ledger', DIGEST, 'approved'],
  ['comment', false, 'ledger', DIGEST, 'held'],
  [['comment', 'ledger'], true, 'ledger', DIGEST, 'approved'],
  ['comment', true, 'comment', 'cd'.repeat(32), 'held'],
])('approval %j, forge %j: a %s approval of %s leaves it %s', (approval, hasForge, mode, digest, kind) => {
  const rules = rulesOf({ gate: 'always', approval }, { gate: 'always', approval: mode }, hasForge);
  expect(decide(DIGEST, [updates('a')], rules, [{ mode, digest, by: 'writer', id: '1' }]).kind).toBe(kind);
});

test('ledger approvals that the newest commit has dropped do not come back with an older rules commit', () => {
  expect(rulesOf({ gate: 'always', approval: 'ledger' }, { gate: 'always' }, true).approval).toEqual(['comment']);
});

test('the order of a map of globs is part of the rules', () => {
  expect(sameSettings({ gate: { a: 'never', '*': 'always' } }, { gate: { '*': 'always', a: 'never' } })).toBe(false);
});

test.each([
  [`/terragucci approve ${DIGEST}`, true],
  [`\r\n /Terragucci  APPROVE\t${DIGEST.toUpperCase()} \r\nLooks right.`, true],
  [`> /terragucci approve ${DIGEST}`, false],
  [`\`\`\`\n/terragucci approve ${DIGEST}\n\`\`\``, false],
  [`    /terragucci approve ${DIGEST}`, false],
  [`Do not run\n/terragucci approve ${DIGEST}`, false],
  [`/terragucci approve ${DIGEST} once the backup is done`, false],
  [`/terragucci approve ${DIGEST.slice(0, 12)}`, false],
  [`/terraguccis approve ${DIGEST}`, false],
])('%j approves: %s', (body, expected) => {
  expect(approves(body, DIGEST)).toBe(expected);
});
