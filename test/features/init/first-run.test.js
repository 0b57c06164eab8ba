// What init says would stop the first run.
import { ROOT, unit } from '../../support/hcl.js';
import { Repo, start } from '../../support/repo.js';
import { run, withoutTerragrunt } from './run.js';

/** The lines under a heading of init's text. */
const under = (text, title) =>
  text
    .split('\n\n')
    .find((paragraph) => paragraph.startsWith(title))
    ?.split('\n  ')
    .slice(1) ?? [];
const stops = (text) => under(text, 'These would stop the first run');
const needs = (text) => under(text, 'The workflow has to provide');
const omitted = (text) => under(text, 'These look like root modules');
const starting = (...starts) => starts.map((start) => expect.stringContaining(start));
const BACKEND = 'terraform {\n  backend "gcs" {\n    bucket = "b"\n  }\n}\n';

test('it names each missing variable, refused setting and fault once, and never says that all is well', async () => {
  const repo = new Repo({
    'root.hcl': `locals {\n  both = "\${get_env("STAGE")}\${get_env("ZONE")}"\n  fine = try(get_env("A"), get_env("B", ""))\n}\n${ROOT}`,
    'live/a/terragrunt.hcl': 'skip = false\ninputs = {\n  one = 1\n  key = get_env("API_KEY")\n}\n',
    'live/a/main.tf': 'variable "key" {}\n\nvariable "size" {}\n',
    'live/b/terragrunt.hcl': unit('get_env("GIVEN")'),
    'live/c/terragrunt.hcl': `retryable_errors = [".*"]\n${unit('dependency.b.inputs.value', { reads: ['b'] })}`,
    'live/d/terragrunt.hcl': 'terraform {\n  source = "git@example.com:a/b.git"\n}\ninputs = { a = local.typo }\n',
    'live/e/terragrunt.hcl':
      'terraform {\n  source = "../../gone"\n  extra_arguments "own" {\n    commands = get_terraform_commands_that_need_vars()\n' +
      '    required_var_files = ["${get_terragrunt_dir()}/own.tfvars"]\n  }\n}\n',
    'live/old/terragrunt.hcl': 'skip = true\n',
    'terragucci.yml': 'env: { GIVEN: x }\nterragrunt: { exclude: [live/old] }\n',
  });
  const text = await run(repo, { dryRun: true });
  expect(stops(text)).toEqual(
    starting(
      'live/a/main.tf:3: The variable size has no value.',
      'live/a/terragrunt.hcl:1: Terragrunt 1.0 refuses skip. Use an exclude block',
      'live/a/terragrunt.hcl:4: The environment variable API_KEY is not set.',
      'live/c/terragrunt.hcl:1: Terragrunt 1.0 refuses retryable_errors.',
      'live/c/terragrunt.hcl:15: Terragrunt 1.0 refuses dependency.b.inputs.',
      'live/d/terragrunt.hcl:4: This cannot be evaluated',
      'live/e/terragrunt.hcl:2: The module gone does not exist.',
      'live/e/terragrunt.hcl:5: The var file live/e/own.tfvars does not exist.',
      'root.hcl:2: The environment variable STAGE is not set. Set it in the workflow. (2 units)',
      'root.hcl:2: The environment variable ZONE is not set.',
    ),
  );
  expect(needs(text)).toEqual(
    starting(
      'live/d/terragrunt.hcl:2: A module that is fetched over SSH',
      'root.hcl:8: The environment variable STATES is set in this shell',
    ),
  );
  expect(text).not.toContain(repo.env.STATES);
  expect(text).toContain(
    'Left to do:\n- Mend what would stop the first run, which is listed above: as it is, no unit can run.',
  );
});

test('Terragrunt refuses just the settings that init says it does', async () => {
  const refused = ['skip = true', 'retry_max_attempts = 2', 'retry_sleep_interval_sec = 1', 'inputs {}'];
  const texts = [...refused, 'terraform {\n  sorce = "x"\n}', 'prevent_destroy = true\nerrors {}'];
  const repo = new Repo(Object.fromEntries(texts.map((text, index) => [`live/${index}/terragrunt.hcl`, `${text}\n`])));
  const places = stops(await run(repo, { dryRun: true })).map((line) => line.split(': ')[0]);
  const { stdout } = await start('terragrunt', ['hcl', 'validate', '--json', '--working-dir', 'live'], {
    cwd: repo.dir,
    env: repo.env,
  }).done;
  const theirs = JSON.parse(stdout).map(
    ({ range }) => `${range.filename.slice(repo.dir.length + 1)}:${range.start.line}`,
  );
  expect(places).toEqual(theirs.sort());
  expect(places).toHaveLength(5);
});

test('a stack that cannot be generated hides nothing else', async () => {
  const repo = new Repo({
    'catalog/queue/terragrunt.hcl': unit('values.size'),
    'live/a/terragrunt.hcl': 'skip = true\n',
    'live/shop/terragrunt.stack.hcl':
      'unit "queue" {\n  source = "${get_repo_root()}/catalog/queue"\n  path = "queue"\n  values = { size = get_env("SIZE") }\n}\n',
  });
  const text = await run(repo, { dryRun: true }).catch(({ message }) => message);
  expect(stops(text)).toEqual(
    expect.arrayContaining(
      starting('live/a/terragrunt.hcl:1: ', 'live/shop/terragrunt.stack.hcl:4: The environment variable SIZE'),
    ),
  );
});

test.each([
  ['versions.tf', {}, false],
  ['versions.tf', { '.opentofu-version': '1.12.6\n' }, false],
  ['versions.tf', { '.opentofu-version': '1.11\n' }, true],
  ['versions.tf', { 'terragucci.yml': 'binary: terraform\n' }, true],
  ['versions.tofu', {}, true],
])('an old required_version in %s with %j stops the first run: %s', async (name, files, isStop) => {
  const repo = withoutTerragrunt({
    ...files,
    'live/a/terragrunt.hcl': unit('"a"'),
    [`modules/box/${name}`]: 'terraform {\n  required_version = "~> 1.5.0"\n}\n',
  });
  const text = await run(repo, { dryRun: true });
  expect(text.includes(`modules/box/${name}:2: required_version = "~> 1.5.0" rules out`)).toBe(isStop);
});

test('without Terragrunt it names the log-ins, the old releases and the roots that are left out', async () => {
  const files = {
    'root.hcl': 'locals {\n  id = get_aws_account_id()\n}\nterragrunt_version_constraint = "~> 0.45"\n',
    '.opentofu-version': '# Ours\n1.6.2\n',
    'live/a/terragrunt.hcl': unit('"a"'),
    'modules/box/backend.tf': 'terraform {\n  backend "azurerm" {}\n}\n',
    'bootstrap/main.tf': `# First\n${BACKEND}`,
  };
  const repo = withoutTerragrunt(files);
  const text = await run(repo, { dryRun: true });
  expect(stops(text)).toEqual(
    starting(
      '.opentofu-version:2: OpenTofu 1.6.2 is too old.',
      'root.hcl:4: terragrunt_version_constraint = "~> 0.45" rules out',
    ),
  );
  const azure = 'modules/box/backend.tf:2: The azurerm backend needs a log-in to Azure.';
  expect(needs(text)).toEqual(starting(azure, 'root.hcl:2: get_aws_account_id() needs a log-in to AWS.'));
  expect(omitted(text)).toEqual(starting('bootstrap/main.tf:3: bootstrap has a backend, and no unit uses it.'));

  repo.write({ 'terragucci.yml': 'oidc: { aws: { plan: a, apply: b } }\nprojects: [{ path: bootstrap }]\n' });
  const mended = await run(repo, { dryRun: true });
  expect(needs(mended)).toEqual(starting('bootstrap/main.tf:3: The gcs backend', azure));
  expect(omitted(mended)).toEqual([]);
});

test('plain roots are told of too', async () => {
  const repo = withoutTerragrunt({
    'root.hcl': null,
    'envs/a/main.tf': `${BACKEND}variable "given" {}\nvariable "missing" {}\n`,
    'envs/a/terraform.tfvars': 'given = 1\n',
    'envs/b/main.tf': BACKEND,
    'envs/local/main.tf': 'provider "aws" {\n}\n',
  });
  const text = await run(repo, { dryRun: true });
  expect(stops(text)).toEqual(starting('envs/a/main.tf:7: The variable missing has no value.'));
  expect(omitted(text)).toEqual(starting('envs/local/main.tf:1: envs/local configures a provider and has no backend'));
  expect(text).toContain('as it is, 1 of 2 units cannot run.');
});
