import fc from 'fast-check';
import { parseConfig } from '../../../src/config/load.js';
import { matcher } from '../../../src/core/units/glob.js';
import { ANY } from '../../../src/core/units/pattern.js';
import { bindingSteps, stepsAt } from '../../../src/core/units/settings.js';
import { stateOwnerFinder } from '../../../src/core/units/state-reads.js';

const parse = (...entries) => parseConfig(`projects:\n${entries.map((each) => `  - { ${each} }\n`).join('')}`, 'f');

test.each([
  [['path: ../a'], 'f:2: projects.0.path: expected a path inside'],
  [['path: /a'], 'f:2: projects.0.path: expected a path inside'],
  [['name: a'], 'f:2: projects.0.path: this key is required'],
  [['path: a, name: "x:y"'], 'f:2: projects.0.name: expected a name without'],
  [['path: a, var_file: [x]'], 'The nearest one is projects.0.var_files'],
  [['path: a, wrapper: cdktf'], 'f:2: projects.0.name: this key is required with wrapper: cdktf'],
  [['path: a, wrapper: cdktf, name: x.y'], 'letters, digits, - and _'],
  [['path: a, wrapper: cdktf, name: x, var_files: [v]'], 'f:2: projects.0.var_files: a cdktf stack takes no'],
  [['path: a, name: x', 'path: ./a/'], 'f:3: projects.1.name: a has several entries'],
  [['path: a, name: x', 'path: a, name: x'], 'f:3: projects.1.name: a:x is declared twice'],
  [
    ['path: a, name: x, binary: tofu', 'path: a, name: y, binary: terraform'],
    /^f:3: projects.1.binary: .* must agree on binary$/,
  ],
  [['path: a, name: x, wrapper: cdktf', 'path: a, name: y'], /^f:3: projects.1.wrapper: .* must agree on wrapper$/],
])('%j is refused', (entries, message) => {
  expect(() => parse(...entries)).toThrow(message);
});

test('an entry is text as it was typed', () => {
  const [entry] = parse('path: 007, name: 1.10, workspace: 2024, inputs: ').projects;
  expect(entry).toMatchObject({ path: '007', name: '1.10', workspace: '2024', inputs: [] });
});

test.each([
  ['apps/web', ['apps/web', 'apps/web:dev', 'apps/web:prod']],
  ['apps/web/**', ['apps/web', 'apps/web:dev', 'apps/web:prod']],
  ['apps/web:prod', ['apps/web:prod']],
  ['**/*:prod', ['apps/web:prod', '.:prod']],
  ['!apps/web', ['apps/webshop', '.:prod']],
  ['**', ['apps/web', 'apps/web:dev', 'apps/web:prod', 'apps/webshop', '.:prod']],
])('the glob %s matches %j', (glob, matched) => {
  const roots = ['apps/web', 'apps/web:dev', 'apps/web:prod', 'apps/webshop', '.:prod'];
  expect(roots.filter(matcher([glob]))).toEqual(matched);
});

test('the steps around init open a plan', () => {
  const { steps } = parseConfig('steps: [{run: c, before: plan}, {run: b, after: init}, {run: a, before: init}]', 'f');
  const at = (moment) => stepsAt(steps, moment).map(({ run }) => run);
  expect(at('before plan')).toEqual(['a', 'b', 'c']);
  expect(at('before drift')).toEqual(['a', 'b']);
  expect(at('after plan')).toEqual([]);
});

test('a state is never missed, whichever parts of the two addresses are unknown', () => {
  const part = fc.record({ text: fc.stringMatching(/^[ab/]{0,3}$/), inRead: fc.boolean(), inOwner: fc.boolean() });
  const holds = (parts) => {
    const address = (side) => parts.map((each) => (each[side] ? each.text : ANY)).join('');
    const { certain, possible } = stateOwnerFinder(new Map([['owner', [address('inOwner')]]]))([address('inRead')]);
    expect([...certain, ...possible]).toEqual(['owner']);
  };
  fc.assert(fc.property(fc.array(part), holds), { seed: 1 });
});

describe('steps', () => {
  const parse = (...steps) => parseConfig(`steps:\n${steps.map((it) => `  - { ${it} }\n`).join('')}`, 'f').steps;

  test.each([
    ['run: a', 'f:2: steps.0: expected exactly one of before and after'],
    ['run: a, before: plan, after: plan', 'exactly one'],
    ['run: a, after: destroy', 'expected one of init, plan, apply, drift'],
    ['run: " ", before: plan', 'expected a command'],
    ['run: a, before: plan, roots: []', 'leave the key out'],
  ])('refuse %s', (step, message) => {
    expect(() => parse(step)).toThrow(message);
  });

  const steps = parse(
    'run: a, before: plan',
    'run: b, before: init, roots: [x/**]',
    'run: c, before: drift',
    'run: d, after: apply, on_failure: approve',
  );

  test.each([
    ['before plan', 'ba'],
    ['before drift', 'bc'],
    ['after apply', 'd'],
    ['after plan', ''],
  ])('%s are %j', (moment, runs) => {
    expect(stepsAt(steps, moment).map(({ run }) => run)).toEqual([...runs]);
  });

  test('bind a unit only where they match it and lead to its apply', () => {
    const bound = (unit) => bindingSteps(steps, unit).map(([, run]) => run);
    expect(bound('x/.terragrunt-stack/db')).toEqual([...'abd']);
    expect(bound('y/db')).toEqual([...'ad']);
  });
});
