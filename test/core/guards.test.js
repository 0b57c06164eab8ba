import fc from 'fast-check';
import { parseConfig } from '../../src/config/load.js';
import { costOf, parsePrice, sumPrices } from '../../src/core/plan/cost.js';
import { bindingSteps, stepsAt } from '../../src/core/units/settings.js';

const estimate = (amount, currency = 'USD') => JSON.stringify({ diffTotalMonthlyCost: amount, currency });
const bill = (outputs, limit) =>
  sumPrices(new Map(outputs.map((text, index) => [`u${index}`, parsePrice(text)])), limit);

describe('a price', () => {
  test.each([
    [estimate('12.5'), 12.5, 'USD'],
    [estimate('-0.0000000000000000146', 'eur'), -1.46e-17, 'EUR'],
    [estimate(1e-7), 1e-7, 'USD'],
    [estimate('1e3'), 1000, 'USD'],
    ['\uFEFF{\r\n"diffTotalMonthlyCost": "0", "projects": [{ "metadata": { "errors": [] } }]}\r\n', 0, 'USD'],
  ])('is read from %j', (output, monthly, currency) => {
    expect(costOf(parsePrice(output))).toEqual({ monthly, currency });
  });

  test.each([
    ...[null, undefined, '', '.', 'NaN', '1,000', '0x10', '1e999', true, []].map((it) => [estimate(it), 'no amount']),
    ['null', 'no amount'],
    ['', 'nothing'],
    [`hunter2\n${estimate('1')}`, 'one JSON document'],
    [estimate('1', 'hunter2'), 'currency'],
    ['{"diffTotalMonthlyCost": "0", "projects": [{ "metadata": { "errors": ["hunter2"] } }]}', 'errors'],
  ])('is not read from %j, which holds the wave with or without a limit', (output, why) => {
    expect(parsePrice(output).why).toContain(why);
    expect(parsePrice(output).why).not.toContain('hunter2');
    for (const limit of [100, undefined]) {
      expect(bill([estimate('1'), output], limit)).toEqual({ sum: null, hold: 'u1 could not be priced.' });
    }
  });
});

describe("a wave's sum", () => {
  test.each([
    [['0.1', '0.2'], 0.3, null],
    [['150', '-50'], 100, null],
    [['0'], 0, null],
    [['1000000'], undefined, null],
    [['60', '60'], 100, 'adds 120.00 USD a month, and cost.approve_above is 100.'],
    [['100.004'], 100, 'adds 100.004 USD'],
    [['100', '0.00000000000000000001'], 100, 'approve_above is 100'],
  ])('of %j against %j', (amounts, limit, hold) => {
    const outputs = amounts.map((it) => estimate(it));
    expect(bill(outputs, limit).hold).toEqual(hold && expect.stringContaining(hold));
  });

  test('does not exceed itself, and exceeds one cent less', () => {
    const property = fc.property(fc.array(fc.integer({ min: -1e7, max: 1e7 }), { minLength: 1 }), (cents) => {
      const outputs = cents.map((it) => estimate((it / 100).toFixed(2)));
      const total = cents.reduce((sum, it) => sum + it);
      expect(bill(outputs, total / 100).hold).toBeNull();
      expect(bill(outputs, (total - 1) / 100).hold).not.toBeNull();
    });
    fc.assert(property, { seed: 8 });
  });

  test('does not exist in two currencies', () => {
    const mixed = bill([estimate('1'), estimate('1', 'EUR')], 100);
    expect(mixed).toEqual({ sum: null, hold: expect.stringContaining('EUR and USD') });
  });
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
    expect([bound('x/.terragrunt-stack/db'), bound('y/db')]).toEqual([[...'abd'], [...'ad']]);
  });
});
