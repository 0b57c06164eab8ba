// Small programs that are written into a temporary directory and take the place of a tool.
import fs from 'node:fs';
import path from 'node:path';
import { type Env, onPath } from '../lib/process.js';
import { shellQuote } from '../lib/shell.js';
import type { ProcessContext } from './tools.js';

/**
 * A new directory for PATH with only this program, under its usual name. The program's own directory may hold releases
 * of other tools that must not be found.
 */
export function directoryForPath(name: string, file: string, parent: string): string {
  const directory = fs.mkdtempSync(path.join(parent, 'terragucci-bin-'));
  // It is a link and not a script, because a shell would drop variables with a hyphen in their name.
  fs.symlinkSync(file, path.join(directory, name));
  return directory;
}

/** The path of a program that fails with this message, whatever it is asked. */
export function failingProgram(name: string, message: string, parent: string): string {
  const file = path.join(fs.mkdtempSync(path.join(parent, 'terragucci-bin-')), name);
  fs.writeFileSync(file, `#!/bin/sh\nprintf 'Error: %s\\n' ${shellQuote(message)} >&2\nexit 1\n`, { mode: 0o700 });
  return file;
}

/**
 * Saves starts of OpenTofu. Every Terragrunt command first runs `tofu -version` to choose its default binary. `find`
 * asks `again` unless a provider cache is set, and does without an answer. The returned environment, good for one
 * process, has a stub for both calls. The stub then removes itself, so a `run_cmd` finds the real binary with no shell
 * between.
 */
export function withTofuStub({ dir, env, scratch }: Omit<ProcessContext, 'signal'>, { again = false } = {}): Env {
  if (onPath(['tofu'], { dir, env }).length === 0) return env;
  const isAskedAgain = again && !env.TF_PLUGIN_CACHE_DIR;
  const leave = 'command -p rm -f "$0"';
  const lines = [
    '#!/bin/sh',
    // Terragrunt sends the first answer to /dev/null, which is how the stub recognizes that call.
    `if [ "$*" = -version ] && [ -c /dev/fd/1 ]; then ${isAskedAgain ? ':' : leave}; exit; fi`,
    `${leave} || exit`,
    // Terragrunt's second call is made in the working directory, and a `run_cmd` runs in its unit's.
    ...(isAskedAgain ? [`[ "$*" = -version ] && [ . -ef ${shellQuote(dir)} ] && exit 1`] : []),
    'exec tofu "$@"\n',
  ];
  const directory = fs.mkdtempSync(path.join(scratch, 'tofu-stub-'));
  fs.writeFileSync(path.join(directory, 'tofu'), lines.join('\n'), { mode: 0o700 });
  return { ...env, PATH: [directory, env.PATH].join(path.delimiter) };
}
