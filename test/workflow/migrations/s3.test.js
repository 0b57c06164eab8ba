import { aws, S3_ROOT } from '../../support/aws.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { boxState } from '../../support/states.js';
import { applyKilled, historyOf, idsIn, migration } from './estate.js';

const stack = (name) => ({
  'live/shop/terragrunt.stack.hcl': `unit "net" {\n source = "\${get_repo_root()}/templates/box"\n path = "${name}"\n values = { name = "net" }\n}\n`,
  'live/app/terragrunt.hcl': unit('dependency.net.outputs.id', {
    extra: `dependency "net" { config_path = "../shop/.terragrunt-stack/${name}" }`,
  }),
});

test('on versioned S3, the whole state of a generated unit follows it, although the run is killed between its writes', async () => {
  const cloud = await aws({ versioned: true });
  const repo = new Repo({
    'terragucci.yml': 'gate: never\n',
    'root.hcl': S3_ROOT,
    'templates/box/terragrunt.hcl': unit('values.name'),
    ...stack('old'),
  });
  Object.assign(repo.env, cloud.env);
  await cloud.put('shared/old', JSON.stringify(boxState('net', 'id-of-net')));
  await cloud.put('shared/app', JSON.stringify(boxState('id-of-net')));
  const [old, app] = [await cloud.object('shared/old'), await cloud.object('shared/app')];

  const [from, to] = ['old', 'new'].map((name) => `live/shop/.terragrunt-stack/${name}`);
  repo.commit({ ...stack('new'), ...migration('rename', { from, to }) });
  await applyKilled(repo, 1, '--base', repo.first);
  expect(await cloud.object('shared/old')).toEqual(old);
  expect(idsIn((await cloud.object('shared/new')).state)).toEqual(idsIn(old.state));

  const { code, report } = await repo.cli('apply', '--json');
  expect(code).toBe(0);
  expect(report.waves.map(({ status }) => status)).toEqual(['applied', 'unchanged', 'unchanged']);
  const [emptied, heir] = [await cloud.object('shared/old'), await cloud.object('shared/new')];
  expect(idsIn(emptied.state)).toEqual({});
  expect(emptied.state.outputs).toEqual({});
  expect(idsIn(heir.state)).toEqual(idsIn(old.state));
  expect(heir.state.outputs).toEqual(old.state.outputs);
  expect(await cloud.object('shared/app')).toEqual(app);
  expect(historyOf(repo).at(-1).states).toMatchObject({
    [from]: { version: emptied.version },
    [to]: { version: heir.version },
  });
});
