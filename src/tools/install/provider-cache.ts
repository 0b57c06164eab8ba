import { createHash } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache';

/** What the post step needs to know. */
export interface ProviderCache {
  directory: string;
  /** What all keys of this cache begin with. */
  family: string;
  /** The key of what was restored. */
  restored?: string;
}

/** Fills `directory` from the newest entry in the repository's cache. Undefined where the job has no cache service. */
export async function restoreProviders(directory: string, prefix: string): Promise<ProviderCache | undefined> {
  await mkdir(directory, { recursive: true });
  if (!isFeatureAvailable()) return undefined;
  // An entry only ever gains providers, so each month starts an empty one.
  const month = new Date().toISOString().slice(0, 7);
  const family = `terragucci-providers-1-${process.platform}-${process.arch}-${hash(prefix)}-${month}-`;
  return { directory, family, restored: await restoreCache([directory], family, [family]) };
}

/** Entries cannot be changed, so the key is made from the content, and a job that added nothing saves nothing. */
export async function saveProviders({ directory, family, restored }: ProviderCache): Promise<void> {
  // HOST/NAMESPACE/TYPE/VERSION/PLATFORM/FILE. Locks lie above that.
  const files = (await readdir(directory, { recursive: true })).filter((name) => name.split('/').length === 6);
  const key = family + hash(files.sort().join('\n'));
  if (files.length > 0 && key !== restored) await saveCache([directory], key);
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
