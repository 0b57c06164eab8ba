import { NAME } from '../../core/units/pattern.js';
import { exactText, textOf, truthOf, UNKNOWN, type Value } from '../value.js';
import { integerOf, type PureFunction } from './pure.js';

/** The tools refuse a longer range. */
const LONGEST_RANGE = 1024;

/**
 * A function of whole numbers. The tools are more precise than a float, so any other result is only known to have no
 * slash.
 */
export const ofIntegers =
  (compute: (...numbers: number[]) => number): PureFunction =>
  (args) => {
    const numbers = args.map(integerOf);
    const result = numbers.every((each) => each !== undefined) ? compute(...numbers) : NaN;
    return Number.isSafeInteger(result) ? result : NAME;
  };

const unchanged = ofIntegers((number) => number);
const sum = ofIntegers((...numbers) => numbers.reduce((total, each) => total + each, 0));

export const NUMBER_FUNCTIONS: Record<string, PureFunction> = {
  tonumber: ([value = UNKNOWN]) => (value === null ? null : unchanged([value])),
  tobool: ([value]) => (value === null ? null : truthOf(value)),
  abs: ofIntegers(Math.abs),
  signum: ofIntegers(Math.sign),
  min: ofIntegers(Math.min),
  max: ofIntegers(Math.max),
  pow: ofIntegers(Math.pow),
  ceil: unchanged,
  floor: unchanged,
  log: () => NAME,
  sum: ([list]) => (Array.isArray(list) ? sum(list) : NAME),
  parseint: ([text, base]) => (textOf(base) === '10' ? unchanged([exactText(text)]) : NAME),
  range,
};

function range(args: Value[]): Value {
  const numbers = (args.length === 1 ? [0, ...args] : args).map(integerOf);
  const [start = 0, limit = 0, step = limit < start ? -1 : 1] = numbers;
  const length = Math.ceil((limit - start) / step);
  if (numbers.includes(undefined) || !(length >= 0 && length <= LONGEST_RANGE)) {
    return { kind: 'bag', key: UNKNOWN, element: NAME };
  }
  return Array.from({ length }, (_, index) => start + index * step);
}
