// What the shim adds to the environment and the arguments that Terragrunt gives to a unit's command.
import fs from 'node:fs';
import path from 'node:path';
import type { Env } from '../../lib/process.js';
import { shellQuote } from '../../lib/shell.js';

export interface Overrides {
  /** A variable without a value is removed. */
  env: Env;
  /** They go after the user's own. */
  args: readonly string[];
  /** Why the unit must not be planned: it cannot be told what it would need. */
  refusal?: string;
}

/** `home` is the unit's directory beside the shim. `init` gets none of them. */
export function layOutOverrides(home: string, { env, args, refusal = '' }: Overrides): void {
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
