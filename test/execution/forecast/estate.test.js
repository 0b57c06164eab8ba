// Forecasts with the real tools. Each estate holds many cases and is previewed once.
import fs from 'node:fs';
import path from 'node:path';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { hook, live } from '../driver/drive.js';

const UNKNOWN = '(known after apply)';
const ID = 'dependency.net.outputs.id';

const NET = `resource "terraform_data" "net" {}
output "id" { value = terraform_data.net.id }
output "name" { value = "net" }
output "ids" { value = tolist([terraform_data.net.id, "fixed"]) }
output "zones" { value = { id = terraform_data.net.id, names = toset(["b", "a"]) } }
output "settings" { value = terraform_data.net.id == "" ? {} : { size = "large" } }
output "tags" { value = tomap({ id = terraform_data.net.id, team = "ops" }) }
output "secret" {
  value     = "hunter2-of-net"
  sensitive = true
}
`;

const reader = (value, options = {}) => unit(value, { reads: ['net'], ...options });
const outputsOf = (run, name) => {
  const { forecast, cause } = run.root(`live/${name}`) ?? run.root(name);
  if (forecast === null) throw new Error(cause);
  return Object.fromEntries(forecast.outputs.map((output) => [output.name, output.after]));
};
const shown = (names) => names.map((name) => `output "${name.replace(/\W+/g, '_')}" { value = ${name} }\n`).join('');
const filesIn = (directory) =>
  fs
    .readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath ?? entry.path, entry.name));

const TYPED = {
  'modules/typed/main.tf': `variable "value" {
  type = object({ id = string, port = optional(number, 5432), size = number })
  validation {
    condition     = var.value.size > 0
    error_message = "The size must be positive."
  }
  validation {
    condition     = var.value.size < var.most
    error_message = "The size is too large."
  }
}
variable "most" { default = 10 }
variable "ids" { type = list(string) }
variable "mixed" { type = map(any) }
variable "texts" { type = map(any) }
variable "token" {
  type      = string
  ephemeral = true
}
variable "looped" { default = [for each in ["a"] : each] }
output "looped" { value = "%{ for each in var.looped }\${each}%{ endfor }" }
output "ordered" { value = [for each in toset(var.ids) : each][0] }
output "listed" { value = [for each in var.ids : each][1] }
output "beside_secret" { value = [for each in [var.login, "open"] : each][1] }
variable "bare" {}
variable "filed" {}
variable "login" {
  type      = map(string)
  sensitive = true
}
resource "terraform_data" "each" {
  count = length(var.ids)
  input = var.ids[count.index]
}
resource "terraform_data" "login" { input = var.login.user }
output "shadowed" { value = [for var in [{ ids = "own" }] : var.ids][0] }
output "file" { value = file("\${path.module}/../note.txt") }
output "folder" { value = can(regex("forecast", abspath(path.module))) }
${shown(['var.value.id', 'var.value.port', 'var.value.size', 'var.mixed.count', 'var.texts.team', 'var.bare', 'var.filed'])}`,
  'modules/typed/set.auto.tfvars': 'filed = "from the file"\n',
  'modules/typed/more.tf.json': JSON.stringify({
    variable: { json: { type: 'map(number)' } },
    output: { json: { value: '${var.json.a}' }, last: { value: 'overridden' } },
  }),
  'modules/typed/override.tf': 'output "last" { value = var.ids[1] }\n',
  'modules/note.txt': 'beside',
  'live/typed/terragrunt.hcl': reader(`{ id = ${ID}, size = "3" }`, {
    module: 'typed',
    inputs: `ids = dependency.net.outputs.ids
  mixed = { count = 1, id = ${ID} }
  texts = { team = "ops", id = ${ID} }
  bare = { team = "ops", id = ${ID} }
  filed = ${ID}
  token = ${ID}
  login = { user = "root-of-db", id = ${ID} }
  json = { a = "7", b = length(${ID}) }`,
  }),
};

function expectTyped(run) {
  expect(outputsOf(run, 'typed')).toEqual({
    var_value_id: UNKNOWN,
    var_value_port: '5432',
    var_value_size: '3',
    var_mixed_count: UNKNOWN,
    var_texts_team: '"ops"',
    var_bare: UNKNOWN,
    var_filed: '"from the file"',
    json: '7',
    last: '"fixed"',
    shadowed: '"own"',
    file: '"beside"',
    folder: 'false',
    looped: '"a"',
    ordered: UNKNOWN,
    listed: '"fixed"',
    beside_secret: '"open"',
  });
  const { counts, unknown } = run.root('live/typed').forecast;
  expect(counts.create).toBe(3);
  expect(unknown).toEqual(['bare', 'ids', 'json', 'login', 'mixed', 'texts', 'token', 'value']);
  expect(run.text).not.toContain('root-of-db');
}

describe('Terragrunt units', () => {
  let repo, run;
  const ran = () => fs.readFileSync(`${repo.env.STATES}.log`, 'utf8');
  const NOTE = 'echo "$TG_CTX_HOOK_NAME $(env | grep ^TF_VAR_ | sort | xargs)" >>"$STATES.log"';

  beforeAll(async () => {
    repo = new Repo({
      ...TYPED,
      'modules/net/main.tf': NET,
      'modules/maps/main.tf': `variable "value" { type = any }\nvariable "tags" { type = any }\nvariable "read" {}
${shown(['var.value.size', 'var.tags.team', 'var.tags.vpc', 'var.read'])}`,
      'modules/sized/main.tf': TYPED['modules/typed/main.tf'].split('variable "ids"')[0],
      'modules/each/main.tf': 'variable "value" {}\nresource "terraform_data" "tag" { count = length(var.value) }\n',
      'modules/cloud/main.tf':
        'variable "value" {}\nlocals { role = "role/${var.value}" }\nmodule "inner" {\n source = "../inner"\n role = local.role\n}\n',
      'modules/inner/main.tf': 'variable "role" {}\nprovider "terraform" { role = var.role }\n',
      'modules/listed/main.tf': `variable "value" { type = any }\nvariable "all" { type = any }\nvariable "set" { type = set(string) }
output "first" { value = [for each in var.set : each][0] }
${shown(['var.value.keys', 'var.value.each', 'var.value.merged', 'var.value.absent', 'var.all.name'])}`,
      'modules/passed/main.tf': `variable "value" { type = map(string) }\n${shown(['var.value.word'])}
module "inner" {\n source = "./inner"\n word = var.value.word\n}\n`,
      'modules/passed/inner/main.tf': 'variable "word" { sensitive = true }\n',
      'modules/hashed/main.tf':
        'variable "value" {}\noutput "all" { value = [for name in fileset(path.module, "**") : filemd5(name)] }\n',
      'modules/json/main.tf.json': JSON.stringify({
        variable: {
          most: { default: 9 },
          value: { validation: { condition: '${length(var.value) < var.most}', error_message: 'It is too long.' } },
        },
      }),
      'note.sh': 'echo "$TF_VAR_value" >>"$STATES.log"\n',
      'shared.hcl': `dependency "net" { config_path = "\${get_repo_root()}/live/net" }
inputs = { value = dependency.net.outputs.settings, tags = { vpc = upper(${ID}) } }`,
      'read.hcl': `dependency "net" { config_path = "\${get_repo_root()}/live/net" }\ninputs = { id = ${ID} }`,
      'live/stackless/terragrunt.hcl': `terraform { source = "\${get_repo_root()}/modules//box" }
dependency "net" { config_path = "../net" }
inputs = { value = "\${dependency.net.outputs.secret}", other = cidrsubnet(dependency.net.outputs.settings.cidr, 1, 1) }`,
      ...live({
        net: unit('null', { module: 'net' }),
        below: unit('"${dependency.stackless.outputs.value}!"', { reads: ['stackless'] }),
        deep: unit('{ size = "small" }', {
          module: 'maps',
          terraform: hook('before', ['plan'], 'echo "deep $(env | grep -c ^TF_VAR_)" >>"$STATES.deep"'),
          inputs: 'tags = { team = "ops" }\n read = length(local.read.dependency.net.outputs.id)',
          extra: `include "shared" {\n path = find_in_parent_folders("shared.hcl")\n merge_strategy = "deep"\n}
locals { read = try(read_terragrunt_config(find_in_parent_folders("read.hcl")), {}) }`,
        }),
        hooked: reader('dependency.net.outputs.settings.size', {
          inputs: `name = dependency.net.outputs.name\n node-id = ${ID}`,
          dependency:
            'mock_outputs = { id = "MOCK", settings = { size = "MOCK" } }\n mock_outputs_merge_strategy_with_state = "deep_map_only"',
          terraform: `${hook('before', ['plan'], NOTE)}\n${hook('after', ['plan'], 'test -f own.plan')}
extra_arguments "out" {\n commands = ["plan"]\n arguments = ["-out=own.plan"]\n}`,
        }),
        mocked: reader(`[${ID}, dependency.net.outputs.absent]`, {
          dependency: 'mock_outputs = { absent = "MOCK" }\n mock_outputs_merge_strategy_with_state = "shallow"',
          terraform: hook('before', ['plan'], 'echo mocked >>"$STATES.log"'),
        }),
        counted: reader(ID, { module: 'each' }),
        blind: unit('dependency.counted.outputs.id', { reads: ['counted'] }),
        provider: reader(ID, { module: 'cloud' }),
        generated: reader('1', {
          extra: `generate "more" {\n path = "more.tf"\n if_exists = "overwrite"\n contents = "# \${${ID}}"\n}`,
        }),
        command: reader(`try(run_cmd("sh", "-c", "echo $0 >>$STATES.log", ${ID}), "")`),
        script: reader(ID, { terraform: hook('before', ['plan'], 'echo "$TF_VAR_value" >>"$STATES.log"') }),
        sourced: reader(ID, { terraform: hook('before', ['plan'], 'cd .; sh ${get_repo_root()}/note.sh') }),
        listed: reader(
          `{ keys = keys(OUT), each = [for name, _ in OUT : name], merged = merge(OUT, { a = 1 }).name, absent = lookup(OUT.tags, "absent", 5) }`.replaceAll(
            'OUT',
            'dependency.net.outputs',
          ),
          { module: 'listed', inputs: `set = [${ID}, "m"]\n all = dependency.net.outputs` },
        ),
        passed: reader(`{ id = ${ID}, word = "open-sesame" }`, { module: 'passed' }),
        listing: reader(ID).replace(`value = ${ID}`, `value = join(",", fileset(".", "*.hcl"))\n id = ${ID}`),
        hashed: reader(ID, { module: 'hashed' }),
        json: reader(ID, { module: 'json' }),
        open: `${reader('1').split('inputs =')[0]}inputs = merge({ value = 1 }, dependency.net.outputs.settings)\n`,
        invalid: reader(`{ id = ${ID}, size = 0 }`, { module: 'sized' }),
        backend: reader('1', { extra: `remote_state {\n backend = "local"\n config = { path = ${ID} }\n}` }),
        broken: reader(`[${ID}, dependency.net.outputs.name.typo]`),
      }),
      'policy/main.rego': `package main
deny contains "No counted resources." if input.resource_changes[_].address == "terraform_data.each[0]"
warn contains name if input.configuration.root_module.module_calls[name]
warn contains "It has ids." if input.configuration.root_module.variables.ids\n`,
      'terragucci.yml': `policy: { path: policy }\ncost:\n  command: >-\n    echo '{"diffTotalMonthlyCost": "5", "currency": "USD"}'\n`,
    });
    run = await repo.cli('plan', '--all', '--json');
  }, 180_000);

  test('all stay deferred and outside every digest, and no failed forecast fails the run', () => {
    expect(run.report.roots.filter(({ status }) => status !== 'deferred').map((root) => root.path)).toEqual([
      'live/net',
    ]);
    expect(run.report.waves.map(({ digest }) => digest !== null)).toEqual([true, false, false]);
    expect(run.code).toBe(0);
  });

  test('a variable converts, completes and hides a partly unknown value as it would the real one', () => {
    expectTyped(run);
  });

  test('a deep merge with an unknown map is unknown, and files that are included or read are followed', () => {
    expect(outputsOf(run, 'deep')).toEqual({
      var_value_size: UNKNOWN,
      var_tags_team: '"ops"',
      var_tags_vpc: UNKNOWN,
      var_read: UNKNOWN,
    });
    expect(fs.readFileSync(`${repo.env.STATES}.deep`, 'utf8')).toBe('deep 0\n');
  });

  test('a reader of known outputs of a forecast is forecast, and a secret stays hidden down the chain', () => {
    expect(run.root('live/below').forecast.unknown).toEqual([]);
    expect(outputsOf(run, 'below').value).toBe('"(sensitive)!"');
    expect(run.text).not.toContain('hunter2');
  });

  test('neither the order of a set nor the list of all outputs is made up, and a map still converts', () => {
    expect(outputsOf(run, 'listed')).toEqual({
      first: UNKNOWN,
      var_value_keys: UNKNOWN,
      var_value_each: UNKNOWN,
      var_value_merged: '"net"',
      var_value_absent: '"5"',
      var_all_name: '"net"',
    });
  });

  test('the known part of an input is a secret if it goes to a sensitive variable of a child module', () => {
    expect(outputsOf(run, 'passed').var_value_word).toContain('(sensitive)');
    expect(run.text).not.toContain('open-sesame');
  });

  test('a hook gets the known inputs alone, and nothing gets a marker or a mock', () => {
    expect(outputsOf(run, 'hooked').value).toBe(UNKNOWN);
    expect(ran()).toBe('before TF_VAR_name=net\n');
    expect(run.text.match(/.*(MOCK|unknown[\da-f]{24}|terragucci_|\.terragucci-).*/g)).toBeNull();
  });

  test.each([
    ['counted', 'count of resource "terraform_data" "tag" (main.tf line 2) depends on a value that is unknown'],
    ['blind', 'since live/counted has none'],
    ['provider', 'provider "terraform" (main.tf of module.inner) depends on'],
    ['generated', 'contents in generate "more" (live/generated/terragrunt.hcl line 15) depends on'],
    ['command', 'run_cmd (live/command/terragrunt.hcl line 14) depends on'],
    ['script', 'the hook "before" depends on'],
    ['sourced', 'the hook "before" depends on'],
    ['listing', 'a forecast writes hidden files'],
    ['hashed', 'its module reads its own file main.tf'],
    ['json', 'undeclared input variable'],
    ['open', 'which inputs it has'],
    ['backend', 'config in remote_state (live/backend/terragrunt.hcl line 14) depends on'],
    ['invalid', 'The size must be positive.'],
    ['mocked', 'only a mock'],
    ['broken', 'Unsupported attribute'],
  ])('%s has no forecast, and the cause says why', (name, cause) => {
    expect(run.root(`live/${name}`)).toMatchObject({ forecast: null, cause: expect.stringContaining(cause) });
  });

  test('policy and cost are advice', () => {
    expect(run.root('live/typed')).toMatchObject({
      policy: { deny: ['No counted resources.'], warn: ['It has ids.'] },
      cost: { monthly: 5 },
    });
    expect(run.report.waves[1]).toMatchObject({ status: 'pending', cost: null, holds: [] });
  });

  test('no rewritten code, plan file or state is left', () => {
    const files = filesIn(repo.dir).filter((file) => !file.includes('/.git/'));
    expect(files.filter((file) => /\.terragucci-|\.plan$/.test(file))).toEqual([]);
    expect(files.filter((file) => /terragucci_|unknown[\da-f]{24}/.test(fs.readFileSync(file, 'latin1')))).toEqual([]);
    expect(fs.existsSync(repo.env.STATES) ? filesIn(repo.env.STATES) : []).toEqual([]);
    expect(repo.git('status', '--porcelain', '--untracked-files=no')).toBe('');
  });
});

describe('plain roots', () => {
  const state = (name) => `terraform {\n  backend "local" { path = "../../../states/${name}.json" }\n}\n`;
  const reads = (label, name, more = '') =>
    `data "terraform_remote_state" "${label}" {\n ${more}\n backend = "local"\n config = { path = "../../../states/${name}.json" }\n}\n`;
  const roots = {
    'roots/net/main.tf': state('net') + NET,
    'roots/db/main.tf': `${state('db')}${reads('net', 'net')}
locals { net = data.terraform_remote_state.net.outputs }
resource "terraform_data" "db" {
  for_each   = local.net.zones.names
  input      = try(local.net.id, "none")
  depends_on = [data.terraform_remote_state.net]
}
output "name" { value = "db-of-\${local.net.name}" }
output "vpc" { value = local.net.id }
output "second" { value = local.net.ids[1] }
output "beside" { value = true ? 1 : local.net.id }
output "joined" { value = concat(tolist([1]), local.net.ids)[0] }
`,
    'roots/app/main.tf': `${state('app')}module "both" { source = "../../modules/both" }\n${shown(['module.both.name', 'module.both.id'])}`,
    'modules/both/main.tf': `${reads('all', '${each.key}', 'for_each = toset(["net", "db"])')}
output "name" { value = data.terraform_remote_state.all["db"].outputs.name }
output "id" { value = data.terraform_remote_state.all["net"].outputs.id }
`,
    'roots/json/main.tf.json': JSON.stringify({
      terraform: { backend: { local: { path: '../../../states/json.json' } } },
      data: {
        terraform_remote_state: { net: { backend: 'local', config: { path: '../../../states/${"net"}.json' } } },
      },
      output: { name: { value: '${data.terraform_remote_state.net.outputs.name}' } },
    }),
  };

  async function expectRootsForecast(binary, files = {}) {
    const repo = new Repo({
      ...roots,
      ...files,
      'terragucci.yml': `binary: ${binary}\nprojects: [${['net', 'db', 'app', 'json'].map((name) => `{ path: roots/${name} }`)}]\n`,
    });
    const run = await repo.cli('plan', '--all', '--json');
    expect(run.code).toBe(0);
    expect(outputsOf(run, 'roots/db')).toEqual({
      name: '"db-of-net"',
      vpc: UNKNOWN,
      second: '"fixed"',
      beside: '"1"',
      joined: '"1"',
    });
    expect(run.root('roots/db').forecast.unknown).toContain('data.terraform_remote_state.net.outputs.id');
    expect(run.root('roots/db').forecast.resources.map(({ address }) => address)).toEqual([
      'terraform_data.db["a"]',
      'terraform_data.db["b"]',
    ]);
    expect(outputsOf(run, 'roots/app')).toEqual({ module_both_name: '"db-of-net"', module_both_id: UNKNOWN });
    expect(outputsOf(run, 'roots/json')).toEqual({ name: '"net"' });
    expect(repo.git('status', '--porcelain', '--untracked-files=no')).toBe('');
    return run;
  }

  test('with tofu, those that read states are forecast', async () => {
    await expectRootsForecast('tofu');
  }, 120_000);

  test('with terraform they are too, and so is a unit with typed variables', async () => {
    const upstream = { 'modules/net/main.tf': NET, ...live({ net: unit('null', { module: 'net' }) }) };
    expectTyped(await expectRootsForecast('terraform', { ...upstream, ...TYPED }));
  }, 120_000);
});
