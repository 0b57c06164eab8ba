// No cheap provider finds a changed attribute by itself, so here the live values are written into the state of
// `terraform_data`. All else is real: the modules, Terragrunt and the plans. aws.test.js has a real refresh.
import fs from 'node:fs';
import path from 'node:path';
import { driftOf } from '../../../../src/core/plan/drift.js';
import { recordDrift } from '../../../../src/features/drift/record.js';
import { fixDrift } from '../../../../src/features/drift/write-back/write-back.js';
import { Ledger } from '../../../../src/ledger/ledger.js';
import { ReportBuilder } from '../../../../src/workflow/report-builder.js';
import { Checkouts } from '../../../../src/workflow/repository/checkouts.js';
import { openWorkspace } from '../../../../src/workflow/repository/workspace.js';
import { Repo, scratch } from '../../../support/repo.js';

const variables = (type, defaults) =>
  Object.entries(defaults)
    .map(([name, value]) => `variable "${name}" {\n  type    = ${type}\n  default = ${value}\n}\n`)
    .join('');
const numbers = (...names) => variables('number', Object.fromEntries(names.map((name) => [name, 1])));
const thing = (name, input) => `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`;
const each = (...names) => `{ ${names.map((name) => `${name} = var.${name}`).join(', ')} }`;
const unit = (source, rest) =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\nterraform {\n  source = "${source}"\n}\n${rest}`;

const SAVED = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const APP = (size, text, rest) =>
  SAVED(
    unit(
      'git::file://${get_repo_root()}//modules/app?ref=main',
      `# Größe 😀\ninputs = {\n  size  = "${size}" # as agreed\n  text  = ${text}\n${rest}}\n`,
    ),
  );
const REFUSED = ['sum', 'shared', 'filed', 'given', 'twice', 'split', 'small', 'good', 'merged', 'other', 'password'];
const MIXED = (good, merged, other) =>
  unit(
    '../../modules//mixed',
    `include "common" {\n  path = "../common.hcl"\n}\ninputs = {\n  sum    = 0 + 1\n  filed  = 1\n  good   = ${good}\n  merged = ${merged}\n  other  = ${other}\n}\n`,
  );

const DEEP = (rest) =>
  unit(
    '../../modules//deep',
    `terraform_binary = "terraform"
include "tags" {\n  path = "../tags.hcl"\n  merge_strategy = "deep"\n}
inputs = merge(read_terragrunt_config("../env.hcl").inputs, { at = uuid(), tags = ${rest}})\n`,
  );

const FILES = {
  'modules/app/main.tf': `${numbers('size', 'unset')}${variables('string', { text: '""' })}
${variables('map(string)', { tags: '{}', labels: '{ Tier = "low" }' })}${variables('list(number)', { ports: '[]' })}
${variables('map(object({ on = bool }))', { parts: '{}' })}
locals {
  tags = merge(var.tags, { Fixed = "yes" })
}
${thing('a', '{ text = var.text, unset = var.unset, tags = local.tags, labels = var.labels, ports = var.ports }')}
module "part" {
  source   = "./part"
  for_each = var.parts
  on       = each.value.on
}
${thing('sized', '{ size = var.size }')}
output "size" { value = var.size }
`,
  'modules/app/part/main.tf': `variable "on" {}\n${thing('p', '{ on = var.on }')}`,
  'live/app/terragrunt.hcl': APP(
    5,
    '"a"',
    '  ports = [80, 443]\n  parts = { x = { on = false }, y = { on = false } }\n  tags = {\n    Team = "a" # who\n    Old  = "o"\n  }\n',
  ),

  'modules/mixed/main.tf': `${numbers(...REFUSED.filter((name) => name !== 'small'))}
variable "small" {
  type    = number
  default = 1
  validation {
    condition     = var.small < 5
    error_message = "Too large."
  }
}
${thing('a', `merge(${each(...REFUSED)}, { fixed = 1, doubled = var.good * 0 })`)}
${thing('b', each('twice', 'split'))}`,
  'live/common.hcl': 'inputs = {\n  shared = 1\n}\n',
  'live/mixed/terragrunt.hcl': MIXED(1, 1, 1),
  'live/mixed/terraform.tfvars': 'filed = 1\n',

  'modules/deep/main.tf': `${variables('object({ a = optional(number, 1), b = optional(number, 1) })', { sizes: '{}' })}
${variables('map(string)', { tags: '{}' })}${variables('string', { at: '""' })}${numbers('read', 'turn')}
${thing('a', '{ a = var.sizes.a, tags = var.tags, read = var.read, turn = var.turn, at = var.at }')}
${thing('b', '{ size = var.turn > 1 ? "large" : "small" }')}`,
  'live/tags.hcl': 'inputs = { tags = { Org = "a" } }\n',
  'live/env.hcl': 'inputs = { read = 1 }\n',
  'live/deep/terragrunt.hcl': DEEP('{ Team = "a" } '),

  'modules/one/main.tf': numbers('n') + thing('a', each('n')),
  'live/bare/terragrunt.hcl': unit('../../modules//one', ''),
  'terragucci.yml': 'redact: [password]\nenv: { TF_VAR_given: "1" }\n',
};

let repo;
beforeAll(() => {
  repo = new Repo(FILES).deploy();
});
afterEach(() => repo.git('reset', '--quiet', '--hard', repo.first));

const read = (name) => fs.readFileSync(path.join(repo.dir, name), 'utf8');
const typeOf = (value) =>
  Array.isArray(value)
    ? ['list', 'number']
    : ({ string: 'string', number: 'number', boolean: 'bool' }[typeof value] ?? ['map', 'string']);

/** Gives these resources other values, and returns them as a refresh would list them. */
function changeLive(name, changes) {
  const file = path.join(repo.env.STATES, name, 'state.json');
  if (!fs.existsSync(`${file}.applied`)) fs.copyFileSync(file, `${file}.applied`);
  const state = JSON.parse(fs.readFileSync(`${file}.applied`, 'utf8'));
  const drift = state.resources.flatMap(({ module, name: label, instances: [{ attributes }] }) => {
    const address = `${module ? `${module}.` : ''}terraform_data.${label}`;
    if (!changes[address]) return [];
    const before = { input: attributes.input.value };
    const value = { ...before.input, ...changes[address] };
    attributes.input = attributes.output = { ...attributes.input, value };
    for (const [key, part] of Object.entries(changes[address])) {
      if (key === 'tags')
        attributes.input.type[1][key] = ['object', Object.fromEntries(Object.keys(part).map((tag) => [tag, 'string']))];
      else attributes.input.type[1][key] = typeOf(part);
    }
    return { address, change: { actions: ['update'], before, after: { input: value } } };
  });
  fs.writeFileSync(file, JSON.stringify(state));
  return drift;
}

async function open(progress) {
  const cancel = new AbortController();
  const env = { ...repo.env, RUNNER_TEMP: scratch() };
  const context = { workspace: await openWorkspace({ directory: repo.dir, env, signal: cancel.signal }), forge: null };
  const reportBuilder = new ReportBuilder('drift', context);
  const tell = (_, step) => progress?.(step, cancel);
  return { context, reportBuilder, checkouts: await Checkouts.open(context.workspace, reportBuilder.secrets, tell) };
}

async function fix(driftRun, name, changes) {
  const refreshed = { resource_drift: changeLive(name, changes) };
  const planned = (await driftRun.checkouts.head.driver.compare([name])).get(name);
  const { plan, json, cause } = planned;
  expect(cause).toBeUndefined();
  const drift = driftOf(refreshed, { plan, ignored: new Map(), configuration: JSON.parse(json()).configuration });
  return fixDrift(driftRun, new Map([[name, { drift, planned }]]));
}

const filesOf = ({ edited }) => [...edited.values()].map(({ name }) => name);
const outcomesOf = (fixes, name) =>
  Object.fromEntries(
    fixes.outcomes
      .get(name)
      .map(({ address, path: keys, written, reason }) => [
        `${address.split('.').at(-1)}.${keys.slice(1).join('.')}`,
        written?.input ?? reason,
      ]),
  );

test('writes live values through a remote module, in one plan, and changes no other byte', async () => {
  repo.write({ 'live/app/terragrunt.hcl': `${read('live/app/terragrunt.hcl')}# not committed\r\n` });
  let plans = 0;
  const driftRun = await open((step) => (plans += step === 'planned' ? 1 : 0));
  const fixes = await fix(driftRun, 'live/app', {
    'terraform_data.a': {
      text: '"${file("x")}" $${a} %{ if }\\\n',
      unset: 7,
      ports: [80, 8080, 443],
      tags: { Fixed: 'yes', Team: 'b', 'cost:center': '${c}' },
      labels: { Tier: 'low', New: 'n' },
    },
    'terraform_data.sized': { size: 6 },
    'module.part["y"].terraform_data.p': { on: true },
  });

  expect(outcomesOf(fixes, 'live/app')).toEqual({
    'a.text': 'text',
    'a.unset': 'unset',
    'a.ports': 'ports',
    'a.tags.Team': 'tags.Team',
    'a.tags.Old': 'tags.Old',
    'a.tags.cost:center': 'tags["cost:center"]',
    'a.labels.New': 'labels.New',
    'sized.size': 'size',
    'p.on': 'parts.y.on',
  });
  expect(filesOf(fixes)).toEqual(['live/app/terragrunt.hcl']);
  expect(plans).toBe(2);
  const rest = `  ports = [80, 8080, 443]
  parts = { x = { on = false }, y = { on = true } }
  tags = {
    Team = "b" # who
    "cost:center" = "$\${c}"
  }
  labels = {
    Tier = "low"
    New  = "n"
  }
  unset = 7
`;
  const text = String.raw`"\"$$` + String.raw`{file(\"x\")}\" \u0024$$` + String.raw`{a} %%{ if }\\\n"`;
  expect(read('live/app/terragrunt.hcl')).toBe(`${APP(6, text, rest)}# not committed\r\n`);
});

test('keeps the edit that holds beside changes that are not applied, and says why the others are not written', async () => {
  const driftRun = await open();
  await new Ledger(driftRun.context.workspace, 'main').update('Apply', (state) => (state.seen = repo.first));
  repo.commit({ 'live/mixed/terragrunt.hcl': MIXED(1, 3, 3) });
  const drifted = [...REFUSED.filter((name) => name !== 'other'), 'fixed', 'doubled'];
  const fixes = await fix(driftRun, 'live/mixed', {
    'terraform_data.a': { ...Object.fromEntries(drifted.map((name) => [name, 20])), password: 987654321 },
    'terraform_data.b': { split: 30 },
  });

  expect(outcomesOf(fixes, 'live/mixed')).toEqual({
    'a.good': 'good',
    'a.sum': 'The input sum is set by an expression.',
    'a.shared': 'The input shared comes from a shared file, live/common.hcl.',
    'a.filed': expect.stringContaining('set by live/mixed/terraform.tfvars'),
    'a.given': expect.stringContaining('set by TF_VAR_given'),
    'a.twice': 'The edit would also change terraform_data.b.',
    'a.split': 'The input split feeds attributes whose live values differ.',
    'b.split': 'The input split feeds attributes whose live values differ.',
    'a.small': expect.stringMatching(/^The plan fails.*Too large/),
    'a.merged': expect.stringContaining('merged and not yet applied'),
    'a.password': 'It is a sensitive value.',
    'a.fixed': expect.stringContaining('a literal in the module'),
    'a.doubled': 'The module computes it with an expression.',
  });
  expect(read('live/mixed/terragrunt.hcl')).toBe(MIXED(20, 3, 3));
});

test('a merged fix is not taken for a change that has yet to apply', async () => {
  const driftRun = await open();
  await new Ledger(driftRun.context.workspace, 'main').update('Apply', (state) => (state.seen = repo.first));
  const { writtenHashes } = await fix(driftRun, 'live/bare', { 'terraform_data.a': { n: 2 } });
  const scope = { branch: 'main', units: ['live/bare'], partial: false };
  const report = (status) => ({ roots: [{ path: 'live/bare', status, drift: [] }], commit: repo.first });
  await recordDrift(driftRun.context, scope, report('drifted'), writtenHashes);
  repo.commit();
  await recordDrift(driftRun.context, scope, report('unchanged'));

  await fix(driftRun, 'live/bare', { 'terraform_data.a': { n: 3 } });
  expect(read('live/bare/terragrunt.hcl')).toContain('n = 3');
});

test('under Terraform, writes beside merged inputs and one that differs in every plan', async () => {
  const fixes = await fix(await open(), 'live/deep', {
    'terraform_data.a': { a: 2, tags: { Org: 'b', Team: 'b' }, read: 2, turn: 2 },
    'terraform_data.b': { size: 'medium' },
  });

  expect(outcomesOf(fixes, 'live/deep')).toEqual({
    'a.a': 'sizes.a',
    'a.tags.Team': 'tags.Team',
    'a.tags.Org': 'The input tags comes from a shared file, live/tags.hcl.',
    'a.read': 'The input read is set by an expression, from a shared file, live/env.hcl.',
    'a.turn': 'The edit would also change terraform_data.b.',
    'b.size': expect.stringContaining('a literal in the module'),
  });
  expect(read('live/deep/terragrunt.hcl')).toBe(DEEP('{ Team = "b" }, sizes = { a = 2 } '));
});

test('a cancel during the proof leaves no edit', async () => {
  const seen = [];
  const driftRun = await open((step, cancel) => {
    if (step !== 'planning') return;
    seen.push(read('live/bare/terragrunt.hcl'));
    if (seen.length === 2) cancel.abort(new Error('Cancelled.'));
  });
  await expect(fix(driftRun, 'live/bare', { 'terraform_data.a': { n: 2 } })).rejects.toThrow('Cancelled.');
  expect(seen[1]).toBe(`${FILES['live/bare/terragrunt.hcl']}\ninputs = {\n  n = 2\n}\n`);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('plans nothing for a deleted resource, a sensitive value, a generated unit or a file that others share', async () => {
  repo.commit({
    'catalog/one/terragrunt.hcl': unit('${get_repo_root()}/modules//one', ''),
    'live/terragrunt.stack.hcl': 'unit "made" {\n  source = "../catalog/one"\n  path   = "made"\n}\n',
    'live/reader/terragrunt.hcl': unit(
      '../../modules//one',
      'inputs = read_terragrunt_config("../bare/terragrunt.hcl").inputs\n',
    ),
    'live/link/terragrunt.hcl': { link: '../template.hcl' },
    'live/template.hcl': unit('../../modules//one', ''),
    'live/sops/terragrunt.hcl': unit('../../modules//one', 'inputs = { s = sops_decrypt_file("s.yaml") }\n'),
  });
  const steps = [];
  const drift = (more, attribute) => [
    { address: 'terraform_data.a', attributes: [{ path: ['input', 'n'], was: 1, live: 2, ...attribute }], ...more },
  ];
  const found = {
    'live/app': drift({ deleted: true, attributes: [] }),
    'live/mixed': drift({}, { sensitive: true }),
    'live/.terragrunt-stack/made': [...drift(), ...drift({ deleted: true, attributes: [] })],
    ...Object.fromEntries(['bare', 'link', 'sops'].map((name) => [`live/${name}`, drift()])),
  };
  const drifted = new Map(Object.entries(found).map(([name, each]) => [name, { drift: each }]));
  const fixes = await fixDrift(await open((step) => steps.push(step)), drifted);

  expect(Object.fromEntries([...fixes.outcomes].map(([name, [{ reason }]]) => [name, reason]))).toEqual({
    'live/app': expect.stringContaining('a deleted resource'),
    'live/mixed': 'It is a sensitive value.',
    'live/.terragrunt-stack/made': 'It is a generated unit. Edit its stack file, live/terragrunt.stack.hcl.',
    'live/bare': 'live/bare/terragrunt.hcl is a shared file: it also configures live/reader.',
    'live/link': "The unit's file is a link to a shared file, live/template.hcl.",
    'live/sops': expect.stringContaining('sops'),
  });
  expect(fixes.outcomes.get('live/.terragrunt-stack/made')[1].reason).toMatch(/deleted.*live\/terragrunt\.stack\.hcl/);
  expect(filesOf(fixes)).toEqual([]);
  expect(steps).toEqual([]);
});
