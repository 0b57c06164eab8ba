// What the object stores have in common.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Backend } from '../../core/units/backend.js';
import { UserError } from '../../lib/errors.js';
import { childOf, embeddedJson, type Json } from '../../lib/json.js';

export interface Caller {
  signal: AbortSignal;
  /** Takes the place of `fetch`. */
  send?: typeof fetch;
}

export interface Store {
  versionHeader: string;
  /** The object, asked for with the backend's settings and the variables that the binary had. */
  get(backend: Backend, caller: Caller, version: string | undefined): Promise<Response>;
}

const PATIENCE_MS = 60_000;

/** An error names no more than the host: a URL may be signed, and an answer may quote the request. */
export async function ask({ signal, send = fetch }: Caller, url: URL | string, init: RequestInit): Promise<Response> {
  const limit = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
  const response = await send(url, { ...init, redirect: 'manual', signal: limit });
  if (response.ok) return response;
  const code = /<Code>(\w+)</.exec(await response.text())?.[1];
  throw new UserError(`${new URL(url).host} answered ${response.status}${code ? ` (${code})` : ''}.`);
}

/** One text of the JSON that a service answers. */
export async function askFor(caller: Caller, url: URL | string, init: RequestInit, ...keys: string[]): Promise<string> {
  const answer = embeddedJson(await (await ask(caller, url, init)).text());
  const value = keys.reduce<Json | undefined>(childOf, answer);
  if (typeof value !== 'string') throw new UserError(`${new URL(url).host} gave no ${keys.join('.')}.`);
  return value;
}

export function form(fields: Record<string, string>): RequestInit {
  return { method: 'POST', body: new URLSearchParams(fields) };
}

/** A setting of the backend, or else the first of the variables that stand for it. Empty where there is none. */
export function settingsOf({ settings, env }: Backend): (key: string, ...variables: string[]) => string {
  return (key, ...variables) => {
    // A nested block is recorded as an object or as a list of one.
    const inner = (parent: Json | undefined, name: string) => childOf(Array.isArray(parent) ? parent[0] : parent, name);
    const value = key.split('.').reduce(inner, settings as Json);
    const own = [value].flat().filter((each) => typeof each === 'string' || typeof each === 'boolean');
    return [own.join(), ...variables.map((name) => env[name])].find(Boolean) ?? '';
  };
}

/** A path as the binary takes it. */
export function pathOf({ directory, env }: Pick<Backend, 'directory' | 'env'>, file: string): string {
  return path.resolve(
    directory,
    file.replace(/^~(?=\/)/, () => env.HOME ?? os.homedir()),
  );
}

export function contentOf(backend: Backend, file: string): string {
  return file && fs.readFileSync(pathOf(backend, file), 'utf8').trim();
}

/** Of a customer's key, from base64 to base64. */
export function sha256Of(key: string): string {
  return createHash('sha256').update(key, 'base64').digest('base64');
}

/** As a signature wants it, which is stricter than a URL. */
export function encodedPath(key: string): string {
  const hex = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(key)
    .replace(/[!'()*]/g, hex)
    .replaceAll('%2F', '/');
}
