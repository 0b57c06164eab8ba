import { BOX, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { drive, hook, kinds, live } from './drive.js';

const SENSITIVE = 'variable "pin" { sensitive = true }\n';
const CHILD = `
variable "pin" { sensitive = true }
variable "code" { sensitive = true }
variable "fallback" {
  sensitive = true
  default   = "canary-child-default"
}
variable "size" {}
resource "terraform_data" "checked" {
  lifecycle {
    precondition {
      condition     = var.size == "large"
      error_message = nonsensitive("\${var.size} will not do for \${var.pin} \${var.code} \${var.fallback}")
    }
  }
}`;
const PARENT = `
variable "value" { type = any }
locals { doors = { front = var.value } }
module "child" {
  for_each = local.doors
  source   = "../child"
  pin      = each.value.pin
  size     = each.value.size
  code     = "canary-\${"literal"}"
}`;
const varFile = (file, commands = '["plan"]') =>
  `extra_arguments "files" {\n commands = ${commands}\n required_var_files = ["\${get_repo_root()}/${file}"]\n}\n`;
const prints = (text) => hook('before', ['init'], `${text} >&2; false`);

test('a unit that fails shows no secret of a child module, of a var file or of a file that is not UTF-8', async () => {
  const remote = new Repo({
    'sound/main.tf': SENSITIVE,
    'fleeting/main.tf': 'variable "pin" {\n ephemeral = true\n default = ""\n}\n',
    'latin/main.tf': Buffer.from(`# café\n${SENSITIVE}locals { number = tonumber(var.pin) }\nunknown {}\n`, 'latin1'),
  });
  const repo = new Repo({
    'terragucci.yml': `env:\n  live/flagged:\n    TF_CLI_ARGS_plan: -var-file '../../../../../../vars/with space.tfvars'\n`,
    'modules/child/main.tf': CHILD,
    'modules/parent/main.tf': PARENT,
    'modules/pinned/main.tf': BOX + SENSITIVE,
    'vars/step.tfvars': 'pin = "canary-step"\n',
    'vars/outside.tfvars': 'pin = "canary-outside"\n',
    'vars/fetched.tfvars': 'pin = "canary-fetched"\n',
    'vars/with space.tfvars': 'pin = "canary-flagged"\n',
    'vars/broken.tfvars': 'pin = "canary-broken\n',
    'vars/wide.tfvars': Buffer.from('\ufeffpin = "canary-wide"\r\n', 'utf16le'),
    ...live({
      parent: unit('{ pin = "canary-child", size = "small" }', { module: 'parent' }),
      outside: unit('1', {
        module: 'pinned',
        terraform: varFile('vars/outside.tfvars') + prints('cat ${get_repo_root()}/vars/outside.tfvars'),
      }),
      flagged: unit('1', { module: 'pinned', terraform: prints('cat ${get_repo_root()}/vars/with*') }),
      fetched: `terraform {\n source = "git::file://${remote.dir}//sound"\n${varFile('vars/fetched.tfvars')}${prints('cat ${get_repo_root()}/vars/fetched.tfvars')}\n}`,
      latin: `terraform { source = "git::file://${remote.dir}//latin" }\ninputs = { pin = "canary-latin" }`,
      fleeting: `terraform { source = "git::file://${remote.dir}//fleeting" }\ninputs = { pin = "canary-fleeting" }`,
      stepped: unit('1', { module: 'pinned', terraform: varFile('vars/step.tfvars') }),
      broken: unit('1', { module: 'pinned', terraform: varFile('vars/broken.tfvars') }),
      wide: unit('1', { module: 'pinned', terraform: varFile('vars/wide.tfvars') }),
    }),
  });
  const run = await drive(repo);
  const results = await run.plan(['parent', 'outside', 'flagged', 'fetched', 'latin', 'broken', 'wide', 'fleeting']);
  const printed = expect.stringContaining('pin = "(sensitive)"');
  expect(kinds(results)).toEqual({
    parent: expect.stringContaining('small will not do for (sensitive) (sensitive) (sensitive)'),
    fleeting: 'planned',
    outside: printed,
    flagged: printed,
    fetched: printed,
    latin: expect.stringContaining('main.tf is not valid UTF-8'),
    broken: expect.stringContaining('broken.tfvars has a syntax error'),
    wide: expect.stringContaining('wide.tfvars is not valid UTF-8'),
  });
  await run.driver.collectSecrets('live/stepped');
  const text = ['canary-fleeting canary-step', ...Object.values(results).flatMap(({ cause, log }) => [cause, log])];
  expect(run.secrets.redact(text.join('\n')).replaceAll('\0', '')).not.toContain('canary-');
});
