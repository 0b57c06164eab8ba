import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { BOX, layers, unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';
import { withStates } from '../../support/states.js';
import { drive, hook, kinds, live, spyOn, valueOf } from './drive.js';

test('a wave is exactly its units, whatever their names and the settings around them', async () => {
  const odd = ['é b', 'a[1] *', "it's {x},y", 'p|q=!...z', '{é}'];
  const marker = path.join(scratch(), 'ran');
  const bystander = unit('"no"', { terraform: hook('before', ['init', 'plan', 'apply'], `touch ${marker}`) });
  const repo = new Repo({
    ...live(Object.fromEntries(odd.map((name) => [name, `terraform { source = "../../modules/box" }`]))),
    ...live({ a1: bystander, 'é b/inner': bystander }),
    '.terragrunt-filters': './live/**\n',
  });
  const env = {
    TG_FILTER: './live/a1',
    TG_QUEUE_INCLUDE_DIR: 'live/a1',
    TERRAGRUNT_INCLUDE_DIR: 'live/a1',
    TG_WORKING_DIR: 'modules',
    TG_LOG_FORMAT: 'bare',
    TG_JSON_OUT_DIR: scratch(),
    TF_CLI_ARGS: '-input=false',
  };
  const run = await drive(repo, { env, shell: '/bin/sh' });
  const planned = await run.plan(odd);
  expect(Object.values(kinds(planned))).toEqual(odd.map(() => 'planned'));
  expect(new Set(Object.values(planned).map(({ address }) => address)).size).toBe(odd.length);
  expect(kinds(await run.apply([odd[0], 'a1']))).toEqual({ [odd[0]]: 'applied', a1: 'There is no saved plan for it.' });
  expect(fs.existsSync(marker)).toBe(false);
  expect(run.steps.filter((step) => step.startsWith('live/é b '))).toEqual(
    ['queued', 'planning', 'planned', 'closed', 'queued', 'applying', 'idle', 'closed', 'applied'].map(
      (step) => `live/é b ${step}`,
    ),
  );
  expect(fs.readdirSync(run.workspace.scratch).filter((name) => name.startsWith('job-'))).toEqual([]);
});

test('each unit that fails has its own cause, and hides no other', async () => {
  const repo = new Repo({
    'modules/bad/main.tf': 'output "x" { value = var.nope }\n',
    'live/json/terragrunt.hcl.json': '{ "terraform": { "source": "../../modules/box" } }',
    ...live({
      fine: unit('"fine"'),
      never: unit('"never"'),
      fetch: 'terraform { source = "git::file:///nowhere/at/all.git//x" }',
      code: unit('1', { module: 'bad' }),
      locals: unit('local.x', { extra: 'locals { x = get_env("NEEDED") }' }),
      unread: unit('dependency.never.outputs.value', { reads: ['never'] }),
      policy: unit('1', { terraform: hook('after', ['plan'], 'echo too large; exit 3') }),
      ignored: unit('1', { module: 'bad', extra: 'errors {\n ignore "all" { ignorable_errors = [".*"] }\n}' }),
      target: unit('1', {
        terraform: 'extra_arguments "x" {\n commands = ["plan"]\n arguments = ["-target=terraform_data.box"]\n}',
      }),
    }),
  });
  repo.env.NEEDED = 'x';
  const run = await drive(repo, { env: { NEEDED: undefined } });
  const results = await run.plan(['fine', 'json', 'fetch', 'code', 'locals', 'unread', 'policy', 'ignored', 'target']);
  expect(kinds(results)).toEqual({
    fine: 'planned',
    json: 'planned',
    fetch: expect.stringContaining('/nowhere/at/all.git'),
    code: expect.stringMatching(/^Error: Reference to undeclared input variable\n/),
    locals: expect.stringContaining('NEEDED'),
    unread: expect.stringMatching(/live\/never.*no outputs/),
    policy: expect.stringContaining('exit status 3'),
    ignored: expect.stringContaining('undeclared input variable'),
    target: expect.stringContaining('was given -target'),
  });
  expect(results.unread.cause).not.toMatch(/mock|no variable named/);
  expect(results.policy.log).toContain('too large');
  expect(results.code.log).not.toContain('nowhere');
});

test('only what the run report confirms has applied, and a stale plan is told apart', async () => {
  const repo = new Repo({
    'modules/half/main.tf': `${BOX}resource "terraform_data" "late" {\n input = terraform_data.box.id\n provisioner "local-exec" { command = "exit 7" }\n}\n`,
    ...live({
      random: unit('uuid()'),
      ignored: unit('1', { module: 'half', extra: 'errors {\n ignore "all" { ignorable_errors = [".*"] }\n}' }),
      skipped: unit('1', { extra: 'exclude {\n if = true\n actions = ["apply"]\n}' }),
      stale: unit('"old"'),
    }),
  });
  const names = ['random', 'ignored', 'skipped', 'stale'];
  const run = await drive(repo);
  const planned = await run.plan(names);
  withStates(repo, { stale: 'new' });
  const results = await run.apply(names);
  expect(kinds(results)).toEqual({
    random: 'applied',
    ignored: expect.stringMatching(/ignore this error[^]*exit status 7/),
    skipped: expect.stringContaining('exclude block'),
    stale: expect.stringContaining('Saved plan is stale'),
  });
  expect(names.filter((name) => results[name].stale)).toEqual(['stale']);
  expect(results.random.log).toContain('Apply complete!');
  expect(repo.kept('live/random')).toEqual(valueOf(planned.random));
  expect(repo.kept('live/stale')).toBe('new');
});

test('hooks reach the binary and their own plan file, and cannot apply through the shim', async () => {
  const seen = path.join(scratch(), 'seen.json');
  const repo = new Repo(
    live({
      shows: unit('"input"', {
        terraform: [
          'extra_arguments "out" {\n commands = ["plan"]\n arguments = ["-out=mine", "-detailed-exitcode"]\n}',
          'extra_arguments "in" {\n commands = ["apply"]\n arguments = ["-parallelism", "2", "-var=value=shown"]\n}',
          hook('after', ['plan'], `"$TG_CTX_TF_PATH" show -json mine > ${seen}`),
        ].join('\n'),
      }),
      applies: unit('1', { terraform: hook('before', ['plan'], '"$TG_CTX_TF_PATH" apply -auto-approve') }),
    }),
  );
  const run = await drive(repo);
  expect(kinds(await run.preview(['shows', 'applies']))).toEqual({
    shows: 'planned',
    applies: expect.stringContaining('nothing but its saved plan'),
  });
  expect(JSON.parse(fs.readFileSync(seen, 'utf8')).variables.value.value).toBe('shown');
  expect(repo.run('find', '.', '-name', 'mine')).toBe('');
  await run.plan(['shows']);
  expect(kinds(await run.apply(['shows']))).toEqual({ shows: 'applied' });
  expect(repo.kept('live/shows')).toBe('shown');
  expect(repo.kept('live/applies')).toBeUndefined();
});

test('each unit gets its binary, with hyphenated and ephemeral variables', async () => {
  const inputs = 'node-count = 3\n token = "short-lived"';
  const repo = new Repo({
    'modules/vars/main.tf': `variable "node-count" { default = 1 }\nvariable "token" { ephemeral = true }\nresource "terraform_data" "box" { input = var.node-count }\n`,
    ...live({
      unset: unit('1', { module: 'vars', inputs, extra: 'terraform_version_constraint = "< 1.14"' }),
      named: unit('1', {
        module: 'vars',
        inputs,
        extra: 'terraform_binary = "terraform"\nterraform_version_constraint = ">= 1.14"',
      }),
      computed: unit('1', { extra: 'terraform_binary = run_cmd("echo", "terraform")' }),
    }),
  });
  const calls = spyOn(repo, 'terraform');
  const run = await drive(repo);
  const names = ['unset', 'named', 'computed'];
  expect(Object.values(kinds(await run.plan(names)))).toEqual(['planned', 'planned', 'planned']);
  expect(Object.values(kinds(await run.apply(names)))).toEqual(['applied', 'applied', 'applied']);
  expect(repo.kept('live/unset')).toBe('3');
  expect(repo.kept('live/named')).toBe('3');
  const applies = calls().filter((call) => / apply .*-lock-timeout=20s/.test(call));
  expect(applies.map((call) => call.split(' ')[0]).sort()).toEqual(['computed', 'named']);

  repo.write({ 'terragucci.yml': 'binary: tofu\n' });
  const before = calls().length;
  expect(kinds(await (await drive(repo, { env: { TG_TF_PATH: 'terraform' } })).preview(['computed']))).toEqual({
    computed: 'planned',
  });
  expect(calls()).toHaveLength(before);
  repo.write({ 'terragucci.yml': 'binary: choudoufu\n' });
  await expect((await drive(repo)).preview(['unset'])).rejects.toThrow('choudoufu was not found');
});

test('an upstream is asked once, and again after it has applied', async () => {
  const repo = new Repo({ ...layers(), ...live({ also: unit('dependency.vpc.outputs.value', { reads: ['vpc'] }) }) });
  withStates(repo, { vpc: 'old' });
  const calls = spyOn(repo, 'tofu');
  const run = await drive(repo);
  expect(valueOf((await run.plan(['db'])).db)).toBe('old>db');
  expect(valueOf((await run.plan(['also'])).also)).toBe('old');
  expect(calls().filter((call) => call.startsWith('vpc '))).toEqual(['vpc init -get=false', 'vpc output -json']);
  await run.plan(['vpc']);
  await run.apply(['vpc']);
  expect(valueOf((await run.plan(['db'])).db)).toBe('vpc>db');
});

test.each(['the variable', 'the config file'])(
  'inits take turns on the provider cache of %s, leave a cached provider alone and still hold it to a lock file',
  async (source) => {
    const isConfigured = source === 'the config file';
    const address = 'registry.terraform.io/hashicorp/tiny';
    const lock = (hash) => `provider "${address}" {\n version = "1.0.0"\n hashes = ["zh:${hash}"]\n}\n`;
    const names = ['unlocked', 'zipped', 'wrong'];
    const repo = new Repo({
      'terragucci.yml': 'binary: terraform\n',
      'modules/tiny/main.tf': `terraform {\n required_providers {\n tiny = { source = "${address}" }\n }\n}\n`,
      ...live(Object.fromEntries(names.map((name) => [name, unit('1', { module: 'tiny' })]))),
    });
    // Only a packed provider is unpacked into the cache.
    const [mirror, cache] = [scratch(), scratch()];
    const platform = /^on (\w+)$/m.exec(repo.run('terraform', 'version'))[1];
    const cached = `${cache}/${address}/1.0.0/${platform}/terraform-provider-tiny`;
    const archive = `${mirror}/${address}/terraform-provider-tiny_1.0.0_${platform}.zip`;
    for (const file of [cached, archive]) fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(cached, '#!/bin/sh\n', { mode: 0o755 });
    repo.run('zip', '-j', archive, cached);
    fs.utimesSync(cached, 0, 0);
    fs.writeFileSync(`${repo.home}/tfrc`, `provider_installation {\n filesystem_mirror { path = "${mirror}" }\n}\n`);
    if (isConfigured) fs.appendFileSync(`${repo.home}/tfrc`, `plugin_cache_dir = "${cache}"\n`);
    repo.write({
      'live/zipped/.terraform.lock.hcl': lock(createHash('sha256').update(fs.readFileSync(archive)).digest('hex')),
      'live/wrong/.terraform.lock.hcl': lock('0'.repeat(64)),
    });

    const busy = path.join(scratch(), 'busy');
    const turn = `mkdir ${busy} || exit; sleep 0.4; rmdir ${busy}`;
    // The provider cannot run, so each unit ends after its init.
    const plan = '[ "$1" != plan ] || { echo initialized >&2; exit 1; }';
    const usesCache = `[ "\${TF_PLUGIN_CACHE_DIR:-${isConfigured ? cache : ''}}" = ${cache} ]`;
    spyOn(repo, 'terraform', `if [ "$1" = init ] && ${usesCache}; then ${turn}; fi; ${plan}`);
    const run = await drive(repo, { env: isConfigured ? {} : { TF_PLUGIN_CACHE_DIR: cache } });
    expect(kinds(await run.preview(names))).toEqual({
      unlocked: 'initialized',
      zipped: 'initialized',
      wrong: expect.stringContaining('checksums'),
    });
    expect(fs.statSync(cached).mtimeMs).toBe(0);
  },
);
