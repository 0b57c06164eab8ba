import { lstat, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readText } from '../../../lib/text.js';
import { GENERATED_FILE, SIGNATURE } from './names.js';

export type Found = { kind: 'missing' } | { kind: 'foreign' } | { kind: 'ours'; text: string };

/** What has the generated file's name in a working directory. */
export async function readGenerated(directory: string): Promise<Found> {
  const file = path.join(directory, GENERATED_FILE);
  const stats = await lstat(file).catch(() => null);
  if (stats === null) return { kind: 'missing' };
  if (!stats.isFile()) return { kind: 'foreign' };
  const text = readText(file, GENERATED_FILE).replaceAll('\r\n', '\n');
  // A merge conflict, or a licence, may come before the signature.
  return text.split('\n').some((line) => line.startsWith(SIGNATURE)) ? { kind: 'ours', text } : { kind: 'foreign' };
}

/** A write that fails leaves the old file whole. */
export async function writeGenerated(directory: string, text: string): Promise<void> {
  const file = path.join(directory, GENERATED_FILE);
  const draft = `${file}.${process.pid}.tmp`;
  await writeFile(draft, text);
  await rename(draft, file);
}
