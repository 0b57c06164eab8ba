import { BOX, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { drive, hook, kinds, live } from './drive.js';

const LEAKS = `${BOX}
variable "password" { sensitive = true }
locals { number = tonumber(var.value) }
`;

test('what failing units and an apply print is known as secret before it is handed out', async () => {
  const repo = new Repo({
    'terragucci.yml': 'redact: ["*_pin"]\n',
    'modules/leaks/main.tf': LEAKS,
    'modules/mistyped/main.tf': 'variable "password" { sensitive = true }\nunknown {}\n',
    'modules/up/main.tf': 'output "key" {\n value = "canary-upstream"\n sensitive = true\n}\n',
    'modules/http/main.tf': 'terraform {\n backend "http" {}\n}\n',
    'modules/born/main.tf': `${BOX}output "born" {\n value = terraform_data.box.id\n sensitive = true\n}\n`,
    'modules/default/main.tf': 'variable "pin" {\n sensitive = true\n type = number\n default = "canary-default"\n}\n',
    'live/sealed/secrets.json': '{}',
    'live/secret.vars': 'password = { user = "canary-var-file" }\n',
    ...live({
      up: unit('1', { module: 'up' }),
      variable: unit('"canary-variable"', { module: 'leaks', inputs: 'password = "canary-variable"' }),
      matched: unit('"canary-matched"', {
        module: 'leaks',
        inputs: 'password = "unused"\n door_pin = "canary-matched"',
      }),
      upstream: unit('dependency.up.outputs.key', { module: 'leaks', reads: ['up'], inputs: 'password = "unused"' }),
      hooked: unit('1', {
        module: 'leaks',
        inputs: 'password = "canary-hook"',
        terraform: hook('before', ['init'], 'echo canary-hook >&2; false'),
      }),
      backend:
        'terraform { source = "../../modules/http" }\nremote_state {\n backend = "http"\n config = { address = "no-scheme", password = "canary-backend" }\n}\n',
      sealed: unit('"canary-sops"', {
        module: 'leaks',
        inputs: 'password = "unused"',
        extra: 'locals { all = try(sops_decrypt_file("secrets.json"), "") }',
      }),
      fetched: `terraform { source = "git::file://\${get_repo_root()}//modules/mistyped" }\ninputs = { password = "canary-fetched" }`,
      born: unit('1', { module: 'born' }),
      default: unit('1', { module: 'default' }),
      filed: unit('1', {
        module: 'leaks',
        terraform: `extra_arguments "all" {
          commands  = ["plan"]
          arguments = ["-var-file=\${get_repo_root()}/live/secret.vars", "-var", "door_pin=canary-argument"]
        }`,
      }),
    }),
  });
  repo.run('terragrunt', 'run', '--working-dir', 'live/up', '--', 'apply', '-auto-approve');
  const run = await drive(repo);
  const failing = ['variable', 'matched', 'upstream', 'hooked', 'backend', 'sealed', 'fetched', 'default', 'filed'];
  const results = await run.plan([...failing, 'born']);
  const quoted = expect.stringContaining('cannot convert "(sensitive)" to number');
  expect(kinds(results)).toEqual({
    variable: quoted,
    matched: quoted,
    upstream: quoted,
    hooked: expect.stringContaining('echo (sensitive)'),
    backend: expect.stringContaining('address must be'),
    sealed: expect.stringMatching(/^Error: Invalid function argument\n +on main.tf line \d+\n.*sops/),
    fetched: expect.stringContaining('Unsupported block type'),
    default: expect.stringContaining('default = "(sensitive)"'),
    filed: expect.stringContaining('undeclared variable'),
    born: 'planned',
  });
  const unprinted = 'canary-backend canary-fetched canary-var-file canary-argument';
  expect(run.secrets.redact(`${JSON.stringify(results)} ${unprinted}`)).not.toContain('canary-');

  const { log } = (await run.apply(['born'])).born;
  expect(log).toMatch(/id=[0-9a-f-]{36}/);
  expect(run.secrets.redact(log)).toContain('id=(sensitive)');
});
