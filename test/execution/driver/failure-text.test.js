import { errorOf } from '../../../src/execution/call/failure.js';

const program = '/job/shim/tofu';
/** A run in which the binary printed no error, as when it is killed. */
const silent = (error) => ({
  kind: 'ran',
  error,
  shim: { program },
  trace: { errors: () => '' },
  transcript: { of: () => '' },
});

test.each([
  [
    `Failed to execute "${program} init -backend-config=password=canary" in ./a\nkilled`,
    '"init" failed in ./a\nkilled',
  ],
  [`Failed to execute "${program} init -backend-config=key=one\ncanary" in ./a`, 'Failed to execute "init ...'],
  [`could not run ${program} init -backend-config=password=canary: killed`, 'could not run init ...'],
])("the backend's settings are left out of %j", (error, shown) => {
  expect(errorOf(silent(error))).toBe(shown);
});
