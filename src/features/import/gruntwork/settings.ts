// What the blocks of Gruntwork Pipelines say, as far as terragucci has a key for it.
import { evaluate } from '../../../hcl/evaluate.js';
import { type Attribute, attributeOf, type Block, blocksOf, type Body, expressionsIn } from '../../../hcl/syntax.js';
import { exactText, failure, fromData, is, type Value } from '../../../hcl/value.js';
import type { Source } from './files.js';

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
