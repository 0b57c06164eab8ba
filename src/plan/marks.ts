// A plan says what is unknown or sensitive in a tree beside the value, where `true` marks a part and all below it.
import { childOf, isCollection, keysOf, type Json } from './json.js';

export type Marks = Json | undefined;

export function marksAt(marks: Marks, key: string | number): Marks {
  return marks === true ? true : childOf(marks, key);
}

export function hasMark(marks: Marks): boolean {
  return marks === true || (isCollection(marks) && Object.values(marks).some(hasMark));
}

/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */
export function markedPaths(marks: Marks): (string | number)[][] {
  if (marks === true) return [[]];
  return keysOf(marks).flatMap((key) => markedPaths(childOf(marks, key)).map((path) => [key, ...path]));
}

export function markedValues(value: Json | undefined, marks: Marks): Json[] {
  if (value === undefined || !hasMark(marks)) return [];
  if (marks === true) return [value];
  return keysOf(marks).flatMap((key) => markedValues(childOf(value, key), childOf(marks, key)));
}
