// What Terragrunt and the binary make of the generated text.
import fs from 'node:fs';
import path from 'node:path';
import { configSchema } from '../../../src/config/schema.js';
import { matcher } from '../../../src/core/units/glob.js';
import { generatedText } from '../../../src/features/generate/generated-file.js';
import { Repo } from '../../support/repo.js';
import { INCLUDE } from './estate.js';

const ODD = 'a ${b} $${c} %{ if d } "e" \\n\nEOF\nEOT\n\té 🙂 $';

function repoWith(generate, units, files = {}) {
  const repo = new Repo({
    'terragucci.hcl': generatedText(configSchema.parse({ generate }).generate),
    ...Object.fromEntries(units.map((unit) => [`${unit}/terragrunt.hcl`, INCLUDE])),
    ...files,
  });
  repo.run('terragrunt', 'hcl', 'fmt', '--check', '--file', 'terragucci.hcl');
  return repo;
}

/** The settings of each unit's backend, in one process. */
function backendsOf(repo, units) {
  const lines = units.map((unit) => `"${unit}" = read_terragrunt_config("../${unit}").remote_state.config`);
  repo.write({ 'reader/terragrunt.hcl': `inputs = {\n${lines.join('\n')}\n}\n` });
  return JSON.parse(repo.run('terragrunt', 'render', '--json', '--working-dir', 'reader')).inputs;
}

test('Terragrunt gives each unit the first override whose glob matches it', () => {
  const globs = [
    ...['live/a (old)', 'é *', 'live/{dev,qa}/*', 'live/prod/**/db', 'live/prod/**', '**/.terragrunt-stack/?'],
    ...['live/b (old)/**', 'live/c[1]/**'],
    ...['x.y/[a-c]*/', './one', '*/*/**', '!live/**'],
  ];
  const units = [
    ...['live/a (old)', 'é 1', 'live/dev/a', 'live/dev/a/b', 'live/prod', 'live/prod/db', 'live/prod/x/y/db'],
    ...['live/b (old)/db', 'live/b old/db', 'live/c[1]/db'],
    ...['live/production', 's/.terragrunt-stack/a', 's/.terragrunt-stack/ab', 'x.y/b1', 'xxy/b1', 'one', 'live'],
  ];
  const roots = Object.fromEntries(globs.map((glob) => [glob, { backend: { s3: { bucket: glob } } }]));
  const found = backendsOf(repoWith({ backend: { s3: { bucket: 'rest' } }, roots }, units), units);
  const expected = (unit) => globs.find((glob) => matcher([glob])(unit)) ?? 'rest';
  expect(new Set(units.map(expected)).size).toBe(globs.length + 1);
  expect(found).toEqual(
    Object.fromEntries(units.map((unit) => [unit, { bucket: expected(unit), key: `${unit}/terraform.tfstate` }])),
  );
});

test('the key comes from the path on each backend, and a copy has its own', () => {
  const roots = {
    'gcs/same': { backend: { gcs: { bucket: 'other' } } },
    'gcs/pinned': { backend: { gcs: { prefix: 'old' } } },
    'azure/**': { backend: { azurerm: { storage_account_name: 's', container_name: 'c' } } },
    's3/**': { backend: { s3: { bucket: ODD, key: 'in-{subpath}/tofu.tfstate' } } },
    'local/*': { backend: { local: { path: `/${ODD}/` } } },
  };
  const units = ['gcs/a', 'gcs/same', 'gcs/pinned', 'azure/a', 's3/a/b', 'local/a'];
  const repo = repoWith({ backend: { gcs: { bucket: 'b', prefix: 'all/' } }, roots }, units);
  const expected = (folder) => ({
    'gcs/a': { bucket: 'b', prefix: `${folder}all/gcs/a` },
    'gcs/same': { bucket: 'other', prefix: `${folder}all/gcs/same` },
    'gcs/pinned': { bucket: 'b', prefix: `${folder}old` },
    'azure/a': { storage_account_name: 's', container_name: 'c', key: `${folder}azure/a/terraform.tfstate` },
    's3/a/b': { bucket: ODD, key: `${folder}in-a/b/tofu.tfstate` },
    'local/a': { path: `/${ODD}/${folder}local/a/terraform.tfstate` },
  });
  expect(backendsOf(repo, units)).toEqual(expected(''));
  repo.env.TERRAGUCCI_EPHEMERAL = 'pr-7';
  expect(backendsOf(repo, units)).toEqual(expected('_ephemeral/pr-7/'));
});

test('the binary is held to required_version', () => {
  const repo = repoWith({ required_version: '< 1.0' }, ['app'], {
    'app/main.tf': 'terraform { required_version = ">= 1" }',
  });
  expect(() => repo.run('terragrunt', 'init', '--working-dir', 'app')).toThrow(
    /Unsupported \w+ Core version|not compatible with OpenTofu/,
  );
});

test("a provider's nested blocks, aliases and odd values reach it as they were typed", () => {
  const offline = {
    access_key: 'none',
    secret_key: 'none',
    skip_credentials_validation: true,
    skip_requesting_account_id: true,
    skip_metadata_api_check: true,
  };
  const tags = { [ODD]: ODD, '🙂': '', for: 'x' };
  const aws = {
    source: 'registry.terraform.io/hashicorp/aws',
    version: '>= 5',
    ...offline,
    default_tags: { tags },
    aliases: { east: { ...offline, region: 'us-east-2' } },
  };
  const module = `provider "aws" { region = "eu-west-1" }
data "aws_default_tags" "all" {}
data "aws_region" "own" {}
data "aws_region" "east" { provider = aws.east }
output "seen" {
  value = base64encode(jsonencode({ tags = data.aws_default_tags.all.tags, own = data.aws_region.own.name, east = data.aws_region.east.name }))
}
`;
  const repo = repoWith({ providers: { aws } }, ['app'], { 'app/main.tf': module });
  // An override needs no init, which would hash the whole provider.
  const mirror = process.env.AWS_PROVIDER_MIRROR;
  const program = fs.readdirSync(mirror, { recursive: true }).find((file) => file.includes('terraform-provider-aws'));
  const override = `dev_overrides { "${aws.source}" = "${path.join(mirror, path.dirname(program))}" }`;
  fs.writeFileSync(path.join(repo.home, 'tfrc'), `provider_installation {\n  ${override}\n}\n`);
  const plan = repo.run('terragrunt', 'run', '--no-auto-init', '--working-dir', 'app', '--', 'plan', '-no-color');
  const [, seen] = /seen = "(.*)"/.exec(plan);
  expect(JSON.parse(Buffer.from(seen, 'base64'))).toEqual({ tags, own: 'eu-west-1', east: 'us-east-2' });
});
