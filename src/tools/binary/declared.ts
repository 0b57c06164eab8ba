import fs from 'node:fs';
import path from 'node:path';
import { HclParser } from '../hcl/parser.js';
import { attributeOf, blocksOf, type Block } from '../hcl/syntax.js';

/** The variables that the module in `directory` declares sensitive or ephemeral. A plan tells the same, where there is one. */
export async function secretVariablesIn(directory: string): Promise<string[]> {
  const parser = await HclParser.open();
  const names = fs.existsSync(directory) ? fs.readdirSync(directory) : [];
  return names
    .filter((name) => /\.(?:tf|tofu)(?:\.json)?$/.test(name))
    .map((name) => path.join(directory, name))
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    .flatMap((file) => {
      const text = new TextDecoder().decode(fs.readFileSync(file));
      return blocksOf(file.endsWith('.json') ? parser.json(text) : parser.file(text), 'variable');
    })
    .filter((block) => isSet(block, 'sensitive') || isSet(block, 'ephemeral'))
    .flatMap(({ labels }) => labels);
}

function isSet(block: Block, name: string): boolean {
  const value = attributeOf(block, name)?.value;
  return value !== undefined && !(value.kind === 'literal' && value.value === false);
}
