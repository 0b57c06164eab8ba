// What the files tell of a root's variables. A plan tells the same, where there is one.
import fs from 'node:fs';
import path from 'node:path';
import { HclParser } from '../hcl/parser.js';
import { attributeOf, blocksOf, childrenOf, type Block, type Expression, type HclFile } from '../hcl/syntax.js';
import { isCode } from '../survey/names.js';

export interface Declared {
  /** The variables that are declared sensitive or ephemeral. */
  secret: string[];
  /** Each value that a default, a var file or a `-var` gives to a variable, whichever of them wins. */
  values: [name: string, value: unknown][];
}

/** For the module in `directory`, planned with these arguments. */
export async function declaredIn(directory: string, args: string[]): Promise<Declared> {
  const parser = await HclParser.open();
  const read = (name: string) => parsed(parser, path.resolve(directory, name));
  const names = namesIn(directory);
  const variables = moduleIn(parser, directory).flatMap((file) => blocksOf(file, 'variable'));
  // Where a hook fails before the plan, no argument names the files.
  const varFiles = [...names.filter((name) => /\.tfvars(?:\.json)?$/.test(name)), ...valuesOf('-var-file', args)];
  const assigned = [
    ...variables.flatMap((block) => {
      const value = attributeOf(block, 'default')?.value;
      return value ? block.labels.map((name) => ({ name, value })) : [];
    }),
    ...varFiles.flatMap(read).flatMap(({ attributes }) => attributes),
  ];
  return {
    secret: variables
      .filter((block) => isSet(block, 'sensitive') || isSet(block, 'ephemeral'))
      .flatMap(({ labels }) => labels),
    values: [
      ...assigned.map(({ name, value }): [string, unknown] => [name, literalsIn(value)]),
      ...valuesOf('-var', args).map((pair): [string, unknown] => {
        const [name = '', ...value] = pair.split('=');
        return [name, value.join('=')];
      }),
    ],
  };
}

export function moduleIn(parser: HclParser, directory: string): HclFile[] {
  return [...filesIn(parser, directory).values()];
}

/** The code of a module, by the names of its files. */
export function filesIn(parser: HclParser, directory: string): Map<string, HclFile> {
  const names = namesIn(directory).filter(isCode);
  return new Map(names.flatMap((name) => parsed(parser, path.join(directory, name)).map((file) => [name, file])));
}

const namesIn = (directory: string) => (fs.existsSync(directory) ? fs.readdirSync(directory) : []);

function parsed(parser: HclParser, file: string): HclFile[] {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  const text = new TextDecoder().decode(fs.readFileSync(file));
  return [file.endsWith('.json') ? parser.json(text) : parser.file(text)];
}

function isSet(block: Block, name: string): boolean {
  const value = attributeOf(block, name)?.value;
  return value !== undefined && !(value.kind === 'literal' && value.value === false);
}

function valuesOf(flag: string, args: string[]): string[] {
  return args.flatMap((word, index) => {
    if (args[index - 1] === flag) return word;
    return word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : [];
  });
}

function literalsIn(expression: Expression): unknown[] {
  if (expression.kind === 'literal') return [expression.value];
  const parts = expression.kind === 'object' ? expression.items.map(({ value }) => value) : childrenOf(expression);
  return parts.flatMap(literalsIn);
}
