import fc from 'fast-check';
import { costOf, parsePrice, sumPrices } from '../../../src/core/plan/cost.js';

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
