// A state lock is never forced. The error names it, and the command that frees it from a new checkout.
import path from 'node:path';
import { CDKTF_OUTPUT } from '../../core/units/file-names.js';
import type { Unit } from '../../core/units/unit.js';
import { shellQuote } from '../../lib/shell.js';

export interface Locked {
  unit: Pick<Unit, 'path'> & Partial<Pick<Unit, 'plain' | 'stack'>>;
  binary: string;
  /** The working directory, as a workspace has it. */
  dir: string;
  prefix: string;
  /** Where it ran in a checkout of an older commit, as a deleted unit does. */
  commit?: string;
}

const word = (value: string) => (/^[\w./=-]+$/.test(value) ? value : shellQuote(value));

/** Undefined unless the error is about a lock. */
export function lockAdvice(error: string, locked: () => Locked): string | undefined {
  if (!error.includes('Error acquiring the state lock')) return undefined;
  const field = (name: string) => new RegExp(`^ +${name}: +(\\S.*)$`, 'm').exec(error)?.[1]?.trim();
  const id = field('ID');
  if (id === undefined) return undefined;
  const { prefix, commit, ...root } = locked();
  const commands = [...(commit ? [`git checkout ${commit}`] : []), ...unlocking(root, word(id))];
  return (
    `The state is locked by ${field('Who') ?? 'another run'} since ${field('Created') ?? 'an unknown time'}. ` +
    `If that run is over, ${prefix === '.' ? '' : `go to ${prefix} and `}free it with: ${commands.join(' && ')}`
  );
}

function unlocking({ unit, binary, dir }: Pick<Locked, 'unit' | 'binary' | 'dir'>, id: string): string[] {
  const { plain, stack } = unit;
  if (!plain) {
    const command = `terragrunt run --working-dir ${word(unit.path)} -- force-unlock ${id}`;
    return stack ? [`terragrunt stack generate --working-dir ${word(stack.directory)}`, command] : [command];
  }
  const app = plain.stack === null ? [] : [`(cd ${word(plain.directory)} && cdktf synth)`];
  const directory = path.join(plain.directory, ...(plain.stack === null ? [] : [CDKTF_OUTPUT, 'stacks', plain.stack]));
  const run = `${word(binary)} -chdir=${word(directory)}`;
  // OpenTofu's backend may be made of variables. Terraform takes none here.
  const files = binary === 'terraform' ? [] : plain.varFiles;
  const flags = files
    .map((file) => ` ${word(`-var-file=${path.relative(path.resolve(dir, directory), file)}`)}`)
    .join('');
  const selection = plain.workspace ? `TF_WORKSPACE=${word(plain.workspace)} ` : '';
  return [...app, `${run} init${flags}`, `${selection}${run} force-unlock${flags} ${id}`];
}
