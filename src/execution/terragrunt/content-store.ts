// Terragrunt 1.1 keeps what it fetches in one store, and makes each file of a unit's cache a hard link into that store.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Env } from '../../lib/process.js';

const WRITABLE = 0o222;

export class ContentStore {
  readonly #directory: string;
  #inodes: Set<bigint> | undefined;

  constructor(env: Env) {
    const home = env.HOME ?? os.homedir();
    const isMac = process.platform === 'darwin';
    const caches = isMac ? path.join(home, 'Library/Caches') : env.XDG_CACHE_HOME || path.join(home, '.cache');
    this.#directory = path.join(caches, 'terragrunt/cas/store/blobs');
  }

  /**
   * Whether the file is a link into the store that nothing has written to since the time `since`. Its time of last
   * change says nothing, because that moves whenever another unit links to the same content.
   */
  holds(file: string, since: number): boolean {
    const { nlink, mode, mtimeMs, ino } = fs.lstatSync(file, { bigint: true });
    if (nlink === 1n || (Number(mode) & WRITABLE) !== 0 || mtimeMs > since) return false;
    return (this.#inodes ??= inodesUnder(this.#directory)).has(ino);
  }
}

function inodesUnder(directory: string): Set<bigint> {
  const names = fs.existsSync(directory) ? fs.readdirSync(directory, { recursive: true, encoding: 'utf8' }) : [];
  // Another Terragrunt may be writing to the store.
  const statsOf = (name: string) => fs.lstatSync(path.join(directory, name), { bigint: true, throwIfNoEntry: false });
  return new Set(names.flatMap((name) => statsOf(name)?.ino ?? []));
}
