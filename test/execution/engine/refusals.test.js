import { unit } from '../../support/hcl.js';
import { engine, EngineRepo } from './rig.js';

const hook = 'before_hook "mark" {\n    commands = ["plan"]\n    execute = ["tofu", "hook"]\n  }';

test('with the experiment off, nothing runs for the unit or reads it, and its reach is still told', async () => {
  const repo = new EngineRepo({
    'live/vpc/terragrunt.hcl': unit('"vpc"', { extra: engine(), terraform: hook }),
    'live/db/terragrunt.hcl': unit('dependency.vpc.outputs.value', { reads: ['vpc'] }),
  });
  delete repo.env.TG_EXPERIMENT;
  const refusal = { code: 1, text: expect.stringMatching(/live\/vpc has an engine block.*TG_EXPERIMENT=iac-engine/) };
  expect(await repo.cli('apply', '--all')).toMatchObject(refusal);
  repo.write({ 'live/db/terragrunt.hcl': unit('dependency.vpc.outputs.id', { reads: ['vpc'] }) });
  expect(await repo.cli('plan', '--base', 'HEAD')).toMatchObject(refusal);

  repo.commit();
  repo.write({ 'live/vpc/terragrunt.hcl': unit('"vpc"', { extra: engine('more = 1'), terraform: hook }) });
  const { code, report } = await repo.cli('detect', '--json', '--base', 'HEAD');
  expect(code).toBe(0);
  expect(report.roots.map(({ path }) => path).sort()).toEqual(['live/db', 'live/vpc']);
  expect(repo.around()).toEqual([]);
  expect(repo.runs('live/vpc')).toEqual([]);
  expect(repo.kept('live/vpc')).toBeUndefined();
});

test('one preview: an engine that runs the handed command serves planned outputs, and bad units fail alone', async () => {
  const target = 'extra_arguments "some" {\n    commands = ["plan"]\n    arguments = ["-target=a.b"]\n  }';
  const repo = new EngineRepo({
    'terragucci.yml': 'env: { TG_EXPERIMENT: iac-engine, TG_ENGINE_SKIP_CHECK: "true" }\n',
    'live/vpc/terragrunt.hcl': unit('"vpc"', { extra: engine() }),
    'live/db/terragrunt.hcl': unit('dependency.vpc.outputs.value', { reads: ['vpc'] }),
    'live/lost/terragrunt.hcl': unit('""', { extra: engine('', '"/nowhere/engine"') }),
    'live/partial/terragrunt.hcl': unit('""', { extra: engine('binary = "tofu"'), terraform: target }),
  });
  delete repo.env.TG_EXPERIMENT;
  const { code, root } = await repo.cli('plan', '--json', '--all');
  expect(code).toBe(1);
  expect(root('live/db')).toMatchObject({ status: 'changes', reads: [{ path: 'live/vpc', source: 'planned' }] });
  expect(JSON.stringify(root('live/vpc'))).toContain('TG_ENGINE_SKIP_CHECK is set, and is ignored');
  expect(root('live/lost').cause).toContain('"/nowhere/engine", and there is no such file');
  expect(root('live/partial').cause).toContain('The plan was given -target');
  expect(repo.commands('live/vpc')).toContain('plan');
  expect(repo.commands('live/partial')).not.toContain('plan');
  expect(repo.around().filter((line) => !line.includes('/live/db/'))).toEqual([]);
});
