// The object that holds a state, read past the binary, which tells nothing of its versions.
import { parseRevision, type StateRevision } from '../../core/state/state-file.js';
import type { Backend } from '../../core/units/backend.js';
import { messageOf, UserError } from '../../lib/errors.js';
import type { Caller, Store } from './store.js';

const STORES = new Map<string, () => Promise<Store>>([
  ['s3', async () => (await import('./s3.js')).s3],
  ['gcs', async () => (await import('./gcs.js')).gcs],
  ['azurerm', async () => (await import('./azure.js')).azure],
]);

export const storeOf = async (type: string) => STORES.get(type)?.();

interface Stored {
  /** As it is stored, so encrypted where the binary encrypts it. */
  text: string;
  version: string | null;
}

/** Without `version`, the current one. */
export async function readObject(backend: Backend, caller: Caller, version?: string): Promise<Stored> {
  const store = await storeOf(backend.type);
  if (!store) throw new UserError(`The ${backend.type} backend has no object versions that terragucci can read.`);
  try {
    const response = await store.get(backend, caller, version);
    const named = response.headers.get(store.versionHeader);
    // S3 calls the version of an object that was written without versioning "null".
    const found = named === 'null' ? null : named;
    const text = await response.text();
    // A server that knows no versions gives the current object for any.
    if (version !== undefined && (named ?? 'null') !== version) throw new UserError('The server has no such version.');
    return { text, version: found };
  } catch (error) {
    const cause = error instanceof Error && error.cause !== undefined ? `: ${messageOf(error.cause)}` : '';
    throw new UserError(messageOf(error) + cause);
  }
}

/** The version that holds the state with this lineage and serial. It never refuses. */
export async function versionOf(
  backend: Backend,
  caller: Caller,
  { lineage, serial }: StateRevision,
): Promise<{ version: string | null; warning?: string }> {
  if (!STORES.has(backend.type)) return { version: null };
  try {
    const { text, version } = await readObject(backend, caller);
    const stored = parseRevision(text);
    if (version === null || (stored?.lineage === lineage && stored.serial === serial)) return { version };
    throw new UserError('Another write has followed.');
  } catch (error) {
    return { version: null, warning: `The object version of its state is not recorded. ${messageOf(error)}` };
  }
}
