// A `dependency` on a stack's directory. The labels of the stack's units differ from their folders on purpose.
import { BOX, unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { describeOn } from '../../support/tool-versions.js';
import { drive, kinds, live, valueOf } from './drive.js';

const [DB, QUEUE] = ['shop/.terragrunt-stack/data/main', 'shop/jobs'];
const STACK = `unit "db" {
  source = "\${get_repo_root()}/templates/box"
  path   = "data/main"
  values = { value = "db" }
}
unit "queue" {
  source                  = "\${get_repo_root()}/templates/box"
  path                    = "jobs"
  values                  = { value = "queue" }
  no_dot_terragrunt_stack = true
}
`;
const MOCKS = `mock_outputs = {
  db    = { value = "mock", id = "mock", zone = "mock" }
  queue = { value = "mock" }
}`;
const reader = (output, strategy = 'no_merge') =>
  unit(`dependency.shop.outputs.${output}`, {
    reads: ['shop'],
    dependency: `${MOCKS}\n mock_outputs_merge_strategy_with_state = "${strategy}"`,
  });

describeOn({ terragrunt: '>=1.1' })('a dependency on a stack, with mocks', () => {
  let repo;
  const applyByHand = (name, ...flags) =>
    repo.run('terragrunt', 'run', '--working-dir', `live/${name}`, '--', 'apply', '-auto-approve', ...flags);

  beforeAll(() => {
    repo = new Repo({
      'templates/box/terragrunt.hcl': unit('values.value'),
      'live/shop/terragrunt.stack.hcl': STACK,
      ...live({
        known: reader('db.value'),
        unknown: reader('db.id'),
        filled: reader('queue.value', 'shallow'),
        deep: reader('db.zone', 'deep_map_only'),
      }),
    });
  });

  test('is previewed on planned outputs, deferred on unknown ones, and never planned on a mock', async () => {
    const run = await drive(repo);
    const results = await run.preview(['known', 'unknown', 'filled', 'deep'], await run.preview([DB, QUEUE]));
    expect(valueOf(results.known)).toBe('db');
    expect(valueOf(results.filled)).toBe('queue');
    expect(results.known.reads).toEqual([{ path: `live/${DB}`, source: 'planned' }]);
    expect(results.unknown).toMatchObject({ kind: 'deferred', upstream: `live/${DB}` });
    expect(results.deep.cause).toMatch(/^live\/deep reads output "db.zone" of live\/shop .*only a mock/);

    expect((await run.plan(['known'])).known.cause).toContain(`only a mock. live/${DB} has no outputs yet`);
    // A unit that never applied has nothing to refresh or destroy, whatever it would read.
    expect(kinds(await run.plan(['known'], 'destroy'))).toEqual({ known: 'planned' });
    expect((await run.driver.refresh(['live/known'])).get('live/known').kind).toBe('planned');
  });

  test('applies on the units that have outputs, and its saved plan is refused once those have changed', async () => {
    applyByHand(DB);
    const run = await drive(repo);
    const results = await run.plan(['known', 'filled']);
    expect(valueOf(results.known)).toBe('db');
    expect(results.filled.cause).toContain(`only a mock. live/${QUEUE} has no outputs yet`);

    applyByHand(QUEUE);
    const second = await drive(repo);
    expect(kinds(await second.apply(['known'], run.plans))).toEqual({ known: 'applied' });
    expect(repo.kept('live/known')).toBe('db');

    expect(kinds(await second.plan(['known'], 'destroy'))).toEqual({ known: 'planned' });
    applyByHand(DB, '-var=value=other');
    await expect((await drive(repo)).restore(second.plans)).rejects.toThrow(`reads of live/${DB} have changed`);
  });

  test('keeps a change from removing an output that the destroy of a deleted reader needs', async () => {
    const base = repo.git('rev-parse', 'HEAD');
    repo.commit({
      'modules/box/main.tf': BOX.replace(/output "value".*\n/, ''),
      ...live({ known: null, unknown: null, filled: null, deep: null }),
    });
    const { root } = await repo.cli('plan', '--json', '--base', base);
    expect(root('live/known').cause).toContain('is deleted together with the output "value" of live/shop/');
  });
});
