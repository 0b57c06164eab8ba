import path from 'node:path';
import { z } from 'zod';
import { remember, type Tree } from '../../../discovery/files/tree.js';
import { codeOf, ModuleCode } from '../../../discovery/modules/code.js';
import { attributeOf, type Expression, type HclFile } from '../../../hcl/syntax.js';
import { type Json, parseAs } from '../../../lib/json.js';

/** The code of the module that these calls lead to, their names joined by dots. Empty for the root module. */
export type Modules = (calls: string) => ModuleCode;

const manifestSchema = z.object({ Modules: z.array(z.object({ Key: z.string(), Dir: z.string() })) });

/** The modules as the binary has just run them: fetched, and with the generated files. */
export function modulesIn(tree: Tree, workingDirectory: string, dataDirectory: string): Modules {
  const manifest = tree.text(path.join(dataDirectory, 'modules/modules.json')) ?? '{"Modules":[]}';
  const { Modules: installed } = parseAs(manifestSchema, manifest, 'The list of installed modules');
  return remember((calls) => {
    const dir = calls === '' ? '.' : installed.find(({ Key }) => Key === calls)?.Dir;
    const { files } = codeOf(tree, dir === undefined ? null : path.resolve(workingDirectory, dir));
    return new ModuleCode(new Map<string, HclFile>([...files].sort(([one], [other]) => rankOf(one) - rankOf(other))));
  });
}

/** A variable's default as the module spells it. A plan has it with every optional attribute filled in. */
export function defaultOf(code: ModuleCode, variable: string): Json | undefined {
  const defaults = code.blocks('variable', variable).flatMap((block) => attributeOf(block, 'default') ?? []);
  return constantOf(defaults.at(-1)?.value);
}

function constantOf(expression: Expression | undefined): Json | undefined {
  if (expression?.kind === 'literal') return expression.value;
  if (expression?.kind === 'tuple') {
    const items = expression.items.map(constantOf);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (expression?.kind !== 'object') return undefined;
  const entries = expression.items.map(({ key, value }) => [constantOf(key), constantOf(value)]);
  return entries.flat().includes(undefined) ? undefined : (Object.fromEntries(entries) as Json);
}

/** Where two files define one thing, the later counts. */
function rankOf(file: string): number {
  return (/(^|_)override\.(tf|tofu)(\.json)?$/.test(file) ? 2 : 0) + (/\.tofu(\.json)?$/.test(file) ? 1 : 0);
}
