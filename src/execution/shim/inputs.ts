// What the shim adds to the environment and the arguments that Terragrunt gives to a unit's command.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type StateRevision, withRevision } from '../../core/state/state-file.js';
import type { Env } from '../../lib/process.js';
import { shellQuote } from '../../lib/shell.js';
import type { ExpectedState } from '../driver.js';

export interface Overrides {
  /** A variable without a value is removed. */
  env: Env;
  /** They go after the user's own. */
  args: readonly string[];
  /** Why the unit must not be planned: it cannot be told what it would need. */
  refusal?: string;
}

/** `home` is the unit's directory beside the shim. `init` gets none of them. */
export function writeOverrides(home: string, { env, args, refusal = '' }: Overrides): void {
  const lines: string[] = [];
  // The arguments of `env`, for the names that a shell cannot spell.
  const others: string[] = [];
  for (const [name, value] of Object.entries(env)) {
    const isPlain = /^[A-Za-z_]\w*$/.test(name);
    if (isPlain) lines.push(value === undefined ? `unset ${name}` : `export ${name}=${shellQuote(value)}`);
    else if (value === undefined) others.unshift('-u', name);
    else others.push(`${name}=${value}`);
  }
  const list = (words: readonly string[]) => shellQuote(words.map((word) => ` ${shellQuote(word)}`).join(''));
  lines.push(`_environment=${list(others)}`, `_added=${list(args)}`, `_refusal=${shellQuote(refusal)}`);
  fs.writeFileSync(path.join(home, 'overrides'), `${lines.join('\n')}\n`, { mode: 0o600 });
}

// The files from which the shim writes a state, or plans on a copy of one.

/** For a first state the lineage is new, so that the binary refuses to write over one that has appeared since. */
export function writeStateToPush(home: string, text: string, expected: ExpectedState): void {
  const next = expected ? { ...expected, serial: expected.serial + 1 } : { lineage: randomUUID(), serial: 1 };
  write(home, { 'new.tfstate': withRevision(text, next), expected: spelled(expected ?? { lineage: '', serial: 0 }) });
}

/** The copy gets a lineage of its own, by which the shim makes sure that the binary reads it. */
export function writeStateCopy(home: string, text: string): void {
  const standing = { lineage: randomUUID(), serial: 1 };
  const workspaces = path.join(home, 'workspaces');
  const config = { path: path.join(workspaces, 'default', 'terraform.tfstate'), workspace_dir: workspaces };
  write(home, {
    'copy.tfstate': withRevision(text, standing),
    'copy-stamp': spelled(standing),
    'copy-backend': JSON.stringify({ version: 3, backend: { hash: 0, type: 'local', config } }),
  });
}

/** As the binary prints them after `"serial":`. */
function spelled({ serial, lineage }: StateRevision): string {
  return `${serial},"lineage":${JSON.stringify(lineage).replaceAll(' ', '')}\n`;
}

function write(home: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(home, name), text, { mode: 0o600 });
}

// Stops a wave gently: the units that are applying finish, and the binary starts for no other.

const fileIn = (directory: string) => path.join(directory, 'halt');

/** `directory` has the wave's saved plans. Each unit that has not begun fails with `cause`. */
export function stopApply(directory: string, cause: string): void {
  fs.writeFileSync(fileIn(directory), `Error: ${cause}\n`);
}

/** A shell command for the shim, which fails once the wave is halted. */
export function unlessStopped(directory: string): string {
  const file = shellQuote(fileIn(directory));
  return `{ [ ! -e ${file} ] || { cat ${file} >&2; false; }; }`;
}
