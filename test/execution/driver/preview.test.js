import fs from 'node:fs';
import { BOX, layers, unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';
import { withStates } from '../../support/states.js';
import { drive, kinds, live, spyOn, valueOf } from './drive.js';

const RICH = `${BOX}
output "net" { value = { name = var.value, id = terraform_data.box.id, set = toset(["a"]), list = ["a"] } }
output "ports" { value = toset([443, 80]) }
output "key" {
  value     = "planned-key-4417"
  sensitive = true
}
`;
const MERGED = 'mock_outputs = { id = "MOCK", value = "MOCK" }\n mock_outputs_merge_strategy_with_state = "shallow"';
const reader = (value, dependency = '', name = 'up') => unit(value, { reads: [name], dependency });

test('readers of an upstream without a state are planned on what its plan knows, and deferred on the rest', async () => {
  const readers = {
    known: reader('dependency.up.outputs.value', MERGED),
    part: reader('dependency.up.outputs.net.name'),
    set: reader(
      'join("", [for key, _ in dependency.up.outputs.net.set : key], [for key, _ in dependency.up.outputs.net.list : key])',
    ),
    typed: reader('"${sum(dependency.up.outputs.ports)}"'),
    secret: reader('dependency.up.outputs.key'),
    skips: reader('dependency.up.outputs.id', 'skip_outputs = true\n mock_outputs = { id = "meant" }'),
    ordered: reader('"after"', '', 'opaque'),
    unknown: reader('dependency.up.outputs.id', MERGED),
    tried: reader('try(dependency.up.outputs.net.id, "none")'),
    whole: reader('jsonencode(dependency.up.outputs)'),
  };
  const repo = new Repo({
    'modules/rich/main.tf': RICH,
    'modules/opaque/main.tf': 'resource "terraform_data" "box" {}\noutput "id" { value = terraform_data.box.id }\n',
    ...live({ up: unit('"up"', { module: 'rich' }), opaque: unit('1', { module: 'opaque' }), ...readers }),
  });
  const calls = spyOn(repo, 'tofu');
  const run = await drive(repo, { env: { TG_DOWNLOAD_DIR: scratch() } });
  const results = await run.preview(Object.keys(readers), await run.preview(['up', 'opaque']));
  const planned = ['known', 'part', 'set', 'typed', 'skips', 'ordered'].map((name) => valueOf(results[name]));
  expect(planned).toEqual(['up', 'up', 'a0', '523', 'meant', 'after']);
  expect(results.known.reads).toEqual([{ path: 'live/up', source: 'planned' }]);
  expect(results.skips).toMatchObject({
    reads: [],
    remarks: [expect.stringContaining('mock_outputs of dependency "up"')],
  });
  expect(run.secrets.redact(valueOf(results.secret))).toBe('(sensitive)');
  for (const [name, output] of [
    ['unknown', 'id'],
    ['tried', 'net'],
    ['whole', 'id'],
  ]) {
    expect(results[name]).toEqual({
      kind: 'deferred',
      upstream: 'live/up',
      cause: `It reads output "${output}" of live/up, which is unknown until apply.`,
    });
  }
  expect(calls().filter((call) => / plan /.test(call) && !call.includes('-lock=false'))).toEqual([]);
  expect(calls().filter((call) => / output /.test(call))).toEqual([]);
  expect(fs.existsSync(repo.env.STATES)).toBe(false);
});

test('a reader that goes past the binary is deferred only where the outputs change', async () => {
  const direct = `variable "value" {}
data "terraform_remote_state" "vpc" {
  backend = "local"
  config  = { path = var.value }
}
output "value" { value = data.terraform_remote_state.vpc.outputs.value }
`;
  const repo = new Repo({
    ...layers(),
    'live/web': null,
    'modules/direct/main.tf': direct,
    ...live({
      peeks: unit('"${get_env("STATES")}/live/vpc/state.json"', {
        module: 'direct',
        extra: 'dependencies { paths = ["../vpc"] }',
      }),
    }),
  });
  withStates(repo, { vpc: 'vpc', db: 'vpc>db' });
  const env = { TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true' };
  const same = await drive(repo, { env });
  const unchanged = await same.preview(['db', 'peeks'], await same.preview(['vpc']));
  expect(kinds(unchanged)).toEqual({ db: 'planned', peeks: 'planned' });
  expect(unchanged.db.reads).toEqual([{ path: 'live/vpc', source: 'applied' }]);

  repo.commit(live({ vpc: unit('"new"') }));
  const run = await drive(repo, { env });
  expect(await run.preview(['db', 'peeks'], await run.preview(['vpc']))).toMatchObject({
    db: {
      kind: 'deferred',
      upstream: 'live/vpc',
      cause: expect.stringContaining('TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE'),
    },
    peeks: { kind: 'deferred', upstream: 'live/vpc', cause: expect.stringContaining('terraform_remote_state') },
  });
});

describe('mocks', () => {
  const merge = (strategy, mocks) => `mock_outputs = ${mocks}\n mock_outputs_merge_strategy_with_state = "${strategy}"`;
  const forPlan = '\n mock_outputs_allowed_terraform_commands = ["plan"]';
  const readers = {
    unapplied: reader('dependency.never.outputs.value', `mock_outputs = { value = "MOCK" }${forPlan}`, 'never'),
    merged: reader('dependency.up.outputs.zone', merge('shallow', '{ zone = "MOCK" }') + forPlan),
    nulled: reader('try(dependency.up.outputs.nothing, "x")', merge('shallow', '{ nothing = "MOCK" }')),
    deep: reader('jsonencode(dependency.up.outputs.net)', merge('deep_map_only', '{ net = { cidr = "MOCK" } }')),
    included: unit('dependency.up.outputs.zone', { extra: 'include "shared" { path = "../shared.hcl" }' }),
    borrowed: unit('local.shared.dependency.up.outputs.zone', {
      extra: 'locals { shared = read_terragrunt_config("../common/reads.hcl") }',
    }),
    unread: reader('dependency.up.outputs.value', merge('shallow', '{ zone = "MOCK", value = "MOCK" }')),
    unmerged: reader('try(dependency.up.outputs.zone, "none")', 'mock_outputs = { zone = "MOCK" }'),
    disabled: reader('dependency.up.outputs.zone', 'enabled = false\n mock_outputs = { zone = "meant" }'),
  };
  let repo;
  beforeAll(() => {
    const shared = `dependency "up" {\n config_path = "../up"\n ${merge('shallow', '{ zone = "MOCK" }')}\n}\n`;
    repo = new Repo({
      'modules/rich/main.tf': `${RICH}output "nothing" { value = null }\n`,
      'live/shared.hcl': shared,
      'live/common/reads.hcl': shared,
      ...live({ up: unit('"up"', { module: 'rich' }), never: unit('1'), ...readers }),
    });
    repo.run('terragrunt', 'run', '--working-dir', 'live/up', '--', 'apply', '-auto-approve');
  });

  test('a unit that would read one fails by name, and has no saved plan', async () => {
    const run = await drive(repo);
    const results = await run.plan(Object.keys(readers));
    const mock = (output, upstream = 'up') =>
      expect.stringContaining(
        `output "${output}" of live/${upstream} (dependency "${upstream}"), which has only a mock`,
      );
    expect(kinds(results)).toEqual({
      unapplied: mock('value', 'never'),
      merged: mock('zone'),
      nulled: mock('nothing'),
      deep: mock('net.cidr'),
      included: mock('zone'),
      borrowed: mock('zone'),
      unread: 'planned',
      unmerged: 'planned',
      disabled: 'planned',
    });
    expect(results.unread.remarks).toEqual([]);
    expect(results.disabled.remarks.length).toBe(1);
    expect(kinds(await run.apply(['merged']))).toEqual({ merged: 'There is no saved plan for it.' });
  });

  test('they are found where the shim cannot tell whose outputs it gave', async () => {
    const run = await drive(repo, { env: { TG_DOWNLOAD_DIR: scratch() } });
    expect(kinds(await run.preview(['merged', 'unread']))).toEqual({
      merged: expect.stringContaining('only a mock'),
      unread: 'planned',
    });
    expect(run.secrets.redact('planned-key-4417')).toBe('(sensitive)');
  });
});
