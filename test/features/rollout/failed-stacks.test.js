import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { boxState, seed } from '../../support/states.js';

const member = (name, size, template = 'sized') =>
  `unit "${name}" {\n  source = "\${get_repo_root()}/catalog/${template}"\n  path = "${name}"\n  values = { size = ${size} }\n}\n`;
const [SHOP, MAIL] = ['shop', 'mail'].map((name) => `live/${name}/terragrunt.stack.hcl`);
const [QUEUE, OLD, BOX] = [
  'shop/.terragrunt-stack/queue',
  'shop/.terragrunt-stack/old',
  'mail/.terragrunt-stack/box',
].map((name) => `live/${name}`);
const reader = (name) =>
  unit(`"\${dependency.queue.outputs.value}>${name}"`, {
    extra: 'dependency "queue" { config_path = "../shop/.terragrunt-stack/queue" }',
  });
const paths = ({ report }) => report.roots.map(({ path }) => path);

test('a stack that cannot be generated stops only what could depend on it, and all of that stays owed', async () => {
  const repo = new Repo({
    'terragucci.yml': 'gate: never\n',
    'catalog/sized/terragrunt.hcl': unit('values.size'),
    [SHOP]: member('queue', 'get_env("SIZE")') + member('old', '"old"'),
    [MAIL]: member('box', '"1"'),
    'live/app/terragrunt.hcl': reader('app'),
  });
  const applied = { [QUEUE]: 'small', [OLD]: 'old', [BOX]: '1', 'live/app': 'small>app' };
  for (const [path, value] of Object.entries(applied)) seed(repo, path, boxState(value));

  // The commits are sound, so only the ledger can tell a later run what this one has passed over.
  repo.commit({
    [SHOP]: member('queue', '"very ${get_env("SIZE")}"'),
    [MAIL]: member('box', '"2"'),
    'live/app/terragrunt.hcl': reader('new'),
  });
  const broken = await repo.cli('apply', '--base', repo.first, '--json');
  expect(broken.code).toBe(1);
  expect(paths(broken)).toEqual([BOX]);
  expect(broken.report.errors).toEqual([
    expect.stringMatching(/live\/shop .*: live\/app\..*\n.*\n {2}live\/shop\/terragrunt.stack.hcl:4/),
  ]);
  expect(repo.keptIn('.', QUEUE, OLD, BOX, 'live/app')).toEqual({ ...applied, [BOX]: '2' });
  expect((await repo.cli('status')).text).toContain('The units of the stack live/shop are owed, and so is live/app.');

  const base = repo.git('rev-parse', 'HEAD');
  repo.write({ [MAIL]: member('box', '"3"') });
  const unrelated = await repo.cli('detect', '--base', base, '--json');
  expect(unrelated.code).toBe(0);
  expect(paths(unrelated)).toEqual([BOX]);
  expect(unrelated.report.warnings).toEqual([expect.stringContaining('stack live/shop are passed over')]);
  repo.git('checkout', '.');

  repo.env.SIZE = 'small';
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.keptIn('.', QUEUE, OLD, 'live/app')).toEqual({
    [QUEUE]: 'very small',
    [OLD]: undefined,
    'live/app': 'very small>new',
  });
  const ledger = JSON.parse(repo.git('show', 'terragucci/ledger:main/root/state.json'));
  expect(ledger).toMatchObject({ stacks: [], rollouts: [] });
}, 180_000);

test('a stack file that does not parse does not turn its template into a unit', async () => {
  const repo = new Repo({
    'catalog/fixed/terragrunt.hcl': unit('"fixed"'),
    [SHOP]: member('queue', '1', 'fixed').replace('unit "queue" {', 'unit "queue" = = ['),
    [MAIL]: member('box', '"1"', 'sized'),
    'catalog/sized/terragrunt.hcl': unit('values.size'),
    'live/net/terragrunt.hcl': unit('"net"'),
  });
  const result = await repo.cli('plan', '--all', '--json');
  expect(result.code).toBe(1);
  expect(result.report.roots.map(({ path, status }) => ({ path, status }))).toEqual([
    { path: BOX, status: 'changes' },
    { path: 'live/net', status: 'changes' },
  ]);
}, 60_000);
