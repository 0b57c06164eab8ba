import { approve } from '../../support/approvals.js';
import { BOX, ROOT, unit } from '../../support/hcl.js';
import { engine, EngineRepo, OWN_BINARY } from './rig.js';

const SECRET = 'hunter2-of-the-vpc';
const MOCKS = 'mock_outputs = { value = "mock", zone = "mock" }\n  mock_outputs_merge_strategy_with_state = "shallow"';
const db = (output) => unit(`"\${dependency.vpc.outputs.${output}}>db"`, { reads: ['vpc'], dependency: MOCKS });

describe('an engine in an included file, which runs a binary of its own', () => {
  let repo;
  beforeAll(() => {
    repo = new EngineRepo({
      'terragucci.yml': 'gate: { live/vpc: always, "**": never }',
      'root.hcl': ROOT + engine(`${OWN_BINARY}\n    unit = path_relative_to_include()\n    text = "$\${a} é"`),
      'modules/box/main.tf': `${BOX}output "key" {\n  value = "${SECRET}"\n  sensitive = true\n}\n`,
      'live/vpc/terragrunt.hcl': unit('"vpc"'),
      'live/db/terragrunt.hcl': db('value'),
    });
  });
  afterEach(() => expect(repo.around()).toEqual([]));

  test('takes a wave through plan, hold, approval and apply, and the next on its outputs', async () => {
    const { code, held } = await repo.cli('apply', '--all', '--json');
    expect({ code, roots: held.roots }).toEqual({ code: 3, roots: ['live/vpc'] });
    approve(repo, held.digest);
    const result = await repo.cli('apply', '--json');
    expect(result.code).toBe(0);
    expect(repo.kept('live/db')).toBe('vpc>db');
    expect(repo.commands('live/vpc')).toEqual(expect.arrayContaining(['apply', 'init', 'output', 'plan', 'show']));
    for (const name of ['live/vpc', 'live/db']) {
      for (const { meta } of repo.runs(name)) expect(meta).toMatchObject({ unit: name, text: '${a} é' });
    }
    expect(result.text).not.toContain(SECRET);
  });

  test('defers the preview of what reads its changing outputs', async () => {
    repo.write({ 'live/vpc/terragrunt.hcl': unit('"new"') });
    const { code, root } = await repo.cli('plan', '--json', '--base', 'HEAD');
    expect(code).toBe(0);
    expect(root('live/vpc').status).toBe('changes');
    expect(root('live/db')).toMatchObject({
      status: 'deferred',
      cause: expect.stringContaining('Its engine bypasses the shim'),
    });
  });

  test('does not let a mock through', async () => {
    repo.write({ 'live/vpc/terragrunt.hcl': unit('"vpc"'), 'live/db/terragrunt.hcl': db('zone') });
    const { code, root } = await repo.cli('plan', '--json', '--base', 'HEAD');
    expect(code).toBe(1);
    expect(root('live/db').cause).toMatch(/reads output "zone" of live\/vpc .* only a mock/);
  });
});
