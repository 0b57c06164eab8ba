import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { BinaryChoice } from '../binary/choice.js';
import { attributeOf, expressionsIn } from '../hcl/syntax.js';
import type { Workspace } from '../workspace.js';
import { probe } from './probe.js';

/** The binaries that the units will run. No unit is evaluated, as the job may not have its credentials yet. */
export async function binariesOf(workspace: Workspace): Promise<string[]> {
  const { config, dir, env, signal } = workspace;
  // A Terraform that is too old is still the choice: it is replaced by a newer one, never by OpenTofu.
  const usual = await new BinaryChoice(workspace).of(undefined);
  const named = (config.binary ?? env.TG_TF_PATH) ? [] : await namedByUnits(workspace);
  if (named.length === 0) return [usual];
  // On a bare runner the binary that is named becomes the choice of the other units too.
  const bare = (await probe(usual, { cwd: dir, env, signal })).kind === 'missing';
  return bare ? named : [...new Set([usual, ...named])];
}

async function namedByUnits({ git, prefix }: Workspace): Promise<string[]> {
  const { stdout } = await git.attempt(['grep', '-lzF', 'terraform_binary', '--', prefix]);
  const files = stdout.split('\0').filter((file) => /\.hcl(\.json)?$/.test(file));
  if (files.length === 0) return [];
  const parser = await (await import('../hcl/parser.js')).HclParser.open();
  const names = new Set<unknown>();
  for (const file of files) {
    const text = new TextDecoder().decode(await readFile(path.join(git.root, file)));
    const value = attributeOf(
      file.endsWith('.json') ? parser.json(text) : parser.file(text),
      'terraform_binary',
    )?.value;
    for (const part of value ? expressionsIn(value) : []) if (part.kind === 'literal') names.add(part.value);
  }
  return ['tofu', 'terraform'].filter((program) => names.has(program));
}
