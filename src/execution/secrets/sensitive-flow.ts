// Where the values come from that a module, or any module below it, treats as sensitive. The binary marks a value only
// from the declaration on, and a plan that ends in an error has none of the marks of its resources.
import path from 'node:path';
import { inputNamesCredential } from '../../core/secrets/credentials.js';
import { isSensitive } from '../../hcl/output-secrets.js';
import type { HclParser } from '../../hcl/parser.js';
import {
  attributeOf,
  attributesIn,
  type Block,
  blocksOf,
  childrenOf,
  type Expression,
  expressionsIn,
} from '../../hcl/syntax.js';
import type { Json } from '../../lib/json.js';
import { installedModules, moduleIn } from '../binary/module-files.js';
import { type Assignment, literalValue } from '../binary/variable-values.js';

/** The path to a part of a value. Null stands for any key. */
export type Keys = (string | null)[];

export interface Origins {
  /** The root variables that are declared sensitive or ephemeral. */
  declared: string[];
  /** The parts of root variables that become sensitive further on. */
  parts: { name: string; keys: Keys }[];
  /** The literals in the code that become sensitive. */
  literals: Json[];
  /** The defaults of the root variables. */
  defaults: Assignment[];
}

interface Module {
  blocks: Block[];
  caller: { module: Module; call: Block } | null;
  children: Map<string, Module>;
}

/** Where an expression stands: its module, and the block whose `for_each` gives `each`. */
interface Scope {
  module: Module;
  block?: Block;
}

/** Functions that return one of their arguments, or the same value in another form. */
const PASS_ON =
  /^(?:core::)?(?:(?:non)?sensitive|try|coalesce|merge|to(?:string|map)|trimspace|chomp|(?:base64|json|yaml)encode)$/;
/** Functions whose arguments are paths, and so are not secret. */
const READS_FILE = /^(?:core::)?file/;
/** Code that is not yet valid may call itself, or have locals that go round in a circle. */
const MAX_CALLS = 32;
const MAX_KEYS = 16;

/**
 * With `withParts`, a variable also counts where it is only one of the things that a sensitive value is made of. That
 * hides some harmless values, so it is for a run that has failed, whose error may print each part.
 */
export function sensitiveOrigins(
  parser: HclParser,
  workingDirectory: string,
  dataDirectory: string,
  withParts: boolean,
): Origins {
  const modules = modulesFrom(parser, workingDirectory, dataDirectory);
  const variables = modules[0]?.blocks.filter(({ type }) => type === 'variable') ?? [];
  const flow = new Flow(withParts);
  for (const module of modules) flow.followSensitive(module);
  // A sensitive output is often a whole document, such as a kubeconfig, whose parts are mostly harmless names.
  const outputs = new Flow(false);
  for (const module of withParts ? modules : []) outputs.followOutputs(module);
  return {
    declared: variables.filter(isSensitive).flatMap(({ labels }) => labels),
    parts: [...flow.parts, ...outputs.parts],
    literals: [...flow.literals, ...outputs.literals],
    defaults: variables.flatMap((block): Assignment[] => {
      const value = attributeOf(block, 'default')?.value;
      return value ? [[block.labels[0] ?? '', literalValue(value)]] : [];
    }),
  };
}

/** The root first. Where `init` has not got as far as a local module, its `source` tells where it is. */
function modulesFrom(parser: HclParser, workingDirectory: string, dataDirectory: string): Module[] {
  const installed = installedModules(workingDirectory, dataDirectory);
  const parsed = new Map<string, Block[]>();
  const modules: Module[] = [];
  const load = (directories: string[], calls: string[], caller: Module['caller']): Module => {
    const directory = directories.at(-1) ?? '';
    const blocks = parsed.get(directory) ?? moduleIn(parser, directory).flatMap((file) => file.blocks);
    parsed.set(directory, blocks);
    const module: Module = { blocks, caller, children: new Map() };
    modules.push(module);
    for (const call of calls.length < MAX_CALLS ? blocksOf({ attributes: [], blocks }, 'module') : []) {
      const [name = ''] = call.labels;
      const source = attributeOf(call, 'source')?.value;
      const text = source?.kind === 'literal' ? String(source.value) : '';
      const found = /^\.\.?\//.test(text) ? path.resolve(directory, text) : installed.get([...calls, name].join('.'));
      if (found === undefined || directories.includes(found)) continue;
      module.children.set(name, load([...directories, found], [...calls, name], { module, call }));
    }
    return module;
  };
  load([workingDirectory], [], null);
  return modules;
}

/** Follows values backwards, through locals, the arguments of calls and the outputs of modules. */
class Flow {
  readonly parts: Origins['parts'] = [];
  readonly literals: Json[] = [];
  readonly #seen = new Map<Module, Map<Expression, Set<string>>>();

  constructor(private readonly withParts: boolean) {}

  followSensitive(module: Module): void {
    for (const block of module.blocks) {
      const scope = { module, block };
      if (block.type === 'variable' && isSensitive(block)) this.#variable(module, block.labels[0] ?? '', []);
      for (const { name, value } of attributesIn(block)) {
        const isCredential = ['resource', 'data', 'provider'].includes(block.type) && looksSensitive(block, name);
        if (isCredential && this.withParts) this.#follow(scope, value, [], true);
        for (const each of expressionsIn(value)) {
          if (each.kind === 'call' && /^(?:core::)?sensitive$/.test(each.name)) this.#follow(scope, each, [], true);
        }
      }
    }
  }

  followOutputs(module: Module): void {
    for (const block of blocksIn(module, 'output').filter(isSensitive))
      this.#follow({ module }, attributeOf(block, 'value')?.value, [], true);
  }

  /** `isWhole` says that the value is all secret. Else it is only a part of something that holds a secret. */
  #follow(scope: Scope, expression: Expression | undefined, keys: Keys, isWhole: boolean): void {
    if (expression === undefined || keys.length > MAX_KEYS || !(isWhole || this.withParts)) return;
    if (!this.#isNew(scope.module, expression, JSON.stringify([keys, isWhole]))) return;
    const [key, ...rest] = keys;
    const fits = (name: unknown) => key === undefined || key === null || name === undefined || key === name;
    const pieces = (all: Expression[]) => {
      for (const each of all) this.#follow(scope, each, [], false);
    };
    switch (expression.kind) {
      case 'literal':
        if (isWhole && keys.length === 0) this.literals.push(expression.value);
        return;
      case 'variable':
        this.#reference(scope, expression.name, keys, isWhole);
        return;
      case 'index':
        this.#follow(scope, expression.target, [textOf(expression.key) ?? null, ...keys], isWhole);
        return;
      case 'conditional':
        for (const each of [expression.yes, expression.no]) this.#follow(scope, each, keys, isWhole);
        return;
      case 'tuple':
        for (const [at, item] of expression.items.entries())
          if (fits(`${at}`)) this.#follow(scope, item, rest, isWhole);
        return;
      case 'object':
        for (const item of expression.items) if (fits(textOf(item.key))) this.#follow(scope, item.value, rest, isWhole);
        return;
      case 'call':
        if (PASS_ON.test(expression.name)) for (const each of expression.args) this.#follow(scope, each, keys, isWhole);
        else if (!READS_FILE.test(expression.name)) pieces(expression.args);
        return;
      case 'template':
        if (expression.parts.length === 1) this.#follow(scope, expression.parts[0], keys, isWhole);
        else if (isWhole && expression.parts.every((part) => constantOf(part) !== undefined))
          this.literals.push(constantOf(expression) ?? null);
        else pieces(expression.parts);
        return;
      default:
        pieces(childrenOf(expression));
    }
  }

  #reference({ module, block }: Scope, root: string, [name, ...keys]: Keys, isWhole: boolean): void {
    if (typeof name !== 'string') return;
    if (root === 'var') this.#variable(module, name, keys, isWhole);
    else if (root === 'each' && name === 'value' && block) {
      this.#follow({ module, block }, attributeOf(block, 'for_each')?.value, [null, ...keys], isWhole);
    } else if (root === 'local') {
      for (const locals of blocksIn(module, 'locals'))
        this.#follow({ module }, attributeOf(locals, name)?.value, keys, isWhole);
    } else if (root === 'module') {
      const child = module.children.get(name);
      const isRepeated = ['count', 'for_each'].some((each) => child?.caller && attributeOf(child.caller.call, each));
      const [output, ...rest] = isRepeated ? keys.slice(1) : keys;
      if (child === undefined) return;
      for (const found of blocksIn(child, 'output', output ?? undefined))
        this.#follow({ module: child }, attributeOf(found, 'value')?.value, rest, isWhole);
    }
  }

  #variable(module: Module, name: string, keys: Keys, isWhole = true): void {
    if (module.caller === null) {
      this.parts.push({ name, keys });
      return;
    }
    const { module: outer, call } = module.caller;
    const argument = attributeOf(call, name)?.value;
    if (argument) this.#follow({ module: outer, block: call }, argument, keys, isWhole);
    for (const block of argument ? [] : blocksIn(module, 'variable', name))
      this.#follow({ module }, attributeOf(block, 'default')?.value, keys, isWhole);
  }

  #isNew(module: Module, expression: Expression, way: string): boolean {
    const expressions = this.#seen.get(module) ?? new Map<Expression, Set<string>>();
    const ways = expressions.get(expression) ?? new Set<string>();
    this.#seen.set(module, expressions.set(expression, ways));
    return ways.size < ways.add(way).size;
  }
}

/** Only the provider knows which of its attributes are sensitive. Their names are the best sign. */
function looksSensitive({ labels: [type = ''] }: Block, attribute: string): boolean {
  const isPayload = /^(?:value|content|data)(?:_|$)/.test(attribute);
  return inputNamesCredential(attribute) || (isPayload && /sensitive|secret|ssm_parameter/.test(type));
}

/** The text of a template that has only literals in it. */
function constantOf(expression: Expression): string | undefined {
  if (expression.kind !== 'template') return textOf(expression);
  const parts = expression.parts.map(constantOf);
  return parts.includes(undefined) ? undefined : parts.join('');
}

function blocksIn({ blocks }: Module, type: string, label?: string): Block[] {
  return blocks.filter((block) => block.type === type && (label === undefined || block.labels[0] === label));
}

const textOf = (key: Expression) => (key.kind === 'literal' ? String(key.value) : undefined);
