import fc from 'fast-check';
import { parseConfig } from '../../../src/config/load.js';
import { mapUnitGlobs, unitGlobsOf } from '../../../src/config/unit-globs.js';
import { checkGlob, matcher } from '../../../src/core/units/glob.js';
import { selectUnits } from '../../../src/workflow/selection/unit-flag.js';

const UNITS = ['live/prod/db', 'live/prod/app', 'live/dev/db', 'live/shop (old)/db', 'live/shop old/db', 'live/é/db'];

test.each([
  [['live/shop (old)/**'], ['live/shop (old)/db']],
  [['**/shop (old)/*'], ['live/shop (old)/db']],
  [['./live/dev/**/'], ['live/dev/db']],
  [['/live//dev/db/'], ['live/dev/db']],
  [['.\\live\\dev\\**'], ['live/dev/db']],
  [['live/shop \\(old\\)/db'], ['live/shop (old)/db']],
  [['live/e\u0301/**'], ['live/é/db']],
  [['live/(dev|prod)/db'], ['live/prod/db', 'live/dev/db']],
  [['live/prod/**', '!./live/prod/db'], ['live/prod/app']],
  [
    ['!**/db', 'live/dev/db'],
    ['live/prod/app', 'live/dev/db'],
  ],
  [
    ['!live/shop (old)/**', '!live/prod/**'],
    ['live/dev/db', 'live/shop old/db', 'live/é/db'],
  ],
])('%j matches %j', (globs, expected) => {
  expect(UNITS.filter(matcher(globs))).toEqual(expected);
});

test('a path, or a folder followed by /**, matches as it is written', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab1 ()[]{}!+@|"$^*?,#\\é-'), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(name, name, (folder, unit) => {
      const path = `live/${folder}/${unit}`;
      for (const glob of [path, `./${path}/`, `${path}/**`, `live/${folder}/**`]) {
        const found = { glob, matches: matcher([glob])(path.normalize('NFD')), negated: matcher([`!${glob}`])(path) };
        expect(found).toEqual({ glob, matches: true, negated: false });
      }
    }),
    { seed: 14, numRuns: 500 },
  );
});

test.each([
  ['live/prod', 'live/prod/**'],
  ['./live/prod/', 'live/prod/**'],
  ['live\\prod', 'live/prod/**'],
  ['live/shop (old)', 'live/shop (old)/**'],
  ['live/*', 'live/*/**'],
  ['!live/prod', '!live/prod/**'],
  ['.', '**'],
])('%s names a folder, and is to be written %s', (glob, spelling) => {
  expect(checkGlob(glob, UNITS).problem).toBe(
    `${glob} names a folder of units, and matches no unit. Write ${spelling}`,
  );
  expect(checkGlob(spelling, UNITS)).toEqual({ kind: 'matches' });
});

test('a unit with units below it is no folder, and a misspelt glob is unmatched', () => {
  expect(checkGlob('live/prod', [...UNITS, 'live/prod'])).toEqual({ kind: 'matches' });
  expect(checkGlob('!live/prd/**', UNITS)).toEqual({ kind: 'unmatched' });
});

test.each([
  ['db[1]/**', ['db[1]/a', 'db1/a'], 'db\\[1\\]/**'],
  ['!old/**', ['!old/a', 'new/a'], '\\!old/**'],
])('%s is refused where it is both a path and a pattern', (glob, units, exact) => {
  expect(checkGlob(glob, units)).toEqual({ kind: 'ambiguous', problem: expect.stringContaining(`write '${exact}'`) });
  expect(units.filter(matcher([exact]))).toEqual([units[0]]);
  expect(checkGlob(exact, units)).toEqual({ kind: 'matches' });
});

test('every key that takes globs of units is known, and can be respelled', () => {
  const text = (glob) => `
    version: { ${glob}: 1.11.5 }
    env: { PLAIN: x, ${glob}: { A: b } }
    gate: { ${glob}: never }
    approvers: { ${glob}: { count: 2 } }
    apply: { branches: { stage: [${glob}] } }
    steps: [{ run: x, before: plan, roots: [${glob}] }]
    generate: { roots: { ${glob}: {} } }
    ephemeral: { roots: [${glob}] }
    roots: [${glob}]
    projects: [{ path: p, name: n, inputs: [file], depends_on: [${glob}, n, ../q] }]
    terragrunt: { exclude: [${glob}], reads: { ${glob}: [file] }, credentials: { ${glob}: { plan: a, apply: b } } }
    waves: { canary: [${glob}] }`;
  const config = parseConfig(text('old'), 'terragucci.yml');
  expect(unitGlobsOf(config)).toHaveLength(14);
  expect(mapUnitGlobs(config, () => 'new')).toEqual(parseConfig(text('new'), 'terragucci.yml'));
});

test('--unit takes the same globs', () => {
  const units = new Map(UNITS.map((path) => [path, { path, excluded: null }]));
  const chosen = (...globs) => [...selectUnits(globs, units).keys()];
  expect(chosen('live/prod/**', '!live/prod/db')).toEqual(['live/prod/app']);
  expect(() => chosen('live/prod/', 'live/prd/**')).toThrow(/Write live\/prod\/\*\*\nlive\/prd\/\*\* matches no unit/);
  expect(() => chosen('live/**', '!live/prd/**')).toThrow('!live/prd/** matches no unit');
});
