// The files of Gruntwork Pipelines.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../../config/workspace.js';
import { parseYaml } from '../../../config/yaml.js';
import { HclParser } from '../../../hcl/parser.js';
import { attributeOf, blocksOf, type Body } from '../../../hcl/syntax.js';
import { messageOf, UsageError, UserError } from '../../../lib/errors.js';
import { decode } from '../../../lib/text.js';

export const UNIT_SETTINGS = 'gruntwork.hcl';
const FOLDER = '.gruntwork';

export interface Source {
  /** From the working directory. */
  name: string;
  body: Body;
}

interface Globals {
  /** The folder that has `.gruntwork`, where the filters' paths start. */
  base: string;
  sources: Source[];
  legacy: string | null;
}

/** The nearest `.gruntwork`, as Pipelines finds it. */
export async function readGlobals({ dir, git }: Workspace): Promise<Globals> {
  let base = dir;
  while (base !== git.root && base !== path.dirname(base) && !existsSync(path.join(base, FOLDER))) {
    base = path.dirname(base);
  }
  const folder = path.join(base, FOLDER);
  const names = existsSync(folder) ? (await readdir(folder)).sort() : [];
  const named = (name: string) => path.relative(dir, path.join(folder, name));
  const legacy = names.find((name) => /^config\.ya?ml$/.test(name));
  const sources = names.filter((name) => name.endsWith('.hcl')).map((name) => readSource(dir, named(name)));
  return { base, sources: await Promise.all(sources), legacy: legacy === undefined ? null : named(legacy) };
}

export async function readSource(dir: string, name: string): Promise<Source> {
  const body = (await HclParser.open()).file(await textOf(dir, name));
  if (body.excess) throw new UsageError(`${name} ${body.excess}. Nothing was imported.`);
  if (body.errorLine !== null) throw new UsageError(`${name}:${body.errorLine}: not valid HCL. Nothing was imported.`);
  return { name, body };
}

/** What `aws.accounts` stands for: the file of each `accounts` block, by its label. */
export async function readAccounts(dir: string, sources: readonly Source[]): Promise<Record<string, unknown>> {
  const accounts: [string, unknown][] = [];
  for (const { name, body } of sources) {
    for (const block of blocksOf(body, 'aws').flatMap((aws) => blocksOf(aws, 'accounts'))) {
      const [label = ''] = block.labels;
      const { value } = attributeOf(block, 'path') ?? {};
      if (value?.kind !== 'literal') continue;
      const file = path.relative(dir, path.resolve(dir, path.dirname(name), String(value.value)));
      const text = await textOf(dir, file, `, which accounts "${label}" of ${name} names,`);
      // Every value stays text, so an id keeps its leading zeros.
      const { document, at, data } = parseYaml(text, file, { schema: 'failsafe', merge: true });
      const [broken] = document.errors;
      if (broken) throw new UsageError(`${at(broken.pos[0])}: not valid YAML: ${broken.message}`);
      try {
        accounts.push([label, data()]);
      } catch (error) {
        throw new UsageError(`${file}: not valid YAML: ${messageOf(error)}`);
      }
    }
  }
  return Object.fromEntries(accounts);
}

async function textOf(dir: string, name: string, role = ''): Promise<string> {
  const bytes = await readFile(path.join(dir, name)).catch((error: unknown) => {
    throw new UserError(`${name}${role} cannot be read, so nothing was imported. ${messageOf(error)}`);
  });
  // With lines that end in CR alone, a comment would run to the end of the file.
  return decode(bytes, name).replace(/\r(?!\n)/g, '\n');
}
