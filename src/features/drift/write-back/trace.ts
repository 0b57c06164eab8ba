// Traces an attribute of one resource instance to a variable of the root module.
import path from 'node:path';
import { z } from 'zod';
import { memoize, type Tree } from '../../../discovery/files/tree.js';
import { codeOf, ModuleCode } from '../../../discovery/modules/code.js';
import { conform } from '../../../hcl/evaluate.js';
import type { HclParser } from '../../../hcl/parser.js';
import { attributeOf, type Body, type Expression, type HclFile } from '../../../hcl/syntax.js';
import { exactText, fromData, UNKNOWN } from '../../../hcl/value.js';
import { childOf, isCollection, type Json, parseAs } from '../../../lib/json.js';
import {
  ABSENT,
  COMPUTED,
  constant,
  type Names,
  partOf,
  record,
  roundsOf,
  type Source,
  type Term,
  termOf,
  withNames,
} from './follow.js';
import { alike, type Path } from './values.js';

export interface Traceable {
  parser: HclParser;
  modules: Modules;
  /** The values of the root module's variables. */
  variables: Readonly<Record<string, { value?: Json | undefined }>>;
}

/** `held` is the resource as the code last made it, by which a nested block is told from its siblings. */
export function trace(unit: Traceable, address: string, path: Path, held: Json | undefined): Source[] {
  const steps = stepsOf(unit.parser, address);
  const calls: string[] = [];
  let code = unit.modules('');
  let names = namesIn(code, (name) => ({
    value: () => fromData(unit.variables[name]?.value),
    sources: (keys) => [{ kind: 'variable', input: [name, ...keys] }],
  }));
  for (;;) {
    const [type = '', label = ''] = steps.splice(0, 2).map(String);
    const body = merged(type === 'module' ? code.blocks(type, label) : code.blocks('resource', type, label));
    const isRepeated = ['count', 'for_each'].some((name) => attributeOf(body, name));
    const inner = isRepeated ? instanceIn(body, steps.shift() ?? 0, names) : names;
    if (type !== 'module') return inBody(body, inner, path, held);
    calls.push(label);
    code = unit.modules(calls.join('.'));
    names = namesIn(code, (name) => {
      const argument = attributeOf(body, name);
      return argument && termOf(argument.value, inner);
    });
  }
}

/** An address is an HCL traversal. */
function stepsOf(parser: HclParser, address: string): (string | number)[] {
  const within = (expression: Expression | undefined): (string | number)[] => {
    if (expression?.kind === 'variable') return [expression.name];
    if (expression?.kind !== 'index' || expression.key.kind !== 'literal') return [];
    const { value } = expression.key;
    return [...within(expression.target), typeof value === 'number' ? value : String(value)];
  };
  return within(parser.file(`address = ${address}\n`).attributes[0]?.value);
}

/** A block with those that override it. */
function merged(bodies: readonly Body[]): Body {
  const definerOf = (type: string) => bodies.findLast(({ blocks }) => blocks.some((block) => block.type === type));
  return {
    attributes: bodies.toReversed().flatMap(({ attributes }) => attributes),
    blocks: bodies.flatMap((body) => body.blocks.filter(({ type }) => definerOf(type) === body)),
  };
}

function namesIn(code: ModuleCode, given: (name: string) => Term | undefined): Names {
  const names: Names = (name) => (name === 'var' ? variables : name === 'local' ? locals : undefined);
  const variableOf = (name: string): Term => {
    const body = merged(code.blocks('variable', name));
    const fallback = attributeOf(body, 'default');
    const term = given(name) ?? (fallback ? termOf(fallback.value, names) : constant(UNKNOWN));
    return { ...term, value: () => conform(term.value(), attributeOf(body, 'type')?.value) };
  };
  const variables = record(new Map(code.labels('variable').map((name) => [name, variableOf(name)])));
  const definitions = [...code.locals].flatMap(([name, all]) => all.map(({ value }) => [name, value] as const));
  const locals = record(new Map(definitions.map(([name, value]) => [name, termOf(value, names)])));
  return names;
}

function instanceIn(body: Body, key: string | number, names: Names): Names {
  const collection = attributeOf(body, 'for_each');
  if (!collection) return withNames(names, [['count', record(new Map([['index', constant(key)]]))]]);
  return withNames(names, [
    ['each', iterator({ key: constant(key), value: partOf(termOf(collection.value, names), key) })],
  ]);
}

const iterator = (round: Record<'key' | 'value', Term>) => record(new Map(Object.entries(round)));

function inBody(body: Body, names: Names, [name = '', ...rest]: Path, held: Json | undefined): Source[] {
  const attribute = attributeOf(body, String(name));
  if (attribute) return termOf(attribute.value, names).sources(rest);
  const blocks = body.blocks.filter(({ type, labels }) => (type === 'dynamic' ? labels[0] : type) === name);
  if (blocks.length === 0) return ABSENT;
  // A block that can be there only once may be an object, not a list of one.
  const index = typeof rest[0] === 'number' ? rest[0] : undefined;
  const inner = index === undefined ? rest : rest.slice(1);
  if (inner.length === 0) return COMPUTED;
  const own = index === undefined ? childOf(held, name) : childOf(childOf(held, name), index);

  const made = blocks.flatMap((block): { body: Body; names: Names }[] => {
    const [collection, content] = [attributeOf(block, 'for_each'), block.blocks.find(({ type }) => type === 'content')];
    if (block.type !== 'dynamic' || !collection || !content) return [{ body: block, names }];
    const alias = attributeOf(block, 'iterator')?.value;
    const label = alias?.kind === 'variable' ? alias.name : String(name);
    const rounds = roundsOf(termOf(collection.value, names));
    if (rounds.length === 0) return [{ body: content, names }];
    return rounds.map((round) => ({ body: content, names: withNames(names, [[label, iterator(round)]]) }));
  });
  // A provider may keep its blocks as a set, in an order of its own.
  const scores = made.map((each, at) => {
    const fitting = each.body.attributes.filter(({ name: key, value }) => {
      const [text, part] = [exactText(termOf(value, each.names).value()), childOf(own, key)];
      return text !== null && !isCollection(part) && alike(text, part);
    });
    return 2 * fitting.length + (at === index ? 1 : 0);
  });
  const best = made[scores.indexOf(Math.max(...scores))];
  return best ? inBody(best.body, best.names, inner, own) : COMPUTED;
}

/** The code of the module that these calls lead to, their names joined by dots. Empty for the root module. */
type Modules = (calls: string) => ModuleCode;

const manifestSchema = z.object({ Modules: z.array(z.object({ Key: z.string(), Dir: z.string() })) });

/** The modules as the binary has just run them: fetched, and with the generated files. */
export function modulesIn(tree: Tree, workingDirectory: string, dataDirectory: string): Modules {
  const manifest = tree.text(path.join(dataDirectory, 'modules/modules.json')) ?? '{"Modules":[]}';
  const { Modules: installed } = parseAs(manifestSchema, manifest, 'The list of installed modules');
  return memoize((calls) => {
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
