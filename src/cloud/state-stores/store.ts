// The interface of an object store, and how each store reads its backend's settings and sends its requests.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Backend } from '../../core/units/backend.js';
import { UserError } from '../../lib/errors.js';
import { childOf, embeddedJson, type Json } from '../../lib/json.js';

export interface RequestOptions {
  signal: AbortSignal;
  /** Used instead of `fetch`. */
  send?: typeof fetch;
}

export interface Store {
  /** The response header that has the object's version. */
  versionHeader: string;
  /** Requests the state object with the same settings and variables as Terraform's backend. */
  get(backend: Backend, options: RequestOptions, version: string | undefined): Promise<Response>;
}

const TIMEOUT_MS = 60_000;

/** Throws unless the status is 2xx. The error omits the URL, which may be signed, and the body, which may quote it. */
export async function fetchOk(
  { signal, send = fetch }: RequestOptions,
  url: URL | string,
  init: RequestInit,
): Promise<Response> {
  const limit = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const response = await send(url, { ...init, redirect: 'manual', signal: limit });
  if (response.ok) return response;
  const code = /<Code>(\w+)</.exec(await response.text())?.[1];
  throw new UserError(`${new URL(url).host} answered ${response.status}${code ? ` (${code})` : ''}.`);
}

/** The string at the path `keys` in a JSON response. */
export async function fetchField(
  options: RequestOptions,
  url: URL | string,
  init: RequestInit,
  ...keys: string[]
): Promise<string> {
  const answer = embeddedJson(await (await fetchOk(options, url, init)).text());
  const value = keys.reduce<Json | undefined>(childOf, answer);
  if (typeof value !== 'string') throw new UserError(`${new URL(url).host} gave no ${keys.join('.')}.`);
  return value;
}

export function formPost(fields: Record<string, string>): RequestInit {
  return { method: 'POST', body: new URLSearchParams(fields) };
}

/** A setting of the backend, or else the first of the variables that is set. Empty if there is neither. */
export function settingsOf({ settings, env }: Backend): (key: string, ...variables: string[]) => string {
  return (key, ...variables) => {
    // A nested block is recorded as an object or as a list of one.
    const inner = (parent: Json | undefined, name: string) => childOf(Array.isArray(parent) ? parent[0] : parent, name);
    const value = key.split('.').reduce(inner, settings as Json);
    const own = [value].flat().filter((each) => typeof each === 'string' || typeof each === 'boolean');
    return [own.join(), ...variables.map((name) => env[name])].find(Boolean) ?? '';
  };
}

/** Resolves a path as Terraform does: from its working directory, and with `~` for the home directory. */
export function resolvePath({ directory, env }: Pick<Backend, 'directory' | 'env'>, file: string): string {
  return path.resolve(
    directory,
    file.replace(/^~(?=\/)/, () => env.HOME ?? os.homedir()),
  );
}

export function readFileOf(backend: Backend, file: string): string {
  return file && fs.readFileSync(resolvePath(backend, file), 'utf8').trim();
}

/** The hash of a customer-supplied encryption key. Both are in base64. */
export function sha256Of(key: string): string {
  return createHash('sha256').update(key, 'base64').digest('base64');
}

/** Request signatures need more characters escaped than `encodeURIComponent` escapes. */
export function encodedPath(key: string): string {
  const hex = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(key)
    .replace(/[!'()*]/g, hex)
    .replaceAll('%2F', '/');
}
