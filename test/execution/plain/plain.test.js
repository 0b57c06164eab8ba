import fs from 'node:fs';
import path from 'node:path';
import { approve } from '../../support/approvals.js';
import { aws } from '../../support/aws.js';
import { scratch } from '../../support/repo.js';
import { drive } from '../driver/drive.js';
import { backend, box, keptIn, plainRepo, reads, root, stateOf, statuses } from './roots.js';

const SECRET = 'hunter2-of-the-network';
const NET = (value) =>
  root('envs/net', `${box(`"${value}"`)}output "key" {\n  value = "${SECRET}"\n  sensitive = true\n}\n`);
const READER =
  reads('net', stateOf('envs/net')) +
  box('"${data.terraform_remote_state.net.outputs.value}>app"') +
  'resource "terraform_data" "leak" { input = data.terraform_remote_state.net.outputs.key }\n';

test('roots that read each other roll out and are destroyed, with no Terragrunt', async () => {
  const repo = plainRepo({ 'terragucci.yml': 'gate: on-destroy', ...NET('net'), ...root('envs/app', READER) });
  const first = await repo.cli('plan', '--all', '--json');
  expect(statuses(first)).toEqual({ 'envs/net': 'changes', 'envs/app': 'deferred' });
  expect(first.root('envs/app').cause).toMatch(/state of envs\/net .* once wave 1 has applied/);
  expect(fs.existsSync(`${repo.env.STATES}/envs/net/state.json`)).toBe(false);

  repo.calls();
  const applied = await repo.cli('apply', '--all', '--json');
  expect(applied.code).toBe(0);
  expect(repo.kept('envs/app')).toBe('net>app');
  expect(repo.calls().filter((call) => /-version|init/.test(call))).toEqual([
    'tofu -version infra',
    'tofu init net',
    'tofu init app',
  ]);
  expect(repo.git('status', '--porcelain')).toBe('');

  // The upstream is not reached, so only its state tells what is secret.
  repo.write(root('envs/app', READER.replace('"leak"', '"renamed"')));
  const reader = await repo.cli('plan', '--base', 'HEAD', '--json');
  expect(reader.report.roots).toMatchObject([{ status: 'changes', reads: [{ path: 'envs/net', source: 'applied' }] }]);
  expect(applied.text + reader.text).not.toContain(SECRET);

  repo.commit({ 'envs/app': null });
  const { code, held } = await repo.cli('apply', '--json');
  expect({ code, roots: held.roots }).toEqual({ code: 3, roots: ['envs/app'] });
  approve(repo, held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('envs/net')).toBe('net');
  expect(repo.kept('envs/app')).toBeUndefined();
});

test('the entries of one directory share an init, and keep their workspaces, variables and files apart', async () => {
  const code = `${backend()}variable "size" {}\n${box('"${terraform.workspace}:${var.size}"')}`;
  const zip = `terraform {
  required_providers { archive = { source = "registry.terraform.io/hashicorp/archive" } }
}
data "archive_file" "code" {
  type = "zip"
  output_path = "code.zip"
  source_content = var.size
  source_content_filename = "size"
}
resource "terraform_data" "upload" {
  input = data.archive_file.code.output_sha
  provisioner "local-exec" { command = "cp code.zip \${terraform.workspace}.zip" }
}`;
  const config = `gate: never
env: { "app:c": { TF_VAR_size: tiny } }
steps: [{ after: init, roots: ["app:a"], run: 'test -d .terraform/providers && echo "step $TF_WORKSPACE" >>"$HOME/calls"' }]
projects:
  - { path: app, name: a, binary: terraform, workspace: a, var_files: ["my vars/a.tfvars"] }
  - { path: app, name: b, binary: terraform, workspace: b, var_files: ["my vars/a.tfvars", b.tfvars] }
  - { path: app, name: c, binary: terraform }
`;
  const repo = plainRepo(
    {
      'terragucci.yml': config,
      // No root needs these.
      '.terragrunt-version': '0.1.0',
      '.opentofu-version': '1.0.0',
      'app/main.tf': code,
      'app/zip.tf': zip,
      'app/ignored.tofu': 'output "value" { value = "twice" }',
      'app/my vars/a.tfvars': 'size = "small"',
      'app/b.tfvars': 'size = "large"',
    },
    ['terraform', 'tofu', 'terragrunt'],
  );
  const applied = await repo.cli('apply', '--all', '--json');
  expect(statuses(applied)).toEqual({ 'app:a': 'applied', 'app:b': 'applied', 'app:c': 'applied' });
  expect(repo.calls().filter((call) => !/^terraform (plan|show|apply|state)/.test(call))).toEqual([
    'terraform -version infra',
    'terraform init app',
    'step a',
  ]);
  const files = [
    'terraform.tfstate.d/a/terraform.tfstate',
    'terraform.tfstate.d/b/terraform.tfstate',
    'terraform.tfstate',
  ];
  expect(files.map((file) => keptIn(repo, `app/${file}`))).toEqual(['a:small', 'b:large', 'default:tiny']);
  const zipped = ['a', 'b', 'default'].map((name) => repo.run('unzip', '-p', `app/${name}.zip`));
  expect(zipped).toEqual(['small', 'large', 'tiny']);

  // A fresh runner, and a workspace that was selected by hand.
  repo.write({ 'app/.terraform': null, 'app/.terraform/environment': 'b' });
  const drift = await repo.cli('drift', '--json');
  expect(drift.code).toBe(0);
  expect(Object.values(statuses(drift))).toEqual(['unchanged', 'unchanged', 'unchanged']);
  expect(fs.readFileSync(`${repo.dir}/app/.terraform/environment`, 'utf8')).toBe('b');
});

test('a deleted root is destroyed in the state that lay beside its code, and not without it', async () => {
  const files = { 'a/main.tf': backend() + box('"a"'), 'b/main.tf': backend() + box('"b"') };
  const repo = plainRepo({ 'terragucci.yml': 'gate: never', ...files });
  await repo.cli('apply', '--all');
  const aside = path.join(scratch(), 'state');
  fs.renameSync(`${repo.dir}/a/terraform.tfstate`, aside);
  repo.commit({ 'a/main.tf': null });
  const refused = await repo.cli('apply', '--json');
  expect(refused.code).toBe(1);
  expect(refused.root('a').cause).toEqual(expect.stringContaining('at a/terraform.tfstate'));

  fs.renameSync(aside, `${repo.dir}/a/terraform.tfstate`);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(keptIn(repo, 'a/terraform.tfstate')).toBeUndefined();
  expect(keptIn(repo, 'b/terraform.tfstate')).toBe('b');
});

test('a backend that is made of variables gets an init for each entry, and a state that it leaves is refused', async () => {
  const entry = (name) => `- { path: a, name: ${name}, var_files: ["${name}'s.tfvars"] }\n`;
  const repo = plainRepo({
    'terragucci.yml': `gate: never\nprojects:\n${entry('x')}${entry('y')}`,
    'a/main.tf': `variable "stage" {}\n${backend('path = "${var.stage}.tfstate"')}${box('var.stage')}`,
    "a/x's.tfvars": 'stage = "x"',
    "a/y's.tfvars": 'stage = "y"',
  });
  expect((await repo.cli('apply', '--all')).text).not.toContain('was not read');
  expect(keptIn(repo, 'a/x.tfstate')).toBe('x');
  expect(keptIn(repo, 'a/y.tfstate')).toBe('y');

  fs.renameSync(`${repo.dir}/a/x.tfstate`, `${repo.dir}/a/terraform.tfstate`);
  const left = await (await drive(repo)).driver.preview({ paths: ['a:x'], action: 'apply' }, new Map());
  expect(left.get('a:x').cause).toContain('a local state that its backend no longer names');
  expect(keptIn(repo, 'a/terraform.tfstate')).toBe('x');
  expect(fs.existsSync(`${repo.dir}/a/x.tfstate`)).toBe(false);
});

test('a saved plan applies in another checkout, unless its upstream has moved', async () => {
  const repo = plainRepo({ ...NET('net'), ...root('envs/app', READER) }).withOrigin();
  const roll = async ({ driver }, name, plans = scratch()) => {
    await driver.plan({ paths: [name], action: 'apply' }, plans);
    return driver.apply([name], plans);
  };
  const here = await drive(repo);
  const early = await here.driver.preview({ paths: ['envs/app'], action: 'apply' }, new Map());
  expect(early.get('envs/app')).toMatchObject({ kind: 'deferred', cause: expect.stringContaining('no state yet') });
  await roll(here, 'envs/net');
  await here.driver.plan({ paths: ['envs/app'], action: 'apply' }, here.plans);

  const other = repo.clone();
  fs.symlinkSync(repo.env.STATES, path.join(other.dir, '../states'));
  const there = await drive(other);
  expect((await there.driver.apply(['envs/app'], here.plans)).get('envs/app').kind).toBe('applied');

  const later = await drive(repo);
  await later.driver.plan({ paths: ['envs/app'], action: 'apply' }, later.plans);
  repo.write(NET('moved'));
  await roll(later, 'envs/net');
  await expect((await drive(repo)).restore(later.plans)).rejects.toThrow(/reads of envs\/net have changed/);
  expect(repo.kept('envs/app')).toBe('net>app');
});

test('a preview of a new workspace writes nothing to the bucket', async () => {
  const cloud = await aws();
  const skips = ['credentials_validation', 'requesting_account_id', 'metadata_api_check'].map(
    (it) => `skip_${it} = true`,
  );
  const settings = ['bucket = "states"', 'key = "app"', 'use_path_style = true', ...skips].join('\n');
  const names = ['one', 'two'];
  const repo = plainRepo(
    {
      'terragucci.yml': `projects:\n${names.map((name) => `- { path: app, name: ${name}, workspace: ${name} }\n`).join('')}`,
      'app/main.tf': backend(settings, 's3') + box('terraform.workspace'),
    },
    ['tofu'],
  );
  Object.assign(repo.env, cloud.env);
  const { driver, plans } = await drive(repo);
  await driver.plan({ paths: ['app:one'], action: 'apply' }, plans);
  await driver.apply(['app:one'], plans);
  expect(await cloud.kept('env:/one/app')).toBe('one');

  cloud.forget();
  const previews = await (
    await drive(repo)
  ).driver.preview({ paths: ['app:one', 'app:two'], action: 'apply' }, new Map());
  expect(
    [...previews.values()].map(({ address, plan }) => ({ address, actions: plan.output_changes.value.actions })),
  ).toEqual([
    { address: 's3://states/env:/one/app', actions: ['no-op'] },
    { address: 's3://states/env:/two/app', actions: ['create'] },
  ]);
  expect(cloud.calls.filter(({ method }) => !['GET', 'HEAD'].includes(method))).toEqual([]);
});

test('a wrong release of the binary is refused before anything runs', async () => {
  const config = 'version: { "envs/net": 1.14.9 }\nprojects: [{ path: envs/net, binary: terraform }]';
  const repo = plainRepo({ 'terragucci.yml': config, ...NET('net') }, ['terraform']);
  const { code, text } = await repo.cli('apply', '--all');
  expect({ code, text }).toEqual({
    code: 1,
    text: expect.stringMatching(/envs\/net cannot run\. terraform is version .* pins 1\.14\.9/),
  });
  expect(repo.calls()).toEqual(['terraform -version infra']);
});

test('the steps of one job ask a tool its version once', async () => {
  const repo = plainRepo(NET('net'));
  Object.assign(repo.env, { GITHUB_ACTIONS: 'true', RUNNER_TEMP: scratch() });
  for (const step of [1, 2]) expect({ step, code: (await repo.cli('plan', '--all')).code }).toEqual({ step, code: 0 });
  expect(repo.calls().filter((call) => call.includes('-version'))).toHaveLength(1);
});
