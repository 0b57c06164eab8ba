import fs from 'node:fs';
import { discoverUnits } from '../../src/discovery/discover.js';
import { drive, hook, kinds, live, valueOf } from '../execution/driver/drive.js';
import { BOX, unit } from '../support/hcl.js';
import { Repo } from '../support/repo.js';

const CONFIG = `gate: never
redact: [PIN]
env:
  TEAM: all
  live/net: { ZONE: north, TEAM: network, TF_VAR_extra: of-net, PIN: pin-of-net, API_TOKEN: token-of-net }
  live/bare: { BARE: b }
  "live/{net,app}": { TIER: gold, FROM: net }
`;

const SEEN = 'printf %s "$TEAM,$TIER,$ZONE,$PIN" >"$HOME/plan-seen"';
const MODULE = `${BOX.replace('value = var.value', 'value = "${var.value} ${var.extra}"')}variable "extra" { default = "-" }
resource "terraform_data" "look" {
  provisioner "local-exec" { command = "echo zone=$ZONE bare=$BARE >>$HOME/binary" }
}
`;

function estate() {
  return new Repo({
    'terragucci.yml': CONFIG,
    'modules/box/main.tf': MODULE,
    'data/north.txt': 'n',
    'data/south.txt': 's',
    ...live({
      net: unit('"${local.zone} ${get_env("TEAM")} ${get_env("TIER", "none")}"', {
        extra: 'locals { zone = file("${get_repo_root()}/data/${get_env("ZONE")}.txt") }',
      }),
      app: unit('"${dependency.up.outputs.value} > ${dependency.bare.outputs.value} > ${get_env("TIER")}"', {
        reads: ['bare'],
        extra: 'dependency "up" { config_path = "../${get_env("FROM")}" }',
      }),
      other: unit('"${get_env("TEAM")} ${get_env("ZONE", "none")}"', { terraform: hook('before', ['plan'], SEEN) }),
    }),
    // Without a remote_state block, Terragrunt evaluates all of an upstream to read it.
    'live/bare/terragrunt.hcl': 'inputs = { value = get_env("BARE") }\n',
    'live/bare/main.tf': `${BOX}terraform {\n backend "local" { path = "../../../../../../bare.json" }\n}\n`,
  });
}

test('each unit gets the plain variables and those of its first glob, and none of its upstream or its neighbour', async () => {
  const repo = estate();
  const { code, report } = await repo.cli('apply', '--all', '--json');
  const causes = report.roots.flatMap(({ cause }) => cause ?? []);
  expect({ code, errors: report.errors, causes }).toEqual({ code: 0, errors: [], causes: [] });
  expect(report.warnings).toEqual([]);
  expect(report.waves.map(({ roots }) => roots)).toEqual([['live/bare', 'live/net', 'live/other'], ['live/app']]);
  expect(repo.kept('live/net')).toBe('n network none');
  expect(repo.kept('live/other')).toBe('all none');
  expect(repo.kept('live/app')).toBe('n network none of-net > b > gold');
  expect(fs.readFileSync(`${repo.home}/plan-seen`, 'utf8')).toBe('all,,,');
  const binary = fs.readFileSync(`${repo.home}/binary`, 'utf8').trim().split('\n');
  expect(binary.sort()).toEqual(['zone= bare=', 'zone= bare=', 'zone=north bare=']);

  // A new process has to ask both upstreams, and its own unit still has the default of `extra`.
  repo.git('clean', '-ffdxq');
  const run = await drive(repo, { env: { TG_DOWNLOAD_DIR: `${repo.home}/downloads` } });
  expect(valueOf((await run.preview(['app'])).app)).toBe('n network none of-net > b > gold -');
  expect(run.secrets.redact('pin-of-net token-of-net north')).toMatch(/^\(sensitive.*\(sensitive.* north$/);
  const env = await run.driver.environmentOf('live/app', 'plan');
  expect(env).toMatchObject({ TEAM: 'all', TIER: 'gold' });
  expect(env.ZONE).toBeUndefined();
  expect((await repo.cli('check', '--all')).text).not.toMatch(/get_env|environment variable/);
});

test("an upstream's variable is not passed on where it could change the reader's values or its sign-in", async () => {
  const reader = (value, more) => unit(`"\${dependency.net.outputs.value} \${${value}}"`, { reads: ['net'], ...more });
  const own = 'extra_arguments "own" {\n commands = ["plan"]\n env_vars = { ZONE = "north" }\n}';
  const repo = new Repo({
    'terragucci.yml': 'env:\n  live/net: { ZONE: north }\n  live/far: { AWS_PROFILE: far }\n',
    ...live({
      net: unit('local.zone', { extra: 'locals { zone = get_env("ZONE") }' }),
      far: unit('local.who', { extra: 'locals { who = get_env("AWS_PROFILE") }' }),
      plain: reader('"plain"', { reads: ['net', 'far'] }),
      fallback: reader('get_env("ZONE", "none")'),
      command: reader('run_cmd("sh", "-c", "echo $ZONE")'),
      computed: reader('get_env(get_platform(), "none")'),
      own: reader('"own"', { terraform: own }),
    }),
  });
  const run = await drive(repo);
  const { units } = await discoverUnits(run.workspace);
  const upstreamEnv = Object.fromEntries(
    ['plain', 'fallback', 'command', 'computed', 'own'].map((name) => [name, units.get(`live/${name}`).upstreamEnv]),
  );
  expect(upstreamEnv).toEqual({
    plain: { ZONE: 'north' },
    fallback: { ZONE: 'none' },
    command: {},
    computed: {},
    own: {},
  });
  expect(kinds(await run.preview(['command'], await run.preview(['net']))).command).toMatch(
    /ZONE - not found[^]*Give that get_env a default, or set ZONE for live\/command/,
  );
});

test('detection evaluates each unit with its own variables', async () => {
  const repo = estate();
  const direct = async (files) => {
    repo.write(files);
    const { report } = await repo.cli('detect', '--json', '--base', repo.first);
    repo.git('checkout', '.');
    expect([...report.errors, ...report.warnings]).toEqual([]);
    return Object.fromEntries(report.roots.filter((root) => root.direct).map((root) => [root.path, root.reasons]));
  };
  expect(Object.keys(await direct({ 'data/north.txt': 'N' }))).toEqual(['live/net']);
  // Neither change reaches live/net, which has a TEAM of its own and reads only the file of its ZONE.
  const config = CONFIG.replace('gold', 'iron').replace('TEAM: all', 'TEAM: none');
  expect(await direct({ 'terragucci.yml': config, 'data/south.txt': 'S' })).toEqual({
    'live/app': ['env.TEAM changed in terragucci.yml', 'env.TIER changed in terragucci.yml'],
    'live/bare': ['env.TEAM changed in terragucci.yml'],
    'live/other': ['env.TEAM changed in terragucci.yml'],
  });
});

test('each stack, with those nested in it, is generated with its own variables, at the base too', async () => {
  const stack = 'stack "inner" {\n source = "${get_repo_root()}/catalog/inner"\n path = "inner"\n}\n';
  const config = (name) => `env:\n  "live/a/**": { NAME: one }\n  "live/b/**": { NAME: ${name} }\n`;
  const repo = new Repo({
    'terragucci.yml': config('two'),
    'live/a/terragrunt.stack.hcl': stack,
    'live/b/terragrunt.stack.hcl': stack,
    'catalog/inner/terragrunt.stack.hcl':
      'unit "it" {\n source = "${get_repo_root()}/catalog/it"\n path = get_env("NAME")\n}\n',
    'catalog/it/terragrunt.hcl': unit('"it"'),
  });
  const named = (units) => [...units].map((path) => path.replaceAll('.terragrunt-stack/', ''));
  repo.write({ 'terragucci.yml': config('three') });
  const discovery = await discoverUnits((await drive(repo)).workspace);
  expect(named(discovery.units.keys())).toEqual(['live/a/inner/one', 'live/b/inner/three']);
  const { direct, vanished } = await discovery.reach(repo.first);
  expect(named(direct.keys())).toEqual(['live/b/inner/three']);
  expect(named(vanished.map(({ path }) => path))).toEqual(['live/b/inner/two']);
});

test("the user's own auth provider command still runs for each unit", async () => {
  const repo = new Repo({
    'terragucci.yml': 'env:\n  live/a: { OWN: a }\n',
    ...live({ a: unit('"${get_env("OWN")} ${get_env("GIVEN", "")}"') }),
  });
  fs.writeFileSync(`${repo.home}/auth`, `#!/bin/sh\necho '{"envs":{"GIVEN":"given"}}'\n`, { mode: 0o755 });
  repo.env.TG_AUTH_PROVIDER_CMD = `${repo.home}/auth`;
  const results = await (await drive(repo)).preview(['a']);
  expect(kinds(results)).toEqual({ a: 'planned' });
  expect(valueOf(results.a)).toBe('a given');
});
