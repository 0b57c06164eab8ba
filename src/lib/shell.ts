import { UserError } from './errors.js';
import { capture, type ProcessOptions } from './process.js';

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * What follows `#!` in the shim. dash drops every variable with a hyphen in its name, and the binary would then plan
 * on the default of a variable such as `node-count`. With -p, bash reads no start-up file, option or function from
 * the environment.
 */
export async function findShell({ cwd, env, signal }: ProcessOptions): Promise<string> {
  // Without SHLVL, bash takes the socket on its input for an ssh session and runs ~/.bashrc.
  const launch = { cwd, signal, env: { PATH: env.PATH, SHLVL: '1', 'TF_VAR_a-b': 'kept' } };
  const script = 'command -v "$0" && env';
  for (const [program = '', ...flags] of [['bash', '-p'], ['/bin/bash', '-p'], ['/bin/sh']]) {
    const answer = await capture(program, [...flags, '-c', script, program], launch).catch(() => null);
    signal?.throwIfAborted();
    const [file = '', ...variables] = answer?.stdout.split('\n') ?? [];
    if (/^\/\S+$/.test(file) && variables.includes('TF_VAR_a-b=kept')) return [file, ...flags].join(' ');
  }
  throw new UserError('/bin/sh drops variables with a hyphen in their name, and bash was not found. Install bash.');
}
