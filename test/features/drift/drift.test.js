import fs from 'node:fs';
import { readDrift } from '../../../src/ledger/drift.js';
import { Git } from '../../../src/lib/git/git.js';
import { reportSchema } from '../../../src/report/schema.js';
import { live, spyOn } from '../../execution/driver/drive.js';
import { deployFiles, FILE_MODULES, fileOf, fileUnit, removeFile } from '../../support/files.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';

const MERGED_MOCK = 'mock_outputs = { later = "m" }\nmock_outputs_merge_strategy_with_state = "shallow"';

const statuses = ({ report }) => Object.fromEntries(report.roots.map(({ path, status }) => [path.slice(5), status]));
const recordOf = async (repo) => readDrift({ git: await Git.open(repo.dir, repo.env), prefix: '.' }, 'main');

describe('one check of an estate', () => {
  const STACKED = 'stack/.terragrunt-stack/made';
  let repo, result, calls, before;
  const states = () => repo.run('sh', '-c', 'find "$STATES" -type f -name "*.json" -exec cksum {} + | sort');

  beforeAll(async () => {
    repo = new Repo({
      ...FILE_MODULES,
      'catalog/file/terragrunt.hcl': fileUnit('made'),
      'live/stack/terragrunt.stack.hcl':
        'unit "made" {\n  source = "${get_repo_root()}/catalog/file"\n  path = "made"\n}\n',
      ...live({
        gone: fileUnit('gone'),
        dropped: fileUnit('dropped'),
        merged: unit('"old"'),
        zip: unit('"${get_env("STATES")}.source"', { module: 'zip' }),
      }),
    });
    fs.writeFileSync(fileOf(repo, 'source'), 'one');
    deployFiles(repo);
    fs.writeFileSync(fileOf(repo, 'source'), 'two');
    for (const name of ['gone', 'dropped', 'made']) removeFile(repo, name);
    const step = (moment, run, roots) => `  - { ${moment}: drift, run: '${run}', roots: [${roots}] }\n`;
    repo.commit({
      'terragucci.yml':
        'respond: { drift: attribute }\nterragrunt: { exclude: [live/off] }\napply: { branches: { staging: [live/staged] } }\nsteps:\n' +
        step('before', 'exit 4', 'live/barred') +
        step('after', 'touch "$STATES.after"', 'live/gone'),
      ...live({
        dropped: fileUnit('dropped', '""'),
        merged: unit('"new"'),
        new: unit('"new"'),
        reader: unit('dependency.new.outputs.value', { reads: ['new'] }),
        mocked: unit('dependency.new.outputs.value', { reads: ['new'], dependency: 'mock_outputs = { value = "m" }' }),
        unparsed: 'inputs = {\n',
        unset: unit('local.it', { extra: 'locals {\n  it = get_env("UNSET")\n}' }),
        barred: unit('"x"'),
        off: unit('"x"'),
        staged: unit('"x"'),
      }),
    });
    before = states();
    calls = spyOn(repo, 'tofu');
    // Users set this to make their plans faster.
    repo.env.TF_CLI_ARGS_plan = '-refresh=false';
    result = await repo.cli('drift', '--json');
  });

  test('only what the code manages is drift, and the units that cannot be checked stop no other', () => {
    expect(statuses(result)).toEqual({
      gone: 'drifted',
      [STACKED]: 'drifted',
      ...Object.fromEntries(['dropped', 'merged', 'zip', 'new', 'reader', 'mocked'].map((it) => [it, 'unchanged'])),
      ...Object.fromEntries(['unparsed', 'unset', 'barred'].map((it) => [it, 'failed'])),
    });
    expect(result).toMatchObject({ code: 1, report: { errors: [] } });
    expect(reportSchema.parse(result.report)).toEqual(result.report);
    expect(result.root('live/gone').drift).toMatchObject([{ address: 'local_file.this[0]', deleted: true }]);
    expect(result.root(`live/${STACKED}`).terragrunt.stack_file).toBe('live/stack/terragrunt.stack.hcl');
    expect(result.root('live/unset').cause).toContain('UNSET');
    expect(result.stderr).toContain('local_file.this[0] was deleted');
  });

  test('who did it is asked for each drifted resource, and without a forge nothing is written back', () => {
    expect(result.root('live/gone').drift).toMatchObject([{ caused_by: { kind: 'unknown' }, fixes: [] }]);
    expect(result.stderr).toContain('Who did it: unknown. CloudTrail knows only');
  });

  test('a unit that never applied says so', () => {
    for (const name of ['new', 'reader', 'mocked']) {
      expect(result.root(`live/${name}`).remarks).toEqual([expect.stringContaining('nothing can have drifted')]);
    }
    expect(result.root('live/merged').remarks).toEqual([]);
  });

  test('it takes no lock, writes no state, and plans twice only where the refresh finds something', () => {
    const plans = calls().filter((line) => line.includes(' plan '));
    expect(plans.filter((line) => !line.includes('-lock=false'))).toEqual([]);
    const whole = plans.filter((line) => !line.includes('-refresh-only')).map((line) => line.split(' ')[0]);
    expect(whole.sort()).toEqual(['dropped', 'gone', STACKED, 'zip']);
    expect(states()).toEqual(before);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('the steps run around it', () => {
    expect(calls().filter((line) => line.startsWith('barred '))).toEqual([]);
    expect(fs.existsSync(fileOf(repo, 'after'))).toBe(true);
  });

  test('the ledger has the last check of each unit', async () => {
    const record = await recordOf(repo);
    expect([...record.keys()].sort()).toEqual(result.report.roots.map(({ path }) => path).sort());
    expect(record.get('live/gone')).toMatchObject({
      status: 'drifted',
      commit: repo.git('rev-parse', 'HEAD'),
      resources: [{ address: 'local_file.this[0]', attributes: [] }],
    });
  });
});

test('under Terraform, drift exits 0, a unit with state fails on a mock, and unmerged code records nothing', async () => {
  const reader = (output) => unit(`dependency.a.outputs.${output}`, { reads: ['a'], dependency: MERGED_MOCK });
  const repo = new Repo({ ...FILE_MODULES, ...live({ a: fileUnit('a'), b: reader('value') }) });
  repo.env.TG_TF_PATH = 'terraform';
  removeFile(deployFiles(repo), 'a');

  repo.write(live({ b: reader('later') }));
  const dirty = await repo.cli('drift', '--json');
  expect(statuses(dirty)).toEqual({ a: 'drifted', b: 'failed' });
  expect(dirty.root('live/b').cause).toContain('only a mock');
  expect(dirty.report.warnings).toEqual([expect.stringContaining('uncommitted changes')]);

  repo.git('checkout', '--quiet', '-b', 'topic');
  repo.commit();
  const aside = await repo.cli('drift', '--share', '1/2');
  expect(aside).toMatchObject({ code: 0, stdout: expect.stringContaining('HEAD is not on the branch main') });
  expect(aside.stdout).toContain('change the code. To undo one, run: terragucci apply --unit live/a');
  expect((await recordOf(repo)).size).toBe(0);
});

test('a share that makes no sense is bad usage', async () => {
  const result = await new Repo().cli('drift', '--share', '3/2');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('2/3') });
});
