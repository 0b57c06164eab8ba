import fs from 'node:fs';
import path from 'node:path';
import { type Env, onPath } from '../lib/process.js';
import { shellQuote } from '../lib/shell.js';
import type { ProcessContext } from './process-context.js';

/**
 * A new directory for PATH that has this one program, under its usual name. The program's own directory may hold other
 * releases of other tools.
 */
export function directoryForPath(name: string, file: string, parent: string): string {
  const directory = fs.mkdtempSync(path.join(parent, 'terragucci-bin-'));
  // A link, since a shell between would drop variables with a hyphen in their name.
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
 * Whatever it is asked, Terragrunt first runs `tofu -version`, to learn whether tofu is its default binary. `find` asks
 * `again` unless a provider cache is set, and does without an answer. This environment, good for one process, has a
 * stand-in for both. That then removes itself, so a `run_cmd` finds the real binary, with no shell between.
 */
export function withTofuStub({ dir, env, scratch }: Omit<ProcessContext, 'signal'>, { again = false } = {}): Env {
  if (onPath(['tofu'], { dir, env }).length === 0) return env;
  const isAskedAgain = again && !env.TF_PLUGIN_CACHE_DIR;
  const leave = 'command -p rm -f "$0"';
  const lines = [
    '#!/bin/sh',
    // The first answer goes to /dev/null.
    `if [ "$*" = -version ] && [ -c /dev/fd/1 ]; then ${isAskedAgain ? ':' : leave}; exit; fi`,
    `${leave} || exit`,
    // A `run_cmd` would be in its unit.
    ...(isAskedAgain ? [`[ "$*" = -version ] && [ . -ef ${shellQuote(dir)} ] && exit 1`] : []),
    'exec tofu "$@"\n',
  ];
  const directory = fs.mkdtempSync(path.join(scratch, 'stand-in-'));
  fs.writeFileSync(path.join(directory, 'tofu'), lines.join('\n'), { mode: 0o700 });
  return { ...env, PATH: [directory, env.PATH].join(path.delimiter) };
}
