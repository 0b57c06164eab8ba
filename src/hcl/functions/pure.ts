import { isExact } from '../../core/units/pattern.js';
import { textOf, type Value } from '../value.js';

/** Undefined where the result cannot be told. No argument is a choice or a failure. */
export type PureFunction = (args: Value[]) => Value | undefined;

/** A function of strings that are wholly known. */
export const exact =
  (compute: (...texts: string[]) => Value | undefined): PureFunction =>
  (args) => {
    const texts = args.map(textOf);
    return texts.every(isExact) ? compute(...texts) : undefined;
  };

/** The elements of a list of strings that is wholly known. */
export function exactTexts(list: Value | undefined): string[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.every((item): item is string => typeof item === 'string' && isExact(item)) ? list : undefined;
}

/** A whole number, which the tools also take as a string. */
export function integerOf(value: Value | undefined): number | undefined {
  const text = textOf(value);
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}
