// Stops a wave gently: the units that are applying finish, and the binary starts for no other.
import fs from 'node:fs';
import path from 'node:path';
import { shellQuote } from '../../lib/shell.js';

const fileIn = (directory: string) => path.join(directory, 'halt');

/** `directory` has the wave's saved plans. Each unit that has not begun fails with `cause`. */
export function haltApply(directory: string, cause: string): void {
  fs.writeFileSync(fileIn(directory), `Error: ${cause}\n`);
}

/** A shell command for the shim, which fails once the wave is halted. */
export function unlessHalted(directory: string): string {
  const file = shellQuote(fileIn(directory));
  return `{ [ ! -e ${file} ] || { cat ${file} >&2; false; }; }`;
}
