// A plan says what is unknown or sensitive in a tree beside the value, where `true` marks a part and all below it.
import { childOf, isObject, keysOf, type Json } from './json.js';

export type Marks = Json | undefined;

export function marksAt(marks: Marks, key: string | number): Marks {
  return marks === true ? true : childOf(marks, key);
}

export function hasMark(marks: Marks): boolean {
  if (Array.isArray(marks)) return marks.some(hasMark);
  if (isObject(marks)) for (const key in marks) if (hasMark(marks[key])) return true;
  return marks === true;
}

/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */
export function markedPaths(marks: Marks): (string | number)[][] {
  if (marks === true) return [[]];
  return markedKeys(marks).flatMap((key) => markedPaths(childOf(marks, key)).map((path) => [key, ...path]));
}

export function markedValues(value: Json | undefined, marks: Marks): Json[] {
  if (value === undefined) return [];
  if (marks === true) return [value];
  return markedKeys(marks).flatMap((key) => markedValues(childOf(value, key), childOf(marks, key)));
}

function markedKeys(marks: Marks): (string | number)[] {
  return keysOf(marks).filter((key) => hasMark(childOf(marks, key)));
}
