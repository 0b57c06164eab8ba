// JSON as plans hold it: a number may have more digits than a double.
import { LosslessNumber, parse } from 'lossless-json';
import type { z } from 'zod';
import { Refusal } from '../errors.js';

export type Json = null | boolean | number | string | LosslessNumber | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

const LONG_NUMBER = /(?:^|[:,[])\s*-?(?:[\d.]{16}|\d[\d.]*[eE][+-]?\d+\s*(?:[,\]}]|$))/;

export function parseJson(text: string): Json {
  // The built-in parser is many times faster, and exact up to 15 digits.
  if (!LONG_NUMBER.test(text)) return JSON.parse(text) as Json;
  return parse(text, null, (digits) =>
    LONG_NUMBER.test(digits) ? new LosslessNumber(digits) : Number(digits),
  ) as Json;
}

/** Parses what a tool printed. The error quotes none of it, since its secrets are not known yet. */
export function parseAs<Schema extends z.ZodType>(schema: Schema, text: string, what: string): z.output<Schema> {
  let json: Json;
  try {
    json = parseJson(text);
  } catch {
    throw new Refusal(`${what} is not valid JSON. Check that no wrapper of the binary prints to standard output.`);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join('.') ?? '';
  throw new Refusal(
    `${what} has a form that terragucci does not know${field && `, at ${field}`}. Use a supported release of the binary.`,
  );
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof LosslessNumber);
}

export function isCollection(value: unknown): value is Json[] | JsonObject {
  return Array.isArray(value) || isObject(value);
}

export function childOf(value: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(value)) return /^\d+$/.test(String(key)) ? value[Number(key)] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function keysOf(value: Json | undefined): (string | number)[] {
  if (Array.isArray(value)) return value.map((_, index) => index);
  return isObject(value) ? Object.keys(value) : [];
}

/** One text for one value: no spaces, sorted keys, exact numbers. `quote` writes each string and key. */
export function canonical(value: Json, quote: (text: string) => string = JSON.stringify): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, quote)).join(',')}]`;
  if (!isObject(value)) return String(value);
  const members = Object.entries(value).map(([key, item]) => `${quote(key)}:${canonical(item, quote)}`);
  return `{${members.sort().join(',')}}`;
}

/** The object or list that a string encodes, as a policy or a key file does. */
export function embeddedJson(text: string): Json[] | JsonObject | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const value = parseJson(text);
    return isCollection(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
