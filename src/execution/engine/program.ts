// Writes the program that the shim runs for a unit with an engine: relay.ts, and a Terragrunt configuration for it.
import fs from 'node:fs';
import path from 'node:path';
import { canonical } from '../../lib/json.js';
import { shellQuote } from '../../lib/shell.js';
import type { Engine } from '../terragrunt-cli/rendered.js';
import { relay, type Route } from './relay.js';

/**
 * Terragrunt sends a hook that runs `--tf-path` to the engine, with its arguments and directory unchanged. The
 * `exclude` block stops the run's own command. `terragrunt exec` would be simpler, but it does not read
 * TG_ENGINE_CACHE_PATH.
 */
const CONFIG = `locals {
  engine = jsondecode(file("../engine.json"))
  call   = jsondecode(file("call.json"))
}
engine {
  source  = local.engine.source
  version = local.engine.version
  type    = local.engine.type
  meta    = local.engine.meta
}
terraform {
  after_hook "engine" {
    commands    = ["terragrunt-read-config"]
    execute     = local.call.execute
    working_dir = local.call.cwd
  }
}
# Without a rule of its own it would retry by Terragrunt's defaults, on top of the unit's.
errors {
  retry "none" {
    retryable_errors   = ["$.^"]
    max_attempts       = 1
    sleep_interval_sec = 0
  }
}
exclude {
  if      = true
  no_run  = true
  actions = ["validate"]
}
`;

interface RelayOptions {
  /** A private directory. */
  parent: string;
  root: string;
  /** What follows `#!`. */
  shell: string;
  binary: string;
  /** The file that is made when the engine runs the command that it is handed. */
  markerFile: string;
}

/** The path of a program that takes the binary's arguments and runs them through the engine. */
export function writeRelay(engine: Engine, { parent, root, shell, binary, markerFile }: RelayOptions): string {
  const home = fs.mkdtempSync(path.join(parent, 'engine-'));
  const write = (name: string, text: string, mode = 0o600) => {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    fs.writeFileSync(path.join(home, name), text, { mode });
    return path.join(home, name);
  };
  write('terragrunt.hcl', CONFIG);
  write('engine.json', canonical({ ...engine }));
  const handed = [
    `#!${shell}`,
    // Terragrunt asks for the version without the engine. Any answer will do, since this configuration has no
    // constraint.
    `[ "\${1-}" = -version ] && [ -z "\${TG_CTX_HOOK_NAME-}" ] && exec echo 'OpenTofu v1.6.0'`,
    `: >${shellQuote(markerFile)}`,
    'unset TG_CTX_HOOK_NAME TG_CTX_COMMAND TG_CTX_TF_PATH',
    `exec ${shellQuote(binary)} "$@"\n`,
  ];
  const route: Route = { home, root, command: write(`bin/${path.basename(binary)}`, handed.join('\n'), 0o700) };
  const modules = ['fs', 'child_process', 'readline'].map((name) => `await import('node:${name}')`);
  const script = write('relay.mjs', `await (${String(relay)})(${[JSON.stringify(route), ...modules].join(', ')});\n`);
  return write('relay', `#!${shell}\nexec ${shellQuote(process.execPath)} ${shellQuote(script)} "$@"\n`, 0o700);
}
