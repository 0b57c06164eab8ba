import { seal, unseal } from '../../src/ci/seal.js';

const CONTENT = Buffer.from('state in clear');
const sealed = seal(CONTENT, 'key', 'label');

test('sealed plans open with their key and label, and do not show their content', () => {
  expect(unseal(sealed, 'key', 'label')).toEqual(CONTENT);
  expect(sealed.includes(CONTENT)).toBe(false);
});

test('format 1 opens', () => {
  const stored = Buffer.from(
    'dGVycmFndWNjaSBwbGFucyAxCunEv/1+8IuJfOxBWm0L1RnqcsEv2sGCmPvJPunoUuhxHKOR6OVfEDfBHeCoBb+ppg9YVwyGG5My0Pw=',
    'base64',
  );
  expect(unseal(stored, 'key', 'label')).toEqual(CONTENT);
});

test.each([
  ['another key', sealed, 'other', 'label'],
  ["another wave's label", sealed, 'key', 'other'],
  ['a changed byte', sealed.map((byte, index) => (index === 50 ? byte ^ 1 : byte)), 'key', 'label'],
  ['a cut file', sealed.subarray(0, 30), 'key', 'label'],
])('%s is refused', (_, file, key, label) => {
  expect(() => unseal(file, key, label)).toThrow(/was changed/);
});
