import fs from 'node:fs';
import path from 'node:path';
import type { Env } from './process.js';

/** Every program of these names in the directories of PATH, in their order. */
export function onPath(names: readonly string[], { dir, env }: { dir: string; env: Env }): string[] {
  const directories = env.PATH?.split(path.delimiter) ?? [];
  const files = directories.flatMap((directory) => names.map((name) => path.resolve(dir, directory, name)));
  return [...new Set(files)].filter(isProgram);
}

export function isProgram(file: string): boolean {
  // Most candidates are missing, and an error is slow to make.
  if (!fs.existsSync(file)) return false;
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
