// Paths into the JSON values of plans and inputs, and comparisons that overlook what Terraform converts by itself.
import type { Plan, PlannedResource } from '../../../core/plan/plan.js';
import { canonical, childOf, isCollection, isObject, type Json, keysOf } from '../../../lib/json.js';

/** The keys that lead to a part of a value. */
export type Path = readonly (string | number)[];

export function partAt(value: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childOf, value);
}

/** A copy with another part at `path`, or without that part. */
export function withPart(value: Json | undefined, [key, ...rest]: Path, part: Json | undefined): Json | undefined {
  if (key === undefined) return part;
  const child = withPart(childOf(value, key), rest, part);
  if (Array.isArray(value)) return value.map((item, index) => (index === Number(key) ? (child ?? null) : item));
  const entries = new Map(Object.entries(isObject(value) ? value : {}));
  if (child === undefined) entries.delete(String(key));
  else entries.set(String(key), child);
  return Object.fromEntries(entries);
}

/** Whether one path is a prefix of the other. */
export function overlap(one: Path, other: Path): boolean {
  return one.every((key, index) => index >= other.length || String(key) === String(other[index]));
}

export function keysOfBoth(one: Json | undefined, other: Json | undefined): (string | number)[] {
  return [...new Set([...keysOf(one), ...keysOf(other)])];
}

/**
 * The same text for values that a variable's type converts into each other, such as 5 and "5", and for null and an
 * empty collection, which providers swap at will. It goes into hashes in the ledger, so its form must stay.
 */
export function normalized(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  if (!isCollection(value)) return JSON.stringify(typeof value === 'string' ? value : canonical(value));
  if (Array.isArray(value)) return value.length === 0 ? '' : `[${value.map(normalized).join()}]`;
  const members = Object.keys(value)
    .sort()
    .flatMap((key) => (normalized(value[key]) === '' ? [] : `${JSON.stringify(key)}:${normalized(value[key])}`));
  return members.length === 0 ? '' : `{${members.join()}}`;
}

export function equivalent(one: Json | undefined, other: Json | undefined): boolean {
  return normalized(one) === normalized(other);
}

/** An attribute of a resource. An empty path stands for the resource itself. */
export interface AttributeRef {
  address: string;
  path: Path;
}

export function resourcesIn(plan: Plan): Map<string, PlannedResource> {
  return new Map(plan.resource_changes.flatMap((each) => (each.deposed === undefined ? [[each.address, each]] : [])));
}
