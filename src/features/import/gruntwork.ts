import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { parseYaml } from '../../config/yaml.js';
import { evaluate } from '../../hcl/evaluate.js';
import { HclParser } from '../../hcl/parser.js';
import { type Attribute, attributeOf, type Block, blocksOf, type Body, expressionsIn } from '../../hcl/syntax.js';
import { exactText, failure, fromData, is, type Value } from '../../hcl/value.js';
import { messageOf, UsageError, UserError } from '../../lib/errors.js';
import { decode } from '../../lib/text.js';

// The files of Gruntwork Pipelines.

export const UNIT_SETTINGS = 'gruntwork.hcl';
const FOLDER = '.gruntwork';

interface Source {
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

// What the blocks of Gruntwork Pipelines say, as far as terragucci has a key for it.

export interface Roles {
  plan: string;
  apply: string;
}

export interface Environment {
  /** Such as `.gruntwork/a.hcl: environment "prod"`. */
  place: string;
  paths: string[];
  /** Null where it has none, or none that can be told. */
  roles: Roles | null;
}

const BINARIES = new Map([
  ['opentofu', 'tofu'],
  ['tofu', 'tofu'],
  ['terraform', 'terraform'],
]);

const NO_KEY = 'terragucci.yml has no key that it maps to';
const ADVICE = new Map([
  ['azure_oidc', 'set oidc.azure for all units, or azure for a glob under terragrunt.credentials'],
  ['gcp_oidc', 'set oidc.gcp for all units, or gcp for a glob under terragrunt.credentials'],
  ['custom', 'set TG_AUTH_PROVIDER_CMD under env'],
  ['env', 'copy its variables to env'],
  ['after_hook', 'write it as one of steps'],
  ['deploy_branch_name', 'the default branch applies, and those of apply.branches'],
  ['ignore_list', 'only what a unit reads reaches it; to leave units out, set terragrunt.exclude'],
]);

const placeOf = (outer: string, { type, labels }: Block) =>
  [outer, type, ...labels.map((label) => JSON.stringify(label))].join(' ');

export class Settings {
  readonly environments: Environment[] = [];
  binary: string | null = null;
  /** Each setting that has no counterpart, and why. */
  readonly unmapped: string[] = [];
  private readonly aws: Value;

  constructor(sources: readonly Source[], accounts: Record<string, unknown>) {
    this.aws = fromData({ accounts });
    for (const { name, body } of sources) {
      this.listRest(`${name}:`, body, ['environment', 'repository', 'aws']);
      for (const block of body.blocks) this.readGlobal(placeOf(`${name}:`, block), block);
    }
  }

  /** The roles in a unit's own file: null where its `authentication` gives none, undefined where it has no such block. */
  rolesOfUnit({ name, body }: Source): Roles | null | undefined {
    this.listRest(`${name}:`, body, ['unit']);
    const units = blocksOf(body, 'unit');
    for (const unit of units) this.listRest(`${name}: unit`, unit, ['authentication']);
    const signing = units.find((unit) => blocksOf(unit, 'authentication').length > 0);
    return signing && this.rolesIn(`${name}: unit`, signing);
  }

  private readGlobal(place: string, block: Block): void {
    if (block.type === 'environment') {
      this.listRest(place, block, ['filter', 'authentication']);
      const paths = blocksOf(block, 'filter').flatMap((filter) => this.pathsIn(`${place} filter`, filter));
      if (paths.length === 0) this.unmapped.push(`${place}: no path of a filter can be told`);
      this.environments.push({ place, paths, roles: this.rolesIn(place, block) });
    } else if (block.type === 'repository') {
      this.listRest(place, block, ['tf_binary']);
      const name = attributeOf(block, 'tf_binary') && this.textIn(place, block, 'tf_binary');
      if (name && !BINARIES.has(name)) this.unmapped.push(`${place} tf_binary: ${name} is no known binary`);
      this.binary = BINARIES.get(name ?? '') ?? this.binary;
    } else if (block.type === 'aws') this.listRest(place, block, ['accounts']);
  }

  private pathsIn(place: string, filter: Block): string[] {
    this.listRest(place, filter, ['paths']);
    const attribute = attributeOf(filter, 'paths');
    if (attribute === undefined) return [];
    const items = attribute.value.kind === 'tuple' ? attribute.value.items : [attribute.value];
    return items.flatMap((value) => this.textOf(place, { ...attribute, value }) ?? []);
  }

  private rolesIn(outer: string, block: Block): Roles | null {
    const found = blocksOf(block, 'authentication').flatMap((authentication) => {
      this.listRest(outer, authentication, ['aws_oidc']);
      return blocksOf(authentication, 'aws_oidc').flatMap((oidc) => {
        const place = `${outer} aws_oidc`;
        this.listRest(place, oidc, ['account_id', 'plan_iam_role_arn', 'apply_iam_role_arn']);
        const [plan, apply] = ['plan', 'apply'].map((purpose) => this.roleIn(place, oidc, `${purpose}_iam_role_arn`));
        // One of the two alone would leave the other work to whatever credentials are at hand.
        return plan && apply ? [{ plan, apply }] : [];
      });
    });
    return found[0] ?? null;
  }

  private roleIn(place: string, oidc: Block, name: string): string | null {
    const role = this.textIn(place, oidc, name);
    if (role === null || /^arn:[\w-]+:iam::[^\s:]+:\S+$/.test(role)) return role;
    this.unmapped.push(`${place} ${name}: ${JSON.stringify(role)} is no ARN of a role`);
    return null;
  }

  private textIn(place: string, block: Block, name: string): string | null {
    const attribute = attributeOf(block, name);
    if (attribute === undefined) this.unmapped.push(`${place}: it has no ${name}`);
    return attribute ? this.textOf(place, attribute) : null;
  }

  private textOf(place: string, { name, value: expression }: Attribute): string | null {
    const call = expressionsIn(expression).find((each) => each.kind === 'call');
    const variable = (root: string) => (root === 'aws' ? this.aws : failure(`it reads ${root}`));
    const value = call
      ? failure(`it is built by the function ${call.name}`)
      : evaluate(expression, { variable, call: () => undefined });
    const text = exactText(value);
    const why = is(value, 'failure') ? value.cause : 'its value cannot be told';
    if (text === null) this.unmapped.push(`${place} ${name}: ${why}`);
    return text;
  }

  private listRest(place: string, { attributes, blocks }: Body, known: readonly string[]): void {
    const rest = [
      ...attributes.map(({ name }) => ({ key: name, where: `${place} ${name}` })),
      ...blocks.map((block) => ({ key: block.type, where: placeOf(place, block) })),
    ];
    for (const { key, where } of rest) {
      if (!known.includes(key)) this.unmapped.push(`${where}: ${ADVICE.get(key) ?? NO_KEY}`);
    }
  }
}
