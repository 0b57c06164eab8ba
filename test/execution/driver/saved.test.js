import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../src/lib/errors.js';
import { BOX, unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';
import { withStates } from '../../support/states.js';
import { drive, hook, kinds, live, valueOf } from './drive.js';
import { encryption } from './encryption.js';

const PACKED = `terraform {
  required_providers {
    archive = { source = "registry.terraform.io/hashicorp/archive" }
  }
}
variable "value" {}
variable "password" { sensitive = true }
data "archive_file" "code" {
  type        = "zip"
  output_path = "\${path.module}/build/code.zip"
  source {
    filename = "main.py"
    content  = var.value
  }
}
resource "terraform_data" "box" {
  input            = var.value
  triggers_replace = [filesha256("hook.bin"), "beside.bin"]
  provisioner "local-exec" { command = "cp build/code.zip hook.bin $UNIT/beside.bin $STATES/" }
}
output "value" { value = var.value }
`;
const BUILD = 'echo $$ > hook.bin; echo $$ > "$UNIT/beside.bin"';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

let repo, first, planned;
beforeAll(async () => {
  const env = 'extra_arguments "unit" {\n commands = ["plan", "apply"]\n env_vars = { UNIT = get_terragrunt_dir() }\n}';
  repo = new Repo({
    'modules/packed/main.tf': PACKED,
    ...live({
      up: unit('"up"'),
      app: unit('uuid()', {
        module: 'packed',
        inputs: 'password = "swordfish-1893"',
        terraform: `${env}\n${hook('before', ['plan', 'apply'], BUILD)}`,
      }),
      reader: unit('dependency.up.outputs.value', { reads: ['up'] }),
    }),
  }).withOrigin();
  withStates(repo, { up: 'up' });
  first = await drive(repo);
  planned = await first.plan(['app', 'reader']);
});

/** A copy of the saved plans whose index `edit` has changed, with the index's hash mended. */
function copyOfPlans(edit = () => undefined) {
  const copy = scratch();
  fs.cpSync(first.plans, copy, { recursive: true });
  const index = JSON.parse(fs.readFileSync(`${copy}/plans.json`, 'utf8'));
  edit(index.contents, index, copy);
  fs.writeFileSync(`${copy}/plans.json`, JSON.stringify({ ...index, sha256: sha256(JSON.stringify(index.contents)) }));
  return copy;
}

test('a changed, missing or foreign file is refused', async () => {
  const { restore } = await drive(repo);
  const edits = {
    'has changed': ({ units }, _, copy) => fs.appendFileSync(`${copy}/files/${units[0].plan}`, 'x'),
    'is missing': ({ units }, _, copy) => fs.rmSync(`${copy}/files/${units[0].lock}`),
    'format 2': (_, index) => (index.format = 2),
    'plans.json has changed': ({ files }) => (files[0].path = '../outside'),
  };
  for (const [message, edit] of Object.entries(edits)) {
    const refused = restore(copyOfPlans(edit));
    await expect(refused).rejects.toThrow(message);
    await expect(refused).rejects.toBeInstanceOf(UserError);
  }
  await expect(restore(scratch())).rejects.toThrow('plans.json is missing');
});

test('another runner applies the very plans, with the files that planning made', async () => {
  const built = fs.readFileSync(path.join(repo.dir, 'live/app/beside.bin'), 'utf8');
  const second = await drive(repo.clone());
  const plans = copyOfPlans(({ units }) => (units[0].json = units[1].json));
  const restored = await second.restore(plans);
  expect(valueOf(restored.app)).toBe(valueOf(planned.app));
  const spelled = (result) => ({ ...result, json: JSON.parse(result.json()) });
  // The directories are those of the process that planned.
  const elsewhere = { workingDirectory: undefined, dataDirectory: undefined };
  expect(spelled(restored.reader)).toEqual({ ...spelled(planned.reader), ...elsewhere });
  expect(second.secrets.redact('swordfish-1893')).toBe('(sensitive)');

  expect(kinds(await second.apply(['app'], plans))).toEqual({ app: 'applied' });
  expect(repo.kept('live/app')).toBe(valueOf(planned.app));
  const delivered = (name) => fs.readFileSync(path.join(repo.env.STATES, name), 'utf8');
  expect(delivered('hook.bin')).toEqual(built);
  expect(delivered('beside.bin')).toEqual(built);
  expect(delivered('code.zip')).toContain('main.py');
  expect((await second.apply(['app'], plans)).app.stale).toBe(true);
});

test('plans are refused once an output that they read has changed', async () => {
  withStates(repo, { up: 'other' });
  await expect((await drive(repo)).restore(first.plans)).rejects.toThrow('reads of live/up have changed');
});

test('plans are refused once an output has changed in a stack that they read as a whole', async () => {
  const stacked = new Repo({
    'templates/box/terragrunt.hcl': unit('"old"'),
    'live/shop/terragrunt.stack.hcl': 'unit "db" {\n source = "${get_repo_root()}/templates/box"\n path = "db"\n}\n',
    ...live({ reader: unit('dependency.shop.outputs.db.value', { reads: ['shop'] }) }),
  });
  stacked.env.TG_EXPERIMENT = 'stack-dependencies';
  const run = await drive(stacked);
  const db = 'shop/.terragrunt-stack/db';
  withStates(stacked, { [db]: 'old' });
  expect(valueOf((await run.plan(['reader'])).reader)).toBe('old');
  expect(valueOf((await (await drive(stacked)).restore(run.plans)).reader)).toBe('old');
  withStates(stacked, { [db]: 'new' });
  await expect((await drive(stacked)).restore(run.plans)).rejects.toThrow('.terragrunt-stack/db have changed');
});

test('a plan that names its checkout is refused in another', async () => {
  const bound = new Repo(live({ a: unit('get_terragrunt_dir()') })).withOrigin();
  const run = await drive(bound);
  await run.plan(['a']);
  await expect((await drive(bound.clone())).restore(run.plans)).rejects.toThrow('names a path in the checkout');
});

test('a plan that OpenTofu encrypts with a variable applies', async () => {
  const sealed = new Repo({
    'modules/sealed/main.tf': `${BOX}variable "passphrase" { sensitive = true }\n${encryption(['plan'], 'var.passphrase')}`,
    ...live({ a: unit('uuid()', { module: 'sealed', inputs: 'passphrase = "it\'s sixteen letters long"' }) }),
  });
  const run = await drive(sealed);
  const { a } = await run.plan(['a']);
  expect(kinds(await run.apply(['a']))).toEqual({ a: 'applied' });
  expect(sealed.kept('live/a')).toBe(valueOf(a));
});
