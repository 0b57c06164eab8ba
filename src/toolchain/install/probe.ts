import path from 'node:path';
import { messageOf, UserError } from '../../lib/errors.js';
import { capture } from '../../lib/process.js';
import { type Found, releaseIn } from './fit.js';
import type { Place } from './places.js';
import { sparingBinary } from './stand-in.js';

/** `--no-tips` came with Terragrunt 1.0; a wave cannot run without the others. */
const FLAGS = ['--no-tips', '--no-filters-file', '--report-file', '--tf-path'];

/** Asks Terragrunt or a binary what it is. */
export async function probe(program: string, place: Place): Promise<Found> {
  const { dir: cwd, signal } = place;
  // Terraform would ask its maker for news, and would add TF_CLI_ARGS to a command that takes none of them.
  const env = { ...place.env, CHECKPOINT_DISABLE: '1', DISABLE_VERSION_CHECK: 'true', TF_CLI_ARGS: undefined };
  const is = (name: string) => path.basename(program).startsWith(name);
  const say = (...args: string[]) =>
    capture(program, args, { cwd, signal, env: is('terragrunt') ? sparingBinary({ ...place, env }) : env });
  try {
    const { code, stdout, stderr } = await say(is('terragrunt') || is('cdktf') ? '--version' : '-version');
    if (code !== 0) return { kind: 'broken', cause: (stderr + stdout).trim() || `it ended with ${code ?? 'a signal'}` };
    // cdktf prints its number alone.
    const release = releaseIn(is('cdktf') ? stdout.replace(/^(?=\d)/m, 'cdktf ') : stdout);
    if (release) return { ...release, text: stdout, ...(is('choudoufu') && { tool: undefined }) };
    if (!is('terragrunt')) return { kind: 'unnumbered', current: true };
    const help = await say('run', '--help');
    return { kind: 'unnumbered', current: FLAGS.every((flag) => help.stdout.includes(flag)) };
  } catch (error) {
    signal.throwIfAborted();
    return error instanceof UserError ? { kind: 'missing' } : { kind: 'broken', cause: messageOf(error) };
  }
}
