// A unit's variables, arguments and retries have the effect that they have under plain Terragrunt.
import fs from 'node:fs';
import path from 'node:path';
import { BOX, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { drive, hook, kinds, live, spyOn, valueOf } from './drive.js';
import { encryption } from './encryption.js';

const extra = (name, commands, body) =>
  `extra_arguments "${name}" {\n commands = ${JSON.stringify(commands)}\n ${body}\n}\n`;
const textOf = (repo, name) => fs.readFileSync(path.join(repo.home, name), 'utf8');
const causes = (results) => Object.values(kinds(results));

const SCRIPTED = `${BOX}
variable "name" {}
variable "size" { default = "default" }
variable "node-list" { type = list(string) }
variable "token" {
  ephemeral = true
  default   = "default"
}
resource "terraform_data" "script" {
  input = var.size
  provisioner "local-exec" {
    interpreter = ["bash", "-c"]
    command     = "printenv TF_VAR_value TF_VAR_size TF_VAR_node-list TF_VAR_job TOKEN >$HOME/$TF_VAR_name"
    environment = { TOKEN = var.token }
  }
  provisioner "local-exec" {
    when    = destroy
    command = "echo destroyed $TF_VAR_size $TF_VAR_job $ACCOUNT >>$HOME/$TF_VAR_name"
  }
}
output "size" { value = var.size }
`;

test('provisioners see the inputs and the variables of the job in another checkout, and a destroy its own hooks', async () => {
  const scripted = (binary) =>
    unit('uuid()', {
      module: 'scripted',
      inputs: `name = "${binary}"\n size = "input"\n node-list = [uuid(), "a&b"]`,
      extra: `terraform_binary = "${binary}"`,
      terraform: [
        extra('vars', ['plan', 'apply', 'destroy'], `arguments = ["-var", "size=it's set", "-var=token=given"]`),
        extra('account', ['plan', 'apply'], 'env_vars = { ACCOUNT = "prod" }'),
        extra('gone', ['destroy'], 'env_vars = { TF_VAR_job = "for-destroy" }'),
        hook('before', ['apply', 'destroy'], 'echo $TG_CTX_COMMAND >>$HOME/$TF_VAR_name-hooks'),
      ].join('\n'),
    });
  const names = ['tofu', 'terraform'];
  const repo = new Repo({
    'modules/scripted/main.tf': SCRIPTED,
    ...live(Object.fromEntries(names.map((name) => [name, scripted(name)]))),
  }).withOrigin();
  repo.env.TF_VAR_job = 'job';
  const first = await drive(repo);
  const planned = await first.plan(names);
  const second = await drive(repo.clone());
  expect(causes(await second.apply(names, first.plans))).toEqual(['applied', 'applied']);
  for (const name of names) {
    const [id] = planned[name].plan.variables['node-list'].value;
    const seen = [valueOf(planned[name]), 'input', `["${id}","a\\u0026b"]`, 'job', 'given'];
    expect(textOf(repo, name).trimEnd().split('\n')).toEqual(seen);
    expect(planned[name].plan.output_changes.size.after).toBe("it's set");
  }

  await second.plan(names, 'destroy');
  expect(textOf(repo, 'tofu-hooks')).toBe('apply\n');
  expect(causes(await second.apply(names))).toEqual(['applied', 'applied']);
  for (const name of names) {
    expect(textOf(repo, name)).toMatch(/\ndestroyed input for-destroy prod\n$/);
    expect(textOf(repo, `${name}-hooks`)).toBe('apply\ndestroy\n');
    expect(repo.kept(`live/${name}`)).toBeUndefined();
  }
});

const SEALED = `${BOX}
variable "stage" {}
variable "states" {}
variable "passphrase" { sensitive = true }
terraform {
  backend "local" { path = "\${var.states}/\${var.stage}.json" }
}
${encryption(['state', 'plan'], 'var.passphrase')}`;

test.each([
  ['OpenTofu', 'tofu'],
  ['an older OpenTofu', process.env.OLDER_TOFU],
])('%s reads a state whose backend and key come from a var file and TF_CLI_ARGS', async (_, binary) => {
  const commands = ['init', 'plan', 'apply', 'output'];
  const repo = new Repo({
    'modules/sealed/main.tf': SEALED,
    'live/key.tfvars': 'passphrase = "it\'s sixteen letters long"\n',
    ...live({
      up: `terraform {
  source = "\${get_repo_root()}/modules//sealed"
  ${extra('key', commands, 'required_var_files = ["${get_repo_root()}/live/key.tfvars"]')}
}
inputs = { value = "up", states = get_env("STATES") }`,
      down: unit('dependency.up.outputs.value', { reads: ['up'] }),
    }),
  }).withOrigin();
  repo.env.TG_TF_PATH = binary;
  const env = { TF_CLI_ARGS: `-var "stage=my stage"` };
  const first = await drive(repo, { env });
  expect(causes(await first.plan(['up']))).toEqual(['planned']);
  const second = await drive(repo.clone(), { env });
  const { up } = await second.apply(['up'], first.plans);
  expect(up).toMatchObject({ kind: 'applied', log: expect.stringContaining('Apply complete!') });
  // The releases differ only in how they apply.
  if (binary !== 'tofu') return;
  expect((await (await drive(repo, { env })).locate(['up'])).up).toMatchObject({
    address: expect.stringContaining('/my stage.json'),
    resources: 1,
  });
  const reader = await drive(repo, { env: { TF_CLI_ARGS_init: env.TF_CLI_ARGS, TF_CLI_ARGS_output: env.TF_CLI_ARGS } });
  expect(valueOf((await reader.preview(['down'])).down)).toBe('up');
});

test('what is given to apply alone is planned, in any spelling, and a partial apply is refused', async () => {
  const given = (name, words, commands = ['plan', 'apply']) =>
    unit('"input"', { terraform: extra('env', commands, `env_vars = { ${name} = ${JSON.stringify(words)} }`) });
  const units = {
    ordered: unit('"input"', {
      terraform:
        extra('z', ['plan', 'apply'], 'arguments = ["-var=value=first"]') +
        extra('a', ['apply'], 'optional_var_files = ["${get_terragrunt_dir()}/apply.tfvars", "absent.tfvars"]'),
    }),
    variable: given('TF_VAR_value', 'for apply', ['apply']),
    quoted: given('TF_CLI_ARGS_apply', `-auto-approve -json --var value=a\\ "b -target \\""'\\c' tfplan`, ['apply']),
    copied: unit('"input"', {
      terraform:
        extra('env', ['plan'], `env_vars = { TF_CLI_ARGS_plan = "-out 'my plan' -json" }`) +
        hook('after', ['plan'], 'test -s "my plan"'),
    }),
    targeted: unit('1', { terraform: extra('only', ['apply'], 'arguments = ["-target", "terraform_data.box"]') }),
    destroying: given('TF_CLI_ARGS_plan', '--destroy=1'),
    unclosed: given('TF_CLI_ARGS_plan', '-var "value=a'),
  };
  const repo = new Repo({ ...live(units), 'live/ordered/apply.tfvars': 'value = "last"\n' });
  const run = await drive(repo);
  expect(kinds(await run.plan(Object.keys(units)))).toEqual({
    ordered: 'planned',
    variable: 'planned',
    quoted: 'planned',
    copied: 'planned',
    targeted: expect.stringContaining('The apply was given -target=terraform_data.box'),
    destroying: expect.stringContaining('The plan was given -destroy=1'),
    unclosed: expect.stringContaining('TF_CLI_ARGS_plan has a quote that is not closed'),
  });
  const names = ['ordered', 'variable', 'quoted'];
  expect(causes(await run.apply(names))).toEqual(['applied', 'applied', 'applied']);
  expect(repo.keptIn('live', ...names)).toEqual({ ordered: 'last', variable: 'for apply', quoted: 'a b -target "\\c' });
});

test('a retry applies the saved plan only while it fits the state, and keeps the first error', async () => {
  const retry =
    'errors {\n retry "all" {\n retryable_errors = [".*"]\n max_attempts = 3\n sleep_interval_sec = 1\n }\n}';
  const once = 'test -e $HOME/hooked || { touch $HOME/hooked; exit 1; }';
  const units = {
    half: unit('1', { module: 'half', extra: retry }),
    early: unit('1', { extra: retry }),
    hooked: unit('1', { extra: retry, terraform: hook('after', ['apply'], once) }),
    hopeless: unit('1', { extra: retry, terraform: hook('after', ['apply'], 'exit 1') }),
    ignored: unit('1', {
      extra: 'errors {\n ignore "all" { ignorable_errors = [".*"] }\n}',
      terraform: hook('after', ['apply'], 'exit 1'),
    }),
  };
  const repo = new Repo({
    'modules/half/main.tf': `${BOX}resource "terraform_data" "late" {\n provisioner "local-exec" { command = "exit 7" }\n}\n`,
    ...live(units),
  });
  const busy = `[[ $1 != apply || $PWD != */early/* ]] || ! mkdir $HOME/busy || { echo 'Error: busy' >&2; exit 1; }`;
  const calls = spyOn(repo, 'tofu', busy);
  const run = await drive(repo);
  await run.plan(Object.keys(units));
  const results = await run.apply(Object.keys(units));
  expect(kinds(results)).toEqual({
    half: expect.stringMatching(/asked for a retry[^]*exit status 7/),
    early: 'applied',
    hooked: 'applied',
    hopeless: expect.stringContaining('The binary applied the plan, but'),
    ignored: 'applied',
  });
  expect(results.half.cause + results.half.log).not.toContain('Saved plan is stale');
  expect(results.half.stale).toBeUndefined();
  expect(results.ignored.warning).toContain('A hook failed');
  const applies = (name) => calls().filter((call) => call.startsWith(`${name} apply`)).length;
  expect({ half: applies('half'), early: applies('early'), hooked: applies('hooked') }).toEqual({
    half: 2,
    early: 2,
    hooked: 1,
  });
});
