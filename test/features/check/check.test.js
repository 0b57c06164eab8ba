import fs from 'node:fs';
import path from 'node:path';
import { check } from '../../../src/features/check/check.js';
import { format } from '../../../src/features/fmt/fmt.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { Repo } from '../../support/repo.js';

async function inWorkspace(repo, use, folder = '.') {
  const directory = path.join(repo.dir, folder);
  const workspace = await openWorkspace({ directory, env: repo.env, signal: new AbortController().signal });
  return use(workspace).finally(() => closeWorkspace(workspace));
}

const read = (repo, file) => fs.readFileSync(path.join(repo.dir, file), 'utf8');
const places = (findings) => findings.map(({ kind, file, line }) => `${kind} ${file}:${line}`);

describe.each(['tofu', 'terraform'])('format with %s', (binary) => {
  const UNTOUCHED = {
    'infra/terragucci.yml': `binary: ${binary}\nenv: { TG_EXCLUDE_DIR: vendor, TG_CHECK: true, TF_CLI_ARGS_fmt: -check }`,
    'infra/.gitignore': 'ignored/\n',
    'infra/.terragrunt-filters': '!name=old\n',
    'infra/saved.hcl': '\uFEFFa = 1\r\n',
    'infra/saved.tf': '\uFEFFlocals {\r\n  a = 1\r\n}\r\n',
    'infra/ignored/x.tf': 'a=1\n',
    'infra/vendor/x.tf': 'a=1\n',
    'infra/vendor/x.hcl': 'a=1\n',
    'outside.hcl': 'a=1\n',
  };

  test('finds the first line that differs, and mends just those files', async () => {
    const repo = new Repo({
      ...UNTOUCHED,
      'infra/link.hcl': { link: '../outside.hcl' },
      'infra/mon café/env.hcl': '\uFEFFlocals {\r\n  a = "é"\r\nb=2\r\n}\r\n',
      'infra/modules/a/main.tf': 'locals {\n a = 1\n}\n',
      'infra/removed.tf': 'a=1\n',
    });
    repo.write({ 'infra/new.tfvars': 'a=1\n', 'infra/removed.tf': null });
    const run = (use) => inWorkspace(repo, use, 'infra');

    const before = repo.git('status', '--porcelain');
    expect(places(await run((workspace) => check({ workspace }, { all: true })))).toEqual([
      'format infra/modules/a/main.tf:2',
      'format infra/mon café/env.hcl:3',
      'format infra/new.tfvars:1',
    ]);
    expect(repo.git('status', '--porcelain')).toBe(before);

    expect(await run(format)).toEqual(['infra/modules/a/main.tf', 'infra/mon café/env.hcl', 'infra/new.tfvars']);
    expect(read(repo, 'infra/mon café/env.hcl')).toBe('\uFEFFlocals {\r\n  a = "é"\r\n  b = 2\r\n}\r\n');
    for (const [file, text] of Object.entries(UNTOUCHED)) expect(read(repo, file)).toBe(text);
    expect(await run(format)).toEqual([]);
  });

  test('a file that does not parse is a finding, and stops all formatting', async () => {
    const repo = new Repo({
      'infra/terragucci.yml': `binary: ${binary}`,
      'infra/a b.hcl': 'a = {\n  b = \n',
      'infra/c d/é.tf': '\nlocals {\n  a = = 1\n}\n',
      'infra/loose.hcl': 'a=1\n',
    });
    const findings = await inWorkspace(repo, (workspace) => check({ workspace }, { all: true }), 'infra');
    expect(places(findings).sort()).toEqual([
      'format infra/a b.hcl:2',
      'format infra/c d/é.tf:3',
      'format infra/loose.hcl:1',
    ]);
    expect(findings.filter(({ message }) => /^Invalid expression\. Expected the start/.test(message))).toHaveLength(2);
    await expect(inWorkspace(repo, format, 'infra')).rejects.toThrow(/a b\.hcl:2: [^]*Nothing was formatted/);
    expect(read(repo, 'infra/loose.hcl')).toBe('a=1\n');
  });
});

test('plain roots are checked where Terragrunt is not installed', async () => {
  const repo = new Repo({
    'terragucci.yml': 'binary: tofu\nroots: [envs/*]\n',
    'root.hcl': null,
    'modules/box': null,
    'envs/a/backend.hcl': 'path = "a"\n',
    'envs/a/main.tf': 'locals {\na=1\n}\n',
  });
  const bin = path.join(repo.home, 'bin');
  fs.mkdirSync(bin);
  for (const tool of ['git', 'sh', 'tofu']) fs.symlinkSync(repo.run('which', tool), path.join(bin, tool));
  repo.env.PATH = bin;
  expect(places(await inWorkspace(repo, (workspace) => check({ workspace }, { all: true })))).toEqual([
    'format envs/a/main.tf:2',
  ]);
});

describe('inputs', () => {
  const unit = (inputs, more = '', module = 'pair') =>
    `terraform {\n  source = "\${get_repo_root()}/modules//${module}"\n}\ninputs = ${inputs}\n${more}\n`;
  const reading = (settings = '') => `dependency "up" {\n  config_path = "../up"\n  ${settings}\n}`;
  const MOCKS = reading('mock_outputs = { a = 1, all = {} }');
  const BASE = {
    'modules/pair/main.tf': 'variable "a" {}\nvariable "b" { sensitive = true }\n',
    'live/up/terragrunt.hcl': unit('{ a = 1, b = 2, unused = 3 }'),
  };
  const inputFindings = async (repo, selection) =>
    (await inWorkspace(repo, (workspace) => check({ workspace }, selection))).filter(({ kind }) => kind === 'inputs');

  test('no unit fails because its upstream has not applied', async () => {
    const generate =
      'generate "p" {\n  path = "p.tf"\n  if_exists = "overwrite"\n  contents = "# ${dependency.up.outputs.a}"\n}';
    const repo = new Repo({
      ...BASE,
      'live/plain/terragrunt.hcl': unit('{ a = upper(dependency.up.outputs.a[0]), b = 1 }', reading()),
      'live/whole/terragrunt.hcl': unit('dependency.up.outputs', reading()),
      'live/generates/terragrunt.hcl': unit('{ a = 1, b = 1 }', `${reading()}\n${generate}`),
      'live/half-mocked/terragrunt.hcl': unit('{ a = 1, b = dependency.up.outputs.b }', MOCKS),
      'live/whole-mock/terragrunt.hcl': unit('dependency.up.outputs', MOCKS),
      'live/merged-mock/terragrunt.hcl': unit('merge({ a = 1 }, dependency.up.outputs.all)', MOCKS),
    });
    expect(await inputFindings(repo, { all: true })).toEqual([]);
    expect(fs.existsSync(repo.env.STATES)).toBe(false);
  });

  test('the reached units are checked, each fault at the line where it is mended', async () => {
    const repo = new Repo({
      ...BASE,
      'terragucci.yml': 'terragrunt: { exclude: [live/parked] }',
      'live/bystander/terragrunt.hcl': unit('{}'),
      'live/parent/child/terragrunt.hcl': unit('{}'),
      'live/deleted/terragrunt.hcl': unit('{}'),
    });
    repo.env.TF_VAR_b = 'hunter2-secret';
    repo.commit({
      'live/deleted': null,
      'live/parked/terragrunt.hcl': unit('{}'),
      'live/parent/terragrunt.hcl': unit('{ a = 1 }'),
      'live/mon café [1]/terragrunt.hcl': unit('{}').replaceAll('\n', '\r\n'),
      'live/mocked/terragrunt.hcl': unit('merge({ c = dependency.up.outputs.a }, {})', MOCKS),
      'live/typo/terragrunt.hcl': unit('{\n  a = dependency.up.outputs.a\n  b = uper("x")\n}', MOCKS),
      'live/lost/terragrunt.hcl': unit('{}').replace('${get_repo_root()}', '/nowhere/${get_env("TF_VAR_b")}'),
      'live/leak/terragrunt.hcl': unit('{ a = tonumber(get_env("TF_VAR_b")) }'),
      'catalog/job/terragrunt.hcl': unit('values.inputs'),
      'live/jobs/terragrunt.stack.hcl': ['{ a = 1 }', '{}']
        .map(
          (inputs, n) =>
            `unit "u${n}" {\n  source = "../../catalog/job"\n  path = "u${n}"\n  values = { inputs = ${inputs} }\n}\n`,
        )
        .join(''),
    });
    const findings = await inputFindings(repo, { base: repo.first });
    expect(Object.fromEntries(findings.map(({ file, line, message }) => [`${file}:${line}`, message]))).toEqual({
      'live/mon café [1]/terragrunt.hcl:4': 'live/mon café [1]: Its module requires the input "a". Set it.',
      'live/mocked/terragrunt.hcl:4': 'live/mocked: Its module requires the input "a". Set it.',
      'live/typo/terragrunt.hcl:6': expect.stringMatching(/^live\/typo: Call to unknown function.*"upper"/),
      'live/lost/terragrunt.hcl:4': expect.stringMatching(/^live\/lost: downloading source/),
      'live/leak/terragrunt.hcl:4': expect.stringContaining('cannot convert "(sensitive)" to number'),
      'live/jobs/terragrunt.stack.hcl:8': expect.stringMatching(
        /^live\/jobs\/\.terragrunt-stack\/u1 \(generated by live\/jobs\/terragrunt\.stack\.hcl\): .* "a"/,
      ),
    });
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });
});

test('a change for a mapped branch has the inputs of that branch checked, and no others', async () => {
  const repo = new Repo({ 'terragucci.yml': 'apply:\n  branches: { staging: [live/staging] }\n' });
  const lacking = { 'terragrunt.hcl': '', 'main.tf': 'variable "size" {}\n' };
  for (const [name, text] of Object.entries(lacking))
    repo.write({ [`live/staging/${name}`]: text, [`live/prod/${name}`]: text });
  const { stdout } = await repo.cli('check', '--base', 'main', '--branch', 'staging');
  expect(stdout.match(/live\/\w+(?=: .*"size")/g)).toEqual(['live/staging']);
});
