// Marks: a plan says which parts of a value are unknown or sensitive in a tree of the same shape, where `true` marks a
// part and everything below it.
import { childOf, isObject, type Json } from '../../lib/json.js';

export type Marks = Json | undefined;
type Path = (string | number)[];

export function marksAt(marks: Marks, key: string | number): Marks {
  return marks === true ? true : childOf(marks, key);
}

export function hasMark(marks: Marks): boolean {
  if (Array.isArray(marks)) return marks.some(hasMark);
  if (isObject(marks)) for (const key in marks) if (hasMark(marks[key])) return true;
  return marks === true;
}

/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */
export function markedPaths(marks: Marks): Path[] {
  const paths: Path[] = [];
  collect(marks, [], paths);
  return paths;
}

export function markedValues(value: Json | undefined, marks: Marks): Json[] {
  return markedPaths(marks)
    .map((path) => path.reduce(childOf, value))
    .filter((found) => found !== undefined);
}

function collect(marks: Marks, path: Path, into: Path[]): void {
  if (marks === true) into.push([...path]);
  else if (Array.isArray(marks)) for (let at = 0; at < marks.length; at++) collectAt(at, marks[at], path, into);
  else if (isObject(marks)) for (const key in marks) collectAt(key, marks[key], path, into);
}

function collectAt(key: string | number, marks: Marks, path: Path, into: Path[]): void {
  path.push(key);
  collect(marks, path, into);
  path.pop();
}

/** One side of a change: the value before or after it, with its marks. */
export interface Side {
  value: Json | undefined;
  sensitive?: Marks;
  unknown?: Marks;
}

export function sideAt({ value, sensitive, unknown }: Side, key: string | number): Side {
  return { value: childOf(value, key), sensitive: marksAt(sensitive, key), unknown: marksAt(unknown, key) };
}
